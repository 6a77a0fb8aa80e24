"""Telling the app that a Shoggoth was defeated, moved or placed."""

import flet as ft

from companion.games.reign import names
from companion.games.reign.commands import DefeatShoggoth, PutShoggoth
from companion.games.reign.data import BOX
from companion.games.reign.shoggoths import next_steps
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.reign.common import Game
from companion.ui.reign.look import SHOGGOTH
from companion.ui.reign.map import place_sheet
from companion.ui.sheets import Sheet


def heading_for(game: Game, place: str) -> str:
    steps = next_steps(place, game.state.sealed)
    if not steps:
        return game.t("reign.ui.next_ritual")
    return game.t("reign.ui.next_step", places=" / ".join(game.t.text(names.place(step)) for step in steps))


def shoggoths_sheet(game: Game) -> Sheet:
    t, shoggoths = game.t, game.state.shoggoths
    rows = [
        w.list_row(
            t.text(names.place(place)),
            heading_for(game, place),
            game.opens(shoggoth_sheet, place),
            f"shoggoth-{place}",
            SHOGGOTH,
        )
        for place in shoggoths
    ]
    if len(shoggoths) < BOX.shoggoths:
        rows.append(
            w.button(
                t("reign.ui.add_shoggoth"),
                game.opens(_destination_sheet, None),
                "add-shoggoth",
                ft.Icons.ADD,
                quiet=True,
            )
        )
    return Sheet(t("reign.topic.shoggoths"), rows, shape=SHOGGOTH, colour=theme.DANGER)


def shoggoth_sheet(game: Game, place: str) -> Sheet:
    t = game.t
    rows = [
        w.list_row(
            t("reign.ui.shoggoth_moved"), "", game.opens(_destination_sheet, place), "move-shoggoth", ft.Icons.OPEN_WITH
        ),
        w.list_row(
            t("reign.ui.shoggoth_removed"),
            "",
            game.sends(PutShoggoth(origin=place, to=None)),
            "remove-shoggoth",
            ft.Icons.CLOSE,
        ),
    ]
    if not game.state.full and game.may_send(DefeatShoggoth(at=place)):
        defeat = game.sends(DefeatShoggoth(at=place))
        rows.insert(
            0,
            w.list_row(
                t("reign.ui.shoggoth_defeated"), t("reign.ui.earns_relic"), defeat, "defeat-shoggoth", ft.Icons.SHIELD
            ),
        )
    return Sheet(t("reign.ui.shoggoth_at", place=names.place(place)), rows, shape=SHOGGOTH, colour=theme.DANGER)


def _destination_sheet(game: Game, origin: str | None) -> Sheet:
    return place_sheet(game, game.t("reign.ui.where_to"), lambda to: game.sends(PutShoggoth(origin=origin, to=to)))
