"""What a save holds, and how data is judged to be one."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, AwareDatetime, Field, TypeAdapter

from companion.engine.frozen import frozen, replace
from companion.engine.game import Summary
from companion.engine.history import PLAUSIBLE_TIME, History, Step
from companion.engine.match import Match, read_state, rules_errors_as_invalid
from companion.engine.messages import ExplainedError, Message
from companion.games import GAME_IDS, load_game
from companion.storage.files import ForeignFileError, cause_of

FORMAT = "table-companion"
VERSION = 2
READABLE_VERSIONS = (1, 2)
"""Version 2 only added keys, each with a default."""

T = TypeVar("T")
Count = Annotated[int, Field(ge=0)]
Moment = Annotated[AwareDatetime, PLAUSIBLE_TIME]


def _with_winner(summary: Summary) -> Summary:
    """Summaries that were saved before outcomes had a `winner` hold it only in the name, as in `player_2_by_deck`."""
    outcome = summary.outcome
    if outcome and outcome.winner is None and (named := re.match(r"player_([1-9])_", outcome.name)):
        return replace(summary, outcome=replace(outcome, winner=int(named[1]) - 1))
    return summary


StoredSummary = Annotated[Summary, AfterValidator(_with_winner)]


class SaveError(ExplainedError):
    """Why a file cannot be used, as something to tell the players."""


class NewerSaveError(SaveError):
    """Nothing is wrong with the file, so an older copy must not be played in its place."""


@frozen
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
    name: str = ""
    missing_steps: Count = 0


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
    if version not in READABLE_VERSIONS:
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
        name=match.name,
        missing_steps=match.missing_steps,
    )


def resumed(save: Saved, history: History) -> Match[Any]:
    if history.cursor > len(history):
        raise ValueError("the cursor is past the last step")
    game = load_game(save.game)
    state = read_state(game, save.state)
    with rules_errors_as_invalid():
        # Every save needs this, so a game without it could never be saved again.
        game.summary(game.view(state, None))
    opened = Match(
        game, save.seed, save.setup, save.started, save.opening, state, history, save.revision, save.glimpses
    )
    opened.name, opened.missing_steps = save.name, save.missing_steps
    return opened


def identity(game: str, seed: int, started: datetime) -> str:
    """The same for every copy of one game, whatever has been played in it since."""
    return f"{game}-{seed}-{started.timestamp()}"
