"""A whole game as one file, for export and import."""

from typing import Any

from companion.engine.changes import redone, undone
from companion.engine.history import History
from companion.engine.match import Match, read_state
from companion.storage.files import ForeignFileError, parse
from companion.storage.format import (
    FORMAT,
    Saved,
    SaveError,
    adapter,
    readable_steps,
    reading,
    resumed,
    saved,
    validated,
)

LARGEST_FILE_MB = 12
"""A long real game is under 1 MB."""


def exported(match: Match[Any]) -> bytes:
    return adapter(Saved).dump_json(saved(match, *readable_steps(match.history)))


def imported(content: bytes) -> Match[Any]:
    """Raises SaveError unless the game, and every state that undo or redo can reach, is sound."""
    if len(content) > LARGEST_FILE_MB * 2**20:
        raise SaveError("app.save.too_large", limit=LARGEST_FILE_MB)
    with reading():
        save = validated(Saved, _document(content))
        match = resumed(save, History(save.steps, save.cursor))
        for walk, steps in ((undone, save.steps[: save.cursor][::-1]), (redone, save.steps[save.cursor :])):
            snapshot = match.snapshot
            for step in steps:
                snapshot = walk(snapshot, step.changes)
                read_state(match.game, snapshot)
        # Text that cannot be written out again, such as half of a surrogate pair, is damage too.
        exported(match)
    return match


def _document(content: bytes) -> Any:
    try:
        return parse(content)
    except ValueError as error:
        # An export that was cut short still says what it is; a photo does not.
        if FORMAT.encode() not in content[:100]:
            raise ForeignFileError from error
        raise
