"""The monsters' turn in full mode."""

import flet as ft

from companion.games.descent import commands as c
from companion.games.descent import figures, marching, names, roster
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.aiming import attacks
from companion.ui.descent.card_text import stats_text
from companion.ui.descent.common import Game
from companion.ui.descent.figure_rows import area_by_area
from companion.ui.descent.full_parts import (
    area_key,
    conquest_key,
    hero_row,
    in_rows,
    interrupt_keys,
    monster_row,
    roster_rows,
)
from companion.ui.descent.hand import hand_keys
from companion.ui.descent.light_screen import round_action
from companion.ui.descent.monster_sheets import monster_sheet
from companion.ui.descent.report import report_card, standing_notes
from companion.ui.descent.topics import ability_topics, condition_topics
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.guidance import why_button
from companion.ui.parts import dotted, key


def _active_monster(game: Game) -> list[ft.Control]:
    t, state, activation = game.t, game.state, game.state.activation
    if not activation:
        return []
    monster = state.monster(activation.monster)
    stats = stats_text(
        t, state.cards.monsters[monster.card].attack_type, figures.stats_of(state, monster), state.players
    )
    can = "descent.ui.move_or_attack" if activation.stunned else "descent.ui.left_this_turn"
    words = [
        w.text(t.text(names.called(state, monster)), theme.TITLE, bold=True),
        w.text(t(can, points=activation.speed, attacks=activation.attacks), bold=True),
        w.text(dotted([stats, state.cards.monsters[monster.card].note]), theme.LABEL, theme.MUTED),
    ]
    card = w.pressable(
        w.column(words[:2] if game.session.short else words, 3),
        game.shows(monster_sheet, monster.id),
        "active",
        outline=look.PALETTE.accent,
        padding=theme.MARGIN,
        expand=1,
    )
    topics = (*condition_topics(monster), *ability_topics(state, monster))
    card = w.row([card, *why_button(game, "why-active", *topics)], 0)
    targets = [
        hero_row(game, hero, attacks(game, monster.id, hero.id), look.SWORD)
        for hero in state.heroes
        if not hero.in_town and activation.attacks
    ]
    return [card, *([w.caption(t("descent.ui.tap_to_attack")), *targets] if targets else [])]


def monsters_face(game: Game) -> Face:
    t, state = game.t, game.state
    middle = [*report_card(game), *_active_monster(game)]
    keys = [*hand_keys(game), area_key(game), conquest_key(game)]
    main = MainAction(t("descent.ui.activation_done"), "", game.sends(c.EndActivation()))
    if state.automated:
        middle, main = [*middle, *roster_rows(game)], round_action(game)
        # The app has stopped between two monsters, for a hero who may attack again.
        if to_act := marching.still_to_act(state):
            label = t("descent.ui.turn_of", who=names.called(state, to_act[0]))
            main = MainAction(label, t("descent.ui.no_more_attacks"), game.sends(c.Activate(monster=to_act[0].id)))
    elif state.phase == "overlord":
        listed = sorted(state.monsters, key=lambda monster: (roster.area_order(monster), monster.activated))
        rows = area_by_area(
            game, listed, lambda m: monster_row(game, m, game.sends(c.Activate(monster=m.id)), ft.Icons.PLAY_ARROW)
        )
        middle += [w.caption(t("descent.ui.tap_to_activate")), *rows] if rows else []
        main = round_action(game)
        if waiting := next((monster for monster in listed if not monster.activated), None):
            idle = t("descent.ui.idle_monsters", count=sum(not monster.activated for monster in state.monsters))
            if game.may_send(c.EndRound()):
                keys.append(key(main.label, main.tap, "end-round", ft.Icons.SKIP_NEXT))
            label = t("descent.ui.turn_of", who=names.called(state, waiting))
            main = MainAction(label, idle, game.sends(c.Activate(monster=waiting.id)))
    if not state.activation or not state.activation.attacks:
        middle += [w.caption(t("descent.ui.heroes")), *(hero_row(game, hero, None) for hero in state.heroes)]
    dock = [*in_rows(interrupt_keys(game)), w.even_row(keys, 6)]
    return Face(
        [*middle, *standing_notes(game)], dock, main, ("monsters", state.activation, len(dock), len(state.report))
    )
