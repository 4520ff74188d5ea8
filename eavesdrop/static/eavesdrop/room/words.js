const words = document.getElementById("words").dataset;
const TOAST_MS = 4000;
let toastTimer;

/** A phrase in the page's language, with its {placeholders} filled in. */
export function word(name, values = {}) {
  return words[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

export function toast(text) {
  const element = document.getElementById("toast");
  element.textContent = text;
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), TOAST_MS);
}
