"""The limits on imports, and games far longer than real ones."""

import gc
import json
import os
import weakref
from random import Random

import pytest

from companion.engine import history
from companion.games import GAME_IDS
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.commands import SetCard
from companion.storage import exchange, files, limits
from companion.storage.exchange import export, imported
from companion.storage.format import SaveError
from companion.table.library import Library
from tests.games.reign.sample import played, step
from tests.storage import endless
from tests.ui.finishing import card_game, send


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def refusal(content):
    with pytest.raises(SaveError) as raised:
        imported(content)
    return raised.value.message.name


@pytest.mark.parametrize("steps", [500, pytest.param(10_000, marks=pytest.mark.soak)])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_long_game_imports_within_its_share_of_the_limits(library, monkeypatch, game_id, steps):
    match = endless.start(library, game_id, Random(0)).match
    endless.play(match, Random(0), steps)
    monkeypatch.setattr(limits, "LARGEST_FILE_MB", limits.LARGEST_FILE_MB * steps / 10_000)
    monkeypatch.setattr(limits, "DEEPEST_NESTING", limits.DEEPEST_NESTING // 3)
    copy = imported(export(match).content)
    assert (copy.state, len(copy.history)) == (match.state, steps)


def test_nesting_is_accepted_up_to_its_limit_and_refused_beyond(library):
    document = json.loads(export(played(library, 1).match).content)

    def with_depth(depth):
        return json.dumps(document | {"setup": {"x": nested(depth - 2)}}).encode()

    assert library.import_game(with_depth(limits.DEEPEST_NESTING)).warning is None
    assert refusal(with_depth(limits.DEEPEST_NESTING + 1)) == "too_deep"
    assert refusal(b"[" * 1_000_000) == "too_deep"


def test_too_many_steps_are_refused_before_any_is_checked(library, monkeypatch):
    document = json.loads(export(played(library, 1).match).content)
    document["steps"] = [{}] * (limits.MOST_STEPS + 1)
    monkeypatch.setattr(exchange, "validated", lambda *args: pytest.fail("a step was checked"))
    assert refusal(json.dumps(document).encode()) == "too_long"


def test_a_large_state_is_checked_a_few_times_however_many_steps_it_has(library, monkeypatch):
    open_match = card_game(library)
    for number in range(300):
        send(open_match, SetCard(card=Card(id=f"own-{number}", title=f"Card {number}", type="event")))
    checks = []
    monkeypatch.setattr(type(open_match.match.game), "audit", lambda game, state: checks.append(state))
    copy = imported(export(open_match.match).content)
    assert (len(copy.state.own_cards), len(copy.history), len(checks)) == (300, len(open_match.match.history), 5)


@pytest.mark.parametrize(("limit", "value"), [("MOST_STEPS", 20), ("LARGEST_FILE_MB", 0.02)])
def test_a_game_beyond_a_limit_exports_its_latest_steps_and_says_how_many_are_missing(
    library, monkeypatch, limit, value
):
    match = played(library, 60).match
    monkeypatch.setattr(limits, limit, value)
    content, missing = export(match)
    copy = imported(content)
    assert (copy.state, copy.missing_steps, len(copy.history)) == (match.state, missing, 60 - missing)
    assert 0 < missing < 50


def test_old_steps_leave_memory_once_saved_and_come_back_for_undo(library, monkeypatch):
    monkeypatch.setattr(history, "CHAPTERS_IN_MEMORY", 2)
    open_match = played(library, 1)
    first, state = weakref.ref(open_match.match.history[0]), open_match.match.state
    for _ in range(4 * history.CHAPTER_LENGTH):
        step(open_match)
    gc.collect()
    assert first() is None
    while open_match.match.history.cursor > 1:
        assert open_match.undo(open_match.match.revision) is None
    assert open_match.match.state == state


def test_a_step_parses_no_file(library, monkeypatch):
    open_match = played(library, history.CHAPTER_LENGTH)
    monkeypatch.setattr(files, "parse", lambda content: pytest.fail("parsed"))
    step(open_match)
    assert library.pending.problem is None


def test_a_glimpse_stays_with_its_step_when_earlier_history_is_lost(library):
    open_match = played(library, history.CHAPTER_LENGTH + 3)
    open_match.match.glimpses = (2, history.CHAPTER_LENGTH + 1)
    open_match.save()
    os.truncate(next(open_match.folder.path.glob("chapter*")), 1)
    assert imported(Library(library.games_dir.parent).export(open_match.id).content).glimpses == (1,)
