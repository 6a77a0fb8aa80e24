"""A hero's sheet, and each card on it."""

import flet as ft

from companion.games.descent import abilities, equipment, figures, names
from companion.games.descent import commands as c
from companion.games.descent.data import ATTACK_TYPES
from companion.games.descent.state import Hero
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.card_text import card_text, doubts_text, effects_text
from companion.ui.descent.common import Game, offer
from companion.ui.descent.figure_corrections import hero_corrections_sheet
from companion.ui.descent.figure_rows import conditions, numbers
from companion.ui.descent.own_cards import edit_rows
from companion.ui.descent.topics import card_topics, condition_topics, kind_topic
from companion.ui.guidance import keywords
from companion.ui.parts import dotted
from companion.ui.sheets import Sheet


def use_name(game: Game, use: c.Use) -> str:
    return game.t.text(names.card(game.state, use.card))


def use_label(game: Game, use: c.Use) -> str:
    t, state = game.t, game.state
    if use.to:
        return t("descent.ui.heal_whom", who=names.who(state, use.to))
    if use.effect == "convert":
        return t(f"descent.convert.{use.option}")
    if use.option:
        return t("descent.ui.switch_to", action=names.order(use.option))
    return effects_text(t, {use.effect: abilities.card_used(state, use).effects[use.effect]})


def _use_rows(game: Game, hero: Hero, card: str) -> list[ft.Control]:
    return [
        offer(
            game,
            use,
            f"use-{use.effect}-{use.option or use.to}",
            game.t("descent.ui.use"),
            use_label(game, use),
            ft.Icons.TOUCH_APP,
        )
        for use in abilities.uses(game.state, hero)
        if use.card == card
    ]


def _card_row(game: Game, hero: Hero, card_id: str, slot: int | None = None) -> ft.Control:
    t, state = game.t, game.state
    card = state.cards.by_id[card_id]
    title = dotted([t.text(names.of(card)), t("descent.ui.exhausted") * (card_id in hero.exhausted)])
    tap = game.opens(card_sheet, hero.id, card_id, slot)
    row = w.list_row(title, card_text(t, card), tap, f"card-{card_id}-{slot}", expand=1)
    if slot is None:
        return w.row([row])
    equipped = hero.gear[slot].equipped
    swap = game.corrects_once(c.Equip(hero=hero.id, slot=slot, equipped=not equipped))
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


def hazard_rows(game: Game, who: str) -> list[ft.Control]:
    t = game.t
    return [
        offer(
            game,
            c.Hazard(figure=who, cause="pit"),
            "pit",
            t("descent.ui.falls"),
            t("descent.ui.one_wound"),
            ft.Icons.DOWNLOAD,
        ),
        offer(
            game,
            c.Hazard(figure=who, cause="aura"),
            "aura",
            t("descent.ui.in_aura"),
            t("descent.ui.one_wound"),
            ft.Icons.FLARE,
        ),
    ]


def _grapple_rows(game: Game, hero: Hero) -> list[ft.Control]:
    t, state = game.t, game.state
    if hero.grappled_by:
        return [
            offer(
                game, c.Grapple(hero=hero.id, monster=None), "release", t("descent.ui.release"), shape=ft.Icons.LINK_OFF
            )
        ]
    return [
        offer(
            game,
            c.Grapple(hero=hero.id, monster=m.id),
            f"grapple-{m.id}",
            t("descent.ui.grappled_by", who=names.called(state, m)),
            shape=ft.Icons.LINK,
        )
        for m in state.monsters
        if figures.effects_of(state, m)["grapple"]
    ]


def _give_rows(game: Game, hero: Hero, slot: int | None, item: names.Name) -> list[ft.Control]:
    t, state = game.t, game.state
    return [
        offer(
            game,
            c.Give(hero=hero.id, slot=slot, to=other.id),
            f"give-{other.id}",
            t("descent.ui.give", item=item, who=names.called(state, other)),
            shape=ft.Icons.FRONT_HAND,
        )
        for other in state.heroes
        if other.id != hero.id
    ]


def hero_sheet(game: Game, who: str) -> Sheet:
    t, state = game.t, game.state
    hero = state.hero(who)
    traits = (f"{t.text(names.attack_type(kind))} {figures.trait_of(state, hero, kind)}" for kind in ATTACK_TYPES)
    slots = [[slot for slot, held in enumerate(hero.gear) if held.equipped == worn] for worn in (True, False)]
    worn, packed = ([_card_row(game, hero, hero.gear[slot].item, slot) for slot in part] for part in slots)
    cards = (hero.card, *hero.skills, *(held.item for held in hero.gear))
    printed = (topic for card in cards for topic in card_topics(state.cards.by_id[card]))
    body = [
        numbers(game, hero),
        w.text(
            dotted([t("descent.ui.speed", speed=figures.speed_of(state, hero)), *traits, conditions(game, hero)]),
            theme.LABEL,
        ),
        *keywords(game, condition_topics(hero)),
        w.caption(t("descent.ui.equipped")),
        *worn,
        w.caption(t("descent.ui.pack", held=len(packed), limit=equipment.PACK)),
        *packed,
        w.caption(t("descent.ui.skills")),
        *(_card_row(game, hero, card) for card in (hero.card, *hero.skills)),
        *keywords(game, printed),
    ]
    if state.phase != "setup":
        pico = _give_rows(game, hero, None, "Pico") if hero.has_pico else []
        body += [w.caption(t("descent.ui.hazards")), *hazard_rows(game, who), *_grapple_rows(game, hero), *pico]
    correct = w.button(
        t("descent.ui.correct_sheet"),
        game.opens(hero_corrections_sheet, who),
        "correct-hero",
        ft.Icons.EDIT,
        quiet=True,
    )
    return Sheet(t.text(names.called(state, hero)), body, [correct], tall=True, layout=hero.gear)


def card_sheet(game: Game, who: str, card_id: str, slot: int | None) -> Sheet:
    t, state = game.t, game.state
    hero, card = state.hero(who), state.cards.by_id[card_id]
    body = [w.text(card_text(t, card)), *keywords(game, (*card_topics(card), kind_topic(card)))]
    if doubts := doubts_text(t, card):
        body.append(w.text(doubts, theme.LABEL, theme.MUTED))
    rows = _use_rows(game, hero, card_id)
    if card_id in hero.skills and state.phase == "setup":
        rows.append(
            offer(
                game, c.RedrawSkill(hero=who, skill=card_id), "redraw", t("descent.ui.redraw"), shape=ft.Icons.SHUFFLE
            )
        )
    if slot is not None:
        rows += _give_rows(game, hero, slot, names.of(card))
        rows.append(
            offer(
                game,
                c.Drop(hero=who, slot=slot),
                "drop",
                t("descent.ask.drop", item=names.of(card)),
                shape=ft.Icons.DELETE,
            )
        )
    return Sheet(
        t.text(names.of(card)), [*body, *rows, *edit_rows(game, card)], shape=ft.Icons.STYLE, colour=look.PALETTE.accent
    )
