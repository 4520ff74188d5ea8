import { BLOCK_SECONDS, RATE } from "./microphone.js";

const MAX_SECONDS = 30;
const LEAD_SECONDS = 8;
const WARM_UP_SECONDS = 0.5;
const ROOM_PERCENTILE = 0.1;
const ABOVE_ROOM = 2.5;
const FAINTEST = 0.001;
const BEGUN_SECONDS = 0.12;
/** More speech than this is no mere filler, so the silence after it is the end and not a think. */
const SAID_ENOUGH_SECONDS = 2;
const QUIET_SECONDS = { ending: 1.5, thinking: 5 };

/** One recording. It guesses only when to stop: when speech began is for the server to measure. */
export class Take {
  #blocks = [];
  #levels = [];
  #spoken = 0;
  #quiet = 0;
  pastDeadline = false;

  add(block) {
    this.#blocks.push(block);
    // Under a long practice limit, the wait must not use up the clip.
    if (!this.hasBegun && this.seconds > LEAD_SECONDS) this.#blocks.shift();
    const level = loudness(block);
    // A microphone gives zeros as it starts, which are not its room.
    if (level || this.seconds > WARM_UP_SECONDS) this.#levels.push(level);
    // Judged anew each time, since someone who speaks at once is at first taken for the room.
    const room = Float32Array.from(this.#levels).sort()[Math.floor(this.#levels.length * ROOM_PERCENTILE)];
    const loud = this.#levels.map((each) => each > Math.max(FAINTEST, room * ABOVE_ROOM));
    this.#spoken = loud.filter(Boolean).length * BLOCK_SECONDS;
    this.#quiet = (loud.length - 1 - loud.lastIndexOf(true)) * BLOCK_SECONDS;
    return level;
  }

  get seconds() {
    return this.#blocks.length * BLOCK_SECONDS;
  }

  get hasBegun() {
    return this.#spoken >= BEGUN_SECONDS;
  }

  get stopsTheClock() {
    return this.hasBegun && (this.#quiet < 0.5 || this.#spoken >= SAID_ENOUGH_SECONDS);
  }

  get isOver() {
    if (this.seconds > MAX_SECONDS) return true;
    if (!this.hasBegun) return this.pastDeadline && (!this.#spoken || this.#quiet > BEGUN_SECONDS);
    const mayBeThinking = !this.pastDeadline && this.#spoken < SAID_ENOUGH_SECONDS;
    return this.#quiet >= (mayBeThinking ? QUIET_SECONDS.thinking : QUIET_SECONDS.ending);
  }

  toWav() {
    const bytes = this.#blocks.reduce((sum, block) => sum + block.byteLength, 0);
    const [words, halves] = [(...all) => new Uint32Array(all), (...all) => new Uint16Array(all)];
    const format = ["fmt ", words(16), halves(1, 1), words(RATE, RATE * 2), halves(2, 16)];
    return new Blob(["RIFF", words(36 + bytes), "WAVE", ...format, "data", words(bytes), ...this.#blocks]).arrayBuffer();
  }
}

function loudness(block) {
  const mean = block.reduce((sum, sample) => sum + sample, 0) / block.length;
  return Math.sqrt(block.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / block.length) / 0x8000;
}
