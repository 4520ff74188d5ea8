import { LiveSocket } from "../../convdash/socket.js";
import { chooseForMember, chooseForMessage } from "./choices.js";
import { Composer } from "./composer.js";
import { countUnread, drawRoom } from "./frame.js";
import { Log } from "./log.js";
import { Outbox } from "./outbox.js";
import { People } from "./people.js";
import { toast, word } from "./words.js";

const SILENCE_MS = 70_000; // The server sends something at least every 30 seconds.

const element = (id) => document.getElementById(id);
const page = element("room").dataset;
let parts = [];
let watchdog;

const log = new Log(onMessageAction);
const people = new People(async (member) => request(await chooseForMember(member, people.you)));
const outbox = new Outbox(page.seat, { send, onSilence: () => socket.reconnect() });
const composer = new Composer(page.seat, {
  maxLength: Number(page.maxLength),
  onTyping: () => send({ type: "typing" }),
  onSend(text, replyTo) {
    outbox.add(text, replyTo);
    element("opening").hidden = true;
    log.toEnd();
  },
});
const socket = new LiveSocket(page.socket, { onFrame, onLost });
const address = socket.url;

const handlers = {
  part: ({ messages }) => parts.push(...messages),
  snapshot(frame) {
    setPhase("live");
    log.you = frame.you;
    handlers.room(frame);
    const messages = wholePage(frame);
    log.replace(messages);
    outbox.resume(people.you, messages.map((message) => message.key));
  },
  history: (frame) => log.prepend(wholePage(frame)),
  room(frame) {
    people.setMembers(frame.members, frame.you);
    composer.muted = people.you.is_muted;
    drawRoom(frame, people.you);
  },
  message({ message }) {
    if (message.key) outbox.settle(message.key);
    log.append(message);
    people.setTyping(message.member, false);
    if (!message.is_blocked) countUnread();
  },
  deleted({ ids }) {
    log.erase(ids);
    if (ids.includes(composer.replyTo?.id)) composer.reply(null);
  },
  expired: (frame) => log.expire(frame.up_to),
  repeat: ({ key }) => outbox.settle(key),
  marked: (frame) => log.amend(frame.message, { is_helpful: frame.is_helpful }),
  reported: () => toast(word("reported")),
  presence: ({ members }) => people.setHere(members),
  typing: ({ member }) => people.setTyping(member, true),
  error({ key, code, message }) {
    if (key) outbox.refuse(key, message);
    else if (code !== "not_found" && code !== "logged_out") toast(message);
  },
};

function onFrame(frame) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => socket.reconnect(), SILENCE_MS);
  handlers[frame.type]?.(frame);
  element("opening").hidden = page.phase !== "live" || log.oldest !== null || !outbox.isEmpty;
  socket.url = log.oldest ? `${address}&since=${log.oldest}` : address;
}

function onLost({ final }) {
  clearTimeout(watchdog);
  parts = [];
  outbox.pause();
  setPhase(final ? "gone" : "offline");
}

function setPhase(phase) {
  page.phase = phase;
  element("offline").hidden = phase !== "offline";
  element("gone").hidden = phase !== "gone";
  if (phase === "gone") element("muted").hidden = true;
}

function wholePage(frame) {
  element("earlier").hidden = !frame.has_earlier;
  return [...parts.splice(0), ...frame.messages];
}

function send(frame) {
  if (page.phase === "live") socket.send(frame);
  return page.phase === "live";
}

function request(frame) {
  if (frame && !send(frame)) toast(word("notConnected"));
}

async function onMessageAction(action, message) {
  if (action === "reply") composer.reply(message);
  else if (action === "jump") log.reveal(message.reply_to.id);
  else if (action === "menu") request(await chooseForMessage(message, people.you, (one) => composer.reply(one)));
  else {
    const isHelpful = action === "helpful";
    request({ type: "mark", message: message.id, is_helpful: message.is_helpful === isHelpful ? null : isHelpful });
  }
}

element("earlier").addEventListener("click", () => request(log.oldest && { type: "history", before: log.oldest }));
element("next-topic").addEventListener("click", () => request({ type: "topic" }));
