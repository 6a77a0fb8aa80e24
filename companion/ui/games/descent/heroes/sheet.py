"""A hero's sheet, and each card on it."""

import flet as ft

from companion.games.descent.heroes import abilities, equipment
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.data import ATTACK_TYPES
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.cards.own_cards import edit_rows
from companion.ui.games.descent.cards.text import card_text, doubts_text, effects_text
from companion.ui.games.descent.common import Controller, offer
from companion.ui.games.descent.corrections.figures import hero_corrections_sheet
from companion.ui.games.descent.figure_rows import conditions, numbers
from companion.ui.games.descent.topics import card_topics, condition_topics, kind_topic
from companion.ui.play.controls import dotted
from companion.ui.play.rule_links import keywords
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def use_name(controller: Controller, use: c.Use) -> str:
    return controller.t.text(names.card(controller.state, use.card))


def use_label(controller: Controller, use: c.Use) -> str:
    t, state = controller.t, controller.state
    if use.to:
        return t("descent.ui.heal_whom", who=names.who(state, use.to))
    if use.option == "wound" or use.option == "fatigue":
        return t(f"descent.convert.{use.option}")
    if use.option:
        return t("descent.ui.switch_to", action=names.order(use.option))
    return effects_text(t, {use.effect: abilities.card_used(state, use).effects[use.effect]})


def _use_rows(controller: Controller, hero: Hero, card: str) -> list[Element]:
    return [
        offer(
            controller,
            use,
            f"use-{use.effect}-{use.option or use.to}",
            controller.t("descent.ui.use"),
            use_label(controller, use),
            ft.Icons.TOUCH_APP,
        )
        for use in abilities.uses(controller.state, hero)
        if use.card == card
    ]


def _card_row(controller: Controller, hero: Hero, card_id: str, slot: int | None = None) -> Element:
    t, state = controller.t, controller.state
    card = state.cards.by_id[card_id]
    title = dotted([t.text(names.of(card)), t("descent.ui.exhausted") * (card_id in hero.exhausted)])
    tap = controller.opens(card_sheet, hero.id, card_id, slot)
    row = w.list_row(title, card_text(t, card), tap, f"card-{card_id}-{slot}", expand=1)
    if slot is None:
        return w.row([row])
    equipped = hero.gear[slot].equipped
    swap = controller.corrects_once(c.Equip(hero=hero.id, slot=slot, equipped=not equipped))
    label = t("descent.ui.stow" if equipped else "descent.ui.equip")
    return w.even_row(
        [
            row,
            w.button(
                label,
                swap,
                f"equip-{slot}",
                ft.Icons.BACKPACK if equipped else ft.Icons.BACK_HAND,
                upright=True,
                width=72,
                expand=0,
            ),
        ],
        4,
    )


def hazard_rows(controller: Controller, who: FigureId) -> list[Element]:
    t = controller.t
    return [
        offer(
            controller,
            c.Hazard(figure=who, cause="pit"),
            "pit",
            t("descent.ui.falls"),
            t("descent.ui.one_wound"),
            ft.Icons.DOWNLOAD,
        ),
        offer(
            controller,
            c.Hazard(figure=who, cause="aura"),
            "aura",
            t("descent.ui.in_aura"),
            t("descent.ui.one_wound"),
            ft.Icons.FLARE,
        ),
    ]


def _grapple_rows(controller: Controller, hero: Hero) -> list[Element]:
    t, state = controller.t, controller.state
    if hero.grappled_by:
        return [
            offer(
                controller,
                c.Grapple(hero=hero.id, monster=None),
                "release",
                t("descent.ui.release"),
                shape=ft.Icons.LINK_OFF,
            )
        ]
    return [
        offer(
            controller,
            c.Grapple(hero=hero.id, monster=m.id),
            f"grapple-{m.id}",
            t("descent.ui.grappled_by", who=names.called(state, m)),
            shape=ft.Icons.LINK,
        )
        for m in state.monsters
        if stats.effects_of(state, m)["grapple"]
    ]


def _give_rows(controller: Controller, hero: Hero, slot: int | None, item: names.Name) -> list[Element]:
    t, state = controller.t, controller.state
    return [
        offer(
            controller,
            c.Give(hero=hero.id, slot=slot, to=other.id),
            f"give-{other.id}",
            t("descent.ui.give", item=item, who=names.called(state, other)),
            shape=ft.Icons.FRONT_HAND,
        )
        for other in state.heroes
        if other.id != hero.id
    ]


def hero_sheet(controller: Controller, who: FigureId) -> Sheet:
    t, state = controller.t, controller.state
    hero = state.hero(who)
    traits = (f"{t.text(names.attack_type(kind))} {stats.trait_of(state, hero, kind)}" for kind in ATTACK_TYPES)
    slots = [[slot for slot, held in enumerate(hero.gear) if held.equipped == worn] for worn in (True, False)]
    worn, packed = ([_card_row(controller, hero, hero.gear[slot].item, slot) for slot in part] for part in slots)
    cards = (hero.card, *hero.skills, *(held.item for held in hero.gear))
    printed = (topic for card in cards for topic in card_topics(state.cards.by_id[card]))
    body = [
        numbers(controller, hero),
        w.text(
            dotted([t("descent.ui.speed", speed=stats.speed_of(state, hero)), *traits, conditions(controller, hero)]),
            theme.LABEL,
        ),
        *keywords(controller, condition_topics(hero)),
        w.caption(t("descent.ui.equipped")),
        *worn,
        w.caption(t("descent.ui.pack", held=len(packed), limit=equipment.PACK)),
        *packed,
        w.caption(t("descent.ui.skills")),
        *(_card_row(controller, hero, card) for card in (hero.card, *hero.skills)),
        *keywords(controller, printed),
    ]
    if state.phase != "setup":
        pico = _give_rows(controller, hero, None, "Pico") if hero.has_pico else []
        body += [
            w.caption(t("descent.ui.hazards")),
            *hazard_rows(controller, who),
            *_grapple_rows(controller, hero),
            *pico,
        ]
    correct = w.button(
        t("descent.ui.correct_sheet"),
        controller.opens(hero_corrections_sheet, who),
        "correct-hero",
        ft.Icons.EDIT,
        quiet=True,
    )
    return Sheet(t.text(names.called(state, hero)), body, [correct], tall=True, layout=hero.gear)


def card_sheet(controller: Controller, who: FigureId, card_id: str, slot: int | None) -> Sheet:
    t, state = controller.t, controller.state
    hero, card = state.hero(who), state.cards.by_id[card_id]
    body = [w.text(card_text(t, card)), *keywords(controller, (*card_topics(card), kind_topic(card)))]
    if doubts := doubts_text(t, card):
        body.append(w.text(doubts, theme.LABEL, theme.MUTED))
    rows = _use_rows(controller, hero, card_id)
    if card_id in hero.skills and state.phase == "setup":
        rows.append(
            offer(
                controller,
                c.RedrawSkill(hero=who, skill=card_id),
                "redraw",
                t("descent.ui.redraw"),
                shape=ft.Icons.SHUFFLE,
            )
        )
    if slot is not None:
        rows += _give_rows(controller, hero, slot, names.of(card))
        rows.append(
            offer(
                controller,
                c.Drop(hero=who, slot=slot),
                "drop",
                t("descent.ask.drop", item=names.of(card)),
                shape=ft.Icons.DELETE,
            )
        )
    return Sheet(
        t.text(names.of(card)),
        [*body, *rows, *edit_rows(controller, card)],
        shape=ft.Icons.STYLE,
        colour=appearance.PALETTE.accent,
    )
