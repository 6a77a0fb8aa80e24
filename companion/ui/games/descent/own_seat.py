"""What a phone adds to the screen for the seats that it holds."""

from companion.games.descent.model.data import OVERLORD
from companion.games.descent.overlord import deck as overlord_deck
from companion.ui.games.descent.common import Controller
from companion.ui.games.descent.figure_rows import figure_row
from companion.ui.games.descent.heroes.sheet import hero_sheet
from companion.ui.games.descent.overlord.hand import held_cards
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w


def own_heroes(controller: Controller) -> list[Element]:
    """Between turns every hero is listed anyway, and so is the one who acts."""
    state = controller.state
    if not state.full or not (state.turn or state.attack or state.agenda or state.phase == "overlord"):
        return []
    rows = [
        figure_row(controller, hero, controller.shows(hero_sheet, hero.id), f"own-{hero.id}")
        for hero in state.heroes
        if hero.id in controller.access.seats and (state.attack or not state.turn_of(hero.id))
    ]
    return [w.caption(controller.t("seats.your_sheet")), *rows] if rows else []


def own_hand(controller: Controller) -> list[Element]:
    """Uncovered, since nobody else holds this phone. One that is passed round keeps the cover."""
    state = controller.state
    if (
        controller.access.seats != (OVERLORD,)
        or controller.access.hosts
        or state.automated
        or overlord_deck.is_physical(state)
    ):
        return []
    return [w.caption(controller.t("seats.your_hand")), *held_cards(controller)] if state.overlord.hand_size else []
