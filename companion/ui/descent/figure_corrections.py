"""Putting a hero's or a monster's numbers right."""

from typing import Any

import flet as ft

from companion.games.descent import commands as c
from companion.games.descent import figures, names
from companion.games.descent.data import ATTACK_TYPES, MOST_TRAIT, ORDERS, SMALLEST_COIN, TOKENS
from companion.games.descent.state import Hero, Monster
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.card_picker import card_picker
from companion.ui.descent.common import Game
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap


def _sets(game: Game, who: Hero | Monster, what: Any, value: int) -> Tap | None:
    if value < 0 or game.refusal(command := c.SetValue(figure=who.id, what=what, value=value)):
        return None
    return game.corrects(command)


def _counted(game: Game, who: Hero | Monster, what: str, step: int = 1) -> ft.Control:
    value = getattr(who, what)
    less, more = _sets(game, who, what, max(0, value - step) if value else -1), _sets(game, who, what, value + step)
    return w.stepper(game.t(f"descent.value.{what}"), value, less, more, what)


def _remaining(game: Game, who: Hero | Monster, what: str, label: str, left: int) -> ft.Control:
    """The sheet shows what is left, and the state what is gone."""
    gone = getattr(who, what)
    return w.stepper(label, left, _sets(game, who, what, gone + 1), _sets(game, who, what, gone - 1), what)


def _wounds(game: Game, who: Hero | Monster) -> ft.Control:
    return _remaining(game, who, "wounds", game.t("descent.ui.wounds_left"), figures.wounds_left(game.state, who))


def flag_row(game: Game, who: Hero | Monster, what: Any, title: str = "") -> ft.Control:
    label, on = game.t(f"descent.flag.{what}"), getattr(who, what)
    tap = game.corrects(c.SetFlag(figure=who.id, what=what, value=not on))
    return w.switch_row(title or label, label if title else "", on, tap, f"{what}-{who.id}", look.PALETTE)


def monster_corrections(game: Game, monster: Monster) -> list[ft.Control]:
    tokens = (_counted(game, monster, token) for token in TOKENS if token != "poison")
    return [
        w.caption(game.t("app.menu.correct")),
        _wounds(game, monster),
        *tokens,
        flag_row(game, monster, "activated"),
    ]


def _training(game: Game, hero: Hero) -> list[ft.Control]:
    rows = []
    for trait in ATTACK_TYPES:
        tokens = hero.training.count(trait)
        less, more = (
            game.corrects(c.SetTraining(hero=hero.id, trait=trait, tokens=count)) if 0 <= count <= MOST_TRAIT else None
            for count in (tokens - 1, tokens + 1)
        )
        rows.append(w.stepper(game.t.text(names.attack_type(trait)), tokens, less, more, f"training-{trait}"))
    return rows


def _holdings(game: Game, hero: Hero) -> list[ft.Control]:
    t, state, rows = game.t, game.state, []
    for index, card in enumerate((*hero.skills, *(held.item for held in hero.gear))):
        name = t.text(names.card(state, card))
        remove = game.corrects(c.SetHolding(hero=hero.id, card=card, holds=False))
        parts = [
            w.text(name, expand=True),
            w.icon_button(ft.Icons.DELETE, t("descent.ui.take_away", card=name), remove, f"remove-{index}"),
        ]
        exhausted = card in hero.exhausted
        if exhausted or {"shield", "quick_casting"} & set(getattr(state.cards.by_id[card], "effects", ())):
            turn = game.corrects(c.SetExhausted(hero=hero.id, card=card, exhausted=not exhausted))
            parts.insert(1, w.choice(t("descent.ui.exhausted"), exhausted, turn, f"exhaust-{index}", look.PALETTE))
        rows.append(w.row(parts))
    cards = [*state.cards.skills.values(), *(item for item in state.cards.items.values() if item.kind != "cache")]
    add = game.session.opens(
        card_picker,
        game.session,
        t("descent.ui.add_card"),
        cards,
        lambda card: game.corrects(c.SetHolding(hero=hero.id, card=card.id, holds=True), 1),
    )
    return [*rows, w.button(t("descent.ui.add_card"), add, "add-card", ft.Icons.ADD, quiet=True)]


def hero_corrections_sheet(game: Game, who: str) -> Sheet:
    t, state = game.t, game.state
    hero = state.hero(who)
    orders = [
        w.choice(
            t.text(names.order(order)),
            hero.order == order,
            game.corrects(c.SetOrder(hero=who, order=None if hero.order == order else order)),
            f"order-{order}",
            look.PALETTE,
        )
        for order in ORDERS
    ]
    body = [
        _wounds(game, hero),
        _remaining(game, hero, "fatigue_spent", t("descent.ui.fatigue_left"), figures.fatigue_left(state, hero)),
        _counted(game, hero, "coins", SMALLEST_COIN),
        *(_counted(game, hero, what) for what in (*TOKENS, "monkey_turns")),
        w.caption(t("descent.ui.order")),
        w.grid(orders, 2),
        *(flag_row(game, hero, what) for what in ("in_town", "acted", "has_pico")),
        w.caption(t("descent.topic.training")),
        *_training(game, hero),
        w.caption(t("descent.ui.cards")),
        *_holdings(game, hero),
    ]
    return Sheet(
        t.text(names.called(state, hero)), body, shape=ft.Icons.EDIT, tall=True, layout=(hero.gear, hero.skills)
    )
