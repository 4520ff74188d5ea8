// Behaviour that every page shares.

import { isSendKey } from "./keys.js";

const NOTICE_MS = 5000;
const REPEAT_MS = 3000;

document.addEventListener("keydown", (event) => {
  if (event.target.matches?.("textarea[data-enter-sends]") && isSendKey(event)) {
    event.preventDefault();
    if (!event.repeat) event.target.form.requestSubmit();
  }
});

// A double click would import a novel, or pay an LLM, twice. Forms that a script sends have cancelled the event.
const sentAt = new WeakMap();
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (event.timeStamp - sentAt.get(form) < REPEAT_MS) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, () => {
    const notice = document.getElementById("request-failed");
    notice.hidden = false;
    setTimeout(() => (notice.hidden = true), NOTICE_MS);
  });
}
