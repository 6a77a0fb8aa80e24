"""The README and the docs, cut into the parts that can go stale."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose(page):
    return _BLOCK.sub("", read(page))


def blocks(page, language):
    return [text for found, text in _BLOCK.findall(read(page)) if found == language]


def code_in(text):
    """What stands between backticks. It may run over a line's end, and a table escapes its bars."""
    return [" ".join(span.replace(r"\|", "|").split()) for span in re.findall(r"`([^`]+)`", text)]


def code(page):
    """The code in a page's sentences and tables, and the lines and the comments of its shell blocks."""
    lines = (part for block in blocks(page, "sh") for line in block.splitlines() for part in line.split("#", 1))
    return [*code_in(prose(page)), *(line.strip() for line in lines)]
