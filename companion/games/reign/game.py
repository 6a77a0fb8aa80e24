"""Reign of Cthulhu as the engine sees it."""

from random import Random
from typing import Any, get_args

from pydantic import ConfigDict, TypeAdapter

from companion.engine.commands import Command
from companion.engine.frozen import replace
from companion.engine.game import Counter, Game, Outcome, Summary
from companion.engine.messages import message, term
from companion.engine.transition import Result
from companion.games.reign import agenda, audit, dispatch, setup
from companion.games.reign.instructions import late_ritual
from companion.games.reign.model.commands import AnyCommand
from companion.games.reign.model.data import INVESTIGATORS, SLOTS_BEFORE_CTHULHU, TOWNS, Difficulty
from companion.games.reign.model.options import Entrant, Options, Setup
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition


class Reign:
    id = "reign"
    states = TypeAdapter(State)
    commands: TypeAdapter[Any] = TypeAdapter(AnyCommand, config=ConfigDict(defer_build=True))

    pending = staticmethod(agenda.pending)
    legal = staticmethod(dispatch.legal)
    refusal = staticmethod(dispatch.refusal)
    audit = staticmethod(audit.audit)
    sample_move = staticmethod(dispatch.any_legal)

    def start(self, choices: Setup, /) -> Result[State]:
        transition = setup.lay_out(choices)
        transition.state = replace(transition.state, report=tuple(transition.narration))
        dispatch.carry_out(transition, None)
        return transition.result()

    def apply(self, state: State, command: Command) -> Result[State]:
        transition = Transition(state)
        late_ritual.perform(transition, command)
        return transition.result()

    def outcome(self, state: State) -> Outcome | None:
        if state.ending is None:
            return None
        return Outcome(state.ending, state.ending == "sealed", term(f"reign.ending.{state.ending}"))

    def view(self, state: State, seat: str | None) -> State:
        """The players cooperate with open hands, and the state holds no future."""
        return state

    def summary(self, state: State) -> Summary:
        return Summary(
            players=tuple(player.called for player in state.players),
            mode=term(f"reign.mode.{state.mode}"),
            moment=message("reign.ui.moment", number=state.turn.number, player=state.active.called),
            counters=(
                Counter("gates", term("reign.counter.gates"), len(state.sealed), len(TOWNS)),
                Counter("old_ones", term("reign.counter.old_ones"), len(state.old_ones), SLOTS_BEFORE_CTHULHU + 1),
                Counter("level", term("reign.counter.level"), state.level),
            ),
            outcome=self.outcome(state),
        )

    def sample_setup(self, random: Random) -> Setup:
        return Setup(
            players=tuple(Entrant(investigator=name) for name in random.sample(INVESTIGATORS, random.randint(2, 4))),
            difficulty=random.choice(get_args(Difficulty)),
            mode="full",
            options=Options(by_table=()),
        )


GAME: Game[State] = Reign()
