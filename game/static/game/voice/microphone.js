export const RATE = 16000;
export const BLOCK_SECONDS = 0.02;

// The browser's own clean-up fades held vowels and pumps the room's noise, which would bend the measures.
const UNTOUCHED = { channelCount: 1, echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** Open for one turn at a time, so that nothing listens while feedback is read. */
export class Microphone {
  #opening = null;

  constructor(onBlock) {
    this.onBlock = onBlock;
  }

  static get isAvailable() {
    return Boolean(navigator.mediaDevices && window.AudioWorkletNode);
  }

  open() {
    return (this.#opening ??= this.#connect());
  }

  close() {
    this.#opening?.then((release) => release(), () => {});
    this.#opening = null;
  }

  async #connect() {
    // At the device's own rate, because Firefox connects a microphone to no other.
    const context = new AudioContext();
    let stream;
    const release = () => {
      for (const track of stream?.getTracks() ?? []) track.stop();
      context.close();
    };
    try {
      await context.audioWorklet.addModule(new URL("capture.js", import.meta.url));
      stream = await navigator.mediaDevices.getUserMedia({ audio: UNTOUCHED });
    } catch (error) {
      release();
      throw error;
    }
    const processorOptions = { rate: RATE, blockSize: RATE * BLOCK_SECONDS };
    const capture = new AudioWorkletNode(context, "capture", { processorOptions });
    capture.port.onmessage = ({ data }) => this.onBlock(data);
    const againstAliasing = () => new BiquadFilterNode(context, { type: "lowpass", frequency: 7000 });
    const source = context.createMediaStreamSource(stream);
    source.connect(againstAliasing()).connect(againstAliasing()).connect(capture).connect(context.destination);
    context.resume();
    return release;
  }
}
