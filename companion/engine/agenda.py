"""Work still to do, kept as data in a game's state, and the loop that works through it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.frozen import with_field
from companion.engine.messages import Refusal
from companion.engine.prompts import Chance, Prompt, Question
from companion.engine.transition import S, T

Task = TypeVar("Task")


class Automatic(Generic[T]):
    """A kind of task that needs no answer, with the function that does it."""

    def __init__(self, task: type[Task], carry_out: Callable[[T, Task], None]) -> None:
        self.task: type = task
        self.carry_out: Callable[[T, Any], None] = carry_out


class Asking(Generic[S, T]):
    """A kind of task that may need an answer, with the functions that ask for it and act on it.

    `ask` gives a prompt, or the answer if there is no need to ask, or None if there is nothing to do. It is called
    afresh after every change, so a correction never leaves a stale question. It must not read the report.
    """

    def __init__(
        self, task: type[Task], ask: Callable[[S, Task], Prompt | str | None], resolve: Callable[[T, Task, str], None]
    ) -> None:
        self.task: type = task
        self.ask: Callable[[S, Any], Prompt | str | None] = ask
        self.resolve: Callable[[T, Any, str], None] = resolve


class Agenda(Generic[S, T]):
    """What one game does with each kind of task."""

    def __init__(self, *handlers: Automatic[T] | Asking[S, T], not_offered: Refusal) -> None:
        self._automatic = {one.task: one.carry_out for one in handlers if isinstance(one, Automatic)}
        self._asking = {one.task: one for one in handlers if isinstance(one, Asking)}
        self.tasks = tuple(one.task for one in handlers)
        self.not_offered = not_offered
        """The refusal of an answer that the prompt does not list."""
        # The engine, the refusals and the screen all ask one state for its prompt, so the latest is kept.
        self._latest: tuple[S | None, Prompt | None] = None, None

    def ask(self, state: S, task: object) -> Prompt | str | None:
        """What an `Asking` task would ask of this state, even if its turn has not come."""
        return self._asking[type(task)].ask(state, task)

    def pending(self, state: S) -> Prompt | None:
        asked, prompt = self._latest
        if asked is state:
            return prompt
        if not state.agenda or state.ending or type(state.agenda[0]) not in self._asking:
            return None
        answer = self.ask(state, state.agenda[0])
        prompt = None if isinstance(answer, str) else answer
        self._latest = state, prompt
        return prompt

    def work_through(self, transition: T, until: type | None = None) -> None:
        """Do tasks until the agenda is empty, needs an answer, or comes to a task of the given kind."""
        while (state := transition.state).agenda and not state.ending:
            task = state.agenda[0]
            kind = type(task)
            if kind is until:
                return
            if kind in self._automatic:
                transition.state = with_field(state, "agenda", state.agenda[1:])
                self._automatic[kind](transition, task)
                continue
            handler = self._asking[kind]
            answer = handler.ask(state, task)
            if answer is not None and not isinstance(answer, str):
                self._latest = state, answer
                return
            transition.state = with_field(state, "agenda", state.agenda[1:])
            if answer is not None:
                handler.resolve(transition, task, answer)

    def add_to_report(self, transition: T, since: int = 0, longest: int = 0) -> None:
        """Add the narration, from line `since` on, to the report, and keep its last `longest` lines if that is given.

        Secrets are left out. So are the `GAME.fixed.` lines: a correction only catches up with the table, so it leaves
        the table nothing to do.
        """
        lines = []
        for line in transition.narration[since:]:
            if not line.secret_of and ".fixed." not in line.key:
                lines.append(line)
        if lines:
            (asked, prompt), before = self._latest, transition.state
            transition.state = with_field(before, "report", (*before.report, *lines)[-longest:])
            # The report cannot alter the prompt, which is therefore not made again.
            if asked is before:
                self._latest = transition.state, prompt

    def refusal(self, state: S, command: Tell | LetAppDecide | Choose) -> Refusal | None:
        """Why the command does not answer what is pending."""
        prompt = self.pending(state)
        if isinstance(command, Choose):
            if isinstance(prompt, Question) and any(option.id == command.option for option in prompt.options):
                return prompt.barred.get(command.option)
        elif isinstance(prompt, Chance) and (isinstance(command, LetAppDecide) or command.outcome in prompt.outcomes):
            return None
        return self.not_offered

    def answer(self, transition: T, command: Tell | Choose) -> None:
        task = transition.take_task()
        answer = command.outcome if isinstance(command, Tell) else command.option
        self._asking[type(task)].resolve(transition, task, answer)
