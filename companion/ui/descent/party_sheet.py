"""Adding, dropping or swapping a hero in mid-quest."""

import flet as ft

from companion.games.descent import commands as c
from companion.games.descent import names
from companion.games.descent.options import MOST_HEROES
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.card_text import card_text
from companion.ui.descent.common import Game, offer
from companion.ui.sheets import Sheet


def party_sheet(game: Game) -> Sheet:
    t, state = game.t, game.state
    body: list[ft.Control] = [w.text(t("descent.hint.party"), theme.LABEL, theme.MUTED)]
    body += (
        w.list_row(t.text(names.called(state, hero)), "", game.opens(_member_sheet, hero.id), f"member-{hero.id}")
        for hero in state.heroes
    )
    if len(state.heroes) < MOST_HEROES:
        body.append(w.button(t("descent.ui.add_hero"), game.opens(_free_sheets, None), "add-hero", ft.Icons.ADD))
    return Sheet(t("descent.ui.party"), body, shape=ft.Icons.GROUP, colour=look.PALETTE.accent)


def _member_sheet(game: Game, who: str) -> Sheet:
    t, swap = game.t, game.opens(_free_sheets, who)
    rows = [
        w.list_row(t("descent.ui.swap_hero"), t("descent.ui.swap_detail"), swap, "swap-hero", ft.Icons.SWAP_HORIZ),
        offer(game, c.DropHero(hero=who), "drop-hero", t("descent.ui.drop_hero"), shape=ft.Icons.PERSON_REMOVE),
    ]
    return Sheet(t.text(names.who(game.state, who)), rows, shape=ft.Icons.PERSON)


def _free_sheets(game: Game, replacing: str | None) -> Sheet:
    t, taken = game.t, {hero.card for hero in game.state.heroes}
    rows = [
        w.list_row(
            t.text(names.of(sheet)),
            card_text(t, sheet),
            game.sends(c.SwapHero(hero=replacing, card=sheet.id) if replacing else c.AddHero(card=sheet.id)),
            f"pick-{sheet.id}",
        )
        for sheet in game.state.cards.heroes.values()
        if sheet.id not in taken
    ]
    return Sheet(t("descent.ui.swap_hero" if replacing else "descent.ui.add_hero"), rows, tall=True)
