"""What a game can be waiting for: chance, or a decision of the players."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import field
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from typing import Literal

from companion.engine.frozen import frozen
from companion.engine.messages import Message, Refusal


@frozen
class Chance:
    """A draw or a roll, with the outcomes that it can have."""

    source: str
    """The deck or die."""
    key: str
    """What tells this chance from others of its source: a deck's shuffle, or a roll's roller, purpose and count."""
    method: Literal["top", "bottom", "roll"]
    outcomes: tuple[str, ...]
    """No outcome is listed twice. Copies of a card have ids of their own, or are one outcome with a weight."""
    text: Message
    by_table: bool
    weights: tuple[int, ...] = ()
    """How many ways each outcome of a roll has to come up."""
    narrowed: dict[str, "Chance"] = field(default_factory=dict)
    """The draw that says which card it is, for each outcome that stands for several cards."""
    face_down: bool = False
    """No player sees the card that is drawn."""

    @property
    def reveals(self) -> bool:
        """Whether the answer tells the players something about the order of a deck."""
        if self.face_down or (self.method == "roll" and not self.narrowed):
            return False
        return len(self.outcomes) > 1 or len(self.possible) > 1

    @property
    def possible(self) -> list[str]:
        return [card for o in self.outcomes for card in (self.narrowed[o].outcomes if o in self.narrowed else (o,))]

    def probabilities(self) -> dict[str, Fraction]:
        """The exact chance of each answer that `decide` can give, and so of what a fair table would tell."""
        # Every card of a layer is as likely as any other to lie at either end of it.
        weights = self.weights if self.method == "roll" else (1,) * len(self.outcomes)
        total, chances = sum(weights), dict[str, Fraction]()
        for outcome, weight in zip(self.outcomes, weights, strict=True):
            if weight:
                shares = self.narrowed[outcome].probabilities() if outcome in self.narrowed else {outcome: Fraction(1)}
                for answer, share in shares.items():
                    chances[answer] = chances.get(answer, 0) + share * weight / total
        return chances

    def decide(self, seed: int) -> str:
        """The app's answer. It depends on no earlier draw, so an undo never changes it."""
        stem = f"{seed}|{self.source}|{self.key}|"
        if self.method != "roll":
            end = min if self.method == "top" else max
            return end(self.outcomes, key=_lots_of(stem).__getitem__)
        # The lot is scaled, not wrapped, so a small change of weights seldom changes the outcome.
        limits = list(accumulate(self.weights))
        outcome = self.outcomes[bisect_right(limits, int.from_bytes(_hash(stem).digest()) * limits[-1] >> 64)]
        return self.narrowed[outcome].decide(seed) if outcome in self.narrowed else outcome


def _hash(name: str) -> blake2b:
    """A lot is the digest of this hash: eight bytes, read as a number or compared as they are."""
    lot = _NO_NAME.copy()
    lot.update(name.encode())
    return lot


_NO_NAME = blake2b(digest_size=8)
"""Copying a hash is quicker than setting one up."""


class _Lots(dict[str, bytes]):
    """The lots of one shuffle, by card. They are kept, since every draw compares all the cards of a layer."""

    def __init__(self, stem: str) -> None:
        self._stem = _hash(stem)

    def __missing__(self, card: str) -> bytes:
        hashed = self._stem.copy()
        hashed.update(card.encode())
        lot = self[card] = hashed.digest()
        return lot


_lots_of = lru_cache(maxsize=32)(_Lots)


@frozen
class Option:
    id: str
    label: Message


@frozen
class Question:
    text: Message
    options: tuple[Option, ...]
    barred: dict[str, Refusal] = field(default_factory=dict)
    """Options that a rule forbids, by id. They are shown, and can be overruled."""


Prompt = Chance | Question


def ask(text: Message, options: Iterable[Option]) -> Question | str | None:
    """A question, unless it has just one answer or none."""
    listed = tuple(options)
    if len(listed) > 1:
        return Question(text, listed)
    return listed[0].id if listed else None
