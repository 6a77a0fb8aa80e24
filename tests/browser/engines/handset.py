"""A player at any of the three engines: reads the screen as a screen reader does, and taps with a real pointer."""

import json

from tests.browser.engines.drivers import eventually
from tests.browser.phone import BETWEEN_MAIN_TAPS
from tests.waiting import let_pass

# Flutter paints on a canvas, and builds a tree that can be read only when a screen reader asks.
WORDS = """(() => {
    const cover = document.getElementById("cover");
    if (!cover?.hidden) return document.body.innerText;
    document.querySelector("flt-semantics-placeholder")?.click();
    const own = node => [...node.childNodes].filter(child => !child.tagName?.startsWith("FLT-"));
    return [...document.querySelectorAll("flt-semantics")]
        .map(node => (node.getAttribute("aria-label") || "") + own(node).map(child => child.textContent).join(""))
        .filter(Boolean).join(" | ").replace(/\\s+/g, " ");
})()"""
CENTRE = """(id => {
    const box = document.querySelector(`[flt-semantics-identifier="${id}"]`)?.getBoundingClientRect();
    const uncovered = document.getElementById("cover")?.hidden;
    return box && uncovered && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
})"""


class Handset:
    def __init__(self, browser, url):
        self._browser, self.ask = browser, browser.ask
        browser.go(url)

    def words(self):
        return self.ask(WORDS)

    def sees(self, *phrases):
        def all_there():
            words = self.words()
            return all(phrase in words for phrase in phrases)

        eventually(all_there, lambda: f"{phrases} in: {self.words()}")

    def until(self, expression, value=True):
        eventually(lambda: self.ask(expression) == value, lambda: f"{value}, not {self.ask(expression)}")

    def tap(self, id, then):
        """Once, and never again if nothing happens. `then` is what the tap must bring to the screen."""

        def at_rest():
            before = self.words(), self.ask(f"{CENTRE}({json.dumps(id)})")
            # The app ignores a tap that comes hard on the last one, or on a change of buttons.
            let_pass(BETWEEN_MAIN_TAPS)
            return before == (self.words(), self.ask(f"{CENTRE}({json.dumps(id)})")) and before[1]

        self._browser.click(*eventually(at_rest, lambda: f"{id} in: {self.words()}"))
        self.sees(then)
