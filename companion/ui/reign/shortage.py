"""Playing on after a defeat for want of figures, which a stale count may have caused."""

import flet as ft

from companion.games.reign import names
from companion.games.reign.commands import PlayOn, PutShoggoth
from companion.games.reign.data import BOX
from companion.ui import widgets as w
from companion.ui.reign import look
from companion.ui.reign.common import Game
from companion.ui.reign.corrections import cultists_sheet
from companion.ui.sheets import Sheet


def play_on_button(game: Game) -> ft.Control:
    """While the supply is still empty it asks first, since the figure that is owed would never be placed."""
    tap = game.opens(_shortage_sheet) if _is_short(game) else game.sends(PlayOn())
    return w.button(game.t("reign.ui.play_on"), tap, "play-on", ft.Icons.GAVEL, quiet=True)


def _is_short(game: Game) -> bool:
    state = game.state
    if state.ending == "no_shoggoths":
        return len(state.shoggoths) >= BOX.shoggoths
    return state.ending == "no_cultists" and state.cultist_supply <= 0


def _shortage_sheet(game: Game) -> Sheet:
    t, state = game.t, game.state
    if state.ending == "no_shoggoths":
        title = t("reign.ui.which_shoggoth_is_gone")
        rows = [
            w.list_row(
                t.text(names.place(place)),
                "",
                game.session.tap(game.send_each, (PutShoggoth(origin=place, to=None), PlayOn())),
                f"gone-{place}",
                look.SHOGGOTH,
            )
            for place in dict.fromkeys(state.shoggoths)
        ]
    else:
        title = t("reign.ui.play_on")
        rows = [
            w.list_row(t("reign.ui.correct_cultists_first"), "", game.opens(cultists_sheet), "cultists", ft.Icons.EDIT)
        ]
    label = t("reign.ui.play_on_short" if _is_short(game) else "reign.ui.play_on")
    return Sheet(title, rows, [w.button(label, game.sends(PlayOn()), "play-on-anyway", quiet=True)], ft.Icons.GAVEL)
