"""Moving a card to where it really is."""

import flet as ft

from companion.engine.messages import message
from companion.games.reign.corrections.counters import copies_in, zone_name, zones_for
from companion.games.reign.model import names
from companion.games.reign.model.board import PLACES
from companion.games.reign.model.commands import PutCard, PutSummoningCard, SetCardsLeft, SetEvilStirsLeft, Zone
from companion.games.reign.model.data import BOX, RELICS, TOWNS, Card
from companion.ui import theme
from companion.ui.games.reign.appearance import DECK, LEVEL, PALETTE
from companion.ui.games.reign.board.map import place_sheet
from companion.ui.games.reign.common import Controller, card_colour
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def player_deck_sheet(controller: Controller) -> Sheet:
    t, state, deck = controller.t, controller.state, controller.state.deck

    def size(count: int) -> Tap | None:
        return controller.corrects(SetCardsLeft(count=count)) if 0 <= count <= 60 else None

    def evil(count: int) -> Tap | None:
        return controller.corrects(SetEvilStirsLeft(count=count)) if 0 <= count <= BOX.evil_stirs else None

    piles = tuple(t("reign.ui.pile", count=pile.size, evil=pile.evil) for pile in deck.settled().piles)
    body: list[Element] = [
        w.text(t("reign.ui.piles", piles="; ".join(piles) or t("app.none")), theme.LABEL, theme.MUTED)
    ]
    if deck.known:
        body.insert(0, w.rich(t.spans(message("reign.say.top_cards", cards=tuple(map(names.card, deck.known))))))
    if not state.full:
        body.append(
            w.stepper(t("reign.ui.cards_left"), deck.size, size(deck.size - 1), size(deck.size + 1), "cards-left")
        )
    body.append(
        w.stepper(
            t("reign.ui.evil_left"), deck.evil_left, evil(deck.evil_left - 1), evil(deck.evil_left + 1), "evil-left"
        )
    )
    if state.full:
        zones: list[Zone] = ["deck", "discard", "relic_pile", "box", *range(len(state.players))]
        body += (
            w.list_row(
                _title(controller, zone),
                _contents(controller, zone),
                controller.opens(zone_sheet, zone),
                f"zone-{zone}",
                ft.Icons.EDIT,
            )
            for zone in zones
        )
    return Sheet(t.text(names.source("player_deck")), body, shape=DECK, colour=PALETTE.accent)


def _title(controller: Controller, zone: Zone) -> str:
    name = controller.t.text(zone_name(controller.state, zone))
    return name[:1].upper() + name[1:]


def _contents(controller: Controller, zone: Zone) -> str:
    t, state = controller.t, controller.state
    clues = [f"{count} {t.text(names.town(town))}" for town in TOWNS if (count := copies_in(state, town, zone))]
    if zone in ("deck", "relic_pile"):
        relics = [t("reign.ui.relics", count=state.deck.relics if zone == "deck" else state.relic_pile)]
    else:
        relics = [t.text(names.card(relic)) for relic in RELICS if copies_in(state, relic, zone)]
    return ", ".join(clues + relics) or t("reign.ui.no_cards")


def _card_buttons(controller: Controller, cards: list[Card], origin: Zone | None, to: Zone | None) -> Element:
    buttons = [
        w.button(
            controller.t.text(names.card(card)),
            controller.opens(_other_end_sheet, card, origin, to),
            f"{'add' if origin is None else 'take'}-{card}",
            colour=card_colour(card),
        )
        for card in cards
    ]
    return w.grid(buttons, 2)


def zone_sheet(controller: Controller, zone: Zone) -> Sheet:
    t, state = controller.t, controller.state
    cards: list[Card] = [*TOWNS, *RELICS]
    held = [card for card in cards if copies_in(state, card, zone)]
    movable = [card for card in held if controller.may_send(PutCard(card=card, origin=zone, to="discard"))]
    wanted = [card for card in cards if zone in zones_for(state, card) and (card in TOWNS or card not in held)]
    body = [
        w.text(_contents(controller, zone), colour=theme.MUTED),
        *([w.caption(t("reign.ui.take_card_out")), _card_buttons(controller, movable, zone, None)] if movable else []),
        w.caption(t("reign.ui.put_card_in")),
        _card_buttons(controller, wanted, None, zone),
    ]
    return Sheet(_title(controller, zone), body)


def _other_end_sheet(controller: Controller, card: Card, origin: Zone | None, to: Zone | None) -> Sheet:
    rows = []
    for zone in zones_for(controller.state, card):
        command = PutCard(card=card, origin=zone if origin is None else origin, to=zone if to is None else to)
        if controller.may_send(command) and not controller.refusal(command):
            rows.append(w.list_row(_title(controller, zone), "", controller.corrects(command, 1), f"zone-{zone}"))
    return Sheet(
        controller.t("reign.ui.card_from" if origin is None else "reign.ui.card_to", card=names.card(card)), rows
    )


def summoning_deck_sheet(controller: Controller) -> Sheet:
    t, deck = controller.t, controller.state.summoning

    def listed(cards: tuple[str, ...]) -> Element:
        return w.text(", ".join(sorted(t.text(names.place(card)) for card in cards)) or t("reign.ui.no_cards"))

    body: list[Element] = [w.text(t("reign.ui.layers_detail"), theme.LABEL, theme.MUTED)]
    for number, layer in enumerate(deck.layers, start=1):
        body += [w.caption(t("reign.ui.layer", number=number, count=len(layer.cards))), listed(layer.cards)]
    body += [w.caption(t("reign.zone.discard")), listed(deck.discard)]
    move = w.button(t("reign.ui.move_card"), controller.opens(_summoning_card_sheet), "move-card", ft.Icons.EDIT)
    return Sheet(t.text(names.source("summoning")), body, [move], LEVEL, PALETTE.accent)


def _summoning_card_sheet(controller: Controller) -> Sheet:
    return place_sheet(
        controller,
        controller.t("reign.ui.which_card"),
        lambda card: controller.opens(_summoning_zone_sheet, card),
        PLACES,
    )


def _summoning_zone_sheet(controller: Controller, card: str) -> Sheet:
    commands = [PutSummoningCard(card=card, to=to) for to in ("top", "bottom", "discard")]
    rows = [
        w.list_row(
            controller.t(f"reign.zone.{command.to}").capitalize(),
            "",
            controller.corrects(command, 2),
            f"zone-{command.to}",
        )
        for command in commands
    ]
    return Sheet(controller.t("reign.ui.card_to", card=names.place(card)), rows)
