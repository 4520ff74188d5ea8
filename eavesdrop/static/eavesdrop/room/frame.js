// What surrounds the messages: the room's name and topic, the listener's notice, and the page's title.

import { toast, word } from "./words.js";

const element = (id) => document.getElementById(id);
const siteTitle = document.title.slice(document.title.lastIndexOf(" · "));
let unread = 0;

function drawTitle() {
  document.title = `${unread ? `(${unread}) ` : ""}${element("room-name").textContent}${siteTitle}`;
}

export function countUnread() {
  if (document.hidden) unread += 1;
  drawTitle();
}

export function drawRoom({ room, listener }, you) {
  element("room-name").textContent = room.name;
  element("topic").hidden = !room.topic;
  element("topic").querySelector("span").textContent = room.topic;
  element("next-topic").hidden = !you.is_owner;
  element("retention").textContent = word("retention", { days: room.retention_days });
  element("how-to-call").textContent = listener.is_on ? word("howToCall", listener) : "";
  drawListener(listener);
  drawTitle();
}

function drawListener({ name, is_on: isOn, llm }) {
  const [mode, phrase] = !isOn ? ["off", "listenerOff"] : llm ? ["outside", "listenerOutside"] : ["here", "listenerHere"];
  const notice = element("listening");
  const text = word(phrase, { name, ...llm });
  if (notice.dataset.mode && notice.dataset.mode !== mode) toast(text);
  notice.dataset.mode = mode;
  if (notice.lastElementChild.textContent !== text) notice.lastElementChild.textContent = text;
}

document.addEventListener("visibilitychange", () => {
  unread = 0;
  drawTitle();
});

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(button.dataset.copy);
      if (element("side").matches(":popover-open")) element("side").hidePopover();
      toast(word("copied"));
    } catch {
      // A page on plain HTTP, as on a classroom's network, has no clipboard.
      prompt(word("copyByHand"), button.dataset.copy);
    }
  });
}
