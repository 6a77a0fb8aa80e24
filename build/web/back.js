// The system back button. The history holds one entry for each screen or sheet that it can close,
// so that on the home screen it leaves the app.

let depth = history.state?.depth ?? 0;
let wanted = depth;
let rewinding = false;
let address; // Of the screen, if the address is to follow it.
// If an entry is added between a press of the button and the next tap, Chromium skips all of the page's entries.
let mayAdd = true;

export function onBack(listener) {
  const tapped = () => mayAdd || (mayAdd = true, setDepth(wanted));
  addEventListener("click", tapped, { capture: true });
  addEventListener("pointerup", event => event.button === 0 && tapped(), { capture: true });
  addEventListener("keydown", event => ["Enter", " "].includes(event.key) && tapped(), { capture: true });
  addEventListener("popstate", event => {
    // Flutter would take the entry for one of its own routes.
    event.stopImmediatePropagation();
    const before = depth;
    depth = event.state?.depth ?? 0;
    if (rewinding || depth >= before) {
      rewinding = false;
      setDepth(wanted);
    } else {
      [wanted, mayAdd] = [depth, false];
      listener();
    }
  });
}

export function setDepth(target, route = address) {
  [wanted, address] = [target, route];
  if (rewinding) return;
  // Flutter writes over the entry that the page was loaded on.
  history.replaceState({ ...history.state, depth }, "", address);
  while (mayAdd && depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth > wanted) {
    rewinding = true;
    history.go(wanted - depth);
  }
}
