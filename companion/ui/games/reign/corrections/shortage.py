"""Playing on after a defeat for want of figures, which a stale count may have caused."""

import flet as ft

from companion.games.reign.model import names
from companion.games.reign.model.commands import PlayOn, PutShoggoth
from companion.games.reign.model.data import BOX
from companion.ui.games.reign import appearance
from companion.ui.games.reign.common import Controller
from companion.ui.games.reign.corrections.counters import cultists_sheet
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def play_on_button(controller: Controller) -> Element:
    """While the supply is still empty it asks first, since the figure that is owed would never be placed."""
    tap = controller.opens(_shortage_sheet) if _is_short(controller) else controller.sends(PlayOn())
    return w.button(controller.t("reign.ui.play_on"), tap, "play-on", ft.Icons.GAVEL, quiet=True)


def _is_short(controller: Controller) -> bool:
    state = controller.state
    if state.ending == "no_shoggoths":
        return len(state.shoggoths) >= BOX.shoggoths
    return state.ending == "no_cultists" and state.cultist_supply <= 0


def _shortage_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    if state.ending == "no_shoggoths":
        title = t("reign.ui.which_shoggoth_is_gone")
        rows = [
            w.list_row(
                t.text(names.place(place)),
                "",
                controller.session.tap(controller.send_each, (PutShoggoth(origin=place, to=None), PlayOn())),
                f"gone-{place}",
                appearance.SHOGGOTH,
            )
            for place in dict.fromkeys(state.shoggoths)
        ]
    else:
        title = t("reign.ui.play_on")
        rows = [
            w.list_row(
                t("reign.ui.correct_cultists_first"), "", controller.opens(cultists_sheet), "cultists", ft.Icons.EDIT
            )
        ]
    label = t("reign.ui.play_on_short" if _is_short(controller) else "reign.ui.play_on")
    return Sheet(
        title, rows, [w.button(label, controller.sends(PlayOn()), "play-on-anyway", quiet=True)], ft.Icons.GAVEL
    )
