"""The match, on a tiny game that has what Reign lacks: a secret and a plain increment."""

from typing import ClassVar, Literal

import pytest
from pydantic import TypeAdapter

from companion.engine.commands import Command
from companion.engine.frozen import Model
from companion.engine.history import CHAPTER_LENGTH
from companion.engine.match import STALE, Match
from companion.engine.messages import Message, forbidden, impossible
from companion.engine.transition import Result
from companion.storage.saves import SaveFolder
from companion.table.open_match import OpenMatch


class Add(Command):
    kind: Literal["add"] = "add"
    amount: int = 1


class Token(Add):
    counts_when_stale: ClassVar[bool] = True


class Tally:
    id = "tally"
    states = TypeAdapter(dict[str, int])

    def start(self, setup):
        return Result({"total": 0}, ())

    def pending(self, state):
        return None

    def refusal(self, state, command):
        return {9: forbidden("too_much"), -1: impossible("negative")}.get(command.amount)

    def apply(self, state, command):
        if command.amount == 0:
            raise ZeroDivisionError
        secret = [Message("card", secret_of="overlord")] if command.amount == 2 else []
        return Result({"total": state["total"] + command.amount}, (Message("added"), *secret))

    def audit(self, state):
        assert state["total"] >= 0


@pytest.fixture
def match():
    return Match.begin(Tally(), Model(), seed=0)


def test_the_second_of_two_taps_on_one_revision_is_dropped(match):
    assert [match.submit(Add(), 0), match.submit(Add(), 0)] == [None, STALE]
    assert [match.undo(1), match.undo(1), match.redo(1)] == [None, STALE, STALE]
    assert (match.state, match.revision) == ({"total": 0}, 2)


def test_a_command_drawn_before_an_undo_is_stale_though_the_state_is_the_same(match):
    match.submit(Add(), 0)
    match.undo(1)
    assert match.submit(Add(), 0) == STALE


def test_plain_increments_all_count(match):
    assert [match.submit(Token(), 0), match.submit(Token(), 0)] == [None, None]
    assert match.state == {"total": 2}


def test_the_table_overrules_what_is_forbidden_but_not_what_is_impossible(match):
    assert match.submit(Add(amount=9), 0).overrulable
    assert match.submit(Add(amount=-1), 0, overrule=True).reason.key == "negative"
    assert match.submit(Add(amount=9), 0, overrule=True) is None
    assert (match.state, match.history[0].overruled.key) == ({"total": 9}, "too_much")


def test_a_command_that_crashes_changes_nothing(match):
    with pytest.raises(ZeroDivisionError):
        match.submit(Add(amount=0), 0)
    assert (match.state, match.revision, len(match.history)) == ({"total": 0}, 0, 0)


@pytest.mark.parametrize("back", [1, 5, 6, CHAPTER_LENGTH + 5, 3 * CHAPTER_LENGTH + 5])
def test_a_new_step_after_undos_replaces_what_could_be_redone(match, back):
    steps = 3 * CHAPTER_LENGTH + 5
    for _ in range(steps):
        match.submit(Add(), match.revision)
    for _ in range(back):
        match.undo(match.revision)
    match.submit(Add(amount=2), match.revision)
    assert (match.can_redo, len(match.history), match.state) == (False, steps - back + 1, {"total": steps - back + 2})
    while match.can_undo:
        match.undo(match.revision)
    assert match.state == {"total": 0}


def test_a_secret_is_narrated_only_to_its_seat_and_undoing_it_leaves_a_trace(match, tmp_path):
    open_match = OpenMatch(match, SaveFolder(tmp_path), pending=None)
    match.submit(Add(), 0)
    match.submit(Add(amount=2), 1)
    keys = {
        seat: [line.key for line in next(open_match.entries(seat)).narration] for seat in (None, "hero", "overlord")
    }
    assert keys == {None: ["added"], "hero": ["added"], "overlord": ["added", "card"]}
    match.undo(2)
    assert [(entry.number, entry.glimpsed_after) for entry in open_match.entries()] == [(1, True), (0, False)]
    match.undo(3)
    assert [entry.glimpsed_after for entry in open_match.entries()] == [True]
