import { drawMessage, newMessageElement } from "./message.js";

const NEAR_END_PX = 80;
const SAME_BREATH_MS = 3 * 60 * 1000;
const calendar = new Intl.DateTimeFormat(document.documentElement.lang, { month: "long", day: "numeric", weekday: "short" });

/** The stored messages, keyed by id: one that arrives twice is shown once, and in its place. */
export class Log {
  you = null;
  #entries = new Map();
  #list = document.getElementById("log");
  #scroller = document.getElementById("scroller");
  #toLatest = document.getElementById("to-latest");
  #following = true;

  constructor(onAction) {
    this.#list.addEventListener("click", ({ target }) => {
      const action = target.closest("[data-do]")?.dataset.do;
      if (action) onAction(action, this.get(Number(target.closest(".message").dataset.id)));
    });
    this.#scroller.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
      this.#following = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
      if (this.#following) this.#toLatest.hidden = true;
    });
    this.#toLatest.addEventListener("click", () => this.toEnd());
    // New messages, a phone's keyboard and a growing draft all move the end.
    const resizing = new ResizeObserver(() => this.#following && this.toEnd());
    for (const element of [this.#scroller, ...this.#scroller.children]) resizing.observe(element);
  }

  get oldest() {
    return Number(this.#list.firstElementChild?.dataset.id) || null;
  }

  get(id) {
    return this.#entries.get(id)?.message;
  }

  /** A snapshot is the truth: whatever it lacks is gone. */
  replace(messages) {
    const kept = new Set(messages.map((message) => message.id));
    this.#removeWhere((id) => !kept.has(id));
    for (const message of messages) this.#put(message);
    // History is not news, so it is only from here on that a screen reader reads what is added.
    requestAnimationFrame(() => (this.#list.ariaLive = "polite"));
  }

  append(message) {
    this.#put(message);
    if (this.#following || message.member === this.you) this.toEnd();
    else this.#toLatest.hidden = false;
  }

  prepend(messages) {
    const fromEnd = this.#scroller.scrollHeight - this.#scroller.scrollTop;
    this.#list.ariaLive = "off";
    for (const message of messages.toReversed()) this.#put(message);
    this.#scroller.scrollTop = this.#scroller.scrollHeight - fromEnd;
    requestAnimationFrame(() => (this.#list.ariaLive = "polite"));
  }

  amend(id, changes) {
    if (this.#entries.has(id)) this.#put({ ...this.get(id), ...changes });
  }

  erase(ids) {
    const erased = { is_deleted: true, text: "" };
    for (const id of ids) this.amend(id, erased);
    for (const [id, { message }] of this.#entries) {
      if (ids.includes(message.reply_to?.id)) this.amend(id, { reply_to: { ...message.reply_to, ...erased } });
    }
  }

  expire(upTo) {
    this.#removeWhere((id) => id <= upTo);
    for (const [id, { message }] of this.#entries) {
      if (message.reply_to?.id <= upTo) this.amend(id, { reply_to: null });
    }
  }

  reveal(id) {
    const element = this.#entries.get(id)?.element;
    if (!element) return;
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "center" });
  }

  toEnd() {
    this.#following = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  #put(message) {
    const element = this.#entries.get(message.id)?.element ?? newMessageElement();
    this.#entries.set(message.id, { message, element });
    drawMessage(element, message, this.you);
    if (!element.isConnected) {
      element.dataset.id = message.id;
      let before = this.#list.lastElementChild;
      while (before && Number(before.dataset.id) > message.id) before = before.previousElementSibling;
      this.#list.insertBefore(element, before ? before.nextSibling : this.#list.firstChild);
    }
    this.#join(element);
    this.#join(element.nextElementSibling);
  }

  #removeWhere(isGone) {
    for (const [id, { element }] of this.#entries) {
      if (!isGone(id)) continue;
      element.remove();
      this.#entries.delete(id);
    }
    this.#join(this.#list.firstElementChild);
  }

  /** A new day gets its date, and someone who goes on talking is not named again. */
  #join(element) {
    if (!element) return;
    const [last, message] = [element.previousElementSibling, element].map((one) => this.get(Number(one?.dataset.id)));
    const [then, now] = [new Date(last?.at), new Date(message.at)];
    const sameDay = then.toDateString() === now.toDateString();
    const sameMember = message.member !== null && last?.member === message.member;
    element.classList.toggle("follows", sameDay && sameMember && now - then < SAME_BREATH_MS);
    if (sameDay) delete element.dataset.day;
    else element.dataset.day = calendar.format(now);
  }
}
