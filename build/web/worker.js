// Runs the Python app, with its data folder kept in IndexedDB.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const DATA_DIR = "/table-companion";
const tell = (kind, value) => postMessage({ kind, value });
const flet = { documentUrl: location.href };

let listener, start;
const unheard = [];
const tellApp = (kind, value) => listener ? listener(kind, value) : unheard.push([kind, value]);
const started = new Promise(resolve => start = resolve);
onmessage = ({ data }) => !data.kind ? flet.send(data) : data.kind === "start" ? start(data.value) : tellApp(data.kind, data.value);

// Loads the folder, and returns the function that writes it back.
async function mountStore(FS) {
  const sync = load => new Promise((done, failed) => FS.syncfs(load, error => error ? failed(error) : done()));
  let problem = "";
  const report = error => {
    const now = error ? (error.name ?? String(error)) : "";
    if (now !== problem) tellApp("store", problem = now);
  };
  FS.mkdir(DATA_DIR);
  try {
    FS.mount(FS.filesystems.IDBFS, {}, DATA_DIR);
    await sync(true);
  } catch (error) {
    // Writing back a folder that did not load would delete whatever it lacks.
    console.error(error);
    tellApp("no_store", "");
    return () => {};
  }
  // The browser may have closed the connection, as iOS does to an app in the background.
  const reconnect = () => (FS.filesystems.IDBFS.quit(), sync(false));
  let [writing, due] = [false, false];
  return async () => {
    due = true;
    if (writing) return;
    for (writing = true; due; ) {
      due = false;
      await sync(false).catch(reconnect).then(() => report(), report);
    }
    writing = false;
  };
}

async function fetchBytes(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

try {
  const [python, app, extensions] = await Promise.all([
    loadPyodide({ env: { PYDANTIC_DISABLE_PLUGINS: "1" } }), fetchBytes("app.zip"), fetchBytes("extensions.zip"),
  ]);
  tell("stage");
  python.FS.writeFile("/app.zip", app, { canOwn: true });
  // Python imports straight from a zip, except for compiled extensions.
  python.unpackArchive(extensions, "zip", { extractDir: "/extensions" });
  python.registerJsModule("flet_js", flet);
  const main = python.runPython(`
    import gc, sys
    sys.path[:0] = ["/extensions", "/app.zip"]
    gc.disable()
    import main
    gc.freeze()
    gc.enable()
    main.run`);
  tell("stage");
  const route = await started;
  const flush = await mountStore(python.FS);
  const listen = callback => {
    listener = callback.copy();
    unheard.splice(0).forEach(news => listener(...news));
  };
  main({ data_dir: DATA_DIR, route, tell, flush: () => void flush(), listen });
  await flet.start_connection(message => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  tell("started");
} catch (error) {
  tell("failed", String(error));
}
