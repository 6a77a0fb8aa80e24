"""The investigators: their sanity at a glance, and a sheet for each."""

import flet as ft

from companion.engine.frozen import LONGEST_NAME
from companion.engine.messages import message
from companion.games.reign.model import names
from companion.games.reign.model.commands import PutInvestigator, Rename, ReportRoll, SetSanity
from companion.games.reign.model.data import BOX, TOWNS
from companion.ui import theme
from companion.ui.games.reign.appearance import DIE, PALETTE, RELIC, SANITY
from companion.ui.games.reign.board.map import pawn, place_sheet
from companion.ui.games.reign.common import (
    Controller,
    ability,
    card_colour,
    face_buttons,
    hand_text,
    initials,
    own_seats,
    role,
)
from companion.ui.games.reign.corrections.cards import zone_sheet
from companion.ui.play.rule_links import ruled_note, why_button
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def sanity_row(controller: Controller) -> Element:
    t, players, active, cells = controller.t, controller.state.players, controller.state.turn.seat, []
    for seat, player in enumerate(players):
        colour = PALETTE.accent if player.sanity > 1 else theme.DANGER
        name = w.line(t.text(player.called), theme.LABEL, expand=True, expand_loose=True)
        heading = [w.picture(ft.Icons.PLAY_ARROW, 14, PALETTE.accent), name] if seat == active else [name]
        figure = [w.picture(SANITY, 20, colour), w.text(str(player.sanity), theme.COUNTER, bold=True)]
        if player.sanity <= 1:
            figure.append(w.picture(ft.Icons.WARNING if player.sane else ft.Icons.CYCLONE, 16, theme.DANGER))
        cells.append(
            w.pressable(
                w.stacked([w.row(heading, 0, alignment=w.CENTER), w.row(figure, 4, alignment=w.CENTER)]),
                controller.shows(player_sheet, seat),
                f"player-{seat}",
                label=t("reign.ui.sanity"),
                fill=theme.DANGER_FILL if not player.sane else PALETTE.fill if seat == active else theme.CARD,
                outline=PALETTE.accent if seat == active else None,
                selected=seat == active,
                padding=ft.Padding.symmetric(horizontal=4, vertical=5),
            )
        )
    return w.even_row(cells, 6)


def active_row(controller: Controller) -> Element:
    """Full mode's line for the active player: sanity, hand and actions."""
    t, state = controller.t, controller.state
    player, left = state.active, state.turn.actions_left
    colour = theme.MUTED if player.sanity > 1 else theme.DANGER
    sanity = w.line(
        t("reign.ui.sanity_is", sanity=player.sanity) if player.sane else t("reign.ui.insane"),
        theme.LABEL,
        colour,
        expand=True,
    )
    who = w.column(
        [
            w.line(t.text(names.investigator(player.investigator)), bold=True),
            w.row([w.picture(SANITY, 16, colour), sanity], 2),
        ],
        0,
        expand=True,
    )
    chips = [
        _chip(w.text(town[0].upper(), theme.LABEL, card_colour(town)), player.hand.count(town), card_colour(town))
        for town in TOWNS
        if town in player.hand
    ]
    if player.relics:
        chips.append(_chip(w.picture(RELIC, 16), len(player.relics), theme.MUTED))
    pips = [
        w.picture(
            ft.Icons.CIRCLE if pip < left else ft.Icons.CIRCLE_OUTLINED,
            12,
            PALETTE.accent if pip < left else theme.OUTLINE,
        )
        for pip in range(min(5, max(left, player.side.actions)))
    ]
    actions = w.stacked(
        [w.text(t("reign.ui.actions", count=left), theme.LABEL + 1, bold=True), w.row(pips, 1, tight=True)], 3
    )
    mark = (
        [pawn(initials(t, state.players)[state.turn.seat], True, 32)] if not controller.session.metrics.narrow else []
    )
    return w.pressable(w.row([*mark, who, w.row(chips, 3), actions]), controller.opens(team_sheet), "team", height=54)


def _chip(mark: Element, count: int, colour: str) -> Element:
    content = w.stacked([mark, w.text(str(count), theme.BODY, bold=True)])
    return el.Container(content, border=theme.border(1, colour), border_radius=7, width=26, height=44)


