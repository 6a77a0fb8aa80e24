"""A whole game as one file, for export and import."""

from copy import copy
from typing import Any

from companion.engine.changes import redone, undone
from companion.engine.history import History
from companion.engine.match import Match, restored
from companion.storage import limits
from companion.storage.files import ForeignFileError, NestingError, parse
from companion.storage.format import FORMAT, Saved, adapter, detach, reading, resumed, saved, validated


def exported(match: Match[Any]) -> bytes:
    match = copy(match)
    detach(match)
    return adapter(Saved).dump_json(saved(match, tuple(match.history[index] for index in range(len(match.history)))))


def imported(content: bytes) -> Match[Any]:
    """Raises SaveError unless the game, and every state that undo or redo can reach, is sound."""
    limits.check_size(content)
    with reading():
        save = validated(Saved, _document(content))
        limits.check_work(save)
        match = resumed(save, History(save.steps, save.cursor))
        for walk, steps in ((undone, save.steps[: save.cursor][::-1]), (redone, save.steps[save.cursor :])):
            snapshot = match.snapshot
            for step in steps:
                _, snapshot = restored(match.game, walk(snapshot, step.changes))
    return match


def _document(content: bytes) -> Any:
    try:
        document = parse(content)
    except NestingError as error:
        raise limits.too_deep() from error
    except ValueError as error:
        # An export that was cut short still says what it is; a photo does not.
        if FORMAT.encode() not in content[:100]:
            raise ForeignFileError from error
        raise
    limits.check_shape(document)
    return document
