"""Questions about the map."""

from collections.abc import Collection
from functools import cache

from companion.engine.graphs import flood
from companion.games.reign.model.data import BOARD, TOWNS, Town

PLACES = tuple(BOARD.places)
BUS_STOPS = tuple(place for place in PLACES if BOARD.places[place].bus_stop)
GATE_TOWNS: dict[str, Town] = {facts.gate: town for town, facts in BOARD.towns.items()}


@cache
def town_of(place: str) -> Town:
    return BOARD.places[place].town


@cache
def roads_from(place: str) -> tuple[str, ...]:
    return BOARD.places[place].roads


@cache
def places_in(town: Town) -> tuple[str, ...]:
    return tuple(place for place in PLACES if town_of(place) == town)


def open_gates(sealed: Collection[Town]) -> list[str]:
    return [BOARD.towns[town].gate for town in TOWNS if town not in sealed]


@cache
def distances_from(origin: str) -> dict[str, int]:
    return flood([origin], roads_from)
