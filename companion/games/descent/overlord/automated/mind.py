"""The decisions that are an overlord's to make. Each is made from the overlord's view, which holds no future."""

from collections.abc import Sequence
from typing import Protocol

from companion.engine.frozen import frozen
from companion.engine.messages import Message
from companion.engine.prompts import Question
from companion.games.descent.model.cards import OverlordCard
from companion.games.descent.model.state import Monster, State


@frozen
class Decision:
    """Cards to discard, and then one to play."""

    discards: tuple[str, ...] = ()
    card: str | None = None
    reason: Message | None = None


@frozen
class Orders:
    """For one monster or one group. They follow from what everyone can see, and never from the hand."""

    targets: tuple[str, ...]
    """The first that can be attacked is. With none listed, the nearest is."""
    closes_to: int
    """It moves until it is this near, and no nearer."""
    farthest: int
    """If it cannot get that near to any target, it still shoots from up to here."""
    retreats: bool = False
    keeps_distance: bool = False
    """If it stands nearer than `closes_to`, it backs away before it shoots."""
    finishes_at: int = 0
    """In light mode, a hero with no more wounds left than this comes before all the others."""
    reason: Message | None = None


class Mind(Protocol):
    def card(self, view: State, timely: Sequence[OverlordCard]) -> Decision:
        """`timely` is every card that could be played now, whether or not it is in the hand."""

    def discard(self, view: State) -> Decision:
        """The hand is over the limit."""

    def choose(self, view: State, question: Question) -> tuple[str, Message | None]: ...

    def orders(self, view: State, monster: Monster) -> Orders: ...
