"""Work still to do, kept as data in a game's state, and the loop that works through it."""

from collections.abc import Callable, Mapping
from typing import Any

from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.frozen import replace
from companion.engine.messages import Message, Refusal
from companion.engine.prompts import Chance, Prompt, Question
from companion.engine.transition import BaseTransition, GameState

Ask = Callable[[Any, Any], Prompt | str | None]
"""Gives a prompt, or the answer if there is no need to ask, or None if there is nothing to do.

It is asked afresh after every change, so a correction never leaves a stale question. It must not read the report.
"""


class Agenda:
    """What to do with each kind of task."""

    def __init__(
        self,
        automatic: Mapping[type, Callable[[Any, Any], None]],
        asking: Mapping[type, tuple[Ask, Callable[[Any, Any, str], None]]],
    ) -> None:
        self._automatic, self._asking = automatic, asking
        # The engine, the refusals and the screen all ask one state for its prompt, so the latest is kept.
        self._latest: tuple[GameState | None, Prompt | None] = None, None

    def pending(self, state: GameState) -> Prompt | None:
        if state.ending or not state.agenda or type(state.agenda[0]) not in self._asking:
            return None
        asked, prompt = self._latest
        if asked is not state:
            ask, _ = self._asking[type(state.agenda[0])]
            answer = ask(state, state.agenda[0])
            prompt = None if isinstance(answer, str) else answer
            self._latest = state, prompt
        return prompt

    def work_through(self, transition: BaseTransition[Any, Any], until: type | None = None) -> None:
        """Until the agenda is empty, needs an answer, or comes to a task of that kind."""
        while (state := transition.state).agenda and not state.ending:
            task = state.agenda[0]
            kind = type(task)
            if kind is until:
                return
            if kind in self._automatic:
                self._automatic[kind](transition, transition.take_task())
                continue
            ask, resolve = self._asking[kind]
            answer = ask(state, task)
            if isinstance(answer, (Chance, Question)):
                self._latest = state, answer
                return
            transition.take_task()
            if answer is not None:
                resolve(transition, task, answer)

    def set_report(self, transition: BaseTransition[Any, Any], report: tuple[Message, ...]) -> None:
        """The one change that cannot alter the prompt, which is therefore not made again."""
        (asked, prompt), before = self._latest, transition.state
        transition.state = replace(before, report=report)
        if asked is before:
            self._latest = transition.state, prompt

    def refusal(self, state: GameState, command: Tell | LetAppDecide | Choose, not_offered: Refusal) -> Refusal | None:
        """Why this does not answer what is pending."""
        prompt = self.pending(state)
        if isinstance(command, Choose):
            if isinstance(prompt, Question) and any(option.id == command.option for option in prompt.options):
                return prompt.barred.get(command.option)
        elif isinstance(prompt, Chance) and (isinstance(command, LetAppDecide) or command.outcome in prompt.outcomes):
            return None
        return not_offered

    def answer(self, transition: BaseTransition[Any, Any], command: Tell | Choose) -> None:
        task = transition.take_task()
        _, resolve = self._asking[type(task)]
        resolve(transition, task, command.outcome if isinstance(command, Tell) else command.option)
