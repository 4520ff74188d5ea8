// The turns of a voice run: read the line, record the reply and upload it, or stand aside for typing.

import { parts as stage, setPhase, showProblem } from "../play/view.js";
import { Microphone } from "./microphone.js";
import { parts, showDoing, showLevel, showRoute } from "./panel.js";
import { Reader } from "./reader.js";
import { Recognition } from "./recognition.js";
import { Take } from "./take.js";
import { upload } from "./upload.js";

const SHORTEST_SECONDS = 0.5;

export class Voice {
  #microphone = new Microphone((block) => this.#hear(block));
  #reader = new Reader(parts.aloud);
  #hasEndpoint = "endpoint" in parts.route.dataset;
  #recognises = !this.#hasEndpoint && Recognition.isAvailable;
  #canSpeak = true;
  #turn;
  #clockStartsAt;
  #doing = null;
  #take = null;
  #recognition = null;
  #uploading = null;

  constructor({ countdown, onHeard, onSending }) {
    Object.assign(this, { countdown, onHeard, onSending });
    if (!Microphone.isAvailable) this.#giveUp("insecure");
    else if (this.#hasEndpoint || this.#recognises) showRoute(this.#hasEndpoint ? "endpoint" : "browser");
    else this.#giveUp("none");
    parts.done.addEventListener("click", () => this.#take?.seconds > SHORTEST_SECONDS && this.#send());
    stage.reply.addEventListener("input", () => this.#isUnderWay && this.#type());
  }

  /** Before a line is asked for, so that a permission prompt takes none of the player's time. */
  async prepare() {
    this.#reader.wake();
    showProblem("");
    showDoing(this.#canSpeak ? "reading" : "typing");
    if (this.#canSpeak) await this.#openMicrophone();
    return { aloud: this.#canSpeak && this.#reader.isOn };
  }

  /** Take up a turn where the server says that it stands. */
  follow(turn) {
    this.#turn = turn;
    if (turn.fault === "transcriber_failed" && this.#canSpeak && Recognition.isAvailable) {
      this.#recognises = true;
      showRoute("both");
    }
    if (turn.status !== "open" || turn.transcribing) {
      this.#rest();
      if (turn.transcribing) this.#showSending();
      return;
    }
    this.#clockStartsAt = performance.now() - turn.elapsed * 1000;
    if (this.#doing === "sending") return setPhase("judging");
    if (this.#isUnderWay) return;
    if (!this.#canSpeak || this.#doing === "typing" || stage.reply.value) return this.#type();
    showProblem(turn.fault_message ?? "");
    if (turn.elapsed < 0) this.#read();
    else this.#listen();
  }

  /** Whether the countdown's end is ours to deal with. Someone who has begun may finish. */
  takesDeadline() {
    if (!this.#take) return false;
    this.#take.pastDeadline = true;
    if (this.#take.isOver) this.#send();
    return true;
  }

  get #isUnderWay() {
    return ["reading", "listening"].includes(this.#doing);
  }

  #read() {
    const { line, limit, elapsed, number } = this.#turn;
    showDoing((this.#doing = "reading"));
    this.countdown.start(limit, limit);
    this.countdown.stop();
    this.#reader.read(line, -elapsed, () => {
      this.#clockStartsAt = performance.now();
      this.onHeard(number);
      this.#listen();
    });
  }

  #listen() {
    this.#doing = "listening";
    this.#take = new Take();
    if (this.#recognises) this.#recognition = new Recognition(() => this.#loseRecognition());
    this.#openMicrophone();
    this.#count(this.#turn.limit);
    showDoing("waiting");
    parts.done.focus({ preventScroll: true });
  }

  #hear(block) {
    if (!this.#take) return;
    showLevel(this.#take.add(block));
    if (this.#doing !== "listening") return;
    showDoing(this.#take.stopsTheClock ? "speaking" : "waiting");
    if (this.#take.isOver) this.#send();
  }

  async #send() {
    if (this.#doing !== "listening") return;
    const take = this.#take;
    this.#doing = "sending";
    this.#showSending();
    // Recording goes on meanwhile, because the server takes the clip to end as it is sent.
    const transcript = await this.#recognition?.finish();
    if (take !== this.#take) return;
    this.#release();
    const { signal } = (this.#uploading = new AbortController());
    const onFailure = () => showProblem(parts.listening.dataset.unsent);
    await upload(this.#turn.number, await take.toWav(), transcript, { signal, onFailure });
    if (!signal.aborted) this.#doing = null;
  }

  #showSending() {
    this.countdown.stop();
    showDoing("sending");
    showProblem("");
    setPhase("judging");
    this.onSending();
  }

  #type() {
    if (this.#doing === "reading") {
      this.#clockStartsAt = performance.now();
      this.onHeard(this.#turn.number);
    }
    this.#rest();
    showDoing((this.#doing = "typing"));
    this.#count(this.#turn.typing_limit);
    stage.reply.focus();
  }

  #count(limit) {
    const elapsed = Math.max(0, performance.now() - this.#clockStartsAt) / 1000;
    this.countdown.start(Math.max(0, limit - elapsed), limit);
  }

  async #openMicrophone() {
    try {
      await this.#microphone.open();
    } catch (error) {
      this.#giveUp(error.name === "NotAllowedError" ? "refused" : "missing");
    }
  }

  #loseRecognition() {
    this.#recognition.abort();
    this.#recognition = null;
    this.#recognises = false;
    if (this.#hasEndpoint) showRoute("endpoint");
    else this.#giveUp("none");
  }

  #giveUp(reason) {
    this.#canSpeak = false;
    showRoute(reason, { isProblem: true });
    if (this.#isUnderWay) this.#type();
  }

  #rest() {
    this.#doing = null;
    this.#uploading?.abort();
    this.#reader.stop();
    this.#release();
  }

  #release() {
    this.#microphone.close();
    this.#recognition?.abort();
    this.#take = this.#recognition = null;
  }
}
