"""What a save holds, and how data is judged to be one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import AwareDatetime, Field, TypeAdapter

from companion.engine.history import PLAUSIBLE_TIME, History, Step
from companion.engine.match import Match, distrusting, read_state
from companion.engine.messages import ExplainedError, Message
from companion.engine.records import record
from companion.games import GAME_IDS, load_game
from companion.storage.files import ForeignFileError, cause_of

FORMAT = "table-companion"
VERSION = 1

T = TypeVar("T")
Count = Annotated[int, Field(ge=0)]
Moment = Annotated[AwareDatetime, PLAUSIBLE_TIME]


class SaveError(ExplainedError):
    """Why a file cannot be used, as something to tell the players."""


class NewerSaveError(SaveError):
    """Nothing is wrong with the file, so an older copy must not be played in its place."""


@record
class Saved:
    """What an exported file and a save's head have in common."""

    format: str
    version: int
    game: str
    seed: int
    setup: dict[str, Any]
    started: Moment
    opening: tuple[Message, ...]
    state: dict[str, Any]
    revision: Count
    cursor: Count
    glimpses: tuple[Count, ...]
    steps: tuple[Step, ...]


_adapters: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def adapter(kind: type[T]) -> TypeAdapter[T]:
    return _adapters(kind)


@contextmanager
def reading() -> Iterator[None]:
    """Turn whatever goes wrong with a file into the message for it."""
    try:
        yield
    except ForeignFileError as error:
        raise SaveError("app.save.foreign") from error
    except ValueError as error:
        raise SaveError("app.save.damaged") from error
    except OSError as error:
        raise SaveError("app.save.no_access", reason=cause_of(error)) from error


def validated(kind: type[T], document: Any) -> T:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ForeignFileError
    version, game = document.get("version"), document.get("game")
    if isinstance(version, int) and version > VERSION:
        raise NewerSaveError("app.save.newer")
    if version != VERSION:
        raise ValueError("no such format version")
    if isinstance(game, str) and game not in GAME_IDS:
        raise NewerSaveError("app.save.unknown_game")
    return adapter(kind).validate_python(document)


def saved(match: Match[Any], steps: tuple[Step, ...]) -> Saved:
    return Saved(
        format=FORMAT,
        version=VERSION,
        game=match.game.id,
        seed=match.seed,
        setup=match.setup,
        started=match.started,
        opening=match.opening,
        state=match.snapshot,
        revision=match.revision,
        cursor=match.history.cursor,
        glimpses=match.glimpses,
        steps=steps,
    )


def resumed(save: Saved, history: History) -> Match[Any]:
    if history.cursor > len(history):
        raise ValueError("the cursor is past the last step")
    game = load_game(save.game)
    state = read_state(game, save.state)
    with distrusting():
        # Every save needs this, so a game without it could never be saved again.
        game.summary(game.view(state, None))
    return Match(game, save.seed, save.setup, save.started, save.opening, state, history, save.revision, save.glimpses)


def readable_steps(history: History) -> tuple[tuple[Step, ...], int]:
    """The unbroken run of steps around the cursor, and where the cursor is in it."""
    before = list(_until_damage(history, range(history.cursor - 1, -1, -1)))
    return (*reversed(before), *_until_damage(history, range(history.cursor, len(history)))), len(before)


def detach(match: Match[Any]) -> None:
    """Give the match a history that needs no folder: all that can still be read, numbered from its start."""
    steps, cursor = readable_steps(match.history)
    lost = match.history.cursor - cursor
    match.history = History(steps, cursor)
    match.glimpses = tuple(point - lost for point in match.glimpses if point >= lost)


def _until_damage(history: History, indexes: range) -> Iterator[Step]:
    try:
        yield from (history[index] for index in indexes)
    except SaveError:
        return
