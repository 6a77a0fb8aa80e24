"""Every link, file, `make` target, flag and Python name that the docs mention exists."""

import re
from functools import cache
from pkgutil import resolve_name

import pytest

from tests.docs.pages import PAGES, ROOT, code, prose, read

FOLDERS = ("companion", "rulesdata", "translations", "build", "tests", "docs", ".github")
PATH = re.compile(rf"[\w.*-]+(/[\w.*-]+)*(/|\.(py|po|json|md|m?js|html|toml|txt|yml))|({'|'.join(FOLDERS)})(/\w+)+")
MADE_BY_THE_BUILD = re.compile(r"dist/(pwa|apk|ipa|native|cache)?/?")
MADE_BY_THE_APP = {
    "settings.json",
    "last-game.json",
    "keys/keys.json",
    "contents.json",
    "set-aside/",
    "head.unreadable-*.json",
    "settings.format-1*.json",
}
each_page = pytest.mark.parametrize("page", PAGES)


@cache
def tree():
    """One path a line, with a slash before each and after a folder's."""
    paths = [*ROOT.glob("*"), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
    kept = (path for path in paths if "__pycache__" not in path.parts and (path.is_file() or has_files(path)))
    return "\n".join(f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}" for path in kept)


def has_files(folder):
    """A folder that has been moved leaves its bytecode behind."""
    return any(file.is_file() and file.suffix != ".pyc" for file in folder.rglob("*"))


@cache
def source():
    files = (file for folder in ("companion", "build") for file in (ROOT / folder).rglob("*.py"))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def exists(path):
    """A page may leave out the first folders, and write * or a word in capitals for any name."""
    pattern = re.sub(r"\\\*|\b(NAME|GAME|LANGUAGE|CODE)\b", "[^/\n]*", re.escape(path))
    return re.search(rf"/{pattern}/?$", tree(), re.MULTILINE) is not None


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = (ROOT / page).parent / path if path else ROOT / page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_a_file_that_is_gone_and_a_heading_that_is_gone_are_noticed():
    assert [exists(path) for path in ("games/NAME/game.py", "games/NAME/gone.py", "ames/reign/")] == [
        True,
        False,
        False,
    ]
    assert [leads_somewhere("README.md", f"docs/saves.md#{name}") for name in ("backup", "gone")] == [True, False]


@pytest.mark.parametrize("page", [*PAGES, "CHANGELOG.md"])
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page))
    assert [link for link in links if "://" not in link and not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    assert set(re.findall(r"^\| \[.*?\]\((docs/.*?)\)", read("README.md"), re.MULTILINE)) == set(PAGES[1:])


@each_page
def test_every_file_exists(page):
    paths = {word for span in code(page) for word in span.split() if PATH.fullmatch(word)} - MADE_BY_THE_APP
    assert sorted(path for path in paths if not MADE_BY_THE_BUILD.fullmatch(path) and not exists(path)) == []


@each_page
def test_every_make_target_exists_and_takes_the_variable_that_it_is_given(page):
    rules = re.findall(r"^([a-z][\w -]*):(.*(?:\n\t.*)*)", read("Makefile"), re.MULTILINE)
    recipes = {target: recipe for targets, recipe in rules for target in targets.split()}
    for span in code(page):
        for target, variable in re.findall(r"(?:^|: )make ([\w-]+)(?: (\w+)=)?", span):
            assert target in recipes, span
            assert not variable or f"$({variable})" in recipes[target], span


@each_page
def test_every_flag_that_is_named_alone_is_declared(page):
    flags = {found[0] for span in code(page) if (found := re.match(r"--[a-z-]+", span))}
    assert sorted(flag for flag in flags - {"--help"} if f'"{flag}"' not in source()) == []


@each_page
def test_every_class_and_dotted_name_exists(page):
    for span in code(page):
        if dotted := re.fullmatch(r"((companion|tests)(\.\w+)+)(\(.*\))?", span):
            resolve_name(dotted[1])
    classes = {found[1] for span in code(page) if (found := re.fullmatch(r"((?:[A-Z][a-z]+)+)(\.\w+)?", span))}
    not_classes = {"Hastur"}
    declared = r"(class {0}\b|^{0}(:.*)? = |import .*\b{0}\b|\b(ft|el)\.{0}\b)"
    assert sorted(name for name in classes - not_classes if not re.search(declared.format(name), source(), re.M)) == []
