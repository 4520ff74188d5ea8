// Joins each finding to its words. Without this, the links between them still work as plain anchors.

import { forgetDraft } from "./drafts.js";

const text = document.getElementById("text");
const rewrite = document.getElementById("rewrite");

const saved = new URLSearchParams(location.hash.slice(1)).get("saved");
if (saved !== null) {
  history.replaceState(null, "", location.pathname);
  forgetDraft(saved);
}

function choose(index) {
  for (const element of document.querySelectorAll(".chosen")) element.classList.remove("chosen");
  for (const element of document.querySelectorAll(`#note-${index}, [data-notes~="${index}"]`)) element.classList.add("chosen");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a")?.getAttribute("href") ?? "";
  const [, side, index] = link.match(/^#(at|note|p)-(\d+)$/) ?? [];
  if (!side) return;
  if (side !== "p") choose(index);
  // Beside the report, the text scrolls by itself, and the finding stays where it is being read.
  if (side !== "note" && text.scrollHeight > text.clientHeight) {
    event.preventDefault();
    const target = document.getElementById(link.slice(1));
    const frame = text.getBoundingClientRect();
    const seen = Math.max(frame.top, 0) + (Math.min(frame.bottom, innerHeight) - Math.max(frame.top, 0)) / 3;
    text.scrollBy({ top: target.getBoundingClientRect().top - seen });
    target.scrollIntoView({ block: "nearest" });
  }
});

document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  if (!rewrite || selection.isCollapsed || !text.contains(selection.anchorNode)) return;
  const range = selection.getRangeAt(0);
  const chosen = [...text.children].filter((paragraph) => range.intersectsNode(paragraph));
  if (chosen.length) [rewrite.elements.first.value, rewrite.elements.last.value] = [chosen[0], chosen.at(-1)].map(({ id }) => id.slice(2));
});
