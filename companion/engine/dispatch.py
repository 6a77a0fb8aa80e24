"""The rule of each command, and the one pipeline that every game's commands go through."""

from collections.abc import Callable
from enum import Enum
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter

from companion.engine.agenda import Agenda
from companion.engine.commands import Command, Correction, command_union
from companion.engine.messages import Refusal
from companion.engine.transition import S, T

C = TypeVar("C", bound=Command)
Seats = tuple[str, ...]


class Need(NamedTuple, Generic[S]):
    """A precondition that many commands share, such as that the game has begun."""

    holds: Callable[[S], object]
    unmet: Refusal


class Rule(Generic[S, T]):
    """All that a game declares about one command.

    The constructor is generic in the command, so mypy checks that every function takes that very command. The class
    is not: in a table of `Rule[Any]`, mypy would check nothing.
    """

    def __init__(
        self,
        command: type[C],
        carry_out: Callable[[T, C], None] | None,
        *refusals: Callable[[S, C], Refusal | None],
        needs: tuple[Need[S], ...] = (),
        seats: Callable[[S, C], Seats],
        secret: Callable[[S, C], str | None] | None = None,
        keeps: Enum | None = None,
    ) -> None:
        self.command: type[Command] = command
        self.is_correction = issubclass(command, Correction)
        self.carry_out: Callable[[T, Any], None] | None = carry_out
        """The handler. A command that is taken aside earlier, as `play` takes `LetAppDecide`, has none."""
        self.needs = needs
        self.refusals: tuple[Callable[[S, Any], Refusal | None], ...] = refusals
        """The refusals are tried in order, after the needs, so each may rely on those before it."""
        self.seats: Callable[[S, Any], Seats] = seats
        """The seats that may give the command, legal or not. With none, it is the host's alone."""
        self.secret: Callable[[S, Any], str | None] | None = secret
        """The seat whose secret one could learn by trying the command, if only from its refusal."""
        self.keeps = keeps
        """What the command leaves of the step before it, in the game's own terms."""


def host_only(state: object, command: Command) -> Seats:
    return ()


class Dispatcher(Generic[S, T]):
    """One game's rules, by command."""

    def __init__(self, agenda: Agenda[S, T], *rules: Rule[S, T], game_over: Refusal) -> None:
        self.agenda, self._game_over = agenda, game_over
        self.rules = {rule.command: rule for rule in rules}
        if len(self.rules) < len(rules):
            raise ValueError("a command has two rules")

    @cached_property
    def commands(self) -> TypeAdapter[Command]:
        """Reads from plain data any command that has a rule."""
        return TypeAdapter(command_union(self.rules))

    def refusal(self, state: S, command: Command) -> Refusal | None:
        """Why a command is not allowed. What is impossible is reported before what is forbidden."""
        rule = self.rules[type(command)]
        if state.ending and not rule.is_correction:
            return self._game_over
        for need in rule.needs:
            if not need.holds(state):
                return need.unmet
        for check in rule.refusals:
            if refusal := check(state, command):
                return refusal
        return None

    def carry_out(self, transition: T, command: Command) -> None:
        """Do the command itself. The tasks that it adds are left on the agenda."""
        if handler := self.rules[type(command)].carry_out:
            handler(transition, command)

    def owners(self, state: S, command: Command) -> Seats:
        return self.rules[type(command)].seats(state, command)

    def secret_behind(self, state: S, command: Command) -> str | None:
        secret = self.rules[type(command)].secret
        return secret(state, command) if secret else None
