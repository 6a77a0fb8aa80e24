"""A program that is playing and saving is killed at 200 moments, and each time the next one carries on."""

import hashlib
import json
import time
from functools import partial
from random import Random

import pytest

from companion.storage.history_check import intact_part
from companion.table.library import Library
from tests.storage import endless
from tests.storage.processes import Child, needs_fork
from tests.waiting import let_pass

pytestmark = needs_fork
KILLS = {"reign": 67, "descent": 67, "lcg": 66}


def position(match):
    digest = hashlib.sha256(json.dumps(match.snapshot, sort_keys=True).encode()).hexdigest()
    return [match.revision, match.history.cursor, len(match.history), digest]


def move(open_match, match, random):
    """Mostly steps, with enough undos that chapters are also abandoned and deleted."""
    if match.can_undo and random.random() < 0.2:
        assert open_match.undo(match.revision) is None
    else:
        endless.play(open_match, random)


def play_until_killed(folder, save_id, seed, report):
    library, random = Library(folder), Random(seed)
    open_match = library.open(save_id)
    while True:
        report(position(open_match.match))
        move(open_match, open_match.match, random)
        assert library.pending.problem is None


@pytest.mark.parametrize("game_id", KILLS)
def test_a_killed_game_opens_missing_at_most_the_step_in_flight(disk_path, game_id):
    random = Random(game_id)
    open_match = endless.start(Library(disk_path), game_id, random)
    endless.play(open_match, random, 30)
    for seed in range(KILLS[game_id]):
        # The same moves are made here without a disk, to say what the step in flight would have left.
        model = intact_part(Library(disk_path).open(open_match.id).match)
        with Child(partial(play_until_killed, disk_path, open_match.id, seed)) as child:
            reports = [next(child.reports) for _ in range(2)]
            began = time.perf_counter()
            reports.append(next(child.reports))
            # Measured in steps, so that the kills fall all over a step on a fast disk and on a slow one.
            let_pass(random.uniform(0, 2) * min(0.02, max(0.003, time.perf_counter() - began)))
            reports += child.kill()
        same = Random(seed)
        for reported in reports:
            assert position(model) == reported
            move(model, model, same)
        library = Library(disk_path)
        assert [listing.id for listing in library.listings()] == [open_match.id]
        assert position(library.open(open_match.id).match) in (reports[-1], position(model))
    endless.play(library.open(open_match.id), random)
    assert [listing.status for listing in Library(disk_path).inspect()] == ["ok"]
    assert (
        library.import_game(library.export(open_match.id).content).match.state
        == library.open(open_match.id).match.state
    )
    assert list(open_match.folder.path.glob("*.tmp")) == []
