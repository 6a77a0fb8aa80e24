"""Descent as the engine sees it."""

from typing import Any

from pydantic import ConfigDict, TypeAdapter

from companion.engine.commands import Command
from companion.engine.game import Counter, Game, Outcome, Result, Summary
from companion.engine.messages import message, term
from companion.engine.records import replace
from companion.games.descent import agenda, audit, bench, moves, names, overlord_deck, rules, sample_quest, setup
from companion.games.descent.automated import player
from companion.games.descent.automated.mind import Mind
from companion.games.descent.automated.strengths import MINDS
from companion.games.descent.commands import AnyCommand
from companion.games.descent.data import OVERLORD
from companion.games.descent.options import Setup
from companion.games.descent.play import Play
from companion.games.descent.state import State


class Descent:
    id = "descent"
    states = TypeAdapter(State)
    commands: TypeAdapter[Any] = TypeAdapter(AnyCommand, config=ConfigDict(defer_build=True))

    pending = staticmethod(agenda.pending)
    legal = staticmethod(moves.legal)
    refusal = staticmethod(rules.refusal)
    audit = staticmethod(audit.audit)
    sample_setup = staticmethod(sample_quest.setup)
    sample_move = staticmethod(sample_quest.move)

    def __init__(self, mind: Mind | None = None) -> None:
        """`mind` stands in for the automated overlord's own, so that a benchmark can compare others with it."""
        self._mind = mind

    def start(self, choices: Setup | bench.Bout, /) -> Result[State]:
        play = setup.lay_out(choices) if isinstance(choices, Setup) else bench.lay_out(choices)
        rules.follow_through(play)
        return play.result()

    def apply(self, state: State, command: Command) -> Result[State]:
        play = Play(state)
        rules.carry_out(play, command)
        if strength := play.state.options.automated:
            player.reply(play, self._mind or MINDS[strength])
        return play.result()

    def outcome(self, state: State) -> Outcome | None:
        if state.ending is None:
            return None
        return Outcome(state.ending, state.ending == "quest_done", term(f"descent.ending.{state.ending}"))

    def view(self, state: State, seat: str | None) -> State:
        """Anyone else can only count the overlord's cards. The deck's order is in no state."""
        return state if seat == OVERLORD else replace(state, overlord=overlord_deck.forgetting(state.overlord))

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
