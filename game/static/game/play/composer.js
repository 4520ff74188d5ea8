const DRAFT_INTERVAL_MS = 80;
/** Room for an emoji or a face from a picker, which some keyboards deliver as a paste. */
const PASTE_ALLOWANCE = 8;

/** The reply box: keeps its draft across reloads, and reports it when no IME conversion is under way. */
export class Composer {
  #key;
  #composing = false;
  #resting = false;
  #unreported = false;
  #pastedLength = 0;
  #copied = "";

  constructor(box, onDraft) {
    this.box = box;
    this.onDraft = onDraft;
    box.addEventListener("compositionstart", () => (this.#composing = true));
    box.addEventListener("compositionend", () => {
      this.#composing = false;
      this.report();
    });
    for (const kind of ["copy", "cut", "dragstart"]) {
      box.addEventListener(kind, () => (this.#copied = box.value.slice(box.selectionStart, box.selectionEnd)));
    }
    box.addEventListener("input", (event) => {
      // Moving one's own words about is editing, and clearing the box starts afresh.
      const fromOutside = /^insertFrom(Paste|Drop)/.test(event.inputType) && event.data !== this.#copied;
      if (fromOutside) this.#pastedLength += (event.data ?? box.value).length;
      if (!box.value && event.inputType !== "deleteByCut") this.#pastedLength = 0;
      storage()?.setItem(this.#key, JSON.stringify([box.value, this.#pastedLength]));
      this.report();
    });
  }

  get composing() {
    return this.#composing;
  }

  get pasted() {
    return this.#pastedLength > PASTE_ALLOWANCE;
  }

  get text() {
    return (this.box.value.toWellFormed?.() ?? this.box.value).trim();
  }

  /** Turn to the draft of a turn, which is empty unless this tab has typed in it before. */
  begin(key) {
    if (key === this.#key) return;
    storage()?.removeItem(this.#key);
    this.#key = key;
    this.#copied = "";
    [this.box.value, this.#pastedLength] = JSON.parse(storage()?.getItem(key) ?? '["", 0]');
  }

  /** At once after a pause, and then at most once an interval, which is under the server's flood limit. */
  report() {
    this.#unreported = this.#resting;
    if (this.#composing || this.#resting) return;
    this.onDraft(this.text);
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      if (this.#unreported) this.report();
    }, DRAFT_INTERVAL_MS);
  }
}

function storage() {
  try {
    return window.sessionStorage;
  } catch {
    return null; // Blocked by the browser's privacy settings.
  }
}
