// A worker that hangs, or that the system ends, sends no word of it. So the page keeps asking.

const EVERY_MS = 2000, PATIENCE = 6;

// Returns what to call for each answer. Questions are counted, not seconds, since a phone's sleep is no silence.
export function takePulse(ask, onSilent, onBack) {
  let unanswered = 0;
  setInterval(() => {
    if (document.hidden) return;
    if (++unanswered > PATIENCE) onSilent();
    else ask();
  }, EVERY_MS);
  return () => {
    if (unanswered > PATIENCE) onBack();
    unanswered = 0;
  };
}
