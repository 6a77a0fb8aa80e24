"""Make the files that the app loads but git does not hold: catalogues, two fonts, icons, the served page."""

import json
import re
import shutil
from gettext import GNUTranslations
from importlib.resources import files
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from fontTools import subset
from icon import write_icons
from placeholder_font import write_placeholder_font

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "companion/ui/assets"
BOLD_FONT = ASSETS / "fonts/roboto-bold.ttf"
ICONS = {
    "favicon.png": 64,
    "icons/apple-touch-icon-192.png": 192,
    "icons/icon-192.png": 192,
    "icons/icon-512.png": 512,
}


def compile_catalogues() -> None:
    for source in ROOT.glob("translations/*/*.po"):
        target = source.with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime < source.stat().st_mtime:
            with source.open("rb") as po:
                catalogue = read_po(po, abort_invalid=True)
            with target.open("wb") as mo:
                write_mo(mo, catalogue)


def copy_bold_font() -> None:
    """Flet ships only regular Roboto, and its synthesised bold is smeared."""
    if BOLD_FONT.exists():
        return
    roboto = files("font_roboto") / "files"
    BOLD_FONT.parent.mkdir(parents=True, exist_ok=True)
    BOLD_FONT.with_name("LICENSE").write_bytes((roboto / "LICENSE").read_bytes())
    subset.main([str(roboto / "Roboto-Bold.ttf"), "--unicodes=*", "--no-hinting", f"--output-file={BOLD_FONT}"])


def write_served_page() -> None:
    def text(folder: Path, key: str) -> str:
        with (folder / key.partition(".")[0]).with_suffix(".mo").open("rb") as mo:
            return GNUTranslations(mo).gettext(key)

    texts = {
        folder.name: {"starting": text(folder, "app.boot.starting"), "reconnecting": text(folder, "seats.reconnecting")}
        for folder in sorted(path.parent for path in ROOT.glob("translations/*/app.po"))
    }
    page = (ROOT / "build/served_page.html").read_text().replace("__TEXTS__", json.dumps(texts))
    # One file, so that a browser's cache cannot mix the scripts of two versions.
    page = re.sub(r"// include (\S+)", lambda found: (ROOT / "build" / found[1]).read_text("utf-8"), page)
    target = ASSETS / "index.html"
    # A server may be starting from it.
    if not target.exists() or target.read_text() != page:
        target.write_text(page)


def write_font_list() -> None:
    """Flutter fetches every font in its list before its first frame, and Flet's has 21 that the app never uses."""
    target = ASSETS / "assets/FontManifest.json"
    fonts = json.dumps([{"family": "MaterialIcons", "fonts": [{"asset": "fonts/MaterialIcons-Regular.otf"}]}])
    if not target.exists() or target.read_text() != fonts:
        target.parent.mkdir(exist_ok=True)
        target.write_text(fonts)


def generate() -> None:
    compile_catalogues()
    copy_bold_font()
    write_placeholder_font(ASSETS / "fonts/placeholder.ttf")
    write_font_list()
    write_served_page()
    if missing := {ASSETS / name: size for name, size in ICONS.items() if not (ASSETS / name).exists()}:
        write_icons(missing)


def copy_app(folder: Path) -> None:
    """The packages as a phone needs them: no command line, benchmark, server, assets or catalogue sources."""
    server = ("asgi.py", "browser.py", "link.py", "tabs.py", "lan")
    ignore = shutil.ignore_patterns("__pycache__", "cli", "duel", "duel.json", "__main__.py", *server, "assets", "*.po")
    for package in ("companion", "rulesdata", "translations"):
        shutil.copytree(ROOT / package, folder / package, ignore=ignore)


if __name__ == "__main__":
    generate()
