"""The changes of state that many rules make."""

from typing import cast

from companion.engine.frozen import replace, toggled
from companion.engine.transition import BaseTransition
from companion.games.reign.model import tasks
from companion.games.reign.model.data import TOWNS, Card, Relic
from companion.games.reign.model.state import Ending, OncePerTurn, Player, State, Turn


class Transition(BaseTransition[State, tasks.Task]):
    def insert(self, index: int, task: tasks.Task) -> None:
        agenda = self.state.agenda
        self.state = replace(self.state, agenda=(*agenda[:index], task, *agenda[index:]))

    def end(self, ending: Ending) -> None:
        self.state = replace(self.state, ending=ending)
        self.say(f"reign.ending.{ending}", "reign.objective" if ending == "sealed" else "reign.losing")

    def set_turn(self, turn: Turn) -> None:
        self.state = replace(self.state, turn=turn)

    def set_player(self, seat: int, player: Player) -> None:
        players = self.state.players
        self.state = replace(self.state, players=(*players[:seat], player, *players[seat + 1 :]))

    def add_actions(self, change: int) -> None:
        turn = self.state.turn
        self.state = replace(self.state, turn=replace(turn, actions_left=max(0, turn.actions_left + change)))

    def use(self, ability: OncePerTurn) -> None:
        if ability not in self.state.turn.used:
            self.set_turn(replace(self.state.turn, used=(*self.state.turn.used, ability)))

    def add_cultists(self, place: str, change: int) -> None:
        count = self.state.cultists_at(place) + change
        self.state = replace(self.state, cultists={**self.state.cultists, place: count})

    def move_shoggoth(self, origin: str | None, to: str | None) -> None:
        shoggoths = list(self.state.shoggoths)
        if origin:
            shoggoths.remove(origin)
        if to:
            shoggoths.append(to)
        self.state = replace(self.state, shoggoths=tuple(sorted(shoggoths)))

    def add_card(self, seat: int, *cards: Card) -> None:
        player = self.state.players[seat]
        self.set_player(seat, replace(player, hand=tuple(sorted(player.hand + cards))))

    def remove_card(self, seat: int, card: Card) -> None:
        player = self.state.players[seat]
        index = player.hand.index(card)
        self.set_player(seat, replace(player, hand=player.hand[:index] + player.hand[index + 1 :]))

    def count_discard(self, card: Card, change: int) -> None:
        """Nothing brings a relic back, so a discarded one counts as spent."""
        state = self.state
        if card in TOWNS:
            self.state = replace(state, discard={**state.discard, card: state.discard[card] + change})
        else:
            spent = toggled(state.spent_relics, cast(Relic, card), change > 0)
            self.state = replace(state, spent_relics=spent)

    def discard(self, seat: int, card: Card) -> None:
        self.remove_card(seat, card)
        self.count_discard(card, 1)

    def check_hand(self, seat: int) -> None:
        """The limit holds at all times, but a card is resolved before a relic can be played (p. 8)."""
        player = self.state.players[seat]
        if len(player.hand) > player.side.hand_limit:
            agenda = self.state.agenda
            breaks = (index for index, task in enumerate(agenda) if is_break(task))
            self.insert(next(breaks, len(agenda)), tasks.HandLimit(seat))


def is_break(task: tasks.Task) -> bool:
    """Whether no card is half resolved when this task comes up."""
    if isinstance(task, tasks.DrawSummoning):
        return task.purpose == "summoning"
    return isinstance(task, tasks.Pause | tasks.HandLimit | tasks.EndTurn)
