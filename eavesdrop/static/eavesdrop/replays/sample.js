// Plays out a conversation that the page already holds in full, which is how it reads without scripts.

const PAUSE_MS = 1500;
const CHARACTER_MS = 60;

const beats = [...document.querySelectorAll(".beat")];
const [transport, toggle, step, all, position, curtain] = ["transport", "toggle", "step", "all", "position", "curtain"].map(
  (id) => document.getElementById(id),
);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let shown = 0;
let timer = null;

const isOver = () => shown === beats.length;

function show(count, { playing }) {
  const isFollowing = !playing || count === 1 || isInView(beats[shown - 1]);
  const isNext = count === shown + 1;
  shown = count;
  beats.forEach((beat, index) => {
    beat.hidden = index >= shown;
    beat.classList.toggle("arriving", isNext && index === shown - 1);
  });
  curtain.hidden = !isOver();
  position.textContent = `${shown} / ${beats.length}`;
  // A disabled button would drop the keyboard's focus.
  step.ariaDisabled = all.ariaDisabled = String(isOver());
  schedule(playing && !isOver());
  if (isFollowing) {
    const latest = isOver() ? curtain : beats[shown - 1];
    latest.scrollIntoView({ block: "nearest", behavior: stillness.matches ? "instant" : "smooth" });
  }
}

function schedule(playing) {
  clearTimeout(timer);
  timer = playing ? setTimeout(() => show(shown + 1, { playing }), readingTime(beats[shown - 1])) : null;
  toggle.textContent = toggle.dataset[isOver() ? "over" : playing ? "playing" : "paused"];
}

function readingTime(beat) {
  const texts = [...beat.querySelectorAll(".text")].map((text) => text.textContent);
  return PAUSE_MS * texts.length + CHARACTER_MS * texts.join("").length;
}

/** Someone who has scrolled back to read is not pulled down again. */
function isInView(beat) {
  return beat.getBoundingClientRect().top < innerHeight;
}

toggle.addEventListener("click", () => (isOver() ? show(1, { playing: true }) : schedule(timer === null)));
step.addEventListener("click", () => isOver() || show(shown + 1, { playing: false }));
all.addEventListener("click", () => show(beats.length, { playing: false }));
document.addEventListener("visibilitychange", () => document.hidden && schedule(false));

transport.hidden = false;
show(1, { playing: !stillness.matches && !document.hidden });
