const PATIENCE_MS = 2000;

/** Sends one draft at a time, and then the latest. The slower a server is with hints, the fewer it is asked for. */
export class Drafts {
  #latest = null;
  #waiting = null;

  constructor(send) {
    this.send = send;
  }

  offer(draft) {
    this.#latest = draft;
    if (this.#waiting === null) this.next();
  }

  next() {
    const draft = this.#latest;
    this.forget();
    if (!draft) return;
    this.send(draft);
    this.#waiting = setTimeout(() => this.next(), PATIENCE_MS);
  }

  forget() {
    clearTimeout(this.#waiting);
    this.#latest = this.#waiting = null;
  }
}
