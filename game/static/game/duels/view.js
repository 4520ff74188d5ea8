// Draws the table. It decides nothing.

export const parts = Object.fromEntries(
  "table you opponent round lead offline link copy ready eager expiry scroll opening talk lifeline typing away problem composer countdown reply send onward"
    .split(" ")
    .map((id) => [id, document.getElementById(id)]),
);

const TYPING_MS = 3500;
/** A lead of this many points fills the bar. */
const FULL_LEAD = 150;

const drawn = [];
const tickers = new Map();
let typing;

export function showPhase(phase) {
  parts.table.dataset.phase = phase;
  parts.send.disabled = phase !== "yours";
  if (phase !== "theirs") parts.typing.hidden = true;
}

export function showState({ duel, you, opponent, lines }) {
  if (!opponent) return;
  parts.you.querySelector("b").textContent = you.points;
  parts.opponent.querySelector("b").textContent = opponent.points;
  parts.lead.value = 0.5 - leadOf(lines) / FULL_LEAD / 2;
  if (duel.opening) parts.round.textContent = `${Math.ceil(duel.turn / 2)} / ${duel.turn_count / 2}`;
  parts.opening.textContent = duel.opening;
  parts.lifeline.hidden = !duel.may_call_lifeline;
  parts.eager.hidden = you.is_ready || !opponent.is_ready;
  parts.away.hidden = opponent.forfeits_in === null;
  tick(parts.away.querySelector("b"), opponent.forfeits_in);
  tick(parts.expiry, duel.status === "seated" ? duel.expires_in : null);
  lines.forEach(showLine);
}

/** Over whole rounds, or the bar would swing to whoever spoke first in each. */
function leadOf(lines) {
  const scored = lines.filter((line) => line.result);
  const rounds = scored.slice(0, scored.length - (scored.length % 2));
  return rounds.reduce((lead, line) => lead + (line.is_yours ? line.points : -line.points), 0);
}

function showLine({ html }, index) {
  if (drawn[index] === html) return;
  drawn[index] = html;
  const old = parts.talk.children[index];
  // Rendered, and escaped, by the server's templates.
  if (old) old.outerHTML = html;
  else parts.talk.insertAdjacentHTML("beforeend", html);
  parts.scroll.scrollTop = 0; // The column is reversed, so this is its end.
}

function tick(element, seconds) {
  clearInterval(tickers.get(element));
  if (seconds === null) return;
  const deadline = performance.now() + seconds * 1000;
  const draw = () => {
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    element.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  };
  draw();
  tickers.set(element, setInterval(draw, 1000));
}

export function showTyping() {
  clearTimeout(typing);
  parts.typing.hidden = parts.table.dataset.phase !== "theirs";
  typing = setTimeout(() => (parts.typing.hidden = true), TYPING_MS);
}

export function showProblem(message) {
  if (parts.problem.textContent !== message) parts.problem.textContent = message;
  parts.problem.hidden = !message;
}

/** The link is selected first, which is all that can be done where the browser offers no clipboard. */
export function copyLink() {
  parts.link.select();
  navigator.clipboard?.writeText(parts.link.value).then(
    () => (parts.copy.textContent = parts.copy.dataset.done),
    () => parts.link.focus(),
  );
}
