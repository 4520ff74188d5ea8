// Plays a run: the server's frames say where it stands, and this page asks for the next step.

import { isSendKey } from "../../convdash/keys.js";
import { LiveSocket } from "../../convdash/socket.js";
import { Composer } from "./composer.js";
import { Countdown } from "./countdown.js";
import { Drafts } from "./drafts.js";
import { chime, fanfare } from "./sound.js";
import * as view from "./view.js";

const { parts } = view;
const MAX_LENGTH = Number(parts.play.dataset.maxLength);
const PAUSE_MS = { replied: 300, timedOut: 1200 };
const SILENCE_DELAY_MS = 600;
const { judgeDeadline, transcriptionSeconds = 0 } = parts.play.dataset;
const PATIENCE_MS = (Number(judgeDeadline) + Number(transcriptionSeconds)) * 1000 + 3000;
const { Voice } = "voice" in parts.play.dataset ? await import("../voice/voice.js") : {};

const turns = [];
let run;
/** The `next` or `reply` frame that the server has not yet acted on. It is sent again after a reconnect. */
let pending = null;
let patience;

const socket = new LiveSocket(parts.play.dataset.socket, {
  onFrame(frame) {
    receive(frame);
    mindTheSilence();
  },
  onLost: ({ final }) => (parts.offline.hidden = final),
});
const countdown = new Countdown(parts.countdown, sendAtDeadline);
const drafts = new Drafts((draft) => socket.send(draft));
const composer = new Composer(parts.reply, `draft:${parts.play.dataset.run}`, onDraft);
const voice =
  Voice && new Voice({ countdown, onHeard: (turn) => socket.send({ type: "heard", turn }), onSending: mindTheSilence });

const current = () => turns.at(-1);
const phase = () => parts.play.dataset.phase;
const clip = (text) => [...text].slice(0, MAX_LENGTH).join("");

function receive(frame) {
  switch (frame.type) {
    case "snapshot":
      parts.offline.hidden = true;
      turns.length = 0;
    // falls through
    case "update":
      run = frame.run;
      for (const turn of frame.turns) turns[turn.number - 1] = turn;
      settlePending({ resend: frame.type === "snapshot" });
      if (frame.type === "update") celebrate(frame);
      return draw();
    case "writing":
      return phase() === "waiting" && view.showLine(frame.text || "…");
    case "hint":
      if (parts.hints.checked && !composer.composing) view.setText(parts.hint, frame.text);
      return drafts.next();
    case "error":
      return refused(frame);
  }
}

function celebrate({ turns: [turn], news }) {
  for (const item of news) view.showNews(item.message);
  if (!parts.sound.checked || document.hidden) return;
  if (turn?.result) chime(turn.result);
  if (news.length) fanfare();
}

function settlePending({ resend }) {
  const awaited = pending?.type === "reply" ? ["open"] : ["writing", "held"];
  if (!pending || !awaited.includes(turns[pending.turn - 1]?.status)) pending = null;
  else if (resend) request(pending);
}

function refused({ code, message }) {
  // Another tab, or the deadline, got there first, and an update says how it ended.
  if (code === "not_open" || code === "not_held") return;
  // Signing up in another tab ends the session too. The reconnect, with the new cookie, will tell.
  if (code === "logged_out") return;
  const refusedReply = pending?.type === "reply";
  pending = null;
  if (code === "not_found" || code === "foreign_origin") {
    countdown.stop();
    view.setPhase("connecting");
  } else if (refusedReply) {
    view.setPhase("open");
  } else if (phase() === "waiting") {
    draw();
  }
  view.showProblem(message);
}

function draw() {
  if (run.status === "abandoned") {
    composer.discard(Infinity);
    return location.reload();
  }
  const turn = current();
  view.showStanding(run, turns);
  if (turn.status === "open") return drawOpen(turn);
  countdown.stop();
  // While the next line is on its way, the microphone has been opened for it.
  if (phase() !== "waiting" || turn.status === "judging") voice?.follow(turn);
  if (turn.status === "judging") {
    view.showLine(turn.line);
    parts.reply.value = turn.reply;
    view.setPhase("judging");
  } else if (!pending) {
    drawPause(turn);
  }
}

