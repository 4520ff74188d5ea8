import { withStorage } from "../play/composer.js";

const CHOICE = "read-aloud";
const UNSPOKEN = /[\p{Extended_Pictographic}\u200d\ufe0f]/gu;

/** Reads the partner's lines aloud, if the browser has a Japanese voice and the player wants it. */
export class Reader {
  #utterance = null;
  #timer;

  constructor(checkbox) {
    this.checkbox = checkbox;
    const offer = () => {
      checkbox.disabled = !this.#voice;
      checkbox.checked = !checkbox.disabled && withStorage((storage) => storage.getItem(CHOICE)) !== "false";
    };
    offer();
    window.speechSynthesis?.addEventListener?.("voiceschanged", offer);
    checkbox.addEventListener("change", () => withStorage((storage) => storage.setItem(CHOICE, checkbox.checked)));
  }

  get isOn() {
    return this.checkbox.checked;
  }

  /** iOS speaks later only if it has once been asked to during a tap. */
  wake() {
    if (this.isOn) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }

  /** Calls back when the line ends, fails or runs out of time, unless it is stopped first. */
  read(line, seconds, onEnd) {
    if (!this.isOn) return onEnd();
    const end = () => {
      this.stop();
      onEnd();
    };
    const settings = { lang: "ja-JP", voice: this.#voice, onend: end, onerror: end };
    this.#utterance = Object.assign(new SpeechSynthesisUtterance(line.replace(UNSPOKEN, "")), settings);
    this.#timer = setTimeout(end, seconds * 1000);
    speechSynthesis.speak(this.#utterance);
  }

  stop() {
    if (!this.#utterance) return;
    clearTimeout(this.#timer);
    this.#utterance = this.#utterance.onend = this.#utterance.onerror = null;
    speechSynthesis.cancel();
  }

  /** One on the device if there is one: any other sends the line to the browser's maker. */
  get #voice() {
    const japanese = window.speechSynthesis?.getVoices().filter(({ lang }) => /^ja([-_]|$)/i.test(lang)) ?? [];
    return japanese.find((voice) => voice.localService) ?? japanese[0];
  }
}
