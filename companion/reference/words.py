"""Cutting text into plain words, the same way for the rules and for what a player types."""

import re
import unicodedata

_MARKS = re.compile(r"[\u0300-\u036f\u00ad]")
_WORD = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Without case or diacritics, so that a comma below, a cedilla and a bare letter are the same."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold())


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))
