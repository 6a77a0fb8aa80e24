// The IndexedDB database of this copy: each path in the data folder, with its time and, for a file, its contents.

import { BASE, NAME } from "./copy.js";

const FILES = "files";
// Safari has been known never to answer.
const OPENING_MS = 15000;
// Version 0.1.0 kept one database and one lock for the whole site.
const SHARED = { database: "/table-companion", files: "FILE_DATA", lock: "table-companion" };

function connect(name, version, create) {
  return new Promise((opened, failed) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => create(request.result, request.transaction);
    request.onsuccess = () => opened(request.result);
    request.onerror = () => failed(request.error);
    setTimeout(() => failed(new DOMException(name, "TimeoutError")), OPENING_MS);
  });
}

// Each use has a connection of its own, since iOS closes those of an app in the background.
async function transact(connecting, store, mode, work) {
  const database = await connecting;
  try {
    const transaction = database.transaction(store, mode, { durability: "strict" });
    return await new Promise((done, failed) => {
      transaction.onabort = () => failed(transaction.error ?? new DOMException(store, "AbortError"));
      try {
        const result = work(transaction.objectStore(store));
        transaction.oncomplete = () => done(result);
      } catch (error) {
        failed(error);
        transaction.abort();
      }
    });
  } finally {
    database.close();
  }
}

async function readAll(connecting, store) {
  const [paths, entries] = await transact(connecting, store, "readonly", files => [files.getAllKeys(), files.getAll()]);
  return new Map(paths.result.map((path, index) => [path, entries.result[index]]));
}

const own = () => connect(NAME, 1, database => database.createObjectStore(FILES));

export const read = () => readAll(own(), FILES);

export async function readFile(path) {
  return (await transact(own(), FILES, "readonly", files => files.get(path))).result?.contents;
}

// All of it or none. An entry of null deletes its path.
export function write(changes) {
  return transact(own(), FILES, "readwrite", files => {
    changes.forEach((entry, path) => entry ? files.put(entry, path) : files.delete(path));
  });
}

// The shared saves are those of the copies that 0.1.0 installed. If it installed none, they could be anyone's.
async function ownsSharedSaves() {
  const owners = [];
  for (const cacheName of await caches.keys()) {
    const [app, scope] = cacheName.split(" ");
    if (app === "table-companion" && scope && !await caches.match(`${scope}own-saves`, { cacheName })) owners.push(scope);
  }
  return !owners.length || owners.includes(BASE.href);
}

// They are only ever read, since another copy may still be playing on them.
export async function readShared() {
  if (!await ownsSharedSaves().catch(() => true)) return new Map();
  let exists = true;
  const connecting = connect(SHARED.database, undefined, (_, creation) => (exists = false, creation.abort()));
  await connecting.catch(error => { if (exists) throw error; });
  if (!exists) return new Map();
  // Taking the lock stops a tab that still runs the old version, whose next steps would be left behind.
  const entries = await navigator.locks.request(SHARED.lock, { steal: true }, () => readAll(connecting, SHARED.files));
  return new Map([...entries].map(([path, entry]) => [path.slice(SHARED.database.length + 1), entry]));
}
