"""`companion deck`."""

import io
import json
import subprocess
import sys

import pytest

from companion.cli import main
from companion.i18n import LANGUAGES
from tests.games.lcg.decks.samples import filler

FAULTY = "Night shift\n4x Fixer\n2x Glasser\n1x Black Dog\n1x Guardian Pillars\n"


@pytest.fixture
def run(capsys, tmp_path):
    def run(content, *flags):
        file = tmp_path / "deck.txt"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["deck", str(file), "--lang", "en", *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_legal_deck_saved_on_windows(run, encoding):
    status, out, _ = run(
        filler(50).replace("\n", "\r\n").replace("3x ", "3 × ").encode(encoding), "--json", "--tournament"
    )
    answer = json.loads(out)
    assert (status, answer["cards"], answer["legal"], answer["problems"]) == (0, 50, True, [])
    assert sum(answer["costs"].values()) == sum(answer["factions"].values()) == 50


def test_each_problem_has_its_kind_and_reason(run):
    status, out, _ = run(FAULTY, "--json", "--tournament")
    problems = {problem["kind"]: problem["text"] for problem in json.loads(out)["problems"]}
    assert (status, list(problems)) == (1, ["too_few_cards", "too_many_copies", "restricted", "unknown_card"])
    assert "Line 3, “2x Glasser”" in problems["unknown_card"] and "Victoria Glasser" in problems["unknown_card"]
    assert "Black Dog, Guardian Pillar" in problems["restricted"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_report_reads_in_every_language(run, language):
    status, out, _ = run(FAULTY, "--tournament", "--lang", language)
    assert status == 1 and out.startswith("Night shift · 8 ") and "####" in out and "lcg." not in out


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"x" * 2_000_000, "1 MB"), (bytes(range(256)), "not plain text"), (b"<!DOCTYPE a []><a/>", "entities")],
    ids=["large", "binary", "entities"],
)
def test_a_refused_file_gets_one_line(run, content, cause):
    status, out, error = run(content, "--json")
    assert (status, out, error.count("\n")) == (2, "", 1) and cause in error


@pytest.mark.parametrize("kind", ["text", "o8d"])
def test_an_export_gets_the_same_verdict_on_standard_input(run, kind, monkeypatch, capsys):
    _, exported, complaints = run(FAULTY, "--export", kind)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(exported.encode())))
    assert main(["deck", "-", "--json"]) == 1
    answer = json.loads(capsys.readouterr().out)
    assert (answer["name"], answer["cards"], len(answer["problems"])) == ("Night shift", 8, complaints.count("\n"))


def test_the_cards_are_not_loaded_at_start():
    check = "import sys, companion.cli, companion.ui.app; sys.exit('companion.games.lcg.model.cards' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
