"""What a phone adds to the screen for the seats that it holds."""

import flet as ft

from companion.games.descent import overlord_deck
from companion.games.descent.data import OVERLORD
from companion.ui import widgets as w
from companion.ui.descent.common import Game
from companion.ui.descent.figure_rows import figure_row
from companion.ui.descent.hand import held_cards
from companion.ui.descent.hero_sheet import hero_sheet


def own_heroes(game: Game) -> list[ft.Control]:
    """Between turns every hero is listed anyway, and so is the one who acts."""
    state = game.state
    if not state.full or not (state.turn or state.attack or state.agenda or state.phase == "overlord"):
        return []
    rows = [
        figure_row(game, hero, game.shows(hero_sheet, hero.id), f"own-{hero.id}")
        for hero in state.heroes
        if hero.id in game.table.seats and (state.attack or not state.turn_of(hero.id))
    ]
    return [w.caption(game.t("seats.your_sheet")), *rows] if rows else []


def own_hand(game: Game) -> list[ft.Control]:
    """Uncovered, since nobody else holds this phone. One that is passed round keeps the cover."""
    state = game.state
    if game.table.seats != (OVERLORD,) or game.table.hosts or state.automated or overlord_deck.is_physical(state):
        return []
    return [w.caption(game.t("seats.your_hand")), *held_cards(game)] if state.overlord.hand_size else []
