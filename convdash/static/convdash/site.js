// Behaviour that every page shares.

import { isSendKey } from "./keys.js";

const NOTICE_MS = 5000;

document.addEventListener("keydown", (event) => {
  if (event.target.matches?.("textarea[data-enter-sends]") && isSendKey(event)) {
    event.preventDefault();
    if (!event.repeat) event.target.form.requestSubmit();
  }
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, () => {
    const notice = document.getElementById("request-failed");
    notice.hidden = false;
    setTimeout(() => (notice.hidden = true), NOTICE_MS);
  });
}
