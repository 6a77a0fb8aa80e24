"""`companion judge` and the flags, given values as people write them, and given far too much."""

import json
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.cli.arguments import parse
from tests.cli.test_cli import ODDS, SEAL, STEP, lines

ATTACK = {
    "ask": "descent.attack_odds",
    "type": "magic",
    "dice": ["white", "black"],
    "distance": 3,
    "armor": 1,
    "surge_options": [{"surges": 1, "damage": 1, "damage_multiplier": 2, "overlord_threat": -1}],
}
SIGHT = {"ask": "descent.sight", "map": ["H.R", "..M"], "from": [0, 0], "to": [2, 1]}
PAY = {"ask": "lcg.pay", "card": "core-016", "x": 1, "domains": [{"resources": [{"faction": "yog-sothoth"}]}]}
STORY = {"ask": "lcg.story", "attackers": ["core-002"], "tokens": [1, 2], "struggles": ["terror"]}
QUESTIONS = {question["ask"]: question for question in (STEP, ODDS, SEAL, ATTACK, SIGHT, PAY, STORY)}
HUGE = "z" * 50_000


def rewritten(value, change):
    """With every key, text and number put through `change`."""
    if isinstance(value, dict):
        return {change(key): rewritten(item, change) for key, item in value.items()}
    return [rewritten(item, change) for item in value] if isinstance(value, list) else change(value)


def with_each_part_replaced(value, new):
    """Every copy in which one value or list, at any depth, is `new`."""
    yield new
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        for part in with_each_part_replaced(value[key], new):
            yield {**value, key: part} if isinstance(value, dict) else [*value[:key], part, *value[key + 1 :]]


WRITINGS = {
    "upper": lambda value: value.upper() if isinstance(value, str) else value,
    "swapped_case": lambda value: value.swapcase() if isinstance(value, str) else value,
    "padded": lambda value: f" {value}\t" if isinstance(value, str) else value,
    "spaced": lambda value: value.replace("_", " ").replace("-", " ") if isinstance(value, str) else value,
    "decimal": lambda value: float(value) if type(value) is int else value,
}


@pytest.mark.parametrize("writing", WRITINGS)
@pytest.mark.parametrize("ask", QUESTIONS)
def test_ids_and_whole_numbers_are_read_however_they_are_written(run, ask, writing):
    _, clean, _ = run("judge", "-", given=lines(QUESTIONS[ask]))
    assert run("judge", "-", given=lines(rewritten(QUESTIONS[ask], WRITINGS[writing]))) == (0, clean, "")


@pytest.mark.parametrize("draws", [2.5, "2", True, float("inf"), float("nan")])
def test_what_is_not_a_whole_number_is_refused(run, draws):
    assert "draws: Input should be a valid integer" in run("judge", "-", given=lines({**ODDS, "draws": draws}))[1]


def test_two_spellings_of_one_key_are_refused_rather_than_one_being_dropped(run):
    out = run("judge", "-", given=lines({**ODDS, "cultists": {"park": 3, "Park": 0}}))[1]
    assert json.loads(out) == {"error": 'line 1: "park" is given more than once'}


@pytest.mark.parametrize(
    "much", [HUGE, {HUGE: 1}, [HUGE[:3]] * 10_000, [[]] * 10_000, 10**4000, -1e300], ids=lambda much: repr(much)[:5]
)
@pytest.mark.parametrize("ask", QUESTIONS)
def test_far_too_much_in_any_place_is_refused_in_a_short_line(run, ask, much):
    questions = list(with_each_part_replaced(QUESTIONS[ask], much))
    _, out, err = run("judge", "-", given=lines(*questions))
    assert [list(json.loads(line)) for line in out.splitlines()] == [["error"]] * len(questions)
    assert max(map(len, (*out.splitlines(), err))) < 500


def test_a_line_of_20_mb_is_passed_over_without_being_held(run, tmp_path):
    file = tmp_path / "questions.jsonl"
    file.write_bytes(lines(STEP, {"z" * 20_000_000: 1}, STEP))
    run("judge", "-", given=lines(STEP))
    tracemalloc.start()
    status, out, _ = run("judge", file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    before, refused, after = map(json.loads, out.splitlines())
    assert (status, before["moves"], after["moves"], peak < 2_000_000) == (2, ["pawn_shop"], ["pawn_shop"], True)
    assert refused == {"error": "line 2: longer than 100000 characters; each line must hold one question"}


@pytest.mark.parametrize(("length", "status"), [(100_000, 0), (100_001, 2)])
@pytest.mark.parametrize("end", [b"", b"\n", b"\r\n"])
def test_a_line_may_have_100000_characters_besides_its_end(run, length, status, end):
    assert run("judge", "-", given=lines(STEP).ljust(length) + end)[0] == status


def test_a_line_in_another_encoding_does_not_cost_the_others_their_answers(run):
    bad, good = map(json.loads, run("judge", "-", given=b'{"at": "caf\xe9"}\n' + lines(STEP))[1].splitlines())
    assert ("UTF-8" in bad["error"], good["moves"]) == (True, ["pawn_shop"])


def test_each_answer_comes_before_the_next_question_is_asked():
    command = [sys.executable, "-m", "companion", "judge", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        reader = ThreadPoolExecutor(1)
        process.stdin.write(lines(STEP) + b"\n")
        try:
            answer = reader.submit(process.stdout.readline).result(timeout=60)
        finally:
            process.stdin.close()
    assert json.loads(answer)["moves"] == ["pawn_shop"]


def test_flags_take_ids_and_whole_numbers_however_they_are_written():
    args = parse(["simulate", " REIGN ", "--games", "3.0", "--seed", " -5.0", "--lang", "RO"])
    assert (args.game, args.games, args.seed, args.lang) == ("reign", 3, -5, "ro")


@pytest.mark.parametrize(
    "argv",
    [
        (HUGE,),
        ("judge", HUGE),
        ("judge", "-", HUGE),
        ("deck", HUGE),
        ("rules", "bus", "--game", HUGE),
        ("simulate", "reign", "--games", "9" * 50_000),
        ("simulate", "reign", "--seed", "9" * 50_000),
        ("duel", "--quests", "9" * 15),
        ("games", "--data-dir", HUGE),
        ("games", "--data-dir", "~nobody-has-this-name"),
        ("--lan", "--address", HUGE),
    ],
    ids=lambda argv: " ".join(word[:10] for word in argv),
)
def test_an_argument_that_is_far_too_much_is_refused_in_a_short_line(run, argv):
    status, out, err = run(*argv)
    assert (status, out, err.count("\n"), len(err) < 500) == (2, "", 1, True)


def test_a_huge_query_is_not_printed_back_whole(run):
    assert len(run("rules", HUGE, "xyzzy", "--game", "reign")[1]) < 1000
