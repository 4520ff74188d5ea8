// Draws the stage. It decides nothing.

const byId = (id) => document.getElementById(id);

export const parts = Object.fromEntries(
  "play line portrait pips combo xp briefing interrupted composer countdown reply hint hints sound news problem feedback onward offline"
    .split(" ")
    .map((id) => [id, byId(id)]),
);

const NEWS_MS = 5000;
const portraitUrl = parts.portrait.src;

export function setPhase(phase) {
  parts.play.dataset.phase = phase;
  parts.reply.readOnly = phase === "judging";
  if (phase === "held" || phase === "over") return;
  parts.onward.hidden = parts.briefing.hidden = parts.interrupted.hidden = true;
  parts.feedback.replaceChildren();
  parts.news.replaceChildren(); // A toast must not cover a line whose clock is running.
}

/** Writing the same text again would make a screen reader repeat it. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function showLine(text) {
  setText(parts.line, text);
}

export function showProblem(message) {
  setText(parts.problem, message);
  parts.problem.hidden = !message;
}

export function showNews(message) {
  const toast = parts.news.appendChild(document.createElement("p"));
  toast.textContent = message;
  setTimeout(() => toast.remove(), NEWS_MS);
}

export function showStanding(run, turns) {
  parts.xp.textContent = run.xp;
  parts.combo.querySelector("b").textContent = run.combo;
  parts.combo.classList.toggle("alight", run.combo > 0);
  for (const turn of turns) {
    const pip = parts.pips.children[turn.number - 1];
    pip.ariaCurrent = turn.result ? null : "step";
    if (turn.result) pip.textContent = pip.dataset.grade = turn.result.grade;
  }
  const mood = turns.findLast((turn) => turn.result)?.result.mood;
  if (mood) parts.portrait.src = `${portraitUrl}#${mood}`;
}

export function showFeedback(turn) {
  if (parts.feedback.firstChild && parts.feedback.dataset.turn === String(turn.number)) return;
  showLine(turn.line);
  parts.feedback.dataset.turn = turn.number;
  parts.feedback.innerHTML = turn.html; // Rendered, and escaped, by the server's templates.
  window.htmx.process(parts.feedback);
}

/** The pause keeps an Enter that was meant for the reply from skipping its feedback. */
export function offerOnward(label, pauseMs) {
  const button = parts.onward;
  button.firstChild.textContent = button.dataset[label];
  if (!button.hidden) return;
  button.hidden = false;
  button.disabled = true;
  setTimeout(() => {
    button.disabled = false;
    if (!document.activeElement.closest(".retry")) button.focus({ preventScroll: true });
  }, pauseMs);
}
