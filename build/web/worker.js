// Runs the Python app, with its data folder kept in IndexedDB.

import { loadPyodide } from "./pyodide/pyodide.mjs";
import { fetchPack, unpack } from "./pack.js";
import { readStore, Store } from "./store.js";

const DATA_DIR = "/table-companion";
const tell = (kind, value) => postMessage({ kind, value });
const flet = { documentUrl: location.href };

let listener, start;
const unheard = [];
const tellApp = (kind, value) => listener ? listener(kind, value) : unheard.push([kind, value]);
const started = new Promise(resolve => start = resolve);
// Not before the start, since until then another tab may be writing. The store reports a failure when it loads.
const reading = started.then(readStore);
reading.catch(() => {});
const FROM_PAGE = { start };
onmessage = ({ data }) => !data.kind ? flet.send(data) : FROM_PAGE[data.kind] ? FROM_PAGE[data.kind](data.value) : tellApp(data.kind, data.value);

try {
  const [python, ...packs] = await Promise.all([
    loadPyodide({ env: { PYDANTIC_DISABLE_PLUGINS: "1" } }), fetchPack("libraries.pack"), fetchPack("app.pack"),
  ]);
  tell("stage");
  packs.forEach(pack => unpack(pack, python.FS, "/app"));
  python.registerJsModule("flet_js", flet);
  // Nearly all that a start makes is kept for good, so collecting garbage meanwhile would only take time.
  const main = python.runPython(`
    import gc, sys
    sys.path.insert(0, "/app")
    gc.disable()
    import main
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
  await store.load(reading);
  const listen = callback => {
    listener = callback.copy();
    unheard.splice(0).forEach(news => listener(...news));
  };
  main({ data_dir: DATA_DIR, route, tell, flush: () => void store.flush(), listen });
  python.runPython("gc.freeze(); gc.enable()");
  await flet.start_connection(message => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  tell("started");
  store.flush();
} catch (error) {
  tell("failed", String(error));
}
