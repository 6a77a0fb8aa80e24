"""The decisions that are an overlord's to make. Each is made from the overlord's view, which holds no future."""

from collections.abc import Sequence
from typing import Protocol

from companion.engine.frozen import frozen
from companion.engine.messages import Message
from companion.engine.prompts import Question
from companion.games.descent.model.cards import OverlordCard
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Monster, State


@frozen
class Decision:
    """Cards to discard, and then one to play."""

    discards: tuple[str, ...] = ()
    card: str | None = None
    reason: Message | None = None


@frozen
class Orders:
    """The orders for one monster or group. They follow from what everyone can see, and never from the hand."""

    targets: tuple[FigureId, ...]
    """The heroes in the order of preference. With none listed, the nearest is attacked."""
    closes_to: int
    """The monster moves until it is this near, and no nearer."""
    farthest: int
    """If the monster cannot get that near to any target, it still shoots from up to here."""
    retreats: bool = False
    keeps_distance: bool = False
    """If the monster stands nearer than `closes_to`, it backs away before it shoots."""
    finishes_at: int = 0
    """In light mode, a hero with no more wounds left than this comes before all the others."""
    reason: Message | None = None


class Strategy(Protocol):
    def card(self, view: State, timely: Sequence[OverlordCard]) -> Decision:
        """`timely` is every card that could be played now, whether or not it is in the hand."""

    def discard(self, view: State) -> Decision:
        """The card to give up when the hand is over the limit."""

    def choose(self, view: State, question: Question) -> tuple[str, Message | None]: ...

    def orders(self, view: State, monster: Monster) -> Orders: ...
