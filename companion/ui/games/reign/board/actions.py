"""Full mode's actions: the row that fits the location, and the list of all with their reasons."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.engine.commands import Command
from companion.engine.messages import Refusal, impossible
from companion.games.reign.actions import fighting, sealing
from companion.games.reign.legal_moves import legal
from companion.games.reign.model import commands, names
from companion.games.reign.model.board import GATE_TOWNS, roads_from, town_of
from companion.reference import topics_of
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.board import action_sheets
from companion.ui.games.reign.board.relic_sheets import relic_sheet
from companion.ui.games.reign.common import Controller
from companion.ui.reference.entry import page_of
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


class Action(NamedTuple):
    id: str
    shape: w.Picture
    tap: Tap
    refusal: Refusal | None


def all_actions(controller: Controller) -> list[Action]:
    """The likeliest to be wanted come first."""
    state, player = controller.state, controller.state.active
    offered = legal(state)
    here, elsewhere = player.place, next(gate for gate in GATE_TOWNS if gate != player.place)

    def action(id: str, shape: w.Picture, example: Command | Refusal, picker: Tap | None = None) -> Action:
        """`example` supplies the reason when no command of its kind is legal."""
        if isinstance(example, Refusal):
            return Action(id, shape, controller.session.tap(controller.explain, example), example)
        matching = [command for command in offered if type(command) is type(example)]
        tap = picker or controller.sends(matching[0] if matching else example)
        return Action(id, shape, tap, None if matching else controller.refusal(example))

    seals = sealing.payments(state, town_of(here))
    pay = controller.opens(action_sheets.seal_sheet, seals) if sum(seal in offered for seal in seals) > 1 else None
    trades = action_sheets.possible_trades(state)
    trade = trades[0] if trades else impossible("reign.no.nothing_to_trade", "reign.trade")
    actions = [
        action("defeat_cultist", appearance.CULTIST, commands.DefeatCultist()),
        action("seal_gate", appearance.SEAL, seals[0], pay),
        action("defeat_shoggoth", appearance.SHOGGOTH, commands.DefeatShoggoth(at=here)),
        action("trade", ft.Icons.SWAP_HORIZ, trade, controller.opens(action_sheets.trade_sheet)),
    ]
    if player.investigator == "reporter":
        actions.append(action("recover_clue", ft.Icons.RESTORE_FROM_TRASH, commands.RecoverClue()))
    if player.investigator == "occultist":
        move = action_sheets.any_cultist_move(state)
        actions.append(
            action("move_cultists", ft.Icons.OPEN_WITH, move, controller.opens(action_sheets.cultist_origin_sheet, ()))
        )
        shoggoth = next(iter(state.shoggoths), here)
        push = commands.MoveShoggoth(origin=shoggoth, to=roads_from(shoggoth)[0])
        actions.append(
            action("move_shoggoth", appearance.SHOGGOTH, push, controller.opens(action_sheets.shoggoth_push_sheet))
        )
    bus = commands.TakeBus(to=elsewhere, card=None)
    return [
        *actions,
        action(
            "use_gate",
            appearance.GATE,
            commands.UseGate(to=_another_gate(controller, elsewhere)),
            controller.opens(action_sheets.gate_sheet),
        ),
        action("take_bus", ft.Icons.DIRECTIONS_BUS, bus, controller.opens(action_sheets.bus_sheet)),
        action(
            "walk",
            ft.Icons.DIRECTIONS_WALK,
            action_sheets.any_walk(state),
            controller.opens(action_sheets.walk_sheet),
        ),
    ]


def _another_gate(controller: Controller, otherwise: str) -> str:
    gates = (gate for gate, town in GATE_TOWNS.items() if town not in controller.state.sealed)
    return next((gate for gate in gates if gate != controller.state.active.place), otherwise)


def action_row(controller: Controller) -> tuple[Element, tuple[str, ...]]:
    """The row, and which actions are in its changing slots."""
    t = controller.t
    holding = any(player.relics for player in controller.state.players)
    relic = _button(t("reign.ui.relic"), controller.opens(relic_sheet), "relic", appearance.RELIC, holding)
    if not controller.may_send(commands.EndActions()):
        return w.even_row([relic]), ("another's turn",)
    defeat, *others = all_actions(controller)
    alone = sum(player.place == controller.state.active.place for player in controller.state.players) == 1
    elsewhere = ("walk", "trade") if alone else ("walk",)
    fitting = [action for action in others if not action.refusal and action.id not in elsewhere][
        : 1 if controller.session.metrics.narrow else 2
    ]
    buttons = [
        _button(t(f"reign.action_short.{a.id}"), a.tap, a.id, a.shape, not a.refusal) for a in (defeat, *fitting)
    ]
    buttons += relic, _button(t("reign.ui.more"), controller.opens(actions_sheet), "more", ft.Icons.MORE_HORIZ)
    return w.even_row(buttons, 5), tuple(action.id for action in fitting)


def _button(label: str, tap: Tap, id: str, shape: w.Picture, available: bool = True) -> Element:
    colour = theme.TEXT if available else theme.MUTED
    return w.button(label, tap, id, shape, upright=True, quiet=not available, colour=colour)


def actions_sheet(controller: Controller) -> Sheet:
    t, actions = controller.t, all_actions(controller)
    available = [action for action in actions if not action.refusal]
    body = _rows(controller, available)
    if refused := [action for action in actions if action.refusal]:
        body += [w.caption(t("reign.ui.not_now")), *_rows(controller, refused)]
    place = names.place(controller.state.active.place)
    return Sheet(f"{t.text(place)} · {t('reign.ui.actions', count=controller.state.turn.actions_left)}", body)


def _rows(controller: Controller, actions: Sequence[Action]) -> list[Element]:
    t, rows = controller.t, []
    for action in actions:
        label, refusal = t(f"reign.action.{action.id}"), action.refusal
        if refusal is None:
            cost = (
                t("reign.ui.actions", count=fighting.shoggoth_cost(controller.state))
                if action.id == "defeat_shoggoth"
                else ""
            )
            rows.append(w.list_row(label, cost, action.tap, action.id, action.shape))
            continue
        rules = refusal.reason.rules
        page = (
            w.text(page_of(t, topics_of("reign")[rules[0]]), theme.LABEL, appearance.PALETTE.accent) if rules else None
        )
        rows.append(
            w.list_row(
                label,
                t.text(refusal.reason),
                action.tap,
                action.id,
                action.shape,
                page,
                colour=theme.MUTED,
                fill=None,
                outline=theme.DIVIDER,
            )
        )
    return rows
