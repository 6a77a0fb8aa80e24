"""Who plays: new names, a swap of sides, and a player who is out."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.engine.commands import Command
from companion.engine.frozen import LONGEST_NAME
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.data import Side, other
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.common import Controller, own_sides, player
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


@dataclass
class _Form:
    typed: dict[Side, str]
    """Only the names that have been typed in, so that another phone's change to the rest stands."""
    takes_over: bool = False


def players_row(controller: Controller) -> Element:
    title, detail = controller.t("lcg.ui.names"), controller.t("lcg.ui.players_detail")
    return w.list_row(title, detail, controller.opens(_players_sheet, _Form({})), "names", ft.Icons.PERSON)


def _players_sheet(controller: Controller, form: _Form) -> Sheet:
    t, session, players = controller.t, controller.session, controller.state.players
    fields = [
        w.text_field(
            t("lcg.name.player", number=side + 1),
            form.typed.get(side, players[side].name),
            partial(form.typed.__setitem__, side),
        )
        for side in own_sides(controller)
    ]
    flip = session.tap(setattr, form, "takes_over", not form.takes_over)
    title, detail = t("lcg.ui.takes_over"), t("lcg.ui.takes_over_detail")
    body = [el.Container(), *fields, w.switch_row(title, detail, form.takes_over, flip, "takes-over", PALETTE)]
    if not (controller.access.barred(c.SwapPlayers()) or controller.refusal(c.SwapPlayers())):
        swap = controller.sends(c.SwapPlayers())
        body.append(w.list_row(t("lcg.ui.swap"), t("lcg.ui.swap_detail"), swap, "swap", ft.Icons.SWAP_VERT))
    done = w.main_button(t("lcg.ui.save"), "", session.tap(_save, controller, form), PALETTE, id="save")
    return Sheet(t("lcg.ui.names"), body, [done])


def _save(controller: Controller, form: _Form) -> None:
    renames = [
        c.Rename(side=side, name=name[:LONGEST_NAME], takes_over=form.takes_over)
        for side, name in sorted(form.typed.items())
        if name != controller.state.players[side].name
    ]
    controller.send_each(renames) if renames else controller.close_sheets()


def concede_sheet(controller: Controller) -> Sheet:
    return _loser_sheet(
        controller, controller.t("lcg.ui.concede"), controller.t("lcg.ui.who_concedes"), c.Concede, "concede"
    )


def deck_out_sheet(controller: Controller) -> Sheet:
    return _loser_sheet(
        controller, controller.t("lcg.ui.deck_out"), controller.t("lcg.ui.whose_deck"), c.DeckOut, "empty"
    )


def _loser_sheet(
    controller: Controller, title: str, question: str, loses: type[c.Concede | c.DeckOut], id: str
) -> Sheet:
    def key(side: Side) -> Element:
        command: Command = loses(side=side)
        winner = controller.t("lcg.ui.would_win", player=player(controller, other(side)))
        return w.button(
            player(controller, side), controller.sends(command), f"{id}-{side}", detail=winner, colour=theme.DANGER
        )

    return Sheet(title, [w.text(question)], [w.even_row(list(map(key, own_sides(controller))))])
