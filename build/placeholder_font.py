"""A font that draws a small box for every character that the app's other fonts lack.

Text that the app draws keeps to Roboto's glyphs, but a field shows whatever is typed into it. For a character that none
of a field's fonts has, Flutter asks the server for another font, again and again.
"""

import runpy
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

MANY_TO_ONE = 13
"""The format of a character map that gives whole ranges the same glyph."""
GLYPHS = Path(__file__).resolve().parent.parent / "companion/ui/glyphs.py"
OUTLINES = (((100, 0), (100, 720), (600, 720), (600, 0)), ((170, 70), (530, 70), (530, 650), (170, 650)))
ASCENT, DESCENT = 928, 244
"""Roboto's, in thousandths, so that a box does not change the height of its line."""


def _lacking() -> Iterator[int]:
    """No others, or this font would hide every letter on a system that has no Roboto."""
    every = "".join(map(chr, chain(range(0x20, 0xD800), range(0xE000, 0x110000))))
    return map(ord, runpy.run_path(str(GLYPHS))["NOT_IN_FONTS"].findall(every))


def write_placeholder_font(target: Path) -> None:
    if target.exists():
        return
    pen = TTGlyphPen(None)
    for first, *others in OUTLINES:
        pen.moveTo(first)
        for point in others:
            pen.lineTo(point)
        pen.closePath()
    glyphs = dict.fromkeys((".notdef", "box"), pen.glyph())
    font = FontBuilder(unitsPerEm=1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (700, 100)))
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    font.setupNameTable({"familyName": "Placeholder", "styleName": "Regular"})
    font.setupOS2(sTypoAscender=ASCENT, sTypoDescender=-DESCENT, usWinAscent=ASCENT, usWinDescent=DESCENT)
    font.setupPost()
    everything = CmapSubtable.newSubtable(MANY_TO_ONE)
    everything.platformID, everything.platEncID, everything.language = 3, 10, 0
    everything.cmap = dict.fromkeys(_lacking(), "box")
    font.font["cmap"].tables = [everything]
    target.parent.mkdir(parents=True, exist_ok=True)
    font.save(target)
