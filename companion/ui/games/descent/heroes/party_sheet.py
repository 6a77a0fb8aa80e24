"""Adding, dropping or swapping a hero in mid-quest."""

import flet as ft

from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.options import MOST_HEROES
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.cards.text import card_text
from companion.ui.games.descent.common import Controller, offer
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def party_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    body: list[Element] = [w.text(t("descent.hint.party"), theme.LABEL, theme.MUTED)]
    body += (
        w.list_row(t.text(names.called(state, hero)), "", controller.opens(_member_sheet, hero.id), f"member-{hero.id}")
        for hero in state.heroes
    )
    if len(state.heroes) < MOST_HEROES:
        body.append(w.button(t("descent.ui.add_hero"), controller.opens(_free_sheets, None), "add-hero", ft.Icons.ADD))
    return Sheet(t("descent.ui.party"), body, shape=ft.Icons.GROUP, colour=appearance.PALETTE.accent)


def _member_sheet(controller: Controller, who: FigureId) -> Sheet:
    t, swap = controller.t, controller.opens(_free_sheets, who)
    rows = [
        w.list_row(t("descent.ui.swap_hero"), t("descent.ui.swap_detail"), swap, "swap-hero", ft.Icons.SWAP_HORIZ),
        offer(controller, c.DropHero(hero=who), "drop-hero", t("descent.ui.drop_hero"), shape=ft.Icons.PERSON_REMOVE),
    ]
    return Sheet(t.text(names.who(controller.state, who)), rows, shape=ft.Icons.PERSON)


def _free_sheets(controller: Controller, replacing: str | None) -> Sheet:
    t, taken = controller.t, {hero.card for hero in controller.state.heroes}
    rows = [
        w.list_row(
            t.text(names.of(sheet)),
            card_text(t, sheet),
            controller.sends(c.SwapHero(hero=replacing, card=sheet.id) if replacing else c.AddHero(card=sheet.id)),
            f"pick-{sheet.id}",
        )
        for sheet in controller.state.cards.heroes.values()
        if sheet.id not in taken
    ]
    return Sheet(t("descent.ui.swap_hero" if replacing else "descent.ui.add_hero"), rows, tall=True)
