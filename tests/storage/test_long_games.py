"""The limits on imports, and games far longer than real ones."""

import gc
import json
import os
import weakref
from pathlib import Path
from random import Random

import pytest

from companion.engine import history
from companion.games import GAME_IDS
from companion.storage import exchange, files, limits
from companion.storage.exchange import exported, imported
from companion.storage.format import SaveError
from companion.table.library import Library
from tests.games.reign.sample import played, step
from tests.storage import endless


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
    for name in ("LARGEST_FILE_MB", "MOST_STATES_MB"):
        monkeypatch.setattr(limits, name, getattr(limits, name) * steps / 10_000)
    monkeypatch.setattr(limits, "DEEPEST_NESTING", limits.DEEPEST_NESTING // 3)
    copy = imported(exported(match))
    assert (copy.state, len(copy.history)) == (match.state, steps)


def test_nesting_is_accepted_up_to_its_limit_and_refused_beyond(library):
    document = json.loads(exported(played(library, 1).match))

    def with_depth(depth):
        return json.dumps(document | {"setup": {"x": nested(depth - 2)}}).encode()

    assert library.import_game(with_depth(limits.DEEPEST_NESTING)).warning is None
    assert refusal(with_depth(limits.DEEPEST_NESTING + 1)) == "too_deep"
    assert refusal(b"[" * 1_000_000) == "too_deep"


@pytest.mark.parametrize("weight", ["steps", "state", "an earlier state"])
def test_a_small_file_that_asks_for_endless_checking_is_refused_before_any(library, monkeypatch, weight):
    document = json.loads(exported(played(library, 1).match))
    idle, name = document["steps"][0] | {"changes": [], "narration": []}, "x" * 900_000
    document["steps"] = [idle] * (limits.MOST_STEPS + 1 if weight == "steps" else 400)
    if weight == "state":
        document["state"]["players"][0]["name"] = name
    elif weight == "an earlier state":
        document["steps"].append(idle | {"changes": [[["players", 0, "name"], name, "Ștefan"]]})
    document["cursor"] = len(document["steps"])
    monkeypatch.setattr(exchange, "resumed", lambda *args: pytest.fail("a state was checked"))
    assert refusal(json.dumps(document).encode()) == "too_long"


def test_old_steps_leave_memory_once_saved_and_come_back_for_undo(library, monkeypatch):
    monkeypatch.setattr(history, "CHAPTERS_IN_MEMORY", 2)
    table = played(library, 1)
    first, state = weakref.ref(table.match.history[0]), table.match.state
    for _ in range(4 * history.CHAPTER_LENGTH):
        step(table)
    gc.collect()
    assert first() is None
    while table.match.history.cursor > 1:
        assert table.undo(table.match.revision) is None
    assert table.match.state == state


def test_a_step_reads_the_head_once_and_parses_nothing(library, monkeypatch):
    table, read, read_bytes = played(library, history.CHAPTER_LENGTH), [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path) or read_bytes(path))
    monkeypatch.setattr(files, "parse", lambda content: pytest.fail("parsed"))
    step(table)
    assert read == [table.folder.head]


def test_a_glimpse_stays_with_its_step_when_earlier_history_is_lost(library):
    table = played(library, history.CHAPTER_LENGTH + 3)
    table.match.glimpses = (2, history.CHAPTER_LENGTH + 1)
    table.save()
    os.truncate(next(table.folder.path.glob("chapter*")), 1)
    assert imported(Library(library.games_dir.parent).export(table.id)).glimpses == (1,)
