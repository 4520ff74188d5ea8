const Engine = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const LAST_WORDS_MS = 1000;
const HARMLESS = ["no-speech", "aborted"];

/** The browser's own transcript of one reply. */
export class Recognition {
  static isAvailable = Boolean(Engine);

  #engine = Object.assign(new Engine(), { lang: "ja-JP", continuous: true, interimResults: true });
  #earlier = [];
  #phrases = [];

  constructor(onFailure) {
    const engine = this.#engine;
    engine.onresult = ({ results }) => (this.#phrases = Array.from(results, ([best]) => best.transcript.trim()));
    engine.onerror = ({ error }) => HARMLESS.includes(error) || onFailure();
    // Phones stop at the first pause, whatever they were asked.
    engine.onend = () => {
      this.#earlier.push(...this.#phrases.splice(0));
      engine.start();
    };
    engine.start();
  }

  async finish() {
    await new Promise((resolve) => {
      this.#engine.onend = resolve;
      this.#engine.onerror = null;
      this.#engine.stop();
      setTimeout(resolve, LAST_WORDS_MS);
    });
    return [...this.#earlier, ...this.#phrases].filter(Boolean).join("、");
  }

  abort() {
    this.#engine.onend = this.#engine.onerror = null;
    this.#engine.abort();
  }
}
