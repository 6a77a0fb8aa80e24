// Runs the Python app, with its data folder kept in IndexedDB.

import { loadPyodide } from "./pyodide/pyodide.mjs";
import { Store } from "./store.js";

const DATA_DIR = "/table-companion";
const tell = (kind, value) => postMessage({ kind, value });
const flet = { documentUrl: location.href };

let listener, start;
const unheard = [];
const tellApp = (kind, value) => listener ? listener(kind, value) : unheard.push([kind, value]);
const started = new Promise(resolve => start = resolve);
const FROM_PAGE = { start };
onmessage = ({ data }) => !data.kind ? flet.send(data) : FROM_PAGE[data.kind] ? FROM_PAGE[data.kind](data.value) : tellApp(data.kind, data.value);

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
  // After a fatal error, such as running out of memory, Pyodide throws here and the page hears of it.
  FROM_PAGE.pulse = () => (python.runPython("0"), tell("pulse"));
  tell("stage");
  const route = await started;
  const store = new Store(python.FS, DATA_DIR, {
    problem: name => tellApp("store", name),
    unsaved: unsaved => tell("unsaved", unsaved),
    openedLate: () => (tellApp("opened_late", ""), tell("openedLate")),
  });
  await store.load();
  const listen = callback => {
    listener = callback.copy();
    unheard.splice(0).forEach(news => listener(...news));
  };
  main({ data_dir: DATA_DIR, route, tell, flush: () => void store.flush(), listen });
  await flet.start_connection(message => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  tell("started");
  store.flush();
} catch (error) {
  tell("failed", String(error));
}
