"""The catalogues and the program's source, as the tests of the texts read them."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[2]
DOMAINS = sorted(file.stem for file in ROOT.glob("translations/en/*.po"))


@cache
def po_files(language):
    def read(domain):
        with (ROOT / "translations" / language / f"{domain}.po").open("rb") as file:
            return read_po(file, abort_invalid=True)

    return [read(domain) for domain in DOMAINS]


@cache
def catalogue(language):
    """Each key with its text, or with its plural forms."""
    entries = [entry for file in po_files(language) for entry in file if entry.id]
    assert [entry.id for entry in entries if entry.fuzzy] == []
    plurals = {entry.id[0]: entry.string for entry in entries if entry.pluralizable}
    return plurals | {entry.id: (entry.string,) for entry in entries if not entry.pluralizable}


@cache
def nodes_by_file():
    files = (*ROOT.glob("companion/**/*.py"), ROOT / "build/pwa.py", ROOT / "build/generate.py")
    return {file: list(ast.walk(ast.parse(file.read_text(encoding="utf-8")))) for file in files}


def nodes(kind, files=None):
    return [node for file in files or nodes_by_file() for node in nodes_by_file()[file] if isinstance(node, kind)]


def whole_strings(files=None):
    """The strings that are not the fixed parts of f-strings, nor prefixes being tested for."""
    parts = {id(part) for node in nodes(ast.JoinedStr, files) for part in node.values}
    tested = (call for call in nodes(ast.Call, files) if getattr(call.func, "attr", "") == "startswith")
    parts |= {id(node) for call in tested for node in ast.walk(call)}
    return [node for node in nodes(ast.Constant, files) if isinstance(node.value, str) and id(node) not in parts]


def strings_that_are_put_to_use():
    """A key that the code only compares another key with, or matches, is shown to nobody."""
    compared = [side for test in nodes(ast.Compare) for side in (test.left, *test.comparators)]
    compared += [item for side in compared for item in getattr(side, "elts", ())]
    compared += [case.value for case in nodes(ast.MatchValue)]
    looked_for = set(map(id, compared))
    return {node.value for node in whole_strings() if id(node) not in looked_for}


@cache
def key_patterns():
    """Each f-string that builds a key, written as `reign.town.{}`, with the files in which it stands.

    A key has three parts or more, while a topic's id has two. A first part that is filled in is a game's id.
    """
    shape = re.compile(rf"(({'|'.join(DOMAINS)})\.[\w{{}}]+|\{{\}}\.\w+)\.[\w.{{}}]+")
    found = defaultdict(set)
    for file in nodes_by_file():
        for node in nodes(ast.JoinedStr, [file]):
            pattern = "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
            if shape.fullmatch(pattern):
                found[pattern].add(file)
    return dict(found)
