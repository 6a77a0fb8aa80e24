"""The changes of state that many rules make."""

from typing import Unpack

from companion.engine.frozen import Fields, replace, with_fields
from companion.engine.messages import Message, message
from companion.engine.transition import BaseTransition
from companion.games.lcg.model import names
from companion.games.lcg.model.data import Side
from companion.games.lcg.model.state import Domain, Ending, Piece, Player, State, Story
from companion.games.lcg.model.tasks import Task


def ending_text(state: State) -> Message:
    assert state.winner is not None
    topic = "lcg.draw_phase" if state.ending == "deck" else "lcg.objective"
    return message(f"lcg.ending.{state.ending}", topic, player=names.player(state, state.winner))


class Transition(BaseTransition[State, Task]):
    def name(self, side: Side) -> names.Name:
        return names.player(self.state, side)

    def new_id(self, prefix: str) -> str:
        self.set(serial=self.state.serial + 1)
        return f"{prefix}{self.state.serial}"

    def set_player(self, side: Side, **changes: Unpack[Fields[Player]]) -> None:
        first, second = self.state.players
        players = (first, with_fields(second, changes)) if side else (with_fields(first, changes), second)
        self.state = replace(self.state, players=players)

    def set_domain(self, side: Side, index: int, domain: Domain) -> None:
        domains = self.state.players[side].domains
        self.set_player(side, domains=(*domains[:index], domain, *domains[index + 1 :]))

    def set_piece(self, piece_id: str, /, **changes: Unpack[Fields[Piece]]) -> None:
        self.set(pieces=tuple([with_fields(old, changes) if old.id == piece_id else old for old in self.state.pieces]))

    def set_story(self, story: str, /, **changes: Unpack[Fields[Story]]) -> None:
        self.set(stories=tuple([with_fields(old, changes) if old.id == story else old for old in self.state.stories]))

    def discard(self, owner: Side, card: str) -> None:
        self.set_player(owner, discard=(*self.state.players[owner].discard, card))

    def end(self, ending: Ending, winner: Side) -> None:
        if not self.state.ending:
            self.set(ending=ending, winner=winner)
            self.narration.append(ending_text(self.state))
