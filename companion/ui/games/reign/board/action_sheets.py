"""The choices within an action. What a rule forbids is dimmed, and says why when tapped."""

from collections.abc import Callable, Collection
from itertools import groupby, permutations

import flet as ft

from companion.engine.commands import Command
from companion.engine.messages import term
from companion.games.reign.actions.movement import legs_from
from companion.games.reign.actions.sealing import clues_needed
from companion.games.reign.actions.trading import trade_cost
from companion.games.reign.actions.travel import Way, is_detour, shortest_walk, ways_to, within_walk
from companion.games.reign.model import names
from companion.games.reign.model.board import GATE_TOWNS, PLACES, roads_from, town_of
from companion.games.reign.model.commands import MoveCultists, MoveShoggoth, SealGate, TakeBus, Trade, UseGate, Walk
from companion.games.reign.model.state import State
from companion.reference import topics_of
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.board.map import place_picker
from companion.ui.games.reign.common import Controller, card_colour
from companion.ui.games.reign.corrections.counters import location_sheet
from companion.ui.play.rule_links import ruled_note
from companion.ui.reference.entry import topic_card
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

Moves = tuple[tuple[str, str], ...]


def _command_row(
    controller: Controller, command: Command, title: str, detail: str, id: str, colour: str = theme.TEXT
) -> Element:
    if refusal := controller.refusal(command):
        return w.list_row(
            title,
            controller.t.text(refusal.reason),
            controller.sends(command),
            id,
            colour=theme.MUTED,
            fill=None,
            outline=theme.DIVIDER,
        )
    return w.list_row(title, detail, controller.sends(command), id, colour=colour)


def go_to(controller: Controller, place: str) -> None:
    """A tap on the map: just walk, unless there is something to choose, a card to spend or a detour to make."""
    state = controller.state
    ways = ways_to(state, place)
    if place == state.active.place:
        controller.open(location_sheet, place)
    elif not ways:
        controller.send(shortest_walk(state, place))
    elif len(ways) == 1 and isinstance(ways[0].command, Walk) and not is_detour(state, ways[0]):
        controller.send(ways[0].command)
    else:
        controller.open(ways_sheet, place)


def ways_sheet(controller: Controller, place: str) -> Sheet:
    ways = ways_to(controller.state, place)
    sheet = _going_to(controller, place, [_way_row(controller, way) for way in ways])
    if any(is_detour(controller.state, way) for way in ways):
        sheet.body = [ruled_note(controller, ft.Icons.ALT_ROUTE, term("reign.no.stride"), "reign.driver"), *sheet.body]
    return sheet


def _going_to(controller: Controller, place: str, ways: list[Element]) -> Sheet:
    """A single way is still confirmed, since it may cost a card or a roll."""
    name = names.place(place)
    return Sheet(controller.t("reign.ui.how_to", place=name) if len(ways) > 1 else controller.t.text(name), ways)


def _way_row(controller: Controller, way: Way) -> Element:
    t, command = controller.t, way.command
    rolls = t("reign.ui.rolls", count=way.rolls) if way.rolls else t("reign.ui.no_roll")
    detail, tap = f"{t('reign.ui.actions', count=way.actions)} · {rolls}", controller.sends(command)
    if isinstance(command, Walk):
        title = t("reign.ui.walk_by", places=tuple(map(names.place, command.route)))
        return w.list_row(title, detail, tap, f"way-walk-{way.actions}", ft.Icons.DIRECTIONS_WALK)
    if isinstance(command, UseGate):
        return w.list_row(t("reign.action.use_gate"), detail, tap, "way-gate", appearance.GATE)
    title = _bus_title(controller, command)
    return w.list_row(
        title, detail, tap, f"way-bus-{command.card}", ft.Icons.DIRECTIONS_BUS, colour=card_colour(command.card or "")
    )


def _bus_title(controller: Controller, bus: TakeBus) -> str:
    if bus.card is None:
        return controller.t("reign.ui.bus_free")
    return controller.t(
        "reign.ui.bus_with", town=names.town(bus.card), held=controller.state.active.hand.count(bus.card)
    )


