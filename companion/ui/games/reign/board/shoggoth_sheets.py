"""Telling the app that a Shoggoth was defeated, moved or placed."""

import flet as ft

from companion.games.reign.model import names
from companion.games.reign.model.commands import DefeatShoggoth, PutShoggoth
from companion.games.reign.model.data import BOX
from companion.games.reign.mythos.shoggoths import next_steps
from companion.ui import theme
from companion.ui.games.reign.appearance import SHOGGOTH
from companion.ui.games.reign.board.map import place_sheet
from companion.ui.games.reign.common import Controller
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def heading_for(controller: Controller, place: str) -> str:
    steps = next_steps(place, controller.state.sealed)
    if not steps:
        return controller.t("reign.ui.next_ritual")
    return controller.t("reign.ui.next_step", places=" / ".join(controller.t.text(names.place(step)) for step in steps))


def shoggoths_sheet(controller: Controller) -> Sheet:
    t, shoggoths = controller.t, controller.state.shoggoths
    rows = [
        w.list_row(
            t.text(names.place(place)),
            heading_for(controller, place),
            controller.opens(shoggoth_sheet, place),
            f"shoggoth-{place}",
            SHOGGOTH,
        )
        for place in shoggoths
    ]
    if len(shoggoths) < BOX.shoggoths:
        rows.append(
            w.button(
                t("reign.ui.add_shoggoth"),
                controller.opens(_destination_sheet, None),
                "add-shoggoth",
                ft.Icons.ADD,
                quiet=True,
            )
        )
    return Sheet(t("reign.topic.shoggoths"), rows, shape=SHOGGOTH, colour=theme.DANGER)


def shoggoth_sheet(controller: Controller, place: str) -> Sheet:
    t = controller.t
    rows = [
        w.list_row(
            t("reign.ui.shoggoth_moved"),
            "",
            controller.opens(_destination_sheet, place),
            "move-shoggoth",
            ft.Icons.OPEN_WITH,
        ),
        w.list_row(
            t("reign.ui.shoggoth_removed"),
            "",
            controller.sends(PutShoggoth(origin=place, to=None)),
            "remove-shoggoth",
            ft.Icons.CLOSE,
        ),
    ]
    if not controller.state.full and controller.may_send(DefeatShoggoth(at=place)):
        defeat = controller.sends(DefeatShoggoth(at=place))
        rows.insert(
            0,
            w.list_row(
                t("reign.ui.shoggoth_defeated"), t("reign.ui.earns_relic"), defeat, "defeat-shoggoth", ft.Icons.SHIELD
            ),
        )
    return Sheet(t("reign.ui.shoggoth_at", place=names.place(place)), rows, shape=SHOGGOTH, colour=theme.DANGER)


def _destination_sheet(controller: Controller, origin: str | None) -> Sheet:
    return place_sheet(
        controller, controller.t("reign.ui.where_to"), lambda to: controller.sends(PutShoggoth(origin=origin, to=to))
    )
