"""The rules questions that `companion judge` answers for this game."""

from collections import Counter
from typing import Annotated, Self

from pydantic import Field, StrictBool, model_validator

from companion.engine.frozen import replace
from companion.engine.judge import ID, RulesQuestion, Ruling, Whole
from companion.engine.messages import message
from companion.games.reign.actions import sealing
from companion.games.reign.model import names
from companion.games.reign.model.board import distances_from, town_of
from companion.games.reign.model.data import BOX, INVESTIGATORS, MOST_CULTISTS, TOWNS, Investigator, Place, Town
from companion.games.reign.model.options import Entrant, Setup
from companion.games.reign.model.state import State
from companion.games.reign.mythos.odds import summoning_odds
from companion.games.reign.mythos.shoggoths import nearest_gates, next_steps
from companion.games.reign.setup import lay_out

MOST_LISTED, MOST_DRAWS = 100, 1000
"""Far more than the 24 cards of the summoning deck."""

PlaceId = Annotated[Place, ID]
Towns = Annotated[frozenset[Annotated[Town, ID]], Field(fail_fast=True)]
Layer = Annotated[tuple[PlaceId, ...], Field(max_length=MOST_LISTED, fail_fast=True)]


class ShoggothStep(RulesQuestion):
    at: PlaceId
    sealed: Towns = frozenset()

    @model_validator(mode="after")
    def _a_gate_is_open(self) -> Self:
        if len(self.sealed) == len(TOWNS):
            raise ValueError("all four gates are sealed, so the game is already won")
        return self

    def rule(self) -> Ruling:
        gates, moves = nearest_gates(self.at, self.sealed), next_steps(self.at, self.sealed)
        if self.at in gates:
            topics = "reign.shoggoth_move", "reign.awakening_ritual"
            reason = message("reign.say.shoggoth_leaves", *topics, place=names.place(self.at))
            return Ruling({"ritual": True, "moves": []}, (reason,))
        distance = distances_from(self.at)[gates[0]]
        nearest = message(
            "reign.judge.nearest", "reign.shoggoth_move", gates=tuple(map(names.place, gates)), count=distance
        )
        key = "reign.judge.tie" if len(moves) > 1 else "reign.judge.step"
        return Ruling({"ritual": False, "moves": moves}, (nearest, message(key, moves=tuple(map(names.place, moves)))))


class SummoningOdds(RulesQuestion):
    deck: tuple[Layer, ...] = Field(max_length=MOST_LISTED, fail_fast=True)
    draws: Annotated[Whole, Field(ge=0, le=MOST_DRAWS)]
    cultists: dict[PlaceId, Annotated[Whole, Field(ge=0, le=MOST_CULTISTS)]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _one_of_each_card(self) -> Self:
        for card, copies in Counter(card for layer in self.deck for card in layer).items():
            if copies > 1:
                raise ValueError(f"the deck lists {card!r} more than once")
        return self

    def rule(self) -> Ruling:
        crowded = [place for place, count in self.cultists.items() if count == MOST_CULTISTS]
        odds = summoning_odds(self.deck, self.draws, crowded)
        layers = (
            message(
                "reign.judge.layer",
                "reign.summoning",
                number=number,
                count=len(layer),
                odds=str(odds.places[layer[0]]),
            )
            for number, layer in enumerate(filter(None, self.deck), start=1)
        )
        ritual = message("reign.judge.overflow", "reign.awakening_ritual", odds=str(odds.ritual))
        answer = {
            "odds": {place: str(chance) for place, chance in odds.places.items()},
            "overflow": str(odds.ritual),
        }
        return Ruling(answer, (*layers, ritual))


class Seal(RulesQuestion):
    investigator: Annotated[Investigator, ID]
    at: PlaceId
    clues: dict[Annotated[Town, ID], Annotated[Whole, Field(ge=0, le=BOX.clues_per_town)]] = Field(default_factory=dict)
    sealed: Towns = frozenset()
    yig: StrictBool = False
    mi_go_eye: StrictBool = False

    def rule(self) -> Ruling:
        state = self._as_game()
        seals = sealing.payments(state, town_of(self.at))
        legal = [seal for seal in seals if not sealing.seal_refusal(state, seal)]
        if refusal := None if legal else sealing.seal_refusal(state, seals[0]):
            verdict, checks = refusal.reason, refusal.checks
        else:
            verdict = message("reign.judge.can_seal", *sealing.seal_topics(state), town=names.town(legal[0].town))
            checks = sealing.seal_checks(state, legal[0])
        counts = (message("app.check", label=check.label, have=check.have, need=check.need) for check in checks)
        return Ruling({"legal": bool(legal)}, (verdict, *counts))

    def _as_game(self) -> State:
        partner = next(name for name in INVESTIGATORS if name != self.investigator)
        entrants = Entrant(investigator=self.investigator), Entrant(investigator=partner)
        state = lay_out(Setup(players=entrants, mode="full")).state
        player = replace(state.active, place=self.at, hand=tuple(Counter(self.clues).elements()))
        return replace(
            state,
            players=(player, state.players[1]),
            turn=replace(state.turn, phase="actions"),
            sealed=tuple(self.sealed),
            old_ones=("yig",) if self.yig else (),
            mi_go_eye=self.mi_go_eye,
        )


QUESTIONS: dict[str, type[RulesQuestion]] = {
    "reign.shoggoth_step": ShoggothStep,
    "reign.summoning_odds": SummoningOdds,
    "reign.seal": Seal,
}
