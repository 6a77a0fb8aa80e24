"""The changes of state that many rules make."""

from typing import Any

from companion.engine import agenda
from companion.engine.frozen import replace
from companion.engine.messages import Message, message
from companion.games.lcg.model import names
from companion.games.lcg.model.data import Side
from companion.games.lcg.model.state import Domain, Ending, State


def ending_text(state: State) -> Message:
    assert state.winner is not None
    topic = "lcg.draw_phase" if state.ending == "deck" else "lcg.objective"
    return message(f"lcg.ending.{state.ending}", topic, player=names.player(state, state.winner))


class Transition(agenda.Transition[State]):
    def name(self, side: Side) -> names.Name:
        return names.player(self.state, side)

    def new_id(self, prefix: str) -> str:
        self.set(serial=self.state.serial + 1)
        return f"{prefix}{self.state.serial}"

    def set_player(self, side: Side, **changes: Any) -> None:
        first, second = self.state.players
        self.set(players=(first, replace(second, **changes)) if side else (replace(first, **changes), second))

    def set_domain(self, side: Side, index: int, domain: Domain) -> None:
        domains = self.state.players[side].domains
        self.set_player(side, domains=(*domains[:index], domain, *domains[index + 1 :]))

    def set_piece(self, piece: str, /, **changes: Any) -> None:
        self.set(pieces=tuple([replace(old, **changes) if old.id == piece else old for old in self.state.pieces]))

    def set_story(self, story: str, /, **changes: Any) -> None:
        self.set(stories=tuple(replace(old, **changes) if old.id == story else old for old in self.state.stories))

    def discard(self, owner: Side, card: str) -> None:
        self.set_player(owner, discard=(*self.state.players[owner].discard, card))

    def end(self, ending: Ending, winner: Side) -> None:
        if not self.state.ending:
            self.set(ending=ending, winner=winner)
            self.narration.append(ending_text(self.state))
