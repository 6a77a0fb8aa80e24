"""The choices within an action. What a rule forbids is dimmed, and says why when tapped."""

from collections.abc import Callable, Collection
from itertools import groupby, permutations

import flet as ft

from companion.engine.commands import Command
from companion.engine.messages import term
from companion.games.reign import names
from companion.games.reign.board import GATE_TOWNS, PLACES, roads_from, town_of
from companion.games.reign.commands import MoveCultists, MoveShoggoth, SealGate, TakeBus, Trade, UseGate, Walk
from companion.games.reign.movement import legs_from
from companion.games.reign.sealing import clues_needed
from companion.games.reign.state import State
from companion.games.reign.trading import trade_cost
from companion.games.reign.travel import Way, is_detour, shortest_walk, ways_to, within_walk
from companion.reference import topics_of
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.guidance import ruled_note
from companion.ui.reign import look
from companion.ui.reign.common import Game, card_colour
from companion.ui.reign.corrections import location_sheet
from companion.ui.reign.map import place_picker
from companion.ui.rules import topic_card
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap

Moves = tuple[tuple[str, str], ...]


def _command_row(
    game: Game, command: Command, title: str, detail: str, id: str, colour: str = theme.TEXT
) -> ft.Control:
    if refusal := game.refusal(command):
        return w.list_row(
            title,
            game.t.text(refusal.reason),
            game.sends(command),
            id,
            colour=theme.MUTED,
            fill=None,
            outline=theme.DIVIDER,
        )
    return w.list_row(title, detail, game.sends(command), id, colour=colour)


def go_to(game: Game, place: str) -> None:
    """A tap on the map: just walk, unless there is something to choose, a card to spend or a detour to make."""
    state = game.state
    ways = ways_to(state, place)
    if place == state.active.place:
        game.open(location_sheet, place)
    elif not ways:
        game.send(shortest_walk(state, place))
    elif len(ways) == 1 and isinstance(ways[0].command, Walk) and not is_detour(state, ways[0]):
        game.send(ways[0].command)
    else:
        game.open(ways_sheet, place)


def ways_sheet(game: Game, place: str) -> Sheet:
    ways = ways_to(game.state, place)
    sheet = _going_to(game, place, [_way_row(game, way) for way in ways])
    if any(is_detour(game.state, way) for way in ways):
        sheet.body = [ruled_note(game, ft.Icons.ALT_ROUTE, term("reign.no.stride"), "reign.driver"), *sheet.body]
    return sheet


def _going_to(game: Game, place: str, ways: list[ft.Control]) -> Sheet:
    """A single way is still confirmed, since it may cost a card or a roll."""
    name = names.place(place)
    return Sheet(game.t("reign.ui.how_to", place=name) if len(ways) > 1 else game.t.text(name), ways)


def _way_row(game: Game, way: Way) -> ft.Control:
    t, command = game.t, way.command
    rolls = t("reign.ui.rolls", count=way.rolls) if way.rolls else t("reign.ui.no_roll")
    detail, tap = f"{t('reign.ui.actions', count=way.actions)} · {rolls}", game.sends(command)
    if isinstance(command, Walk):
        title = t("reign.ui.walk_by", places=tuple(map(names.place, command.route)))
        return w.list_row(title, detail, tap, f"way-walk-{way.actions}", ft.Icons.DIRECTIONS_WALK)
    if isinstance(command, UseGate):
        return w.list_row(t("reign.action.use_gate"), detail, tap, "way-gate", look.GATE)
    title = _bus_title(game, command)
    return w.list_row(
        title, detail, tap, f"way-bus-{command.card}", ft.Icons.DIRECTIONS_BUS, colour=card_colour(command.card or "")
    )


def _bus_title(game: Game, bus: TakeBus) -> str:
    if bus.card is None:
        return game.t("reign.ui.bus_free")
    return game.t("reign.ui.bus_with", town=names.town(bus.card), held=game.state.active.hand.count(bus.card))


def _map_sheet(
    game: Game, title: str, tap_for: Callable[[str], Tap | None], lit: Collection[str], example: Command
) -> Sheet:
    """With nowhere to go, it says why `example` is refused. The map stays, so that the table can overrule that."""
    body = [place_picker(game, tap_for, lit)]
    if not lit and (refusal := game.refusal(example)):
        topics = topics_of("reign")
        rules = (topic_card(game.session, topics[topic], look.PALETTE) for topic in dict.fromkeys(refusal.reason.rules))
        body[:0] = w.rich(game.t.spans(refusal.reason), colour=theme.DANGER), *rules
    return Sheet(title, body)


def any_walk(state: State) -> Walk:
    """One action's worth, which for the insane Driver is two steps."""
    return Walk(route=legs_from(state.active, state.active.place)[0])


def any_cultist_move(state: State) -> MoveCultists:
    origin = next((place for place in PLACES if state.cultists_at(place)), state.active.place)
    return MoveCultists(moves=((origin, roads_from(origin)[0]),))


