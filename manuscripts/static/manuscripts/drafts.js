// Unsaved text, kept in this browser. Each draft has an id, which a successful save sends back.

const PREFIX = "convdash.draft.";

export function loadDraft(subject) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + subject));
  } catch {
    return null;
  }
}

/** False where the browser has no room for it, or forbids storage. */
export function storeDraft(subject, values) {
  try {
    localStorage.setItem(PREFIX + subject, JSON.stringify(values));
    return true;
  } catch {
    return false;
  }
}

export function forgetDraft(id) {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX) && loadDraft(key.slice(PREFIX.length))?.draft === id) localStorage.removeItem(key);
  }
}
