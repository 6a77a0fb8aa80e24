"""Putting the counters and the overlord's cards right."""

from typing import Any, get_args

import flet as ft

from companion.engine.records import toggled
from companion.games.descent import commands as c
from companion.games.descent import names, overlord_deck
from companion.games.descent.card_corrections import place_of
from companion.games.descent.cards import OVERLORD_DECK
from companion.games.descent.data import OVERLORD, RUNE_KEYS, TIERS
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.common import Game, opens_covered
from companion.ui.descent.figure_corrections import flag_row, hero_corrections_sheet
from companion.ui.descent.hand import elsewhere_sheet
from companion.ui.descent.monster_sheets import roster_sheet
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap

MOST_COUNTER = 999


def _counter(game: Game, counter: Any, value: int) -> list[ft.Control]:
    if not game.may_send(c.SetCounter(counter=counter, value=0)):
        return []
    less, more = (
        game.corrects(c.SetCounter(counter=counter, value=n)) if 0 <= n <= MOST_COUNTER else None
        for n in (value - 1, value + 1)
    )
    return [w.stepper(game.t(f"descent.counter.{counter}"), value, less, more, counter)]


def _card_counts(game: Game) -> list[ft.Control]:
    t, hand, deck = game.t, game.state.overlord.hand_size, game.state.overlord.deck_size

    def counts(in_hand: int, in_deck: int) -> Tap | None:
        return game.corrects(c.CountCards(hand=in_hand, deck=in_deck)) if min(in_hand, in_deck) >= 0 else None

    return [
        w.stepper(t("descent.counter.hand"), hand, counts(hand - 1, deck), counts(hand + 1, deck), "hand"),
        w.stepper(t("descent.counter.deck"), deck, counts(hand, deck - 1), counts(hand, deck + 1), "deck"),
    ]


def corrections_sheet(game: Game) -> Sheet:
    t, state = game.t, game.state
    is_overlords = game.may_send(c.EndRound())
    body = [
        *_counter(game, "threat", state.overlord.threat),
        *_counter(game, "conquest", state.conquest),
        *_counter(game, "round", state.round),
        *(_card_counts(game) if overlord_deck.is_physical(state) and is_overlords else []),
    ]
    if game.table.sees(OVERLORD):
        title, places = t("descent.ui.overlord_cards"), opens_covered(game, _places_sheet)
        body.append(w.list_row(title, t("descent.ui.shows_the_hand"), places, "overlord-cards", look.HAND))
    if state.has_roster and is_overlords:
        body.append(w.list_row(t("descent.ui.monsters"), "", game.opens(roster_sheet), "roster", look.SKULL))
    for hero in (hero for hero in state.heroes if game.table.hosts or hero.id in game.table.seats):
        name = t.text(names.called(state, hero))
        sheet = game.opens(hero_corrections_sheet, hero.id)
        body.append(
            w.list_row(name, "", sheet, f"correct-{hero.id}", ft.Icons.PERSON)
            if state.full
            else flag_row(game, hero, "in_town", name)
        )
    if state.full and game.table.hosts:
        body.append(
            w.list_row(t("descent.ui.keys_and_chests"), "", game.opens(_dungeon_sheet), "dungeon", ft.Icons.KEY)
        )
    return Sheet(t("app.menu.correct"), body, shape=ft.Icons.EDIT, colour=look.PALETTE.accent)


def _places_sheet(game: Game) -> Sheet:
    if not game.table.sees(OVERLORD):
        return elsewhere_sheet(game)
    t, state = game.t, game.table.view(OVERLORD)
    rows = [
        w.list_row(
            t.text(names.card(state, copy)),
            "",
            game.opens(_place_sheet, copy),
            f"copy-{copy}",
            end=w.text(t(f"descent.place.{place_of(state.overlord, copy)}"), theme.LABEL, theme.MUTED),
        )
        for copy in OVERLORD_DECK
    ]
    return Sheet(t("descent.ui.overlord_only"), rows, shape=look.HAND, tall=True)


def _place_sheet(game: Game, copy: str) -> Sheet:
    moves = (c.PutCard(copy_id=copy, place=place) for place in get_args(c.CardPlace))
    rows = [
        w.button(game.t(f"descent.place.{move.place}"), game.corrects(move, 1), f"to-{move.place}")
        for move in moves
        if not game.refusal(move)
    ]
    return Sheet(game.t.text(names.card(game.state, copy)), rows)


def _dungeon_sheet(game: Game) -> Sheet:
    t, keys, tiers = game.t, game.state.progress.keys, game.state.progress.tiers_opened
    rows = [
        w.switch_row(
            t("descent.ui.rune_key", colour=names.colour(rune)),
            "",
            rune in keys,
            game.corrects(c.SetDungeon(keys=toggled(keys, rune, rune not in keys), tiers_opened=tiers)),
            f"key-{rune}",
            look.PALETTE,
        )
        for rune in RUNE_KEYS
    ]
    rows += (
        w.switch_row(
            t("descent.ui.tier_opened", tier=names.deck(tier)),
            "",
            tier in tiers,
            game.corrects(c.SetDungeon(keys=keys, tiers_opened=toggled(tiers, tier, tier not in tiers))),
            f"tier-{tier}",
            look.PALETTE,
        )
        for tier in TIERS
    )
    return Sheet(t("descent.ui.keys_and_chests"), rows)
