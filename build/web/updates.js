// Installing the app for offline use, and hearing of new versions.

const workers = navigator.serviceWorker;

// The first visit waits for the whole download, which then also serves its own start.
export async function install(onProgress = () => {}) {
  if (!workers || workers.controller) return;
  const registration = await workers.register("sw.js").catch(() => null);
  if (!registration?.installing) return;
  workers.onmessage = event => onProgress(event.data);
  const worker = registration.installing;
  await new Promise(done => {
    workers.addEventListener("controllerchange", done);
    // If that fails, the app still runs from the network, and says that it needs to.
    worker.onstatechange = () => worker.state === "redundant" && done();
  });
  workers.onmessage = null;
}

function opensOffline(registration) {
  if (!registration?.active) return false;
  const channel = new MessageChannel();
  registration.active.postMessage("check", [channel.port2]);
  return new Promise(answer => channel.port1.onmessage = event => answer(event.data));
}

export function keepCurrent(onUpdateReady, onChecked) {
  async function look() {
    if (document.hidden) return;
    await install();
    const registration = await workers?.getRegistration();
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
  const waiting = (await workers.getRegistration()).waiting;
  if (!waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}