def _map_sheet(
    controller: Controller, title: str, tap_for: Callable[[str], Tap | None], lit: Collection[str], example: Command
) -> Sheet:
    """With nowhere to go, it says why `example` is refused. The map stays, so that the table can overrule that."""
    body = [place_picker(controller, tap_for, lit)]
    if not lit and (refusal := controller.refusal(example)):
        topics = topics_of("reign")
        rules = (
            topic_card(controller.session, topics[topic], appearance.PALETTE)
            for topic in dict.fromkeys(refusal.reason.rules)
        )
        body[:0] = w.rich(controller.t.spans(refusal.reason), colour=theme.DANGER), *rules
    return Sheet(title, body)


def any_walk(state: State) -> Walk:
    """One action's worth, which for the insane Driver is two steps."""
    return Walk(route=legs_from(state.active, state.active.place)[0])


def any_cultist_move(state: State) -> MoveCultists:
    origin = next((place for place in PLACES if state.cultists_at(place)), state.active.place)
    return MoveCultists(moves=((origin, roads_from(origin)[0]),))


def walk_sheet(controller: Controller) -> Sheet:
    state, title = controller.state, controller.t("reign.action.walk")
    return _map_sheet(
        controller, title, lambda to: controller.session.tap(go_to, controller, to), within_walk(state), any_walk(state)
    )


def _buses(controller: Controller, to: str) -> list[TakeBus]:
    player = controller.state.active
    free = player.is_sane("reporter") or not player.clues
    return [TakeBus(to=to, card=card) for card in (*([None] if free else []), *player.clues)]


def bus_sheet(controller: Controller) -> Sheet:
    def tap_for(place: str) -> Tap:
        buses = _buses(controller, place)
        return controller.sends(buses[0]) if len(buses) == 1 else controller.opens(_fare_sheet, place)

    served = [place for place in PLACES if any(not controller.refusal(bus) for bus in _buses(controller, place))]
    example = _buses(controller, roads_from(controller.state.active.place)[0])[0]
    return _map_sheet(controller, controller.t("reign.action.take_bus"), tap_for, served, example)


def _fare_sheet(controller: Controller, to: str) -> Sheet:
    rows = [
        _command_row(
            controller, bus, _bus_title(controller, bus), "", f"way-bus-{bus.card}", card_colour(bus.card or "")
        )
        for bus in _buses(controller, to)
    ]
    return _going_to(controller, to, rows)


def gate_sheet(controller: Controller) -> Sheet:
    t = controller.t
    rows = [
        _command_row(
            controller,
            UseGate(to=gate),
            t.text(names.place(gate)),
            t.text(names.town(town)),
            f"gate-{gate}",
            card_colour(town),
        )
        for gate, town in GATE_TOWNS.items()
        if gate != controller.state.active.place
    ]
    return Sheet(t("reign.action.use_gate"), rows, shape=appearance.GATE, colour=appearance.PALETTE.accent)


def seal_sheet(controller: Controller, seals: list[SealGate]) -> Sheet:
    t, rows = controller.t, []
    for seal in seals:
        own = f"{clues_needed(controller.state, seal)} {t.text(names.town(seal.town))}"
        title = f"{own} + 1 {t.text(names.town(seal.extra))}" if seal.extra else own
        rows.append(_command_row(controller, seal, title, "", f"pay-{seal.extra}"))
    return Sheet(t("reign.ui.which_cards"), rows, shape=appearance.SEAL, colour=appearance.PALETTE.accent)


