"""The characters that the bundled fonts can draw. The build reads this file too, so it imports nothing of the app."""

import re
import unicodedata
from functools import lru_cache

NOT_IN_FONTS = re.compile(
    r"[^\n -~\xa0-\u017f\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce"
    r"\u0400-\u0486\u1ea0-\u1ef9\u2013\u2014\u2018-\u201e\u2022\u2026\u20ac\u2212\ufffd]"
)


@lru_cache(maxsize=2048)
def drawable(text: str) -> str:
    """For a glyph that it lacks, Flutter asks the server for a font again and again, for as long as it runs."""
    return NOT_IN_FONTS.sub("\ufffd", unicodedata.normalize("NFC", text))


def lacks_glyphs(text: str) -> bool:
    """Tabs and line ends, as in a pasted list, need none."""
    return NOT_IN_FONTS.search(unicodedata.normalize("NFC", " ".join(text.split()))) is not None
