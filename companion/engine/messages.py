"""Narration and refusals as values: keys and arguments, never translated text."""

from __future__ import annotations

from dataclasses import field
from functools import cache
from typing import Annotated, TypeAlias

from pydantic import Field

from companion.engine.frozen import frozen

AFTERWARDS = "afterwards"
"""The seat of a secret that nobody may read until the game is over."""


@frozen
class Message:
    key: str
    args: dict[str, Argument] = field(default_factory=dict)
    rules: tuple[str, ...] = ()
    """The rule topics behind it."""
    secret_of: str | None = None
    """The only seat that may read it."""
    role: Annotated[str, Field(exclude=True)] = field(default="", repr=False)
    """What it asks of the table, so that a screen need not read its key."""
    group: Annotated[int, Field(exclude=True)] = field(default=0, repr=False)
    """Lines of one event share a number. A game gives roles and groups as lines are read, and neither is saved."""

    @property
    def name(self) -> str:
        """The last part of the key: `woods` in `GAME.place.woods`."""
        return self.key.rpartition(".")[2]


# A str argument is a player's own text and is shown as typed. A tuple is shown as a list.
Argument: TypeAlias = int | str | Message | tuple[str | Message, ...]


def message(key: str, /, *rules: str, **args: Argument) -> Message:
    return Message(key, args, rules)


@cache
def term(key: str) -> Message:
    """A name with no arguments, such as a place or a card."""
    return Message(key)


@frozen
class Check:
    """One requirement behind a refusal, with this game's numbers."""

    label: Message
    have: int
    need: int


@frozen
class Refusal:
    reason: Message
    overrulable: bool
    checks: tuple[Check, ...] = ()


def forbidden(key: str, /, *rules: str, **args: Argument) -> Refusal:
    """A rule says no. The table may allow it anyway."""
    return Refusal(Message(key, args, rules), overrulable=True)


def impossible(key: str, /, *rules: str, **args: Argument) -> Refusal:
    """The command cannot be done to this state. The table has to correct the state first."""
    return Refusal(Message(key, args, rules), overrulable=False)


class ExplainedError(Exception):
    """An error with something to tell the players, in their language."""

    def __init__(self, key: str, /, **args: Argument) -> None:
        super().__init__(key)
        self.message = message(key, **args)
