"""The monsters' turn in full mode."""

import flet as ft

from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.stats import stats_of
from companion.games.descent.overlord import monster_order, roster
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.aiming import attacks
from companion.ui.games.descent.cards.text import stats_text
from companion.ui.games.descent.common import Controller
from companion.ui.games.descent.figure_rows import area_by_area
from companion.ui.games.descent.full_parts import (
    area_key,
    conquest_key,
    hero_row,
    in_rows,
    interrupt_keys,
    monster_row,
    roster_rows,
)
from companion.ui.games.descent.light_screen import round_action
from companion.ui.games.descent.overlord.hand import hand_keys
from companion.ui.games.descent.overlord.monster_sheets import monster_sheet
from companion.ui.games.descent.report import report_card, standing_notes
from companion.ui.games.descent.topics import ability_topics, condition_topics
from companion.ui.play.controls import dotted, key
from companion.ui.play.frame import MainAction
from companion.ui.play.rule_links import why_button
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w


def _active_monster(controller: Controller) -> list[Element]:
    t, state, activation = controller.t, controller.state, controller.state.activation
    if not activation:
        return []
    monster = state.monster(activation.monster)
    stats = stats_text(t, state.cards.monsters[monster.card].attack_type, stats_of(state, monster), state.players)
    can = "descent.ui.move_or_attack" if activation.stunned else "descent.ui.left_this_turn"
    words = [
        w.text(t.text(names.called(state, monster)), theme.TITLE, bold=True),
        w.text(t(can, points=activation.speed, attacks=activation.attacks), bold=True),
        w.text(dotted([stats, state.cards.monsters[monster.card].note]), theme.LABEL, theme.MUTED),
    ]
    card = w.pressable(
        w.column(words[:2] if controller.session.metrics.short else words, 3),
        controller.shows(monster_sheet, monster.id),
        "active",
        outline=appearance.PALETTE.accent,
        padding=theme.MARGIN,
        expand=1,
    )
    topics = (*condition_topics(monster), *ability_topics(state, monster))
    card = w.row([card, *why_button(controller, "why-active", *topics)], 0)
    targets = [
        hero_row(controller, hero, attacks(controller, monster.id, hero.id), appearance.SWORD)
        for hero in state.heroes
        if not hero.in_town and activation.attacks
    ]
    return [card, *([w.caption(t("descent.ui.tap_to_attack")), *targets] if targets else [])]


def monsters_stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    middle = [*report_card(controller), *_active_monster(controller)]
    keys = [*hand_keys(controller), area_key(controller), conquest_key(controller)]
    main = MainAction(t("descent.ui.activation_done"), "", controller.sends(c.EndActivation()))
    if state.automated:
        middle, main = [*middle, *roster_rows(controller)], round_action(controller)
        # The app has stopped between two monsters, for a hero who may attack again.
        if to_act := monster_order.still_to_act(state):
            label = t("descent.ui.turn_of", who=names.called(state, to_act[0]))
            main = MainAction(
                label, t("descent.ui.no_more_attacks"), controller.sends(c.Activate(monster=to_act[0].id))
            )
    elif state.phase == "overlord":
        listed = sorted(state.monsters, key=lambda monster: (roster.area_order(monster), monster.activated))
        rows = area_by_area(
            controller,
            listed,
            lambda m: monster_row(controller, m, controller.sends(c.Activate(monster=m.id)), ft.Icons.PLAY_ARROW),
        )
        middle += [w.caption(t("descent.ui.tap_to_activate")), *rows] if rows else []
        main = round_action(controller)
        if waiting := next((monster for monster in listed if not monster.activated), None):
            idle = t("descent.ui.idle_monsters", count=sum(not monster.activated for monster in state.monsters))
            if controller.may_send(c.EndRound()):
                keys.append(key(main.label, main.tap, "end-round", ft.Icons.SKIP_NEXT))
            label = t("descent.ui.turn_of", who=names.called(state, waiting))
            main = MainAction(label, idle, controller.sends(c.Activate(monster=waiting.id)))
    if not state.activation or not state.activation.attacks:
        middle += [w.caption(t("descent.ui.heroes")), *(hero_row(controller, hero, None) for hero in state.heroes)]
    dock = [*in_rows(interrupt_keys(controller)), w.even_row(keys, 6)]
    return Stage(
        [*middle, *standing_notes(controller)], dock, main, ("monsters", state.activation, len(dock), len(state.report))
    )
