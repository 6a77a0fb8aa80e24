"""Who plays: new names, a swap of sides, and a player who is out."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.engine.commands import Command
from companion.engine.records import LONGEST_NAME
from companion.games.lcg import commands as c
from companion.games.lcg.data import Side, other
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.lcg.common import Game, own_sides, player
from companion.ui.lcg.look import PALETTE
from companion.ui.sheets import Sheet


@dataclass
class _Form:
    typed: dict[Side, str]
    """Only the names that have been typed in, so that another phone's change to the rest stands."""
    takes_over: bool = False


def players_row(game: Game) -> ft.Control:
    title, detail = game.t("lcg.ui.names"), game.t("lcg.ui.players_detail")
    return w.list_row(title, detail, game.opens(_players_sheet, _Form({})), "names", ft.Icons.PERSON)


def _players_sheet(game: Game, form: _Form) -> Sheet:
    t, session, players = game.t, game.session, game.state.players
    fields = [
        w.text_field(
            t("lcg.name.player", number=side + 1),
            form.typed.get(side, players[side].name),
            partial(form.typed.__setitem__, side),
        )
        for side in own_sides(game)
    ]
    flip = session.tap(setattr, form, "takes_over", not form.takes_over)
    title, detail = t("lcg.ui.takes_over"), t("lcg.ui.takes_over_detail")
    body = [el.Container(), *fields, w.switch_row(title, detail, form.takes_over, flip, "takes-over", PALETTE)]
    if not (game.table.barred(c.SwapPlayers()) or game.refusal(c.SwapPlayers())):
        swap = game.sends(c.SwapPlayers())
        body.append(w.list_row(t("lcg.ui.swap"), t("lcg.ui.swap_detail"), swap, "swap", ft.Icons.SWAP_VERT))
    done = w.main_button(t("lcg.ui.save"), "", session.tap(_save, game, form), PALETTE, id="save")
    return Sheet(t("lcg.ui.names"), body, [done])


def _save(game: Game, form: _Form) -> None:
    renames = [
        c.Rename(side=side, name=name[:LONGEST_NAME], takes_over=form.takes_over)
        for side, name in sorted(form.typed.items())
        if name != game.state.players[side].name
    ]
    game.send_each(renames) if renames else game.close_sheets()


def concede_sheet(game: Game) -> Sheet:
    return _loser_sheet(game, game.t("lcg.ui.concede"), game.t("lcg.ui.who_concedes"), c.Concede, "concede")


def deck_out_sheet(game: Game) -> Sheet:
    return _loser_sheet(game, game.t("lcg.ui.deck_out"), game.t("lcg.ui.whose_deck"), c.DeckOut, "empty")


def _loser_sheet(game: Game, title: str, question: str, loses: type[c.Concede | c.DeckOut], id: str) -> Sheet:
    def key(side: Side) -> ft.Control:
        command: Command = loses(side=side)
        winner = game.t("lcg.ui.would_win", player=player(game, other(side)))
        return w.button(player(game, side), game.sends(command), f"{id}-{side}", detail=winner, colour=theme.DANGER)

    return Sheet(title, [w.text(question)], [w.even_row(list(map(key, own_sides(game))))])
