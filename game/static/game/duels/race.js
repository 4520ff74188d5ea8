// Asks for the recording's next score each time that the player's own run is given one.

const pips = document.getElementById("pips");
let scored = 0;

new MutationObserver(() => {
  const now = pips.querySelectorAll("[data-grade]").length;
  if (now !== scored) window.htmx.trigger("#race", "lap");
  scored = now;
}).observe(pips, { subtree: true, attributeFilter: ["data-grade"] });
