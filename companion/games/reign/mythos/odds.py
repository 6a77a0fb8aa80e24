"""Exact odds, from what the players know."""

from collections.abc import Collection
from fractions import Fraction

from companion.engine.decks import Layers, draw_odds, odds_of_any
from companion.engine.frozen import frozen
from companion.games.reign.cards.drawing import with_turn_drawn
from companion.games.reign.model import tasks
from companion.games.reign.model.board import town_of
from companion.games.reign.model.data import CARDS_PER_TURN, MOST_CULTISTS
from companion.games.reign.model.state import State


@frozen
class SummoningOdds:
    places: dict[str, Fraction]
    ritual: Fraction
    """The chance that some card drawn names a location that is already full."""


def summoning_odds(layers: Layers, draws: int, crowded: Collection[str]) -> SummoningOdds:
    marked = ((len(layer), sum(card in crowded for card in layer)) for layer in layers)
    return SummoningOdds(draw_odds(layers, draws), odds_of_any(marked, draws))


def next_summoning(state: State) -> SummoningOdds:
    """The odds for the rest of this phase or else the next one, unless Evil Stirs comes first."""
    waiting = sum(isinstance(task, tasks.DrawSummoning) and task.purpose == "summoning" for task in state.agenda)
    draws = waiting or (0 if state.skip_summoning else state.level)
    reshuffled = [card for card in state.summoning.discard if not waiting or card not in state.turn.revealed]
    crowded = [
        place
        for place, count in state.cultists.items()
        if count == MOST_CULTISTS and town_of(place) != state.elder_sign
    ]
    return summoning_odds([*(layer.cards for layer in state.summoning.layers), reshuffled], draws, crowded)


def evil_stirs_odds(state: State) -> Fraction:
    """The chance that the next two player cards hold at least one Evil Stirs."""
    deck = with_turn_drawn(state) if not state.full and state.turn.cards_drawn else state.deck
    known = ((1, int(card == "evil_stirs")) for card in deck.known)
    return odds_of_any((*known, *((pile.size, pile.evil) for pile in deck.settled().piles)), CARDS_PER_TURN)
