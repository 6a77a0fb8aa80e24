"""Descent as the engine sees it."""

from pydantic import TypeAdapter

from companion.engine.commands import Command
from companion.engine.frozen import Model, replace
from companion.engine.game import Counter, Game, Outcome, Summary
from companion.engine.messages import message, term
from companion.engine.transition import Result
from companion.games.descent import audit, dispatch, legal_moves, seating, setup
from companion.games.descent.combat import calculator
from companion.games.descent.model import names
from companion.games.descent.model.data import OVERLORD
from companion.games.descent.model.options import Setup
from companion.games.descent.model.state import State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import deck as overlord_deck
from companion.games.descent.overlord.automated import player
from companion.games.descent.overlord.automated.player import AutomatedOverlord
from companion.games.descent.overlord.automated.strategy import Strategy
from companion.games.descent.overlord.automated.strengths import STRATEGIES


class Descent(Game[State]):
    id = "descent"
    states = TypeAdapter(State)
    secret_seats = (OVERLORD,)

    legal = staticmethod(legal_moves.legal)
    audit = staticmethod(audit.audit)
    seats = staticmethod(seating.seats)

    def __init__(self, strategy: Strategy | None = None) -> None:
        """`strategy` stands in for the automated overlord's own, so that a benchmark can compare others with it."""
        super().__init__(dispatch.DISPATCHER)
        self._strategy = strategy

    def start(self, choices: Model, /) -> Result[State]:
        assert isinstance(choices, Setup | calculator.AttackSetup)
        transition = setup.lay_out(choices) if isinstance(choices, Setup) else calculator.lay_out(choices)
        dispatch.follow_through(transition)
        return transition.result()

    def apply(self, state: State, command: Command) -> Result[State]:
        transition = Transition(state)
        dispatch.carry_out(transition, command)
        if strength := transition.state.options.automated:
            player.reply(self, transition, AutomatedOverlord(self._strategy or STRATEGIES[strength]))
        return transition.result()

    def outcome(self, state: State) -> Outcome | None:
        if state.ending is None:
            return None
        return Outcome(state.ending, state.ending == "quest_done", term(f"descent.ending.{state.ending}"))

    def view(self, state: State, seat: str | None) -> State:
        """The state as a seat sees it.

        Any but the overlord can only count the overlord's cards. The deck's order is in no state.
        """
        return state if seat == OVERLORD else replace(state, overlord=overlord_deck.concealed(state.overlord))

    def summary(self, state: State) -> Summary:
        return Summary(
            players=tuple(names.called(state, hero) for hero in state.heroes),
            mode=term(f"descent.mode.{state.mode}"),
            moment=message("descent.ui.moment", number=state.round, phase=term(f"descent.phase.{state.phase}")),
            counters=(
                Counter("threat", term("descent.counter.threat"), state.overlord.threat),
                Counter("conquest", term("descent.counter.conquest"), state.conquest),
                Counter("deck", term("descent.counter.deck"), state.overlord.deck_size),
            ),
            outcome=self.outcome(state),
        )


GAME: Game[State] = Descent()
