// Installing the app for offline use, and hearing of new versions.

const workers = navigator.serviceWorker;

// The first visit waits for the whole download, so an app that has opened once will open offline.
export async function install(onProgress) {
  if (!workers || workers.controller) return;
  const registration = await workers.register("sw.js").catch(() => null);
  if (!registration?.installing) return;
  workers.onmessage = event => onProgress(event.data);
  const worker = registration.installing;
  await new Promise(done => {
    workers.addEventListener("controllerchange", done);
    // With no room for the cache, the app still runs from the network.
    worker.onstatechange = () => worker.state === "redundant" && done();
  });
}

export async function watchForUpdate(onReady) {
  const registration = await workers?.getRegistration();
  if (!registration) return;
  const check = () => registration.waiting && registration.active && onReady();
  const follow = () => registration.installing?.addEventListener("statechange", check);
  const ask = () => document.hidden || registration.update().catch(() => {});
  registration.onupdatefound = follow;
  // An installed app can stay open in the background for weeks.
  document.addEventListener("visibilitychange", ask);
  check();
  follow();
  ask();
}

export async function restartIntoUpdate() {
  const waiting = (await workers.getRegistration()).waiting;
  if (!waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}
