// Unsaved text, kept in this browser. Each draft has an id, which a successful save sends back.
// It is kept twice: for the tab, whose reload must not bring another tab's text, and for after the tab closes.

const PREFIX = "convdash.draft.";
const STORES = ["sessionStorage", "localStorage"];

function read(store, key) {
  try {
    return JSON.parse(window[store].getItem(key));
  } catch {
    return null;
  }
}

export function loadDraft(subject) {
  return STORES.map((store) => read(store, PREFIX + subject)).find(Boolean);
}

/** False where the browser has no room for it, or forbids storage. */
export function storeDraft(subject, values) {
  try {
    for (const store of STORES) window[store].setItem(PREFIX + subject, JSON.stringify(values));
    return true;
  } catch {
    return false;
  }
}

export function forgetDraft(id) {
  for (const store of STORES) {
    for (const key of Object.keys(window[store])) {
      if (key.startsWith(PREFIX) && read(store, key)?.draft === id) window[store].removeItem(key);
    }
  }
}
