"""Adding a player, dropping one, or changing an investigator, in the middle of a game."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from companion.games.reign import names
from companion.games.reign.commands import AddPlayer, DropPlayer, SwapInvestigator
from companion.games.reign.corrections import name_refusal
from companion.games.reign.data import BOX, INVESTIGATORS, Investigator
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.reign.common import Game, hand_text, role
from companion.ui.reign.look import PALETTE
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap


@dataclass
class Newcomer:
    after: int
    name: str = ""


def roster_sheet(game: Game) -> Sheet:
    t, players = game.t, game.state.players
    if game.state.agenda:
        return Sheet(t("reign.ui.roster"), [w.text(t("reign.no.waiting"))], shape=ft.Icons.GROUPS, layout="waiting")
    body: list[ft.Control] = [w.text(t("reign.ui.roster_house_rule"), theme.LABEL, theme.MUTED)]
    for seat, player in enumerate(players):
        keys = [w.button(t("reign.ui.swap"), game.opens(_swap_sheet, seat), f"swap-{seat}", quiet=True)]
        if len(players) > min(BOX.by_players):
            keys.append(w.button(t("reign.ui.leaves"), game.opens(_leave_sheet, seat), f"leave-{seat}", quiet=True))
        title = f"{player.name} · {role(t, player)}" if player.name else role(t, player)
        body.append(w.card([w.line(title, bold=True), w.even_row(keys)], theme.BUTTON))
    add = game.opens(_add_sheet, Newcomer(after=len(players) - 1))
    footer = [w.button(t("reign.ui.add_player"), add, "add-player", ft.Icons.PERSON_ADD)]
    room = len(players) < max(BOX.by_players)
    return Sheet(t("reign.ui.roster"), body, footer if room else [], ft.Icons.GROUPS, PALETTE.accent)


def _free_investigators(game: Game, tap_for: Callable[[Investigator], Tap]) -> list[ft.Control]:
    t, taken = game.t, [player.investigator for player in game.state.players]
    return [
        w.list_row(t.text(names.investigator(name)), t(f"reign.sane.{name}"), tap_for(name), f"pick-{name}")
        for name in INVESTIGATORS
        if name not in taken
    ]


def _add_sheet(game: Game, newcomer: Newcomer) -> Sheet:
    t = game.t

    def keep(name: str) -> None:
        newcomer.name = name

    def add(investigator: Investigator) -> None:
        if refusal := name_refusal(newcomer.name):
            game.explain(refusal)
        else:
            game.send(AddPlayer(investigator=investigator, name=newcomer.name, after=newcomer.after))

    places = [
        w.choice(
            t.text(player.called),
            seat == newcomer.after,
            game.session.tap(setattr, newcomer, "after", seat),
            f"after-{seat}",
            PALETTE,
        )
        for seat, player in enumerate(game.state.players)
    ]
    field = w.text_field(t("reign.ui.name"), newcomer.name, keep)
    body = [
        el.Container(field, padding=ft.Padding.only(top=6)),
        w.caption(t("reign.ui.plays_after")),
        w.grid(places, len(places)),
        w.caption(t("reign.ui.which_investigator")),
        *_free_investigators(game, lambda name: game.session.tap(add, name)),
    ]
    return Sheet(t("reign.ui.add_player"), body, shape=ft.Icons.PERSON_ADD, colour=PALETTE.accent, tall=True)


def _swap_sheet(game: Game, seat: int) -> Sheet:
    rows = _free_investigators(game, lambda name: game.sends(SwapInvestigator(seat=seat, investigator=name)))
    title = game.t.text(game.state.players[seat].called)
    return Sheet(title, [w.caption(game.t("reign.ui.which_investigator")), *rows], shape=ft.Icons.SWAP_HORIZ)


def _leave_sheet(game: Game, seat: int) -> Sheet:
    t, state = game.t, game.state
    player, drop = state.players[seat], game.sends(DropPlayer(seat=seat))
    title = t("reign.ui.who_leaves", player=player.called)
    if state.full and not player.hand:
        return Sheet(title, [], [w.main_button(t("reign.ui.leaves"), "", drop, PALETTE, id="heir-none")])
    heirs = [
        w.list_row(t.text(other.called), "", game.sends(DropPlayer(seat=seat, heir=heir)), f"heir-{heir}")
        for heir, other in enumerate(state.players)
        if heir != seat
    ]
    body = [
        *([w.text(hand_text(t, player), colour=theme.MUTED)] if state.full else []),
        w.caption(t("reign.ui.who_gets_cards")),
        *heirs,
        w.list_row(t("reign.zone.discard").capitalize(), "", drop, "heir-none"),
    ]
    return Sheet(title, body, shape=ft.Icons.PERSON_REMOVE, colour=theme.DANGER)
