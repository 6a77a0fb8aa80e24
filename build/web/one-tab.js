// Each tab would hold its own copy of the saves and write it over the other's, so only one may run.

import { showChoice, withdrawChoice } from "./cover.js";

const LOCK = "table-companion";
// After a reload, the old page takes a moment to let go.
const GRACE_MS = 2000;

export function becomeOnlyTab(onDisplaced) {
  // Locks need https or localhost. So does installing, and without that the app is not meant to be used.
  return new Promise(granted => {
    const waiting = new AbortController();
    let held = false;

    function hold() {
      held = true;
      clearTimeout(timer);
      withdrawChoice();
      granted();
      return new Promise(() => {});
    }

    function displaced() {
      if (!held) return;
      onDisplaced();
      showChoice("other_tab", "use_here", () => {
        sessionStorage.takeOver = "yes";
        location.reload();
      });
    }

    function takeOver() {
      waiting.abort();
      navigator.locks.request(LOCK, { steal: true }, hold).catch(displaced);
    }

    const timer = setTimeout(() => showChoice("other_tab", "use_here", takeOver), GRACE_MS);
    if (sessionStorage.takeOver) {
      delete sessionStorage.takeOver;
      takeOver();
    } else {
      navigator.locks.request(LOCK, { signal: waiting.signal }, hold).catch(() => waiting.signal.aborted || displaced());
    }
  });
}
