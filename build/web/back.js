// The system back button. The history holds one entry for each screen or sheet that it can close,
// so that on the home screen it leaves the app.

let depth = history.state?.depth ?? 0;
let wanted = depth;
let rewinding = false;
let address; // Of the screen, if the address is to follow it.

export function onBack(listener) {
  addEventListener("popstate", event => {
    // Flutter would take the entry for one of its own routes.
    event.stopImmediatePropagation();
    const before = depth;
    depth = event.state?.depth ?? 0;
    if (rewinding || depth >= before) {
      rewinding = false;
      setDepth(wanted);
    } else {
      wanted = depth;
      listener();
    }
  });
}

export function setDepth(target, route = address) {
  [wanted, address] = [target, route];
  if (rewinding) return;
  // Flutter writes over the entry that the page was loaded on.
  history.replaceState({ ...history.state, depth }, "", address);
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth > wanted) {
    rewinding = true;
    history.go(wanted - depth);
  }
}