def possible_trades(state: State) -> list[Trade]:
    """The trades of the active player or the Magician, the nearest to being legal first."""
    trades = [
        Trade(giver=giving, taker=taking, card=card)
        for (giving, giver), (taking, taker) in permutations(enumerate(state.players), 2)
        for card in dict.fromkeys(giver.hand)
        if state.turn.seat in (giving, taking)
        or (card in giver.relics and "magician" in (giver.investigator, taker.investigator))
    ]

    def faults(trade: Trade) -> tuple[bool, bool]:
        giver = state.players[trade.giver]
        return giver.place != state.players[trade.taker].place, trade.card not in (town_of(giver.place), *giver.relics)

    return sorted(trades, key=faults)


def trade_sheet(controller: Controller, everything: bool = False) -> Sheet:
    t, state = controller.t, controller.state
    trades = possible_trades(state)
    allowed = sorted(
        (trade for trade in trades if not controller.refusal(trade)),
        key=lambda trade: (state.turn.seat not in (trade.giver, trade.taker), trade.giver, trade.taker),
    )
    shown = allowed + [trade for trade in trades if trade not in allowed] if everything or not allowed else allowed
    rows = []
    for (giving, taking), group in groupby(shown, lambda trade: (trade.giver, trade.taker)):
        rows.append(
            w.caption(t("reign.ui.trade", giver=state.players[giving].called, taker=state.players[taking].called))
        )
        for trade in group:
            cost = trade_cost(state, trade)
            detail = t("reign.ui.actions", count=cost) if cost else t("reign.ui.free")
            title, id = t.text(names.card(trade.card)), f"trade-{giving}-{taking}-{trade.card}"
            rows.append(
                _command_row(controller, trade, title, "" if cost == 1 else detail, id, card_colour(trade.card))
            )
    if len(shown) < len(trades):
        rows.append(
            w.button(t("reign.ui.other_trades"), controller.opens(trade_sheet, True), "other-trades", quiet=True)
        )
    return Sheet(
        t("reign.action.trade"), rows, shape=ft.Icons.SWAP_HORIZ, colour=appearance.PALETTE.accent, layout=everything
    )


def cultist_origin_sheet(controller: Controller, moves: Moves) -> Sheet:
    """The insane Occultist comes back here for a second cultist, which is optional."""
    origins = [
        place for place in PLACES if controller.state.cultists_at(place) > sum(origin == place for origin, _ in moves)
    ]

    def tap_for(place: str) -> Tap | None:
        return controller.opens(_cultist_destination_sheet, moves, place) if place in origins else None

    if not moves:
        return _map_sheet(
            controller, controller.t("reign.ui.which_cultist"), tap_for, origins, any_cultist_move(controller.state)
        )
    done = w.main_button(
        controller.t("reign.ui.just_one"),
        "",
        controller.sends(MoveCultists(moves=moves)),
        appearance.PALETTE,
        id="just-one",
    )
    return Sheet(controller.t("reign.ui.second_cultist"), [place_picker(controller, tap_for, origins)], [done])


def _cultist_destination_sheet(controller: Controller, moves: Moves, origin: str) -> Sheet:
    commands = {to: MoveCultists(moves=(*moves, (origin, to))) for to in PLACES}
    allowed = [to for to, command in commands.items() if not controller.refusal(command)]

    def tap_for(to: str) -> Tap:
        if not moves and not controller.state.active.sane and to in allowed:
            return controller.opens(cultist_origin_sheet, commands[to].moves)
        return controller.sends(commands[to])

    return _map_sheet(controller, controller.t("reign.ui.where_to"), tap_for, allowed, commands[roads_from(origin)[0]])


def shoggoth_push_sheet(controller: Controller) -> Sheet:
    t = controller.t
    rows = [
        _command_row(
            controller,
            MoveShoggoth(origin=origin, to=to),
            t("reign.ui.from_to", origin=names.place(origin), to=names.place(to)),
            "",
            f"push-{origin}-{to}",
        )
        for origin in dict.fromkeys(controller.state.shoggoths)
        for to in roads_from(origin)
    ]
    return Sheet(
        t("reign.action.move_shoggoth"),
        rows or [w.text(t("reign.ui.no_shoggoths"))],
        shape=appearance.SHOGGOTH,
        colour=theme.DANGER,
    )
