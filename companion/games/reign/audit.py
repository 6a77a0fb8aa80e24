"""Counting every card and figure, so that a damaged save is caught before anyone plays on it."""

from collections import Counter

from companion.engine.game import require
from companion.games.reign.dispatch import AGENDA
from companion.games.reign.model import tasks
from companion.games.reign.model.board import PLACES
from companion.games.reign.model.data import BOX, RELICS, SLOTS_BEFORE_CTHULHU, TOWNS
from companion.games.reign.model.state import State


def audit(state: State) -> None:
    _audit_parts(state)
    if state.recap:
        _audit_parts(state.recap.opening)
    require(bool(state.ending or not state.agenda or AGENDA.pending(state)), "the agenda")


def _audit_parts(state: State) -> None:
    deck, summoning = state.deck, state.summoning
    places = [task.where for task in state.agenda if isinstance(task, tasks.PlaceCultists)]
    seats = [state.turn.seat, *places, *(task.seat for task in state.agenda if isinstance(task, tasks.ForSeat))]
    require(all(seat < len(state.players) for seat in seats if isinstance(seat, int)), "the seats")
    require(len(set(state.seat_ids)) == len(state.players), "the seats")
    require(sorted(summoning.cards + summoning.discard) == sorted(PLACES), "the summoning cards")
    require(all(layer.cards for layer in summoning.layers), "the summoning deck")
    require(len(state.shoggoths) <= BOX.shoggoths, "the Shoggoths")
    # Azathoth can ask for more cultists than there are, which ends the game.
    require(state.cultist_supply >= 0 or state.ending is not None, "the cultists")
    require(len(set(state.sealed)) == len(state.sealed), "the seals")
    require(state.elder_sign in (None, *state.sealed), "the Elder Sign")
    require(len(set(state.old_ones)) == len(state.old_ones), "the Old Ones")
    require(len(state.old_ones) <= SLOTS_BEFORE_CTHULHU + ("cthulhu" in state.old_ones), "the Old Ones")
    require(all(pile.evil <= pile.size > 0 for pile in deck.piles), "the piles")
    require(0 <= deck.evil_left <= min(deck.size, BOX.evil_stirs), "the Evil Stirs cards")
    require(all(len(tally) == len(TOWNS) for tally in (deck.clues, state.discard, state.boxed)), "the clues")
    if state.full:
        _audit_player_cards(state)


def _audit_player_cards(state: State) -> None:
    deck = state.deck
    cards = Counter[str](card for player in state.players for card in player.hand)
    for more in (deck.clues, state.discard, state.boxed, deck.known, deck.drawn):
        cards.update(more)
    cards.update(state.unseen_relics + state.spent_relics)
    require(all(cards[town] == BOX.clues_per_town for town in TOWNS), "the clues")
    require(all(cards[relic] == 1 for relic in RELICS) and state.relic_pile >= 0, "the relics")
    unseen = deck.size - len(deck.known) - (deck.evil_left - deck.known.count("evil_stirs"))
    require(unseen == sum(deck.clues.values()) + deck.relics, "the player deck")
