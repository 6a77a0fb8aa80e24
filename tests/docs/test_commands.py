"""Every `companion` command in the docs runs, and prints what the docs show.

A console block runs exactly as written. Elsewhere a command is given values for its placeholders, and is kept small and
on this machine: one game, one quest, and a free port on loopback.
"""

import io
import json
import re
import shlex
import subprocess
import sys
from itertools import product
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from companion.cli import main
from companion.cli.arguments import parse
from tests.docs.pages import PAGES, blocks, code, code_in, read

PLACEHOLDERS = {"N": "1", "S": "7", "H": "2", "DIR": "data", "IP": "127.0.0.1", "GAME": "reign", "QUERY...": "gate"}
FILES = {"judge": '{"ask": "reign.shoggoth_step", "at": "factory"}', "deck": "3x Patsy"}
SMALL = {"simulate": ["--games", "1"], "duel": ["--quests", "1"]}
STATUS = {"deck": 1}
"""Three cards are not a legal deck."""

MENTIONS = sorted({span for page in PAGES for span in code(page) if re.match(r"companion( |$)", span)})
NAMES = [mention for mention in MENTIONS if re.fullmatch(r"companion \w+( --[a-z-]+)*", mention)]
"""These speak of a subcommand, or of its flags, and are not meant to be typed as they stand."""


def readings(mention):
    """The arguments with every optional part, once for each choice among alternatives."""
    words = shlex.split(re.sub(r"[][]", "", mention))[1:]
    return [list(choice) for choice in product(*(PLACEHOLDERS.get(word, word).split("|") for word in words))]


COMMANDS = [mention for mention in MENTIONS if mention not in NAMES]
SERVERS = [mention for mention in COMMANDS if re.match(r"companion($| --| \[?serve)", mention)]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr("companion.cli.arguments.user_data_path", lambda *args, **kwargs: tmp_path / "data")

    def run(arguments, given=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        try:
            status = main(arguments)
        except SystemExit as exit:
            status = exit.code
        return status, "".join(capsys.readouterr())

    return run


def run_small(run, arguments):
    name = arguments[0]
    Path("FILE").write_text(FILES.get(name, ""))
    if name == "games":
        run(["simulate", "reign", "--games", "1", "--data-dir", "data"])
    status, printed = run([*arguments, *SMALL.get(name, [])])
    assert status == STATUS.get(name, 0), printed
    return printed


def fits(shown, printed):
    """Three dots stand for what differs from run to run, or is left out."""
    return re.fullmatch(".+".join(map(re.escape, shown.split("..."))), printed, re.DOTALL) is not None


def test_only_what_the_dots_stand_for_may_differ():
    assert [fits("9 steps in ... s\n", f"{steps} steps in 0.1 s\n") for steps in (9, 8)] == [True, False]


@pytest.mark.parametrize("block", [pytest.param(block, id=page) for page in PAGES for block in blocks(page, "console")])
def test_an_example_prints_what_is_shown(run, block):
    steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
    assert "".join(f"$ {typed}\n{shown}" for typed, shown in steps) == block
    for typed, shown in steps:
        match shlex.split(typed):
            case ["cat", name]:
                Path(name).write_text(shown, encoding="utf-8")
                continue
            case ["echo", given, "|", "companion", *arguments]:
                _, printed = run(arguments, given)
            case ["companion", *arguments]:
                _, printed = run(arguments)
            case _:
                pytest.fail(f"This test cannot run {typed}")
        assert fits(shown, printed), f"$ {typed}\n{printed}"


@pytest.mark.parametrize("mention", NAMES)
def test_a_subcommand_that_is_named_has_the_flags_that_are_named(run, mention):
    _, name, *flags = mention.split()
    status, printed = run([name, "--help"])
    assert (status, set(flags) - set(re.findall(r"--[a-z-]+", printed))) == (0, set())


@pytest.mark.parametrize("mention", [mention for mention in COMMANDS if mention not in SERVERS])
def test_a_command_runs_and_its_json_has_the_keys_that_its_row_lists(run, mention):
    first, *others = readings(mention)
    for arguments in (first, *others):
        parse(arguments)
    printed = run_small(run, first)
    rows = (row for row in read("docs/command-line.md").splitlines() if code_in(row)[:1] == [mention])
    if listed := re.search(r"JSON: [^`]*`\{(.*?)\}`", next(rows, "")):
        if "--export" in first:
            printed = run_small(run, first[: first.index("--export")])
        answer = json.loads(printed)
        keys = re.sub(r": \[.*?\]", "", listed[1]).split(", ")
        assert set(answer[0] if isinstance(answer, list) else answer) == set(keys)
    else:
        assert printed.strip()


def test_the_reference_shows_every_subcommand_with_every_flag(run):
    def flags(text):
        return set(re.findall(r"--[a-z-]+", text)) - {"--help", "--lang"}

    rows = re.findall(r"^\| `companion \[?(\w+)(.*?)` \|", read("docs/command-line.md"), re.MULTILINE)
    names = re.findall(r"^    (\w+) ", run(["--help"])[1], re.MULTILINE)
    assert {name: flags(usage) for name, usage in rows} == {name: flags(run([name, "--help"])[1]) for name in names}


@pytest.mark.parametrize("mention", SERVERS)
def test_a_server_starts_and_gives_the_app_at_the_address_that_it_prints(tmp_path, mention):
    (arguments,) = readings(mention)
    here = [
        "--no-browser",
        "--port",
        "0",
        "--data-dir",
        str(tmp_path),
        *["--address", "127.0.0.1"] * ("--lan" in arguments),
    ]
    command = [sys.executable, "-m", "companion", *arguments, *here]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, encoding="utf-8") as server:
        try:
            address = next(
                found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+[\w/-]*", line))
            )
            with build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(address, timeout=120) as page:
                assert b"flutter" in page.read()
        finally:
            server.terminate()
