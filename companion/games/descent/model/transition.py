"""The changes of state that many rules make."""

from typing import Unpack

from companion.engine.frozen import Fields, replace, with_fields
from companion.engine.messages import Message, term
from companion.engine.transition import BaseTransition
from companion.games.descent.model.data import OVERLORD, Token
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import (
    Activation,
    Attack,
    Ending,
    Hero,
    Monster,
    OncePerTurn,
    Overlord,
    Progress,
    State,
    Turn,
)
from companion.games.descent.model.tasks import Task


class Transition(BaseTransition[State, Task]):
    def confide(self, seat: str, line: Message) -> None:
        self.narration.append(replace(line, secret_of=seat))

    def set_overlord(self, **changes: Unpack[Fields[Overlord]]) -> None:
        self.state = replace(self.state, overlord=with_fields(self.state.overlord, changes))

    def set_progress(self, **changes: Unpack[Fields[Progress]]) -> None:
        self.state = replace(self.state, progress=with_fields(self.state.progress, changes))

    def set_turn(self, **changes: Unpack[Fields[Turn]]) -> None:
        assert self.state.turn
        self.state = replace(self.state, turn=with_fields(self.state.turn, changes))

    def set_activation(self, **changes: Unpack[Fields[Activation]]) -> None:
        assert self.state.activation
        self.state = replace(self.state, activation=with_fields(self.state.activation, changes))

    def set_attack(self, **changes: Unpack[Fields[Attack]]) -> None:
        assert self.state.attack
        self.state = replace(self.state, attack=with_fields(self.state.attack, changes))

    def change(self, who: FigureId, **changes: Unpack[Fields[Hero | Monster]]) -> None:
        self.put(with_fields(self.state.figure(who), changes))

    def set_tokens(self, who: FigureId, token: Token, count: int) -> None:
        match token:
            case "burn":
                self.change(who, burn=count)
            case "poison":
                self.change(who, poison=count)
            case "stun":
                self.change(who, stun=count)
            case "web":
                self.change(who, web=count)

    def put(self, figure: Hero | Monster) -> None:
        state, who = self.state, figure.id
        if isinstance(figure, Hero):
            self.state = replace(state, heroes=tuple([figure if old.id == who else old for old in state.heroes]))
        else:
            self.state = replace(state, monsters=tuple([figure if old.id == who else old for old in state.monsters]))

    def add_threat(self, change: int) -> None:
        self.set_overlord(threat=max(0, self.state.overlord.threat + change))

    def add_coins(self, who: FigureId, change: int) -> None:
        self.change(who, coins=max(0, self.state.hero(who).coins + change))

    def mark_done(self, what: OncePerTurn) -> None:
        if self.state.turn and not self.state.turn.has_done(what):
            self.set_turn(done=(*self.state.turn.done, what))

    def count_roll(self, key: str) -> None:
        self.set(rolls={**self.state.rolls, key: self.state.rolls.get(key, 0) + 1})

    def end(self, ending: Ending) -> None:
        if not self.state.ending:
            self.set(ending=ending)
            self.say(f"descent.ending.{ending}", "descent.objective")
            if self.state.automated:
                # Its reasons name the cards that it holds, so undoing the end is noted like any other glimpse.
                self.confide(OVERLORD, term("descent.ui.reasons"))
