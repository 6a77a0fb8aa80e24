// The screen that stands in front of the app until it is ready, or while it cannot run.

import { TEXTS } from "./texts.js";

const language = navigator.languages.map(tag => tag.slice(0, 2).toLowerCase()).find(code => code in TEXTS) ?? "en";
const [cover, status, progress, action] = ["cover", "status", "progress", "action"].map(id => document.getElementById(id));
document.documentElement.lang = language;

export function showProgress(text, share) {
  if (!action.hidden) return;
  status.textContent = TEXTS[language][text];
  progress.value = Math.max(progress.value, share);
}

export function showChoice(text, label, onClick) {
  status.textContent = TEXTS[language][text];
  action.textContent = TEXTS[language][label];
  action.onclick = onClick;
  [cover.hidden, progress.hidden, action.hidden] = [false, true, false];
}

export function withdrawChoice() {
  [progress.hidden, action.hidden] = [false, true];
  showProgress("starting", 0);
}

export function uncover() {
  if (action.hidden) cover.hidden = true;
}
