"""Putting a hero's or a monster's numbers right."""

from typing import Any

import flet as ft

from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.cards import Item, Skill
from companion.games.descent.model.data import ATTACK_TYPES, MOST_TRAIT, ORDERS, SMALLEST_COIN, TOKENS
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero, Monster
from companion.ui.games.descent import appearance
from companion.ui.games.descent.cards.picker import card_picker
from companion.ui.games.descent.common import Controller
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def _sets(controller: Controller, who: Hero | Monster, what: Any, value: int) -> Tap | None:
    if value < 0 or controller.refusal(command := c.SetValue(figure=who.id, what=what, value=value)):
        return None
    return controller.corrects(command)


def _counted(controller: Controller, who: Hero | Monster, what: str, step: int = 1) -> Element:
    value = getattr(who, what)
    less, more = (
        _sets(controller, who, what, max(0, value - step) if value else -1),
        _sets(controller, who, what, value + step),
    )
    return w.stepper(controller.t(f"descent.value.{what}"), value, less, more, what)


def _remaining(controller: Controller, who: Hero | Monster, what: str, label: str, left: int) -> Element:
    """The sheet shows what is left, and the state what is gone."""
    gone = getattr(who, what)
    return w.stepper(label, left, _sets(controller, who, what, gone + 1), _sets(controller, who, what, gone - 1), what)


def _wounds(controller: Controller, who: Hero | Monster) -> Element:
    return _remaining(
        controller, who, "wounds", controller.t("descent.ui.wounds_left"), stats.wounds_left(controller.state, who)
    )


def flag_row(controller: Controller, who: Hero | Monster, what: Any, title: str = "") -> Element:
    label, on = controller.t(f"descent.flag.{what}"), getattr(who, what)
    tap = controller.corrects(c.SetFlag(figure=who.id, what=what, value=not on))
    return w.switch_row(title or label, label if title else "", on, tap, f"{what}-{who.id}", appearance.PALETTE)


def monster_corrections(controller: Controller, monster: Monster) -> list[Element]:
    tokens = (_counted(controller, monster, token) for token in TOKENS if token != "poison")
    return [
        w.caption(controller.t("app.menu.correct")),
        _wounds(controller, monster),
        *tokens,
        flag_row(controller, monster, "activated"),
    ]


def _training(controller: Controller, hero: Hero) -> list[Element]:
    rows = []
    for trait in ATTACK_TYPES:
        tokens = hero.training.count(trait)
        less, more = (
            controller.corrects(c.SetTraining(hero=hero.id, trait=trait, tokens=count))
            if 0 <= count <= MOST_TRAIT
            else None
            for count in (tokens - 1, tokens + 1)
        )
        rows.append(w.stepper(controller.t.text(names.attack_type(trait)), tokens, less, more, f"training-{trait}"))
    return rows


def _holdings(controller: Controller, hero: Hero) -> list[Element]:
    t, state, rows = controller.t, controller.state, []
    for index, card in enumerate((*hero.skills, *(held.item for held in hero.gear))):
        name = t.text(names.card(state, card))
        remove = controller.corrects(c.SetHolding(hero=hero.id, card=card, holds=False))
        parts = [
            w.text(name, expand=True),
            w.icon_button(ft.Icons.DELETE, t("descent.ui.take_away", card=name), remove, f"remove-{index}"),
        ]
        exhausted = card in hero.exhausted
        if exhausted or {"shield", "quick_casting"} & set(getattr(state.cards.by_id[card], "effects", ())):
            turn = controller.corrects(c.SetExhausted(hero=hero.id, card=card, exhausted=not exhausted))
            parts.insert(
                1, w.choice(t("descent.ui.exhausted"), exhausted, turn, f"exhaust-{index}", appearance.PALETTE)
            )
        rows.append(w.row(parts))
    cards: list[Skill | Item] = [
        *state.cards.skills.values(),
        *(item for item in state.cards.items.values() if item.kind != "cache"),
    ]
    add = controller.session.opens(
        card_picker,
        controller.session,
        t("descent.ui.add_card"),
        cards,
        lambda card: controller.corrects(c.SetHolding(hero=hero.id, card=card.id, holds=True), 1),
    )
    return [*rows, w.button(t("descent.ui.add_card"), add, "add-card", ft.Icons.ADD, quiet=True)]


def hero_corrections_sheet(controller: Controller, who: FigureId) -> Sheet:
    t, state = controller.t, controller.state
    hero = state.hero(who)
    orders = [
        w.choice(
            t.text(names.order(order)),
            hero.order == order,
            controller.corrects(c.SetOrder(hero=who, order=None if hero.order == order else order)),
            f"order-{order}",
            appearance.PALETTE,
        )
        for order in ORDERS
    ]
    body = [
        _wounds(controller, hero),
        _remaining(controller, hero, "fatigue_spent", t("descent.ui.fatigue_left"), stats.fatigue_left(state, hero)),
        _counted(controller, hero, "coins", SMALLEST_COIN),
        *(_counted(controller, hero, what) for what in (*TOKENS, "monkey_turns")),
        w.caption(t("descent.ui.order")),
        w.grid(orders, 2),
        *(flag_row(controller, hero, what) for what in ("in_town", "acted", "has_pico")),
        w.caption(t("descent.topic.training")),
        *_training(controller, hero),
        w.caption(t("descent.ui.cards")),
        *_holdings(controller, hero),
    ]
    return Sheet(
        t.text(names.called(state, hero)), body, shape=ft.Icons.EDIT, tall=True, layout=(hero.gear, hero.skills)
    )
