const DRAFT_INTERVAL_MS = 80;
/** Room for an emoji or a face from a picker, which some keyboards deliver as a paste. */
const PASTE_ALLOWANCE = 8;

/** The reply box. Its draft is shared by the run's tabs, and reported when no IME conversion is under way. */
export class Composer {
  #turn;
  #pastes = [];
  #copied = "";
  #composing = false;
  #resting = false;
  #unreported = false;

  constructor(box, storageKey, onDraft) {
    this.box = box;
    this.storageKey = storageKey;
    this.onDraft = onDraft;
    box.addEventListener("compositionstart", () => (this.#composing = true));
    box.addEventListener("compositionend", () => {
      this.#composing = false;
      this.report();
    });
    for (const kind of ["copy", "cut", "dragstart"]) {
      box.addEventListener(kind, () => (this.#copied = box.value.slice(box.selectionStart, box.selectionEnd)));
    }
    box.addEventListener("paste", (event) => this.#notePaste(event.clipboardData));
    box.addEventListener("drop", (event) => this.#notePaste(event.dataTransfer));
    box.addEventListener("input", () => {
      const draft = { turn: this.#turn, text: box.value, pastes: this.#pastes };
      withStorage((storage) => storage.setItem(storageKey, JSON.stringify(draft)));
      this.report();
    });
    addEventListener("storage", (event) => event.key === storageKey && event.newValue && this.#load());
  }

  get composing() {
    return this.#composing;
  }

  get text() {
    return (this.box.value.toWellFormed?.() ?? this.box.value).trim();
  }

  /** Whether a stretch of what was pasted is still in the box, however it has been edited since. */
  get pasted() {
    const text = this.text;
    for (let end = PASTE_ALLOWANCE + 1; end <= text.length; end++) {
      const stretch = text.slice(end - PASTE_ALLOWANCE - 1, end);
      if (this.#pastes.some((paste) => paste.includes(stretch))) return true;
    }
    return false;
  }

  begin(turn) {
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#copied = "";
    this.#load();
  }

  /** The server has this turn's reply, so no copy need stay on the device. */
  discard(turn) {
    if (this.#stored()?.turn <= turn) withStorage((storage) => storage.removeItem(this.storageKey));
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

  #stored() {
    return withStorage((storage) => JSON.parse(storage.getItem(this.storageKey)));
  }

  #load() {
    const stored = this.#stored();
    const draft = stored?.turn === this.#turn ? stored : null;
    this.box.value = draft?.text ?? "";
    this.#pastes = draft?.pastes ?? [];
  }

  /** Moving one's own words about is editing, not pasting. */
  #notePaste(transfer) {
    const text = transfer?.getData("text/plain");
    if (text && text !== this.#copied) this.#pastes.push(text);
  }
}

export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // Blocked by the browser's privacy settings, or full.
  }
}
