"""`make screenshots`: the README's pictures, one game in each language."""

import io
import tempfile
from pathlib import Path

from bench.busy_screens import SCREENS
from generate import ROOT
from PIL import Image
from playwright.sync_api import sync_playwright

from companion.table.library import Library
from tests.browser.phone import Phone, Server, launch

SHOTS = {
    ("reign", "full"): ("en-GB", ("place-university",)),
    ("descent", "full"): ("ro-RO", ("main",)),
    ("lcg", "light"): ("it-IT", ("token-0-1",)),
}
FOLDER = ROOT / "docs/images"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch(playwright)
        for screen in (screen for screen in SCREENS if (screen.game, screen.mode) in SHOTS):
            (locale, taps), folder = SHOTS[screen.game, screen.mode], Path(scratch, screen.game)
            open_match, server = screen.prepare(Library(folder)), Server(folder)
            try:
                size = {"width": 390, "height": 844}
                context = browser.new_context(viewport=size, locale=locale, device_scale_factor=1.5)
                phone = Phone(context, f"{server.url}/play/{open_match.id}")
                phone.tap(*taps)
                phone.page.wait_for_timeout(1000)
                picture = Image.open(io.BytesIO(phone.page.screenshot()))
                phone.close()
            finally:
                server.stop()
            picture.save(FOLDER / f"{screen.game}.webp", quality=90)


if __name__ == "__main__":
    main()
