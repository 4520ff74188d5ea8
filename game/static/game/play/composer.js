const DRAFT_INTERVAL_MS = 80;

/** The reply box: keeps its draft across reloads, and reports it when no IME conversion is under way. */
export class Composer {
  #key;
  #composing = false;
  #resting = false;
  #unreported = false;

  constructor(box, onDraft) {
    this.box = box;
    this.onDraft = onDraft;
    box.addEventListener("compositionstart", () => (this.#composing = true));
    box.addEventListener("compositionend", () => {
      this.#composing = false;
      this.report();
    });
    box.addEventListener("input", () => {
      storage()?.setItem(this.#key, box.value);
      this.report();
    });
  }

  get composing() {
    return this.#composing;
  }

  get text() {
    return (this.box.value.toWellFormed?.() ?? this.box.value).trim();
  }

  /** Turn to the draft of a turn, which is empty unless this tab has typed in it before. */
  begin(key) {
    if (key === this.#key) return;
    storage()?.removeItem(this.#key);
    this.#key = key;
    this.box.value = storage()?.getItem(key) ?? "";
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
