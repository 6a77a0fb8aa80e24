"""A game in progress, with undo and redo. Every new step goes through `Match.submit`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Generic

from companion.engine.commands import Command
from companion.engine.diffs import changes_between, redone, undone
from companion.engine.frozen import Model
from companion.engine.game import Game, play, settle
from companion.engine.history import History, Step
from companion.engine.messages import AFTERWARDS, Message, Refusal, impossible
from companion.engine.transition import S

STALE = impossible("app.no.stale")


@dataclass
class Match(Generic[S]):
    game: Game[S]
    seed: int
    setup: dict[str, Any]
    started: datetime
    opening: tuple[Message, ...]
    """The narration of the set-up, which comes before the first step."""
    state: S
    history: History = field(default_factory=History)
    revision: int = 0
    """A number that grows with every change, an undo included."""
    glimpses: tuple[int, ...] = ()
    """The points in the history at which a secret was seen and then undone."""
    name: str = ""
    """What the players have called this game, if anything."""
    missing_steps: int = 0
    """How many steps came before the first one kept, in a game that was imported without them."""
    snapshot: Any = field(init=False)
    """The state as JSON data, which is what steps are differences of."""

    def __post_init__(self) -> None:
        self.snapshot = self.game.states.dump_python(self.state, mode="json")

    @staticmethod
    def begin(game: Game[S], setup: Model, seed: int) -> "Match[S]":
        result, _ = settle(game, game.start(setup), seed)
        return Match(game, seed, setup.model_dump(mode="json"), datetime.now(UTC), result.narration, result.state)

    @property
    def can_undo(self) -> bool:
        return self.history.cursor > 0

    @property
    def undone_steps(self) -> int:
        return len(self.history) - self.history.cursor

    @property
    def can_redo(self) -> bool:
        return self.undone_steps > 0

    def submit(
        self, command: Command, revision: int, overrule: bool = False, by: tuple[str, ...] = ()
    ) -> Refusal | None:
        """Carry out a command drawn for `revision`, or say why not. A refusal changes nothing."""
        if revision != self.revision and not command.counts_when_stale:
            return STALE
        refusal = self.game.refusal(self.state, command)
        if refusal and not (overrule and refusal.overrulable):
            return refusal
        result, draws = play(self.game, self.state, command, self.seed)
        # Opening a save audits it, so a state that would fail there must never be reached.
        self.game.audit(result.state)
        snapshot = self.game.states.dump_python(result.state, mode="json")
        self.history.add(
            Step(
                at=datetime.now(UTC),
                command=command.model_dump(mode="json"),
                narration=result.narration,
                changes=tuple(changes_between(self.snapshot, snapshot)),
                draws=draws,
                overruled=refusal.reason if refusal else None,
                by=by,
            )
        )
        self._move_to(result.state, snapshot)
        return None

    def undo(self, revision: int) -> Refusal | None:
        if revision != self.revision:
            return STALE
        if not self.can_undo:
            return impossible("app.no.undo")
        step = self.history[self.history.cursor - 1]
        self._restore(undone(self.snapshot, step.changes))
        self.history.cursor -= 1
        points = {min(point, self.history.cursor) for point in self.glimpses}
        confided = any(line.secret_of not in (None, AFTERWARDS) for line in step.narration)
        if confided or any(draw.reveals for draw in step.draws):
            points.add(self.history.cursor)
        self.glimpses = tuple(sorted(points))
        return None

    def redo(self, revision: int) -> Refusal | None:
        if revision != self.revision:
            return STALE
        if not self.can_redo:
            return impossible("app.no.redo")
        self._restore(redone(self.snapshot, self.history[self.history.cursor].changes))
        self.history.cursor += 1
        return None

    def _restore(self, snapshot: Any) -> None:
        self._move_to(*restored(self.game, snapshot))

    def _move_to(self, state: S, snapshot: Any) -> None:
        self.state, self.snapshot = state, snapshot
        self.revision += 1


@contextmanager
def rules_errors_as_invalid() -> Iterator[None]:
    """The rules assume a valid state, so on one from a file any error of theirs means that it is not."""
    try:
        yield
    except (ArithmeticError, AssertionError, AttributeError, LookupError, StopIteration, TypeError) as error:
        raise ValueError("the rules cannot read this state") from error


def read_state(game: Game[S], snapshot: Any) -> S:
    """Raises ValueError unless the data is a state that the game can go on from."""
    state = game.states.validate_python(snapshot)
    with rules_errors_as_invalid():
        game.audit(state)
    return state


def restored(game: Game[S], snapshot: Any) -> tuple[S, Any]:
    """The state, and its snapshot made again, since an old step puts back parts without the fields added since."""
    state = read_state(game, snapshot)
    return state, game.states.dump_python(state, mode="json")
