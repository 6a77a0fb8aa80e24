// Shows the game that is about to open, from the note that companion/ui/platforms/last_game.py keeps beside the saves.

import { readFile } from "./database.js";

const cover = document.getElementById("cover");
let dismissed = false;

// `route` is where this tab was before a reload, if anywhere.
export async function showLastGame(route) {
  const note = await readFile("last-game.json");
  if (!note) return;
  const { game, head, screen } = JSON.parse(new TextDecoder().decode(note)).document[1];
  if (route && route !== `/play/${game}`) return;
  // The save may have been damaged since, or played on by another version of the app.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await readFile(head.path) ?? new Uint8Array()));
  if (btoa(String.fromCharCode(...digest)) === head.sha256 && !dismissed) draw(screen);
}

export function hideLastGame() {
  dismissed = true;
  document.getElementById("game")?.remove();
  cover.removeAttribute("class");
  cover.removeAttribute("style");
}

function draw({ title, moment, counters, lines, question, loading, language, theme, colours, text_size }) {
  const light = theme === "device" ? matchMedia("(prefers-color-scheme: light)").matches : theme === "light";
  Object.entries(colours).forEach(([name, pair]) => cover.style.setProperty(`--${name}`, pair[+light]));
  cover.style.setProperty("--least-size", `${16 * text_size / 100}px`);
  const counter = ({ label, value, limit }) => tag("li", tag("b", String(value)), limit ? `/${limit}` : "", tag("div", label));
  const line = spans => tag("p", ...spans.map(([words, bold]) => bold ? tag("b", words) : words));
  const instruction = tag("article", ...[...lines, question].filter(spans => spans.length).map(line));
  const game = tag("section", tag("h2", title), tag("p", moment), tag("ul", ...counters.map(counter)), instruction);
  cover.prepend(Object.assign(game, { id: "game" }));
  cover.className = "resuming";
  document.getElementById("status").textContent = loading;
  document.documentElement.lang = language;
}

// Strings go in as text, so no name can pass for markup.
function tag(name, ...children) {
  const element = document.createElement(name);
  element.append(...children);
  return element;
}
