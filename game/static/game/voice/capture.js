// The audio worklet: turns the microphone's samples into blocks of 16 kHz PCM.

class Capture extends AudioWorkletProcessor {
  #filled = 0;
  #phase = 0;
  #previous = 0;

  constructor({ processorOptions: { rate, blockSize } }) {
    super();
    this.step = sampleRate / rate;
    this.block = new Int16Array(blockSize);
  }

  process([[samples = new Float32Array(128)]]) {
    for (const sample of samples) {
      for (; this.#phase < 1; this.#phase += this.step) {
        this.#put(this.#previous + (sample - this.#previous) * this.#phase);
      }
      this.#phase -= 1;
      this.#previous = sample;
    }
    return true;
  }

  #put(sample) {
    this.block[this.#filled++] = Math.max(-1, Math.min(1, sample)) * 0x7fff;
    if (this.#filled < this.block.length) return;
    this.port.postMessage(this.block);
    this.#filled = 0;
  }
}

registerProcessor("capture", Capture);
