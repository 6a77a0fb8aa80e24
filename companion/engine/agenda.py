"""Work still to do, kept as data in a game's state, and the loop that works through it."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar, cast

from companion.engine.commands import Choose, Tell
from companion.engine.messages import Argument, Message
from companion.engine.prompts import Chance, Prompt, Question
from companion.engine.records import replace


class Busy(Protocol):
    @property
    def agenda(self) -> tuple[Any, ...]: ...

    @property
    def ending(self) -> str | None: ...


B = TypeVar("B", bound=Busy)


class Doing(Generic[B]):
    """One command being carried out: the newest state, and what has been said so far."""

    def __init__(self, state: B) -> None:
        self.state = state
        self.narration: list[Message] = []

    def say(self, key: str, /, *rules: str, **args: Argument) -> None:
        self.narration.append(Message(key, args, rules))

    def then(self, *work: Any) -> None:
        """Do these next, before whatever was waiting."""
        self.state = replace(cast(Any, self.state), agenda=work + self.state.agenda)

    def take_task(self) -> Any:
        task, *rest = self.state.agenda
        self.state = replace(cast(Any, self.state), agenda=tuple(rest))
        return task


Ask = Callable[[Any, Any], Prompt | str | None]
"""Gives a prompt, or the answer if there is no need to ask, or None if there is nothing to do.

It is asked afresh after every change, so a correction never leaves a stale question.
"""


class Agenda:
    """What to do with each kind of task."""

    def __init__(
        self,
        automatic: Mapping[type, Callable[[Any, Any], None]],
        asking: Mapping[type, tuple[Ask, Callable[[Any, Any, str], None]]],
    ) -> None:
        self._automatic, self._asking = automatic, asking

    def pending(self, state: Busy) -> Prompt | None:
        if state.ending or not state.agenda or type(state.agenda[0]) not in self._asking:
            return None
        ask, _ = self._asking[type(state.agenda[0])]
        prompt = ask(state, state.agenda[0])
        return None if isinstance(prompt, str) else prompt

    def work_through(self, play: Doing[Any], until: type | None = None) -> None:
        """Until the agenda is empty, needs an answer, or comes to a task of that kind."""
        while play.state.agenda and not play.state.ending and type(play.state.agenda[0]) is not until:
            task = play.state.agenda[0]
            if automatic := self._automatic.get(type(task)):
                automatic(play, play.take_task())
                continue
            ask, resolve = self._asking[type(task)]
            answer = ask(play.state, task)
            if isinstance(answer, Chance | Question):
                return
            play.take_task()
            if answer is not None:
                resolve(play, task, answer)

    def answer(self, play: Doing[Any], command: Tell | Choose) -> None:
        task = play.take_task()
        _, resolve = self._asking[type(task)]
        resolve(play, task, command.outcome if isinstance(command, Tell) else command.option)
