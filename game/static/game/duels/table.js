// Plays a duel: each snapshot says where it stands, and this page draws that.

import { LiveSocket } from "../../convdash/socket.js";
import { Composer } from "../play/composer.js";
import { Countdown } from "../play/countdown.js";
import { chime, fanfare } from "../play/sound.js";
import * as view from "./view.js";

const { parts } = view;
const { dataset } = parts.table;
const MAX_LENGTH = Number(dataset.maxLength);
const TYPING_INTERVAL_MS = 2000;
const PATIENCE_MS = 5000;

let state;
/** The `ready` or `reply` frame that the server has not yet acted on. It is sent again after a reconnect. */
let pending = null;
let wasLost = false;
let typedAt = -Infinity;
let patience;

const socket = new LiveSocket(dataset.socket, {
  onFrame: (frame) => ({ snapshot: follow, typing: view.showTyping, error: refused })[frame.type]?.(frame),
  onLost({ final }) {
    wasLost = true;
    parts.offline.hidden = final;
  },
});
const countdown = new Countdown(parts.countdown, () => sendReply({ atDeadline: true }));
const composer = new Composer(parts.reply, `duel:${dataset.duel}`, onDraft);

const clip = (text) => [...text].slice(0, MAX_LENGTH).join("");

function follow(snapshot) {
  const { duel, you, opponent, lines } = snapshot;
  const endedUnplayed = duel.ending && !duel.opening;
  if (endedUnplayed || (opponent && "alone" in dataset)) return location.reload();
  const before = state;
  state = snapshot;
  if (pending?.type === "ready" ? you.is_ready : duel.ending || lines.length >= pending?.turn) pending = null;
  if (pending && (wasLost || before.duel.status === "paused")) socket.send(pending);
  wasLost = false;
  parts.offline.hidden = true;
  draw();
  if (before) celebrate(before);
  mindTheSilence(pending ? 0 : duel.expires_in);
}

function phaseOf({ duel, you }) {
  if (duel.ending) return "over";
  if (duel.status === "seated") return you.is_ready || pending ? "ready" : "seated";
  if (duel.status !== "playing") return duel.status;
  if (duel.remaining === null || pending) return "judging";
  return duel.is_yours ? "yours" : "theirs";
}

function draw() {
  const { duel, lines } = state;
  const phase = phaseOf(state);
  const isNew = phase !== dataset.phase;
  view.showPhase(phase);
  view.showState(state);
  // A draft is for the player's next line, which they may begin while their opponent is still talking.
  const said = lines.filter((line) => line.is_yours).length;
  composer.discard(duel.ending ? Infinity : said);
  composer.begin(said + 1);
  if (duel.remaining === null) countdown.stop();
  else countdown.start(duel.remaining, duel.limit);
  if (phase === "yours") socket.send({ type: "shown", turn: duel.turn });
  if (isNew) ({ seated: parts.ready, yours: parts.reply, over: parts.onward })[phase]?.focus();
}

function celebrate(before) {
  if (!("sound" in dataset)) return;
  const scored = state.lines.findLast((line) => line.result);
  if (scored && !before.lines[scored.number - 1]?.result) chime({ grade: scored.result.grade, combo: 0 });
  else if (state.duel.opening && !before.duel.opening) fanfare();
}

function refused({ code, message }) {
  // The deadline or a pause got there first, or the session changed. The next snapshot will tell.
  if (code === "not_open" || code === "logged_out") return;
  pending = null;
  if (code === "not_found" || code === "foreign_origin") {
    clearTimeout(patience);
    countdown.stop();
    view.showPhase("connecting");
  } else if (state) {
    view.showPhase(phaseOf(state));
  }
  view.showProblem(message);
}

/** Every step has a deadline, so a connection that stays silent well past it is taken for dead. */
function mindTheSilence(seconds) {
  clearTimeout(patience);
  if (!state.duel.ending) patience = setTimeout(() => socket.reconnect(), seconds * 1000 + PATIENCE_MS);
}

function request(frame) {
  pending = frame;
  socket.send(frame);
  view.showPhase(phaseOf(state));
  mindTheSilence(0);
}

function sendReply({ atDeadline = false } = {}) {
  const text = clip(composer.text);
  if (dataset.phase !== "yours" || (text !== composer.text && !atDeadline)) return;
  view.showProblem("");
  request({ type: "reply", turn: state.duel.turn, text, at_deadline: atDeadline, pasted: composer.pasted });
}

function onDraft(text) {
  const { tooLong, pasted } = parts.problem.dataset;
  view.showProblem(clip(text) !== text ? tooLong : composer.pasted ? pasted : "");
}

parts.composer.addEventListener("submit", (event) => {
  event.preventDefault();
  sendReply();
});
parts.reply.addEventListener("beforeinput", (event) => pending && event.preventDefault());
parts.reply.addEventListener("input", () => {
  if (dataset.phase !== "yours" || performance.now() - typedAt < TYPING_INTERVAL_MS) return;
  typedAt = performance.now();
  socket.send({ type: "typing" });
});
parts.ready.addEventListener("click", () => request({ type: "ready" }));
parts.lifeline.addEventListener("click", () => {
  parts.lifeline.hidden = true;
  parts.reply.focus();
  socket.send({ type: "lifeline" });
});
parts.copy?.addEventListener("click", view.copyLink);
