"""Putting the counters and the overlord's cards right."""

from typing import Any, get_args

import flet as ft

from companion.engine.frozen import toggled
from companion.games.descent.corrections.cards import place_of
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.cards import OVERLORD_DECK
from companion.games.descent.model.data import OVERLORD, RUNE_KEYS, TIERS
from companion.games.descent.overlord import deck as overlord_deck
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.common import Controller, opens_covered
from companion.ui.games.descent.corrections.figures import flag_row, hero_corrections_sheet
from companion.ui.games.descent.overlord.hand import elsewhere_sheet
from companion.ui.games.descent.overlord.monster_sheets import roster_sheet
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

MOST_COUNTER = 999


def _counter(controller: Controller, counter: Any, value: int) -> list[Element]:
    if not controller.may_send(c.SetCounter(counter=counter, value=0)):
        return []
    less, more = (
        controller.corrects(c.SetCounter(counter=counter, value=n)) if 0 <= n <= MOST_COUNTER else None
        for n in (value - 1, value + 1)
    )
    return [w.stepper(controller.t(f"descent.counter.{counter}"), value, less, more, counter)]


def _card_counts(controller: Controller) -> list[Element]:
    t, hand, deck = controller.t, controller.state.overlord.hand_size, controller.state.overlord.deck_size

    def counts(in_hand: int, in_deck: int) -> Tap | None:
        return controller.corrects(c.CountCards(hand=in_hand, deck=in_deck)) if min(in_hand, in_deck) >= 0 else None

    return [
        w.stepper(t("descent.counter.hand"), hand, counts(hand - 1, deck), counts(hand + 1, deck), "hand"),
        w.stepper(t("descent.counter.deck"), deck, counts(hand, deck - 1), counts(hand, deck + 1), "deck"),
    ]


def corrections_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    is_overlords = controller.may_send(c.EndRound())
    body = [
        *_counter(controller, "threat", state.overlord.threat),
        *_counter(controller, "conquest", state.conquest),
        *_counter(controller, "round", state.round),
        *(_card_counts(controller) if overlord_deck.is_physical(state) and is_overlords else []),
    ]
    if controller.access.sees(OVERLORD):
        title, places = t("descent.ui.overlord_cards"), opens_covered(controller, _places_sheet)
        body.append(w.list_row(title, t("descent.ui.shows_the_hand"), places, "overlord-cards", appearance.HAND))
    if state.has_roster and is_overlords:
        body.append(
            w.list_row(t("descent.ui.monsters"), "", controller.opens(roster_sheet), "roster", appearance.SKULL)
        )
    for hero in (hero for hero in state.heroes if controller.access.hosts or hero.id in controller.access.seats):
        name = t.text(names.called(state, hero))
        sheet = controller.opens(hero_corrections_sheet, hero.id)
        body.append(
            w.list_row(name, "", sheet, f"correct-{hero.id}", ft.Icons.PERSON)
            if state.full
            else flag_row(controller, hero, "in_town", name)
        )
    if state.full and controller.access.hosts:
        body.append(
            w.list_row(t("descent.ui.keys_and_chests"), "", controller.opens(_dungeon_sheet), "dungeon", ft.Icons.KEY)
        )
    return Sheet(t("app.menu.correct"), body, shape=ft.Icons.EDIT, colour=appearance.PALETTE.accent)


def _places_sheet(controller: Controller) -> Sheet:
    if not controller.access.sees(OVERLORD):
        return elsewhere_sheet(controller)
    t, state = controller.t, controller.access.view(OVERLORD)
    rows = [
        w.list_row(
            t.text(names.card(state, copy)),
            "",
            controller.opens(_place_sheet, copy),
            f"copy-{copy}",
            end=w.text(t(f"descent.place.{place_of(state.overlord, copy)}"), theme.LABEL, theme.MUTED),
        )
        for copy in OVERLORD_DECK
    ]
    return Sheet(t("descent.ui.overlord_only"), rows, shape=appearance.HAND, tall=True)


def _place_sheet(controller: Controller, copy: str) -> Sheet:
    moves = (c.PutCard(copy_id=copy, place=place) for place in get_args(c.CardPlace))
    rows = [
        w.button(controller.t(f"descent.place.{move.place}"), controller.corrects(move, 1), f"to-{move.place}")
        for move in moves
        if not controller.refusal(move)
    ]
    return Sheet(controller.t.text(names.card(controller.state, copy)), rows)


def _dungeon_sheet(controller: Controller) -> Sheet:
    t, keys, tiers = controller.t, controller.state.progress.keys, controller.state.progress.tiers_opened
    rows = [
        w.switch_row(
            t("descent.ui.rune_key", colour=names.colour(rune)),
            "",
            rune in keys,
            controller.corrects(c.SetDungeon(keys=toggled(keys, rune, rune not in keys), tiers_opened=tiers)),
            f"key-{rune}",
            appearance.PALETTE,
        )
        for rune in RUNE_KEYS
    ]
    rows += (
        w.switch_row(
            t("descent.ui.tier_opened", tier=names.deck(tier)),
            "",
            tier in tiers,
            controller.corrects(c.SetDungeon(keys=keys, tiers_opened=toggled(tiers, tier, tier not in tiers))),
            f"tier-{tier}",
            appearance.PALETTE,
        )
        for tier in TIERS
    )
    return Sheet(t("descent.ui.keys_and_chests"), rows)
