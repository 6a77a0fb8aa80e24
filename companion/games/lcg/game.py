"""The card game as the engine sees it."""

from typing import Any

from pydantic import ConfigDict, TypeAdapter

from companion.engine.commands import Command
from companion.engine.game import Counter, Game, Outcome, Result, Summary
from companion.engine.messages import message, term
from companion.games.lcg import agenda, audit, clash, moves, names, rules, setup
from companion.games.lcg.commands import AnyCommand
from companion.games.lcg.data import SIDES, STORIES_TO_WIN
from companion.games.lcg.options import Setup
from companion.games.lcg.play import Play, ending_text
from companion.games.lcg.state import State


class CardGame:
    id = "lcg"
    states = TypeAdapter(State)
    commands: TypeAdapter[Any] = TypeAdapter(AnyCommand, config=ConfigDict(defer_build=True))

    pending = staticmethod(agenda.pending)
    legal = staticmethod(moves.legal)
    refusal = staticmethod(rules.refusal)
    audit = staticmethod(audit.audit)
    sample_setup = staticmethod(moves.sample_setup)
    sample_move = staticmethod(moves.sample_move)

    def start(self, choices: Setup | clash.Clash, /) -> Result[State]:
        play = setup.lay_out(choices) if isinstance(choices, Setup) else clash.lay_out(choices)
        rules.follow_through(play)
        return play.result()

    def apply(self, state: State, command: Command) -> Result[State]:
        play = Play(state)
        rules.carry_out(play, command)
        return play.result()

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        return Outcome(f"player_{state.winner + 1}_by_{state.ending}", True, ending_text(state))

    def view(self, state: State, seat: str | None) -> State:
        """The state holds no hand, no deck list and no order of the story deck."""
        return state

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


GAME: Game[State] = CardGame()
