import { isSendKey } from "../../convdash/keys.js";
import { summaryOf } from "./message.js";
import { toast, word } from "./words.js";

const TYPING_EVERY_MS = 2500;
const COUNTED_FROM = 0.9;

export class Composer {
  replyTo = null;
  #form = document.getElementById("say");
  #draft = document.getElementById("draft");
  #replying = document.getElementById("replying");
  #typedAt = -Infinity;
  #storageKey;

  constructor(seat, { maxLength, onSend, onTyping }) {
    Object.assign(this, { maxLength, onSend, onTyping });
    this.#storageKey = `draft:${seat}`;
    this.#draft.value ||= sessionStorage.getItem(this.#storageKey) ?? "";
    this.#draft.addEventListener("input", () => this.#onInput());
    this.#draft.addEventListener("keydown", (event) => this.#onKey(event));
    this.#replying.querySelector("button").addEventListener("click", () => this.reply(null));
    // Taking the focus would close a phone's keyboard after every message.
    document.getElementById("send").addEventListener("mousedown", (event) => event.preventDefault());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    if (matchMedia("(pointer: fine)").matches) this.#draft.focus();
  }

  set muted(isMuted) {
    this.#form.hidden = isMuted;
    document.getElementById("muted").hidden = !isMuted;
  }

  reply(message) {
    this.replyTo = message;
    this.#replying.hidden = !message;
    this.#replying.querySelector("span").textContent = message ? summaryOf(message) : "";
    this.#draft.focus();
  }

  get #length() {
    return [...this.#draft.value].length;
  }

  #onKey(event) {
    if (isSendKey(event) && !event.shiftKey) {
      event.preventDefault();
      this.#send();
    } else if (event.key === "Escape" && !event.isComposing) {
      this.reply(null);
    }
  }

  #onInput() {
    sessionStorage.setItem(this.#storageKey, this.#draft.value);
    const counter = document.getElementById("length");
    counter.hidden = this.#length < this.maxLength * COUNTED_FROM;
    counter.textContent = `${this.#length} / ${this.maxLength}`;
    counter.classList.toggle("over", this.#length > this.maxLength);
    if (this.#draft.value && performance.now() - this.#typedAt > TYPING_EVERY_MS) {
      this.#typedAt = performance.now();
      this.onTyping();
    }
  }

  #send() {
    if (this.#length > this.maxLength) return toast(word("tooLong"));
    if (!this.#draft.value.trim()) return;
    this.onSend(this.#draft.value.trim(), this.replyTo);
    this.#draft.value = "";
    this.#typedAt = -Infinity;
    this.#onInput();
    this.reply(null);
  }
}
