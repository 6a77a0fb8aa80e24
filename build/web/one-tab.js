// Each tab would hold its own copy of the saves and write it over the other's, so only one may run.

import { NAME, tabNotes } from "./copy.js";
import { showChoice, withdrawChoice } from "./cover.js";

// A tab holds this second lock while it has steps that are only in its memory.
const UNSAVED = `${NAME} unsaved`;
// After a reload, the old page takes a moment to let go.
const GRACE_MS = 2000;

const warn = event => (event.preventDefault(), event.returnValue = true);
let release = null;

export const hasUnsaved = () => release !== null;

// Closing this tab, or taking over from it, then asks first.
export function guardUnsaved(unsaved) {
  if (unsaved === hasUnsaved()) return;
  if (unsaved) {
    const saved = new Promise(resolve => release = resolve);
    navigator.locks.request(UNSAVED, { mode: "shared" }, () => saved);
    addEventListener("beforeunload", warn);
  } else {
    release();
    release = null;
    removeEventListener("beforeunload", warn);
  }
}

export function becomeOnlyTab(onDisplaced) {
  // Locks need https or localhost. So does installing, and without that the app is not meant to be used.
  return new Promise(granted => {
    const waiting = new AbortController();
    let held = false;

    function hold() {
      held = true;
      clearTimeout(timer);
      withdrawChoice("other_tab", "other_tab_unsaved");
      granted();
      return new Promise(() => {});
    }

    function displaced() {
      if (!held) return;
      onDisplaced();
      guardUnsaved(false);
      showChoice("other_tab", "use_here", () => {
        tabNotes.set("take over", "yes");
        location.reload();
      });
    }

    function takeOver() {
      waiting.abort();
      navigator.locks.request(NAME, { steal: true }, hold).catch(displaced);
    }

    // The other tab is stopped only if that loses nothing, or once the player has been told what it loses.
    async function tryTakeOver() {
      const unsaved = (await navigator.locks.query()).held.some(lock => lock.name === UNSAVED);
      if (held) return;
      clearTimeout(timer);
      if (unsaved) showChoice("other_tab_unsaved", "use_here_anyway", takeOver);
      else takeOver();
    }

    navigator.locks.request(NAME, { signal: waiting.signal }, hold).catch(() => waiting.signal.aborted || displaced());
    const timer = setTimeout(() => showChoice("other_tab", "use_here", tryTakeOver), GRACE_MS);
    if (tabNotes.get("take over")) {
      tabNotes.set("take over", "");
      tryTakeOver();
    }
  });
}
