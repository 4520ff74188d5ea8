// Drawing one message. What people wrote only ever becomes textContent.

import { word } from "./words.js";

const GOLDEN_ANGLE = 137.5;
const template = document.getElementById("message-template").content.firstElementChild;
const clock = new Intl.DateTimeFormat(document.documentElement.lang, { timeStyle: "short", hourCycle: "h23" });
const graphemes = new Intl.Segmenter();

export function newMessageElement() {
  return template.cloneNode(true);
}

export function drawAvatar(element, name, member) {
  element.textContent = member === null ? "" : graphemes.segment(name).containing(0).segment;
  element.style.setProperty("--hue", (member * GOLDEN_ANGLE) % 360);
}

export function textOf(message) {
  if (message.is_deleted) return word("deleted");
  return message.is_blocked ? word("hidden") : message.text;
}

export function summaryOf(message) {
  return `${message.author}: ${textOf(message)}`;
}

export function drawMessage(element, message, you) {
  const part = (selector) => element.querySelector(selector);
  const write = (selector, text) => {
    // Writing the same text again would have a screen reader read it again.
    if (part(selector).textContent !== text) part(selector).textContent = text;
  };
  const byListener = message.member === null;
  const blank = Boolean(message.is_deleted || message.is_blocked);
  element.classList.toggle("own", message.member === you);
  element.classList.toggle("by-listener", byListener);
  element.classList.toggle("blank", blank);
  drawAvatar(part(".avatar"), message.author, message.member);
  write(".author", message.author);
  write(".occasion", byListener ? `${word(message.reason)} · ${word(message.judge)}` : "");
  write(".text", textOf(message));
  write(".quoted", message.reply_to ? summaryOf(message.reply_to) : "");
  write("time", clock.format(new Date(message.at)));
  part("time").dateTime = message.at;
  part(".text").lang = blank ? document.documentElement.lang : "ja";
  part(".quoted").hidden = blank || !message.reply_to;
  part(".marks").hidden = blank || !byListener;
  part("[data-do=helpful]").ariaPressed = message.is_helpful === true;
  part("[data-do=unhelpful]").ariaPressed = message.is_helpful === false;
  part("[data-do=reply]").hidden = blank;
  part("[data-do=menu]").hidden = Boolean(message.is_deleted);
}
