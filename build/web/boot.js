// Starts Python and Flutter together, and carries messages between them.

import { onBack, setDepth } from "./back.js";
import { showChoice, showProgress, uncover } from "./cover.js";
import { becomeOnlyTab } from "./one-tab.js";
import { install, keepCurrent, restartIntoUpdate } from "./updates.js";

const base = new URL(".", location.href).pathname;

function fail(error) {
  console.error(error);
  showChoice("failed", "retry", () => location.reload());
}

// The bar gives the download most of its length, when there is one.
let share = 0;
showProgress("starting", 0);
await install(part => showProgress("downloading", share = 0.8 * part));
const stage = () => showProgress("starting", share += (1 - share) / 3);
stage();

const python = new Worker("worker.js", { type: "module" });
const tellPython = (kind, value = "") => python.postMessage({ kind, value });
python.onerror = fail;
onBack(() => tellPython("back"));
becomeOnlyTab(() => python.terminate()).then(() => tellPython("start", sessionStorage.route ?? "/"), fail);

let toFlutter, pythonStarted, firstScreen;
const started = new Promise(resolve => pythonStarted = resolve);
const drawn = new Promise(resolve => firstScreen = resolve);
const painted = new Promise(resolve => addEventListener("flutter-first-frame", resolve));

const FROM_PYTHON = {
  stage,
  started: () => pythonStarted(),
  failed: fail,
  route: route => sessionStorage.route = route,
  depth: depth => (setDepth(depth), firstScreen()),
  update: restartIntoUpdate,
};
python.onmessage = ({ data }) => data.kind ? FROM_PYTHON[data.kind](data.value) : toFlutter(data);

// These are the names that Flet's client looks for.
globalThis.jsConnect = (appId, args, onMessage) => (toFlutter = onMessage, stage(), started);
globalThis.jsSend = async (appId, data) => python.postMessage(data, [data.buffer]);
globalThis.jsDisconnect = async () => {};
globalThis.flet = {
  pyodide: true, multiView: false, noCdn: true, routeUrlStrategy: "hash", webRenderer: "canvaskit",
  entrypointBaseUrl: base, assetBase: base, canvasKitBaseUrl: `${base}canvaskit/`, fontFallbackBaseUrl: `${base}assets/fonts/`,
  flutterAppResolve() {},
};
document.body.append(Object.assign(document.createElement("script"), { src: "flutter_bootstrap.js", onerror: fail }));

// WebKit restores a Flutter page from its back/forward cache frozen.
addEventListener("pageshow", event => event.persisted && location.reload());

await Promise.all([drawn, painted]);
uncover();
keepCurrent(() => tellPython("update"), whole => tellPython("installed", whole ? "yes" : ""));
if (!await navigator.storage.persist?.()) tellPython("evictable");
