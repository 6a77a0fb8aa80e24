"""Reign of Cthulhu as the engine sees it."""

from pydantic import TypeAdapter

from companion.engine.commands import Command
from companion.engine.frozen import Model, replace
from companion.engine.game import Counter, Game, Outcome, Summary
from companion.engine.messages import message, term
from companion.engine.transition import Result
from companion.games.reign import audit, dispatch, legal_moves, seating, setup
from companion.games.reign.instructions import late_ritual
from companion.games.reign.model.data import SLOTS_BEFORE_CTHULHU, TOWNS
from companion.games.reign.model.options import Setup
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition


class Reign(Game[State]):
    id = "reign"
    states = TypeAdapter(State)

    legal = staticmethod(legal_moves.legal)
    audit = staticmethod(audit.audit)
    seats = staticmethod(seating.seats)

    def start(self, choices: Model, /) -> Result[State]:
        assert isinstance(choices, Setup)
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


GAME = Reign(dispatch.DISPATCHER)
