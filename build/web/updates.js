// Installing the app for offline use, and hearing of new versions.

import { BASE } from "./copy.js";

const workers = navigator.serviceWorker;
// Another app's worker may be in charge here: one at the root of the site, or one that had this path before.
const isOurs = worker => worker?.scriptURL === new URL("sw.js", BASE).href;

async function ownRegistration() {
  const registration = await workers?.getRegistration().catch(() => null);
  return isOurs(registration?.active) ? registration : null;
}

// The first visit waits for the whole download, which then also serves its own start.
export async function install(onProgress = () => {}) {
  if (!workers || isOurs(workers.controller)) return;
  const registration = await workers.register("sw.js").catch(() => null);
  const replacesAnother = registration && !isOurs(registration.active);
  const worker = registration?.installing ?? (replacesAnother && registration.waiting);
  if (!isOurs(worker)) return;
  workers.onmessage = event => onProgress(event.data);
  await new Promise(done => {
    workers.addEventListener("controllerchange", done);
    function follow() {
      if (worker.state === "installed") replacesAnother ? worker.postMessage("take over") : done();
      // If the download fails, the app still runs from the network, and says that it needs to.
      if (worker.state === "redundant" || worker.state === "activated") done();
    }
    worker.addEventListener("statechange", follow);
    follow();
  });
  workers.onmessage = null;
}

function opensOffline(registration) {
  if (!registration) return false;
  const channel = new MessageChannel();
  registration.active.postMessage("check", [channel.port2]);
  return new Promise(answer => channel.port1.onmessage = event => answer(event.data));
}

export function keepCurrent(onUpdateReady, onChecked) {
  async function look() {
    if (document.hidden) return;
    await install();
    const registration = await ownRegistration();
    if (registration) {
      const announce = () => registration.waiting && registration.active && onUpdateReady();
      registration.onupdatefound = () => registration.installing?.addEventListener("statechange", announce);
      registration.onupdatefound();
      announce();
      registration.update().catch(() => {});
    }
    onChecked(await opensOffline(registration));
  }

  // An installed app can stay open in the background for weeks.
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  look();
}

export async function restartIntoUpdate() {
  const waiting = (await ownRegistration())?.waiting;
  if (!waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}
