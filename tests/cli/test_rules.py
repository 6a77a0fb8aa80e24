import json
import subprocess
import sys

import pytest

from companion.cli import main
from companion.i18n import LANGUAGES, translator
from companion.reference import topics_of


@pytest.fixture
def rules(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def run(*argv):
        try:
            status = main(["rules", *argv])
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run


def test_each_query_gives_one_json_line(rules):
    status, out, err = rules("hand limit", "xyzzy", "", "bus", "--game", "reign", "--json")
    hand, nonsense, empty, bus = map(json.loads, out.splitlines())
    assert (status, err, nonsense, empty) == (0, "", [], [])
    assert (hand[0]["id"], hand[0]["page"], bus[0]["id"]) == ("reign.hand_limit", 7, "reign.bus")
    assert hand[0]["title"] == translator("en")("reign.topic.hand_limit")
    assert hand[0]["text"] == translator("en")("reign.rule.hand_limit")


@pytest.mark.parametrize("language", LANGUAGES)
def test_people_get_the_answer_its_exceptions_the_caveat_and_the_page(rules, language):
    t, guard = translator(language), topics_of("descent")["descent.guard"]
    status, out, _ = rules("guard", "--game", "descent", "--lang", language)
    heading, *texts = out.split("\n\n")[0].splitlines()
    assert status == 0
    assert t.text(guard.title) in heading and "14" in heading
    assert [text.strip() for text in texts] == [
        t.text(text) for text in (guard.text, guard.more, guard.caveats["wrong"])
    ]


def test_no_match_says_so_under_its_query(rules):
    status, out, _ = rules("xyzzy", "loyal", "--game", "lcg")
    assert status == 0
    assert out.startswith("> xyzzy\nNo rule matches.") and "\n> loyal\nLoyal" in out


def test_a_query_is_text_whatever_it_holds(rules):
    status, out, err = rules("--game", "lcg", "--", '-"loyal*', "\udcff\x1b[2J")
    assert (status, err) == (0, "")
    assert "\nLoyal" in out and "\x1b" not in out


@pytest.mark.parametrize(
    "argv", [["bus"], ["--game", "reign"], ["bus", "--game", "chess"], ["bus", "--game", "reign", "--lang", "fr"]]
)
def test_bad_input_is_one_line(rules, argv):
    status, out, err = rules(*argv)
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_it_does_not_import_flet():
    code = "import sys, companion.cli as c; c.main(['rules', 'bus', '--game=reign']); sys.exit('flet' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert done.returncode == 0 and done.stdout
