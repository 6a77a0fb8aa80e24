// The screen that stands in front of the app until it is ready, or while it cannot run. index.html holds `texts`.

import { hideLastGame } from "./last-game.js";

const [cover, status, progress, action] = ["cover", "status", "progress", "action"].map(id => document.getElementById(id));
let uncovered = false;

export function showProgress(text, share) {
  if (!action.hidden) return;
  // The last game brings its own line.
  if (cover.className !== "resuming") status.textContent = texts()[text];
  progress.value = Math.max(progress.value, share);
}

export function showChoice(text, label, onClick) {
  hideLastGame();
  // A screen reader would say it again.
  if (status.textContent !== texts()[text]) status.textContent = texts()[text];
  action.textContent = texts()[label];
  action.onclick = onClick;
  [cover.hidden, progress.hidden, action.hidden] = [false, true, false];
}

// Only the one that was shown, since a worse piece of news may have taken its place.
export function withdrawChoice(...shown) {
  if (!shown.some(text => status.textContent === texts()[text])) return;
  [cover.hidden, progress.hidden, action.hidden] = [uncovered, false, true];
  showProgress("starting", 0);
}

export function uncover() {
  cover.hidden = uncovered = true;
  hideLastGame();
}
