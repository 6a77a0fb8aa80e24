"""Adding a player, dropping one, or changing an investigator, in the middle of a game."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from companion.games.reign.corrections.counters import name_refusal
from companion.games.reign.model import names
from companion.games.reign.model.commands import AddPlayer, DropPlayer, SwapInvestigator
from companion.games.reign.model.data import BOX, INVESTIGATORS, Investigator
from companion.ui import theme
from companion.ui.games.reign.appearance import PALETTE
from companion.ui.games.reign.common import Controller, hand_text, role
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


@dataclass
class Newcomer:
    after: int
    name: str = ""


def roster_sheet(controller: Controller) -> Sheet:
    t, players = controller.t, controller.state.players
    if controller.state.agenda:
        return Sheet(t("reign.ui.roster"), [w.text(t("reign.no.waiting"))], shape=ft.Icons.GROUPS, layout="waiting")
    body: list[Element] = [w.text(t("reign.ui.roster_house_rule"), theme.LABEL, theme.MUTED)]
    for seat, player in enumerate(players):
        keys = [w.button(t("reign.ui.swap"), controller.opens(_swap_sheet, seat), f"swap-{seat}", quiet=True)]
        if len(players) > min(BOX.by_players):
            keys.append(
                w.button(t("reign.ui.leaves"), controller.opens(_leave_sheet, seat), f"leave-{seat}", quiet=True)
            )
        title = f"{player.name} · {role(t, player)}" if player.name else role(t, player)
        body.append(w.card([w.line(title, bold=True), w.even_row(keys)], theme.BUTTON))
    add = controller.opens(_add_sheet, Newcomer(after=len(players) - 1))
    footer = [w.button(t("reign.ui.add_player"), add, "add-player", ft.Icons.PERSON_ADD)]
    room = len(players) < max(BOX.by_players)
    return Sheet(t("reign.ui.roster"), body, footer if room else [], ft.Icons.GROUPS, PALETTE.accent)


def _free_investigators(controller: Controller, tap_for: Callable[[Investigator], Tap]) -> list[Element]:
    t, taken = controller.t, [player.investigator for player in controller.state.players]
    return [
        w.list_row(t.text(names.investigator(name)), t(f"reign.sane.{name}"), tap_for(name), f"pick-{name}")
        for name in INVESTIGATORS
        if name not in taken
    ]


def _add_sheet(controller: Controller, newcomer: Newcomer) -> Sheet:
    t = controller.t

    def keep(name: str) -> None:
        newcomer.name = name

    def add(investigator: Investigator) -> None:
        if refusal := name_refusal(newcomer.name):
            controller.explain(refusal)
        else:
            controller.send(AddPlayer(investigator=investigator, name=newcomer.name, after=newcomer.after))

    places = [
        w.choice(
            t.text(player.called),
            seat == newcomer.after,
            controller.session.tap(setattr, newcomer, "after", seat),
            f"after-{seat}",
            PALETTE,
        )
        for seat, player in enumerate(controller.state.players)
    ]
    field = w.text_field(t("reign.ui.name"), newcomer.name, keep)
    body = [
        el.Container(field, padding=ft.Padding.only(top=6)),
        w.caption(t("reign.ui.plays_after")),
        w.grid(places, len(places)),
        w.caption(t("reign.ui.which_investigator")),
        *_free_investigators(controller, lambda name: controller.session.tap(add, name)),
    ]
    return Sheet(t("reign.ui.add_player"), body, shape=ft.Icons.PERSON_ADD, colour=PALETTE.accent, tall=True)


def _swap_sheet(controller: Controller, seat: int) -> Sheet:
    rows = _free_investigators(
        controller, lambda name: controller.sends(SwapInvestigator(seat=seat, investigator=name))
    )
    title = controller.t.text(controller.state.players[seat].called)
    return Sheet(title, [w.caption(controller.t("reign.ui.which_investigator")), *rows], shape=ft.Icons.SWAP_HORIZ)


def _leave_sheet(controller: Controller, seat: int) -> Sheet:
    t, state = controller.t, controller.state
    player, drop = state.players[seat], controller.sends(DropPlayer(seat=seat))
    title = t("reign.ui.who_leaves", player=player.called)
    if state.full and not player.hand:
        return Sheet(title, [], [w.main_button(t("reign.ui.leaves"), "", drop, PALETTE, id="heir-none")])
    heirs = [
        w.list_row(t.text(other.called), "", controller.sends(DropPlayer(seat=seat, heir=heir)), f"heir-{heir}")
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
