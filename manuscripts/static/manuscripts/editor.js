// The editor: a draft that survives a reload, and a count of characters.

import { forgetDraft, loadDraft, storeDraft } from "./drafts.js";

const KEEP_AFTER_MS = 300;
// With the base, so that a draft of an old revision still cannot overwrite a newer one.
const FIELDS = ["title", "source", "notation", "story_date", "flashback", "base", "draft"];

const form = document.getElementById("editor");
const { source, draft } = form.elements;
const { subject } = form.dataset;
const property = (name) => (form.elements[name].type === "checkbox" ? "checked" : "value");
let timer = null;
let isKept = true;

function keep() {
  clearTimeout(timer);
  timer = null;
  draft.value = Math.random().toString(36).slice(2);
  isKept = storeDraft(subject, Object.fromEntries(FIELDS.map((name) => [name, form.elements[name][property(name)]])));
  document.getElementById("unkept").hidden = isKept;
  count();
}

function count() {
  const counter = document.getElementById("count");
  counter.textContent = counter.dataset.format.replace("#", [...source.value].length.toLocaleString());
}

function restore(values) {
  for (const name of FIELDS) form.elements[name][property(name)] = values[name];
  document.getElementById("restored").hidden = false;
}

/** A browser scrolls a textarea to its caret only when that is at the end of the text. */
function goToLine(number) {
  const text = source.value;
  const lines = text.split("\n");
  const start = lines.slice(0, number).reduce((sum, line) => sum + line.length + 1, 0);
  source.value = text.slice(0, start);
  const top = source.scrollHeight > source.clientHeight ? source.scrollHeight - source.clientHeight / 2 : 0;
  source.value = text;
  source.focus();
  source.setSelectionRange(start, start);
  source.scrollTop = top;
}

const stored = loadDraft(subject);
if ("submitted" in form.dataset) keep();
else if (stored) restore(stored);
count();

const line = new URLSearchParams(location.hash.slice(1)).get("line");
if (line) goToLine(Number(line));

form.addEventListener("input", () => (timer ??= setTimeout(keep, KEEP_AFTER_MS)));
form.addEventListener("submit", () => {
  keep();
  isKept = true;
});
addEventListener("pagehide", () => timer && keep());
addEventListener("beforeunload", (event) => isKept || event.preventDefault());
document.getElementById("discard").addEventListener("click", () => {
  clearTimeout(timer);
  timer = null;
  forgetDraft(draft.value);
  location.assign(location.pathname);
});
