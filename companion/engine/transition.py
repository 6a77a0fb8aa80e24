"""One command being carried out, and what it comes to."""

from typing import Any, Generic, Protocol, TypeVar

from companion.engine.frozen import Fields, frozen, replace
from companion.engine.messages import Argument, Message


class GameState(Protocol):
    """The fields that the state of every game has."""

    @property
    def agenda(self) -> tuple[object, ...]: ...

    @property
    def report(self) -> tuple[Message, ...]: ...

    @property
    def ending(self) -> str | None: ...


S = TypeVar("S", bound=GameState)
Task = TypeVar("Task")


@frozen
class Result(Generic[S]):
    state: S
    narration: tuple[Message, ...]


class BaseTransition(Generic[S, Task]):
    """The newest state, and what has been said so far. A game's `Transition` adds the changes that its rules share."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.narration: list[Message] = []

    def result(self) -> Result[S]:
        return Result(self.state, tuple(self.narration))

    def set(self, **changes: Fields[S]) -> None:
        # mypy lets `replace` take only a class that it knows. The callers' fields are checked through `Fields`.
        state: Any = self.state
        self.state = replace(state, **changes)

    def say(self, key: str, /, *rules: str, **args: Argument) -> None:
        self.narration.append(Message(key, args, rules))

    def then(self, *work: Task) -> None:
        """Do these tasks next, before whatever was waiting."""
        if work:
            state: Any = self.state
            self.state = replace(state, agenda=work + state.agenda)

    def take_task(self) -> Task:
        state: Any = self.state
        task: Task = state.agenda[0]
        self.state = replace(state, agenda=state.agenda[1:])
        return task


T = TypeVar("T", bound=BaseTransition[Any, Any])
"""A game's own `Transition`."""
