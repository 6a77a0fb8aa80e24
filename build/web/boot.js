// Starts Python and Flutter together, and carries messages between them.

import { onBack, setDepth } from "./back.js";
import { BASE, lastingNotes, tabNotes } from "./copy.js";
import { showChoice, showProgress, uncover, withdrawChoice } from "./cover.js";
import { askToKeepSaves, evictionRisk } from "./eviction.js";
import { showLastGame } from "./last-game.js";
import { becomeOnlyTab, guardUnsaved, hasUnsaved } from "./one-tab.js";
import { takePulse } from "./pulse.js";
import { followInsets, followTextSize } from "./screen.js";
import { install, keepCurrent, restartIntoUpdate } from "./updates.js";
import "./wake-lock.js";

let running = false, ended = false;
const offerRestart = text => ended || showChoice(hasUnsaved() ? "stopped_unsaved" : text, "restart", () => location.reload());

function fail(error) {
  console.error(error);
  if (running) offerRestart("stopped");
  else cannotStart();
  ended = true;
}

followTextSize();
// The bar gives the download most of its length, when there is one.
let share = 0;
showProgress("starting", 0);
await install(part => showProgress("downloading", share = 0.8 * part));
const stage = () => showProgress("starting", share += (1 - share) / 3);
stage();

// index.html starts it early, unless the app had to be downloaded first.
const python = early.python ?? new Worker("worker.js", { type: "module" });
const tellPython = (kind, value = "") => python.postMessage({ kind, value });
python.onerror = fail;
onBack(() => tellPython("back"));
becomeOnlyTab(() => (ended = true, python.terminate())).then(start, fail);
const tellRisk = risk => tellPython("eviction", risk);
evictionRisk().then(tellRisk);

// With no route, Python opens the game that was on the screen last. A game that never came up may hang or crash
// every start, so after one the app starts at home.
function start() {
  const route = lastingNotes.get("opening a game") ? "/" : tabNotes.get("route") ?? "";
  tellPython("start", route);
  showLastGame(route).catch(console.error);
}

let toFlutter, pythonStarted, firstScreen, answered, askedToKeep;
const started = new Promise(resolve => pythonStarted = resolve);
const drawn = new Promise(resolve => firstScreen = resolve);
const painted = new Promise(resolve => addEventListener("flutter-first-frame", resolve));

// Python reads the saves only as it starts. So when they open late, it starts again at a moment that costs nothing.
let depth = 0, wantsRestart = false;
// Just once, or a store that always opens late would restart the app for ever.
const restartedForSaves = tabNotes.get("restarted for saves");
tabNotes.set("restarted for saves", "");
function restartIfWanted() {
  if (!wantsRestart || depth || hasUnsaved()) return;
  tabNotes.set("restarted for saves", "yes");
  wantsRestart = false;
  if (tabNotes.get("restarted for saves")) location.reload();
}

function followDepth(now) {
  setDepth(depth = now);
  firstScreen();
  if (depth) askedToKeep ??= askToKeepSaves().then(tellRisk);
}

const FROM_PYTHON = {
  stage,
  opening: () => lastingNotes.set("opening a game", "yes"),
  started: () => pythonStarted(),
  failed: fail,
  pulse: () => (answered(), restartIfWanted()),
  unsaved: guardUnsaved,
  openedLate: () => wantsRestart = !restartedForSaves,
  route: route => tabNotes.set("route", route),
  language: code => lastingNotes.set("language", code),
  depth: followDepth,
  update: restartIntoUpdate,
};
python.onmessage = ({ data }) => data.kind ? FROM_PYTHON[data.kind](data.value) : toFlutter(data);
early.heard.forEach(event => python[`on${event.type}`](event));

// These are the names that Flet's client looks for.
globalThis.jsConnect = (appId, args, onMessage) => (toFlutter = onMessage, stage(), started);
globalThis.jsSend = async (appId, data) => python.postMessage(data, [data.buffer]);
globalThis.jsDisconnect = async () => {};
globalThis.flet = {
  pyodide: true, multiView: false, noCdn: true, routeUrlStrategy: "hash", webRenderer: "canvaskit",
  entrypointBaseUrl: BASE.pathname, assetBase: BASE.pathname,
  canvasKitBaseUrl: `${BASE.pathname}canvaskit/`, fontFallbackBaseUrl: `${BASE.pathname}assets/fonts/`,
  flutterAppResolve() {},
};
document.body.append(Object.assign(document.createElement("script"), { src: "flutter_bootstrap.js", onerror: fail }));

// WebKit restores a Flutter page from its back/forward cache frozen.
addEventListener("pageshow", event => event.persisted && location.reload());

await painted;
followInsets(insets => tellPython("insets", insets));
await drawn;
// Flutter paints that screen in the next frame.
await new Promise(requestAnimationFrame);
running = true;
lastingNotes.set("opening a game", "");
removeEventListener("error", startFailed);
if (!ended) uncover();
answered = takePulse(() => tellPython("pulse"), () => offerRestart("silent"), () => ended || withdrawChoice("silent", "stopped_unsaved"));
keepCurrent(() => tellPython("update"), whole => tellPython("installed", whole ? "yes" : ""));