function drawOpen(turn) {
  socket.send({ type: "shown", turn: turn.number });
  view.showLine(turn.line);
  composer.begin(turn.number);
  view.setPhase(pending ? "judging" : "open");
  if (voice) return voice.follow(turn);
  countdown.start(turn.remaining, turn.limit);
  parts.reply.focus();
  composer.report();
}

function drawPause(turn) {
  if (turn.fault) return drawRetake(turn);
  const scored = turns.findLast((each) => each.result);
  const over = run.status === "finished";
  view.setPhase(over ? "over" : "held");
  view.showProblem("");
  parts.interrupted.hidden = !turn.interrupted;
  parts.briefing.hidden = Boolean(scored);
  composer.discard(scored?.number);
  if (scored) view.showFeedback(scored);
  else view.showLine("…");
  const pause = !scored ? 0 : scored.result.timed_out ? PAUSE_MS.timedOut : PAUSE_MS.replied;
  view.offerOnward(over ? "result" : scored ? "next" : "start", pause);
}

function drawRetake(turn) {
  view.setPhase("held");
  view.showProblem([turn.fault_message, turn.retake ? parts.problem.dataset.retake : ""].join("\n").trim());
  view.offerOnward("again", PAUSE_MS.replied);
}

function request(frame) {
  pending = frame;
  socket.send(frame);
  mindTheSilence();
}

/** While it is the server's move, a connection that stays silent is taken for dead. */
function mindTheSilence() {
  clearTimeout(patience);
  if (["waiting", "judging"].includes(phase())) patience = setTimeout(() => socket.reconnect(), PATIENCE_MS);
}

async function goOnward() {
  if (phase() === "over") return location.reload();
  if (phase() !== "held" || parts.onward.disabled || current().result) return;
  view.setPhase("waiting");
  view.showLine("…");
  parts.hint.textContent = "";
  drafts.forget();
  composer.begin(current().number);
  // Phones open their keyboard only for a focus that happens during the tap itself.
  if (!voice) parts.reply.focus();
  scrollTo(0, 0);
  const turn = current().number;
  request({ type: "next", turn, ...(voice && (await voice.prepare())) });
}

function sendReply(text, { atDeadline = false } = {}) {
  if (phase() !== "open") return;
  view.showProblem("");
  view.setPhase("judging");
  request({ type: "reply", turn: current().number, text, at_deadline: atDeadline, pasted: composer.pasted });
}

function sendAtDeadline() {
  if (voice?.takesDeadline()) return;
  const send = () => sendReply(clip(composer.text), { atDeadline: true });
  // An empty box waits a moment, in case the player was typing on another device.
  if (composer.text) send();
  else setTimeout(send, SILENCE_DELAY_MS);
}

function onDraft(text) {
  if (phase() !== "open") return;
  const { tooLong, pasted = "" } = parts.problem.dataset;
  view.showProblem(clip(text) !== text ? tooLong : composer.pasted ? pasted : "");
  if (parts.hints.checked) drafts.offer({ type: "draft", turn: current().number, text: clip(text) });
}

parts.composer.addEventListener("submit", (event) => {
  event.preventDefault();
  if (clip(composer.text) === composer.text) sendReply(composer.text);
});
parts.reply.addEventListener("beforeinput", (event) => phase() === "waiting" && event.preventDefault());
parts.onward.addEventListener("click", goOnward);
parts.hints.addEventListener("change", () => {
  parts.hint.textContent = "";
  composer.report();
});
document.addEventListener("keydown", (event) => {
  if (!isSendKey(event) || ![document.body, parts.onward].includes(event.target)) return;
  event.preventDefault();
  if (!event.repeat && !parts.onward.disabled) goOnward();
});
