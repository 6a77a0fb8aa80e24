"""The card game as the engine sees it."""

from pydantic import TypeAdapter

from companion.engine.commands import Command
from companion.engine.frozen import Model
from companion.engine.game import Counter, Game, Outcome, Summary
from companion.engine.messages import message, term
from companion.engine.transition import Result
from companion.games.lcg import audit, dispatch, legal_moves, seating, setup
from companion.games.lcg.model import names
from companion.games.lcg.model.data import SIDES, STORIES_TO_WIN
from companion.games.lcg.model.options import Setup
from companion.games.lcg.model.state import State
from companion.games.lcg.model.transition import Transition, ending_text
from companion.games.lcg.stories import calculator


class CardGame(Game[State]):
    id = "lcg"
    states = TypeAdapter(State)

    legal = staticmethod(legal_moves.legal)
    audit = staticmethod(audit.audit)
    seats = staticmethod(seating.seats)

    def start(self, choices: Model, /) -> Result[State]:
        assert isinstance(choices, Setup | calculator.StorySetup)
        transition = setup.lay_out(choices) if isinstance(choices, Setup) else calculator.lay_out(choices)
        dispatch.follow_through(transition)
        return transition.result()

    def apply(self, state: State, command: Command) -> Result[State]:
        transition = Transition(state)
        dispatch.carry_out(transition, command)
        return transition.result()

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        return Outcome(f"player_{state.winner + 1}_by_{state.ending}", True, ending_text(state), state.winner)

    def summary(self, state: State) -> Summary:
        players = tuple(names.player(state, side) for side in SIDES)
        first, second = (len(player.won) for player in state.players)
        moment = message("lcg.ui.score", first=first, second=second)
        if state.full and state.turn:
            moment = message("lcg.ui.moment", number=state.turn, player=players[state.active])
        counters = (
            Counter(f"won-{side}", message("lcg.option.card", card=players[side]), won, STORIES_TO_WIN)
            for side, won in zip(SIDES, (first, second), strict=True)
        )
        return Summary(players, term(f"lcg.mode.{state.mode}"), moment, tuple(counters), self.outcome(state))


GAME = CardGame(dispatch.DISPATCHER)
