"""Full mode's actions: the row that fits the location, and the list of all with their reasons."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.engine.commands import Command
from companion.engine.messages import Refusal, impossible
from companion.games.reign import commands, fighting, names, sealing
from companion.games.reign.board import GATE_TOWNS, roads_from, town_of
from companion.games.reign.rules import legal
from companion.reference import topics_of
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.reign import action_sheets, look
from companion.ui.reign.common import Game
from companion.ui.reign.relic_sheets import relic_sheet
from companion.ui.rules import page_of
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap


class Action(NamedTuple):
    id: str
    shape: w.Picture
    tap: Tap
    refusal: Refusal | None


def all_actions(game: Game) -> list[Action]:
    """The likeliest to be wanted come first."""
    state, player = game.state, game.state.active
    offered = legal(state)
    here, elsewhere = player.place, next(gate for gate in GATE_TOWNS if gate != player.place)

    def action(id: str, shape: w.Picture, example: Command | Refusal, picker: Tap | None = None) -> Action:
        """`example` supplies the reason when no command of its kind is legal."""
        if isinstance(example, Refusal):
            return Action(id, shape, game.session.tap(game.explain, example), example)
        matching = [command for command in offered if type(command) is type(example)]
        tap = picker or game.sends(matching[0] if matching else example)
        return Action(id, shape, tap, None if matching else game.refusal(example))

    seals = sealing.payments(state, town_of(here))
    pay = game.opens(action_sheets.seal_sheet, seals) if sum(seal in offered for seal in seals) > 1 else None
    trades = action_sheets.possible_trades(state)
    trade = trades[0] if trades else impossible("reign.no.nothing_to_trade", "reign.trade")
    actions = [
        action("defeat_cultist", look.CULTIST, commands.DefeatCultist()),
        action("seal_gate", look.SEAL, seals[0], pay),
        action("defeat_shoggoth", look.SHOGGOTH, commands.DefeatShoggoth(at=here)),
        action("trade", ft.Icons.SWAP_HORIZ, trade, game.opens(action_sheets.trade_sheet)),
    ]
    if player.investigator == "reporter":
        actions.append(action("recover_clue", ft.Icons.RESTORE_FROM_TRASH, commands.RecoverClue()))
    if player.investigator == "occultist":
        move = action_sheets.any_cultist_move(state)
        actions.append(
            action("move_cultists", ft.Icons.OPEN_WITH, move, game.opens(action_sheets.cultist_origin_sheet, ()))
        )
        shoggoth = next(iter(state.shoggoths), here)
        push = commands.MoveShoggoth(origin=shoggoth, to=roads_from(shoggoth)[0])
        actions.append(action("move_shoggoth", look.SHOGGOTH, push, game.opens(action_sheets.shoggoth_push_sheet)))
    bus = commands.TakeBus(to=elsewhere, card=None)
    return [
        *actions,
        action(
            "use_gate",
            look.GATE,
            commands.UseGate(to=_another_gate(game, elsewhere)),
            game.opens(action_sheets.gate_sheet),
        ),
        action("take_bus", ft.Icons.DIRECTIONS_BUS, bus, game.opens(action_sheets.bus_sheet)),
        action(
            "walk",
            ft.Icons.DIRECTIONS_WALK,
            action_sheets.any_walk(state),
            game.opens(action_sheets.walk_sheet),
        ),
    ]


def _another_gate(game: Game, otherwise: str) -> str:
    gates = (gate for gate, town in GATE_TOWNS.items() if town not in game.state.sealed)
    return next((gate for gate in gates if gate != game.state.active.place), otherwise)


def action_row(game: Game) -> tuple[ft.Control, tuple[str, ...]]:
    """The row, and which actions are in its changing slots."""
    t = game.t
    holding = any(player.relics for player in game.state.players)
    relic = _button(t("reign.ui.relic"), game.opens(relic_sheet), "relic", look.RELIC, holding)
    if not game.may_send(commands.EndActions()):
        return w.even_row([relic]), ("another's turn",)
    defeat, *others = all_actions(game)
    alone = sum(player.place == game.state.active.place for player in game.state.players) == 1
    elsewhere = ("walk", "trade") if alone else ("walk",)
    fitting = [action for action in others if not action.refusal and action.id not in elsewhere][
        : 1 if game.session.narrow else 2
    ]
    buttons = [
        _button(t(f"reign.action_short.{a.id}"), a.tap, a.id, a.shape, not a.refusal) for a in (defeat, *fitting)
    ]
    buttons += relic, _button(t("reign.ui.more"), game.opens(actions_sheet), "more", ft.Icons.MORE_HORIZ)
    return w.even_row(buttons, 5), tuple(action.id for action in fitting)


def _button(label: str, tap: Tap, id: str, shape: w.Picture, available: bool = True) -> ft.Control:
    colour = theme.TEXT if available else theme.MUTED
    return w.button(label, tap, id, shape, upright=True, quiet=not available, colour=colour)


def actions_sheet(game: Game) -> Sheet:
    t, actions = game.t, all_actions(game)
    available = [action for action in actions if not action.refusal]
    body = _rows(game, available)
    if refused := [action for action in actions if action.refusal]:
        body += [w.caption(t("reign.ui.not_now")), *_rows(game, refused)]
    place = names.place(game.state.active.place)
    return Sheet(f"{t.text(place)} · {t('reign.ui.actions', count=game.state.turn.actions_left)}", body)


def _rows(game: Game, actions: Sequence[Action]) -> list[ft.Control]:
    t, rows = game.t, []
    for action in actions:
        label, refusal = t(f"reign.action.{action.id}"), action.refusal
        if refusal is None:
            cost = (
                t("reign.ui.actions", count=fighting.shoggoth_cost(game.state))
                if action.id == "defeat_shoggoth"
                else ""
            )
            rows.append(w.list_row(label, cost, action.tap, action.id, action.shape))
            continue
        rules = refusal.reason.rules
        page = w.text(page_of(t, topics_of("reign")[rules[0]]), theme.LABEL, look.PALETTE.accent) if rules else None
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
