"""The automated overlord's orders for the monsters whose turn it is. They are drawn from the open table's view."""

from itertools import groupby

import flet as ft

from companion.games.descent import commands as c
from companion.games.descent import figures, names
from companion.games.descent.automated import harm
from companion.games.descent.automated.briefing import Part, briefing
from companion.games.descent.automated.mind import Orders
from companion.games.descent.automated.player import marching_order
from companion.games.descent.automated.strengths import MINDS
from companion.games.descent.state import Activation, Monster, Sighting
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.aiming import DISTANCES
from companion.ui.descent.card_text import effects_text
from companion.ui.descent.common import Game, number_pad
from companion.ui.descent.dice import INKS
from companion.ui.descent.monster_sheets import monster_sheet
from companion.ui.descent.report import is_routine, report_card, standing_notes
from companion.ui.descent.topics import ability_topics
from companion.ui.elements import el
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.guidance import cited, explained, keywords, why
from companion.ui.parts import key
from companion.ui.sheets import Sheet

_SHAPES: dict[Part, w.Picture] = {
    "target": ft.Icons.PERSON_SEARCH,
    "move": ft.Icons.DIRECTIONS_RUN,
    "attack": look.SWORD,
    "card": ft.Icons.STYLE,
    "ability": ft.Icons.AUTO_AWESOME,
    "fallback": ft.Icons.ALT_ROUTE,
    "ties": ft.Icons.BALANCE,
}


def _orders(game: Game, activation: Activation) -> Orders:
    state = game.state
    assert state.options.automated
    return MINDS[state.options.automated].orders(state, state.monster(activation.monster))


def _dice_line(game: Game, monster: Monster, named: bool) -> ft.Control:
    t, state = game.t, game.state
    by = harm.attacker(state, monster)
    parts: list[ft.Control] = (
        [w.text(f"{t(f'descent.rank.{monster.rank}')}:", theme.LABEL, theme.MUTED)] if named else []
    )
    for colour in harm.strike_of(state, by).dice:
        chip = el.Container(
            width=14, height=14, bgcolor=INKS[colour][0], border=el.Border.all(1, theme.OUTLINE), border_radius=4
        )
        parts.append(w.row([chip, w.text(t.text(names.colour(colour)), theme.LABEL, theme.MUTED)], 3, tight=True))
    parts.append(w.text(effects_text(t, by.stats.effects), theme.LABEL, theme.MUTED))
    return w.row(parts, 6, wrap=True, run_spacing=0)


def order_card(game: Game, activation: Activation) -> ft.Control:
    t, state = game.t, game.state
    group = [state.monster(who) for who in (activation.monster, *activation.followers)]
    ranks = {monster.rank: monster for monster in group}
    name = names.called(state, group[0]) if len(ranks) == 1 else names.of(state.cards.monsters[group[0].card])
    title = t.text(names.times(name, len(group)) if len(group) > 1 else name)
    orders = _orders(game, activation)
    lines = briefing(state, activation, orders)
    abilities = [topic for monster in ranks.values() for topic in ability_topics(state, monster)]
    topics = dict.fromkeys(("descent.monster_activation", *abilities, *cited(line for _, line in lines)))
    heading = [w.text(title, theme.TITLE + 2, bold=True)]
    if len(group) > 1:
        heading.append(
            w.text(
                t("descent.orders.masters_first" if len(ranks) > 1 else "descent.orders.in_turn"),
                theme.LABEL,
                theme.MUTED,
            )
        )
    about = w.pressable(
        w.row([el.Container(height=theme.TARGET), w.column(heading, 0, expand=True)], 0),
        game.opens(monster_sheet, activation.monster),
        "active",
        expand=1,
        border_radius=0,
    )
    rows: list[ft.Control] = [
        w.row([about, w.icon_button(ft.Icons.HELP_OUTLINE, t("app.rules.why"), why(game, *topics), "why")])
    ]
    for part, grouped in groupby(lines, key=lambda line: line[0]):
        same = [line for _, line in grouped]
        minor = part in ("fallback", "ties", "ability")
        texts: list[ft.Control] = [
            w.rich(
                t.spans(line),
                theme.LABEL if minor or index or part == "card" else theme.BODY,
                theme.MUTED if minor else theme.TEXT,
            )
            for index, line in enumerate(same)
        ]
        if part == "target" and orders.targets:
            ranked = (f"{n}. {t.text(names.who(state, hero))}" for n, hero in enumerate(orders.targets, start=1))
            texts.insert(1, w.row([w.text(hero, bold=True) for hero in ranked], 12, wrap=True, run_spacing=0))
        if part == "attack":
            texts[1:1] = (_dice_line(game, monster, len(ranks) > 1) for monster in ranks.values())
        lead = w.picture(_SHAPES[part], 20, look.PALETTE.accent)
        row = w.row([lead, w.column(texts, 2, expand=True)], vertical_alignment=ft.CrossAxisAlignment.START)
        # The dice line names the abilities too, so a tap there must not open something else alone.
        named = abilities if part == "attack" else []
        ruled = explained(game, row, *cited(same), *named)
        rows.append(el.Container(ruled, 6, bgcolor=look.PALETTE.fill, border_radius=10) if part == "card" else ruled)
        rows += keywords(game, named)
    return w.card([w.column(rows, 6)], outline=look.PALETTE.accent)


def still_to_come(game: Game) -> tuple[names.Name, ...]:
    idle = marching_order(game.state) if game.state.phase == "overlord" else []
    return tuple(names.of(game.state.cards.monsters[card]) for card in dict.fromkeys(m.card for m in idle))


def nearly_key(game: Game) -> ft.Control:
    tap = game.sends(c.ReportReach(sighting=Sighting(at_double_speed=True)))
    return key(game.t("descent.ui.nearly"), tap, "nearly", ft.Icons.KEYBOARD_DOUBLE_ARROW_RIGHT)


def orders_face(game: Game, activation: Activation, interrupts: list[ft.Control]) -> Face:
    """Full mode: the table says whom the monster can reach, and the overlord goes on from there."""
    t, state = game.t, game.state
    monster = state.monster(activation.monster)
    shoots = harm.strike_of(state, harm.attacker(state, monster)).range_needed > 0
    ranked = _orders(game, activation).targets or tuple(hero.id for hero in state.heroes)
    targets = [
        key(
            t.text(names.called(state, hero)),
            game.opens(_distance_sheet, hero.id)
            if shoots
            else game.sends(c.ReportReach(sighting=Sighting(target=hero.id))),
            f"reach-{hero.id}",
            None,
            t("descent.ui.has_left", count=figures.wounds_left(state, hero)),
        )
        for hero in map(state.hero, ranked)
        if not hero.in_town
    ]
    nobody = key(t("descent.ui.no_target"), game.sends(c.ReportReach(sighting=Sighting())), "no-target", ft.Icons.BLOCK)
    dock = [*interrupts, w.even_row([nearly_key(game), nobody]), *([w.even_row(targets)] if targets else [])]
    middle = [*report_card(game, is_routine), order_card(game, activation), *standing_notes(game)]
    main = MainAction(t("descent.ui.tap_its_target"), t("descent.ui.attacks_left", count=activation.attacks))
    return Face(middle, dock, main, ("orders", activation, ranked))


def _distance_sheet(game: Game, hero: str) -> Sheet:
    taps = [game.sends(c.ReportReach(sighting=Sighting(target=hero, distance=n))) for n in DISTANCES]
    return Sheet(
        game.t("descent.ui.distance_to", who=names.who(game.state, hero)), [number_pad(DISTANCES, taps, "distance")]
    )