def _player_row(controller: Controller, seat: int, id: str) -> Element:
    t, state = controller.t, controller.state
    player = state.players[seat]
    title = f"{t.text(player.called)} · {role(t, player)}" if player.name else role(t, player)
    detail = f"{t.text(names.place(player.place))}\n{hand_text(t, player)}" if state.full else ability(t, player)
    colour = PALETTE.accent if player.sanity > 1 else theme.DANGER
    sanity = w.row([w.picture(SANITY, 20, colour), w.text(str(player.sanity), theme.COUNTER, bold=True)], 3)
    row = w.list_row(title, detail, controller.shows(player_sheet, seat), f"{id}-{seat}", end=sanity, expand=1)
    topics = (f"reign.{name}" for name in (player.investigator, *player.relics))
    return w.row([row, *why_button(controller, f"why-{id}-{seat}", *topics)], 0)


def own_rows(controller: Controller) -> list[Element]:
    """The investigators who are played from this phone."""
    return [_player_row(controller, seat, "own") for seat in own_seats(controller)]


def team_sheet(controller: Controller) -> Sheet:
    rows = [_player_row(controller, seat, "player") for seat in range(len(controller.state.players))]
    return Sheet(controller.t("reign.ui.team"), rows, shape=ft.Icons.GROUPS, colour=PALETTE.accent)


def player_sheet(controller: Controller, seat: int) -> Sheet:
    t, state = controller.t, controller.state
    player = state.players[seat]

    def sanity(value: int) -> Tap | None:
        return controller.corrects(SetSanity(seat=seat, sanity=value)) if 0 <= value <= BOX.sanity else None

    side = message("reign.ui.in_force", name=role(t, player), effect=ability(t, player))
    about = ruled_note(controller, ft.Icons.PERSON, side, f"reign.{player.investigator}")
    if not controller.may_send(ReportRoll(seat=seat)):
        facts = [t("reign.ui.sanity_is", sanity=player.sanity)]
        facts += [t.text(names.place(player.place)), hand_text(t, player)] if state.full else []
        return Sheet(t.text(player.called), [about, *map(w.text, facts)], shape=SANITY, colour=PALETTE.accent)
    body = [
        about,
        w.stepper(t("reign.ui.sanity"), player.sanity, sanity(player.sanity - 1), sanity(player.sanity + 1), "sanity"),
    ]
    if state.full:
        body += [
            w.list_row(
                t("reign.ui.hand"), hand_text(t, player), controller.opens(zone_sheet, seat), "hand", ft.Icons.EDIT
            ),
            w.list_row(
                t("reign.ui.location"),
                t.text(names.place(player.place)),
                controller.opens(_pawn_sheet, seat),
                "pawn",
                ft.Icons.EDIT,
            ),
        ]
    body.append(
        w.button(t("reign.ui.rename"), controller.opens(_rename_sheet, seat, [player.name]), "rename", quiet=True)
    )
    body += [
        w.row(
            [
                el.Container(w.caption(t("reign.ui.rolled_on_table")), expand=True),
                *why_button(controller, "why-roll", "reign.sanity_die", "reign.sanity_roll", "reign.insanity"),
            ]
        ),
        face_buttons(controller, {face: ReportRoll(seat=seat, face=face) for face in BOX.die}),
    ]
    if player.is_insane("hunter") and not state.full:
        body.append(
            w.button(
                t("reign.ui.hunter_roll"),
                controller.sends(ReportRoll(seat=seat, hunting=True)),
                "hunter-roll",
                DIE,
                quiet=True,
            )
        )
    roll = w.main_button(
        t("reign.ui.roll"), t("reign.ui.app_rolls"), controller.sends(ReportRoll(seat=seat)), PALETTE, DIE, "roll"
    )
    return Sheet(t.text(player.called), body, [roll], SANITY, PALETTE.accent)


def _pawn_sheet(controller: Controller, seat: int) -> Sheet:
    return place_sheet(
        controller,
        controller.t("reign.ui.where_to"),
        lambda place: controller.corrects(PutInvestigator(seat=seat, place=place), 1),
    )


def _rename_sheet(controller: Controller, seat: int, typed: list[str]) -> Sheet:
    def keep(name: str) -> None:
        typed[0] = name

    save = controller.session.tap(lambda: controller.send(Rename(seat=seat, name=typed[0][:LONGEST_NAME]), 1))
    field = w.text_field(controller.t("reign.ui.name"), typed[0], keep, on_submit=save.run, autofocus=True)
    return Sheet(
        controller.t("reign.ui.rename"),
        [el.Container(field, padding=ft.Padding.only(top=6))],
        [w.main_button(controller.t("app.ok"), "", save, PALETTE, id="ok")],
    )
