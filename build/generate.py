"""Make the files that the app loads but git does not hold: compiled catalogues and the bold font."""

from importlib.resources import files
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from fontTools import subset

ROOT = Path(__file__).resolve().parent.parent
BOLD_FONT = ROOT / "companion/ui/assets/fonts/roboto-bold.ttf"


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


def generate() -> None:
    compile_catalogues()
    copy_bold_font()


if __name__ == "__main__":
    generate()
