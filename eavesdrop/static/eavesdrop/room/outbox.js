import { drawMessage, newMessageElement } from "./message.js";

const PATIENCE_MS = 8000;

/**
 * What has been written and not yet stored, kept across reloads. It goes one message at a time, so that
 * the order holds, and each has a key, so that sending it again after a reconnect stores it once.
 */
export class Outbox {
  #list = document.getElementById("outbox");
  #storageKey;
  #items;
  #author = null;
  #inFlight = null;
  #timer;

  constructor(seat, { send, onSilence }) {
    this.send = send;
    this.onSilence = onSilence;
    this.#storageKey = `outbox:${seat}`;
    this.#items = JSON.parse(sessionStorage.getItem(this.#storageKey)) ?? [];
    this.#list.addEventListener("click", ({ target }) => {
      const key = target.closest(".message")?.dataset.key;
      if (target.dataset.do === "retry") this.refuse(key, null);
      if (target.dataset.do === "discard") this.settle(key);
    });
  }

  get isEmpty() {
    return this.#items.length === 0;
  }

  add(text, replyTo) {
    const key = crypto.getRandomValues(new BigUint64Array(2)).join("-");
    this.#items.push({ key, text, reply_to: replyTo, at: new Date().toISOString() });
    this.#changed();
  }

  resume(author, storedKeys) {
    this.#author = author;
    this.#items = this.#items.filter((item) => !storedKeys.includes(item.key));
    this.#changed();
  }

  pause() {
    this.#land(this.#inFlight);
  }

  settle(key) {
    this.#items = this.#items.filter((item) => item.key !== key);
    this.#land(key);
    this.#changed();
  }

  refuse(key, refusal) {
    this.#items = this.#items.map((item) => (item.key === key ? { ...item, refusal } : item));
    this.#land(key);
    this.#changed();
  }

  #land(key) {
    if (key !== this.#inFlight) return;
    this.#inFlight = null;
    clearTimeout(this.#timer);
  }

  #changed() {
    sessionStorage.setItem(this.#storageKey, JSON.stringify(this.#items));
    if (!this.#author) return;
    this.#list.replaceChildren(...this.#items.map((item) => this.#draw(item)));
    const next = this.#inFlight ? null : this.#items.find((item) => !item.refusal);
    if (next && this.send({ type: "say", key: next.key, text: next.text, reply_to: next.reply_to?.id })) {
      this.#inFlight = next.key;
      this.#timer = setTimeout(this.onSilence, PATIENCE_MS);
    }
  }

  #draw(item) {
    const element = newMessageElement();
    drawMessage(element, { ...item, member: this.#author.id, author: this.#author.name }, this.#author.id);
    element.dataset.key = item.key;
    element.querySelector(".refusal").hidden = !item.refusal;
    element.querySelector(".refusal span").textContent = item.refusal;
    return element;
  }
}
