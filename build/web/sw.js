// Serves the app from a cache. A new version downloads beside the old one, and waits until the
// player asks for it or every window has been closed.

const FILES = __FILES__;
// Other apps can share this origin, as on GitHub Pages.
const CACHE = `table-companion ${registration.scope}`;
// Marks a copy that never ran version 0.1.0, and so has no part in the saves that its copies shared.
const OWN_SAVES = `${registration.scope}own-saves`;

// Keyed by content, so that an update downloads only what changed.
const keyOf = name => new URL(`${name}?${encodeURIComponent(FILES[name].hash)}`, registration.scope).href;

async function download(pages = []) {
  const isNew = !await caches.has(CACHE), cache = await caches.open(CACHE);
  if (isNew) await cache.put(OWN_SAVES, new Response());
  const total = Object.values(FILES).reduce((sum, file) => sum + file.size, 0);
  let [received, reported] = [0, 0];

  function count(bytes) {
    received += bytes;
    if (received - reported > total / 200) {
      reported = received;
      pages.forEach(page => page.postMessage(Math.min(1, received / total)));
    }
  }

  async function store(name, file) {
    const response = await fetch(name, { cache: "no-cache" });
    const chunks = [];
    for (const reader = response.body.getReader(); ; ) {
      const { value, done } = await reader.read();
      if (done) break;
      chunks.push(value);
      count(value.length);
    }
    // A site caught in mid-deployment serves files of two versions.
    const body = await new Blob(chunks).arrayBuffer();
    const hash = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body))));
    if (hash !== file.hash) throw new Error(`${name} is not the file that this version needs`);
    // Inflated now, so that no start has to do it. pack.js reads the header.
    const isPack = name.endsWith(".pack");
    const kept = isPack ? await new Response(new Blob([body]).stream().pipeThrough(new DecompressionStream("gzip"))).blob() : body;
    await cache.put(keyOf(name), new Response(kept, { headers: { "Content-Type": file.type, ...isPack && { Inflated: "yes" } } }));
  }

  await Promise.all(Object.entries(FILES).map(async ([name, file]) => {
    if (await cache.match(keyOf(name))) return count(file.size);
    // A phone's connection drops the odd request.
    await store(name, file).catch(() => store(name, file)).catch(() => store(name, file));
  }));
}

async function dropOtherVersions() {
  // A still newer version may be filling the same cache. It will tidy up when its turn comes.
  if (registration.installing || registration.waiting) return;
  const cache = await caches.open(CACHE);
  const current = new Set([OWN_SAVES, ...Object.keys(FILES).map(keyOf)]);
  await Promise.all((await cache.keys()).filter(request => !current.has(request.url)).map(request => cache.delete(request)));
}

async function ownPages() {
  return (await clients.matchAll({ includeUncontrolled: true })).filter(page => page.url.startsWith(registration.scope));
}

addEventListener("install", event => event.waitUntil(ownPages().then(download)));
addEventListener("activate", event => event.waitUntil(dropOtherVersions().then(() => clients.claim())));
addEventListener("message", event => {
  if (event.data === "take over") return skipWaiting();
  // Otherwise the page is asking whether it would open offline. Whatever has gone missing is fetched again.
  event.waitUntil(download().then(() => true, () => false).then(whole => event.ports[0].postMessage(whole)));
});
addEventListener("fetch", event => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(registration.scope.length) || "index.html";
  if (address.startsWith(registration.scope) && Object.hasOwn(FILES, name)) {
    event.respondWith(caches.match(keyOf(name), { cacheName: CACHE }).then(cached => cached ?? fetch(event.request)));
  }
});
