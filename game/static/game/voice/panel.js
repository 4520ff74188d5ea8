// Draws the voice controls. It decides nothing.

import { parts as stage, setText } from "../play/view.js";

export const parts = Object.fromEntries(
  ["listening", "level", "doing", "done", "aloud", "route"].map((id) => [id, document.getElementById(id)]),
);

/** One of reading, waiting, speaking, sending and typing. */
export function showDoing(doing) {
  stage.play.dataset.voice = doing;
  setText(parts.doing, parts.doing.dataset[doing] ?? "");
}

export function showLevel(level) {
  parts.level.value = Math.max(0, 1 + Math.log10(level) / 3);
}

/** Where the audio goes, or why it cannot go anywhere. */
export function showRoute(route, { isProblem = false } = {}) {
  setText(parts.route, parts.route.dataset[route]);
  parts.route.className = isProblem ? "notice" : "help";
}
