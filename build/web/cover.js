// The screen that stands in front of the app until it is ready, or while it cannot run. index.html holds TEXTS.

const [cover, status, progress, action] = ["cover", "status", "progress", "action"].map(id => document.getElementById(id));

export function showProgress(text, share) {
  if (!action.hidden) return;
  status.textContent = TEXTS[text];
  progress.value = Math.max(progress.value, share);
}

export function showChoice(text, label, onClick) {
  status.textContent = TEXTS[text];
  action.textContent = TEXTS[label];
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
