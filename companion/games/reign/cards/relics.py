"""When a relic may be played, and what follows (p. 8). relic_effects.py has the twelve cards."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from companion.engine.commands import shared
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.reign.cards.relic_effects import has_no_use
from companion.games.reign.model import names, tasks
from companion.games.reign.model.commands import PlayRelic
from companion.games.reign.model.data import BOX, RELICS, TOWNS, Card, Relic
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition, is_break


def relic_refusal(state: State, command: PlayRelic) -> Refusal | None:
    player, card = state.players[command.seat], names.card(command.relic)
    waiting = state.agenda[0] if state.agenda else None
    if state.full and command.relic not in player.hand:
        return impossible("reign.no.not_held", "reign.relics", player=player.called, card=card)
    if waiting and not is_break(waiting) and not _about_to_draw(state, waiting):
        # Cards on their way off the deck would be lost to a Book of Shadow played among them.
        stuck = isinstance(waiting, tasks.DrawCards | tasks.ArrangeTop | tasks.Begin) or state.turn.phase == "setup"
        return (impossible if stuck else forbidden)("reign.no.mid_card", "reign.relics")
    if state.full and state.deck.drawn:
        return impossible("reign.no.mid_card", "reign.relics")
    if command.relic in state.spent_relics:
        return forbidden("reign.no.spent", "reign.relics", card=card)
    own_turn = command.seat == state.turn.seat
    if state.in_force("yog_sothoth") and not own_turn:
        return forbidden("reign.no.yog_sothoth", "reign.yog_sothoth", player=state.active.called)
    if has_no_use(state, command.seat, command.relic) and not (own_turn and player.is_insane("magician")):
        return forbidden(f"reign.no_use.{command.relic}", f"reign.{command.relic}")
    return None


def _about_to_draw(state: State, task: tasks.Task) -> bool:
    return isinstance(task, tasks.DrawCards) and task.purpose == "turn" and not state.deck.drawn


def play_relic(transition: Transition, command: PlayRelic) -> None:
    player = transition.state.players[command.seat]
    if transition.state.full:
        transition.remove_card(command.seat, command.relic)
    transition.count_discard(command.relic, 1)
    if command.seat == transition.state.turn.seat:
        transition.use("relic")
    transition.say("reign.say.relic", f"reign.{command.relic}", player=player.called, card=names.card(command.relic))
    if command.relic not in BOX.relics_without_roll and not player.is_insane("magician"):
        transition.then(tasks.Roll(command.seat, "relic"))
    transition.then(tasks.AimRelic(command.seat, command.relic))


def relics_to_try(state: State) -> list[PlayRelic]:
    full = state.full
    plays: list[PlayRelic] = []
    for seat, player in enumerate(state.players):
        plays += _plays(seat, player.hand if full else RELICS)
    return plays


@lru_cache(maxsize=1024)
def _plays(seat: int, cards: tuple[Card, ...]) -> tuple[PlayRelic, ...]:
    return tuple([shared(PlayRelic, seat=seat, relic=cast(Relic, card)) for card in cards if card not in TOWNS])


def playable_relics(state: State) -> Iterator[PlayRelic]:
    return (command for command in relics_to_try(state) if not relic_refusal(state, command))