def walk_sheet(game: Game) -> Sheet:
    state, title = game.state, game.t("reign.action.walk")
    return _map_sheet(game, title, lambda to: game.session.tap(go_to, game, to), within_walk(state), any_walk(state))


def _buses(game: Game, to: str) -> list[TakeBus]:
    player = game.state.active
    free = player.is_sane("reporter") or not player.clues
    return [TakeBus(to=to, card=card) for card in (*([None] if free else []), *player.clues)]


def bus_sheet(game: Game) -> Sheet:
    def tap_for(place: str) -> Tap:
        buses = _buses(game, place)
        return game.sends(buses[0]) if len(buses) == 1 else game.opens(_fare_sheet, place)

    served = [place for place in PLACES if any(not game.refusal(bus) for bus in _buses(game, place))]
    example = _buses(game, roads_from(game.state.active.place)[0])[0]
    return _map_sheet(game, game.t("reign.action.take_bus"), tap_for, served, example)


def _fare_sheet(game: Game, to: str) -> Sheet:
    rows = [
        _command_row(game, bus, _bus_title(game, bus), "", f"way-bus-{bus.card}", card_colour(bus.card or ""))
        for bus in _buses(game, to)
    ]
    return _going_to(game, to, rows)


def gate_sheet(game: Game) -> Sheet:
    t = game.t
    rows = [
        _command_row(
            game,
            UseGate(to=gate),
            t.text(names.place(gate)),
            t.text(names.town(town)),
            f"gate-{gate}",
            card_colour(town),
        )
        for gate, town in GATE_TOWNS.items()
        if gate != game.state.active.place
    ]
    return Sheet(t("reign.action.use_gate"), rows, shape=look.GATE, colour=look.PALETTE.accent)


def seal_sheet(game: Game, seals: list[SealGate]) -> Sheet:
    t, rows = game.t, []
    for seal in seals:
        own = f"{clues_needed(game.state, seal)} {t.text(names.town(seal.town))}"
        title = f"{own} + 1 {t.text(names.town(seal.extra))}" if seal.extra else own
        rows.append(_command_row(game, seal, title, "", f"pay-{seal.extra}"))
    return Sheet(t("reign.ui.which_cards"), rows, shape=look.SEAL, colour=look.PALETTE.accent)


def possible_trades(state: State) -> list[Trade]:
    """Those of the active player or the Magician, the nearest to being legal first."""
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


def trade_sheet(game: Game, everything: bool = False) -> Sheet:
    t, state = game.t, game.state
    trades = possible_trades(state)
    allowed = sorted(
        (trade for trade in trades if not game.refusal(trade)),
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
            rows.append(_command_row(game, trade, title, "" if cost == 1 else detail, id, card_colour(trade.card)))
    if len(shown) < len(trades):
        rows.append(w.button(t("reign.ui.other_trades"), game.opens(trade_sheet, True), "other-trades", quiet=True))
    return Sheet(
        t("reign.action.trade"), rows, shape=ft.Icons.SWAP_HORIZ, colour=look.PALETTE.accent, layout=everything
    )


def cultist_origin_sheet(game: Game, moves: Moves) -> Sheet:
    """The insane Occultist comes back here for a second cultist, which is optional."""
    origins = [place for place in PLACES if game.state.cultists_at(place) > sum(origin == place for origin, _ in moves)]

    def tap_for(place: str) -> Tap | None:
        return game.opens(_cultist_destination_sheet, moves, place) if place in origins else None

    if not moves:
        return _map_sheet(game, game.t("reign.ui.which_cultist"), tap_for, origins, any_cultist_move(game.state))
    done = w.main_button(
        game.t("reign.ui.just_one"), "", game.sends(MoveCultists(moves=moves)), look.PALETTE, id="just-one"
    )
    return Sheet(game.t("reign.ui.second_cultist"), [place_picker(game, tap_for, origins)], [done])


def _cultist_destination_sheet(game: Game, moves: Moves, origin: str) -> Sheet:
    commands = {to: MoveCultists(moves=(*moves, (origin, to))) for to in PLACES}
    allowed = [to for to, command in commands.items() if not game.refusal(command)]

    def tap_for(to: str) -> Tap:
        if not moves and not game.state.active.sane and to in allowed:
            return game.opens(cultist_origin_sheet, commands[to].moves)
        return game.sends(commands[to])

    return _map_sheet(game, game.t("reign.ui.where_to"), tap_for, allowed, commands[roads_from(origin)[0]])


def shoggoth_push_sheet(game: Game) -> Sheet:
    t = game.t
    rows = [
        _command_row(
            game,
            MoveShoggoth(origin=origin, to=to),
            t("reign.ui.from_to", origin=names.place(origin), to=names.place(to)),
            "",
            f"push-{origin}-{to}",
        )
        for origin in dict.fromkeys(game.state.shoggoths)
        for to in roads_from(origin)
    ]
    return Sheet(
        t("reign.action.move_shoggoth"),
        rows or [w.text(t("reign.ui.no_shoggoths"))],
        shape=look.SHOGGOTH,
        colour=theme.DANGER,
    )
