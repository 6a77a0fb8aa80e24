"""Moving a card to where it really is."""

import flet as ft

from companion.engine.messages import message
from companion.games.reign import names
from companion.games.reign.board import PLACES
from companion.games.reign.commands import PutCard, PutSummoningCard, SetCardsLeft, SetEvilStirsLeft, Zone
from companion.games.reign.corrections import copies_in, zone_name, zones_for
from companion.games.reign.data import BOX, RELICS, TOWNS, Card
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.reign.common import Game, card_colour
from companion.ui.reign.look import DECK, LEVEL, PALETTE
from companion.ui.reign.map import place_sheet
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap


def player_deck_sheet(game: Game) -> Sheet:
    t, state, deck = game.t, game.state, game.state.deck

    def size(count: int) -> Tap | None:
        return game.corrects(SetCardsLeft(count=count)) if 0 <= count <= 60 else None

    def evil(count: int) -> Tap | None:
        return game.corrects(SetEvilStirsLeft(count=count)) if 0 <= count <= BOX.evil_stirs else None

    piles = tuple(t("reign.ui.pile", count=pile.size, evil=pile.evil) for pile in deck.settled().piles)
    body: list[ft.Control] = [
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
                _title(game, zone), _contents(game, zone), game.opens(zone_sheet, zone), f"zone-{zone}", ft.Icons.EDIT
            )
            for zone in zones
        )
    return Sheet(t.text(names.source("player_deck")), body, shape=DECK, colour=PALETTE.accent)


def _title(game: Game, zone: Zone) -> str:
    name = game.t.text(zone_name(game.state, zone))
    return name[:1].upper() + name[1:]


def _contents(game: Game, zone: Zone) -> str:
    t, state = game.t, game.state
    clues = [f"{count} {t.text(names.town(town))}" for town in TOWNS if (count := copies_in(state, town, zone))]
    if zone in ("deck", "relic_pile"):
        relics = [t("reign.ui.relics", count=state.deck.relics if zone == "deck" else state.relic_pile)]
    else:
        relics = [t.text(names.card(relic)) for relic in RELICS if copies_in(state, relic, zone)]
    return ", ".join(clues + relics) or t("reign.ui.no_cards")


def _card_buttons(game: Game, cards: list[Card], origin: Zone | None, to: Zone | None) -> ft.Control:
    buttons = [
        w.button(
            game.t.text(names.card(card)),
            game.opens(_other_end_sheet, card, origin, to),
            f"{'add' if origin is None else 'take'}-{card}",
            colour=card_colour(card),
        )
        for card in cards
    ]
    return w.grid(buttons, 2)


def zone_sheet(game: Game, zone: Zone) -> Sheet:
    t, state = game.t, game.state
    cards: list[Card] = [*TOWNS, *RELICS]
    held = [card for card in cards if copies_in(state, card, zone)]
    movable = [card for card in held if game.may_send(PutCard(card=card, origin=zone, to="discard"))]
    wanted = [card for card in cards if zone in zones_for(state, card) and (card in TOWNS or card not in held)]
    body = [
        w.text(_contents(game, zone), colour=theme.MUTED),
        *([w.caption(t("reign.ui.take_card_out")), _card_buttons(game, movable, zone, None)] if movable else []),
        w.caption(t("reign.ui.put_card_in")),
        _card_buttons(game, wanted, None, zone),
    ]
    return Sheet(_title(game, zone), body)


def _other_end_sheet(game: Game, card: Card, origin: Zone | None, to: Zone | None) -> Sheet:
    rows = []
    for zone in zones_for(game.state, card):
        command = PutCard(card=card, origin=zone if origin is None else origin, to=zone if to is None else to)
        if game.may_send(command) and not game.refusal(command):
            rows.append(w.list_row(_title(game, zone), "", game.corrects(command, 1), f"zone-{zone}"))
    return Sheet(game.t("reign.ui.card_from" if origin is None else "reign.ui.card_to", card=names.card(card)), rows)


def summoning_deck_sheet(game: Game) -> Sheet:
    t, deck = game.t, game.state.summoning

    def listed(cards: tuple[str, ...]) -> ft.Control:
        return w.text(", ".join(sorted(t.text(names.place(card)) for card in cards)) or t("reign.ui.no_cards"))

    body: list[ft.Control] = [w.text(t("reign.ui.layers_detail"), theme.LABEL, theme.MUTED)]
    for number, layer in enumerate(deck.layers, start=1):
        body += [w.caption(t("reign.ui.layer", number=number, count=len(layer.cards))), listed(layer.cards)]
    body += [w.caption(t("reign.zone.discard")), listed(deck.discard)]
    move = w.button(t("reign.ui.move_card"), game.opens(_summoning_card_sheet), "move-card", ft.Icons.EDIT)
    return Sheet(t.text(names.source("summoning")), body, [move], LEVEL, PALETTE.accent)


def _summoning_card_sheet(game: Game) -> Sheet:
    return place_sheet(
        game, game.t("reign.ui.which_card"), lambda card: game.opens(_summoning_zone_sheet, card), PLACES
    )


def _summoning_zone_sheet(game: Game, card: str) -> Sheet:
    commands = [PutSummoningCard(card=card, to=to) for to in ("top", "bottom", "discard")]
    rows = [
        w.list_row(game.t(f"reign.zone.{command.to}").capitalize(), "", game.corrects(command, 2), f"zone-{command.to}")
        for command in commands
    ]
    return Sheet(game.t("reign.ui.card_to", card=names.place(card)), rows)
