"""A whole game as one file, for export and import."""

from typing import Any, NamedTuple

from companion.engine.history import History
from companion.engine.match import Match
from companion.storage import limits
from companion.storage.files import ForeignFileError, NestingError, parse
from companion.storage.format import FORMAT, Saved, adapter, reading, resumed, saved, validated
from companion.storage.history_check import intact_part, with_steps


class Export(NamedTuple):
    content: bytes
    missing_steps: int
    """How many steps of the game's history it lacks."""


def export(match: Match[Any]) -> Export:
    """A file that `imported` always takes: damaged steps are left out, and so are the oldest beyond its limits."""
    part = intact_part(match)
    while True:
        steps, cursor = tuple(part.history[index] for index in range(len(part.history))), part.history.cursor
        content = adapter(Saved).dump_json(saved(part, steps))
        share = min(limits.MOST_STEPS / max(1, len(steps)), limits.LARGEST_FILE_MB * 2**20 / len(content))
        if share >= 1 or not steps:
            return Export(content, match.missing_steps + len(match.history) - len(steps))
        before, after = (int(count * share * 0.99) for count in (cursor, len(steps) - cursor))
        part = with_steps(part, steps[cursor - before : cursor], steps[cursor : cursor + after])


def imported(content: bytes) -> Match[Any]:
    """Raises SaveError unless the game as it stands is intact. Damage in its history costs only the steps behind it."""
    limits.check_size(content)
    with reading():
        save = validated(Saved, _document(content))
        return intact_part(resumed(save, History(save.steps, save.cursor)))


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
