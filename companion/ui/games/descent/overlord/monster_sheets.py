"""A monster's card, and the monsters of a new area."""

import flet as ft

from companion.engine.messages import message
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.cards import NamedMonster
from companion.games.descent.model.data import RANKS, Rank
from companion.games.descent.model.effects import EFFECT_GROUPS
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.stats import stats_of, wounds_left
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.cards.editor import open_named_editor
from companion.ui.games.descent.cards.own_cards import edit_rows
from companion.ui.games.descent.cards.text import doubts_text, stats_text
from companion.ui.games.descent.common import Controller, offer
from companion.ui.games.descent.corrections.figures import monster_corrections
from companion.ui.games.descent.heroes.sheet import hazard_rows
from companion.ui.games.descent.topics import condition_topics
from companion.ui.play.controls import dotted
from companion.ui.play.rule_links import keywords, ruled_note
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

Newcomers = tuple[c.Newcomer, ...]
MOST_NEWCOMERS = 40


def monster_sheet(controller: Controller, who: FigureId) -> Sheet:
    t, state = controller.t, controller.state
    monster = state.monster(who)
    card, stats = state.cards.monsters[monster.card], stats_of(state, monster)
    abilities = [
        ruled_note(controller, ft.Icons.AUTO_AWESOME, message(f"descent.effect.{name}", count=rank), f"descent.{name}")
        for name, rank in stats.effects.items()
        if name in EFFECT_GROUPS["special"]
    ]
    rank_topic = "descent.master_monsters" if monster.rank == "master" else "descent.monster_cards"
    rank_topic = "descent.named_monsters" if monster.named else rank_topic
    name = controller.session.tap(_edit_named, controller, who)
    body = [
        w.text(dotted([stats_text(t, card.attack_type, stats, state.players), card.note])),
        *([w.text(doubts_text(t, card), theme.LABEL, theme.MUTED)] if card.doubts else []),
        *abilities,
        *keywords(controller, (*condition_topics(monster), rank_topic)),
    ]
    if state.has_counters:
        heals = controller.corrects(c.CountWound(figure=who, healed=True)) if monster.wounds else None
        body.append(w.stepper(t("descent.ui.wounds_left"), wounds_left(state, monster), None, heals, "wounds"))
    if controller.may_send(remove := c.RemoveMonster(monster=who)):
        body += [
            *([*hazard_rows(controller, who), *monster_corrections(controller, monster)] if state.full else []),
            offer(controller, remove, "remove", t("descent.ui.remove"), t("descent.ui.remove_detail"), ft.Icons.DELETE),
            w.list_row(t("descent.ui.named_monster"), t("descent.ui.named_detail"), name, "name", ft.Icons.STAR),
        ]
    body += edit_rows(controller, card)
    return Sheet(
        t.text(names.called(state, monster)), body, shape=appearance.SKULL, colour=appearance.PALETTE.accent, tall=True
    )


def _edit_named(controller: Controller, who: FigureId) -> None:
    monster = controller.state.monster(who)
    named = monster.named or NamedMonster(name="", stats=controller.state.cards.monsters[monster.card].master)
    open_named_editor(
        controller.session,
        named,
        controller.state.players,
        lambda new: controller.send(c.SetNamed(monster=who, named=new), 1),
    )


def _adds(controller: Controller, card: str, rank: Rank, chosen: Newcomers) -> Element:
    newcomer = c.Newcomer(card=card, rank=rank)
    count = chosen.count(newcomer)
    label = f"× {count}" if count else controller.t(f"descent.rank.{rank}")
    tap = controller.opens(area_sheet, (*chosen, newcomer)[:MOST_NEWCOMERS])
    return w.choice(label, count > 0, tap, f"add-{card}-{rank}", appearance.PALETTE)


def area_sheet(controller: Controller, chosen: Newcomers = ()) -> Sheet:
    t, state = controller.t, controller.state
    rows: list[Element] = [
        w.row(
            [
                w.text(t.text(names.of(card)), expand=4),
                el.Container(w.even_row([_adds(controller, card.id, rank, chosen) for rank in RANKS], 4), expand=7),
            ]
        )
        for card in state.cards.monsters.values()
    ]
    named = [newcomer.named.name for newcomer in chosen if newcomer.named]
    rows.append(
        w.list_row(
            t("descent.ui.named_monster"),
            ", ".join(named),
            controller.opens(_named_kind_sheet, chosen),
            "add-named",
            ft.Icons.STAR,
        )
    )
    back = w.button(
        t("descent.ui.one_fewer"),
        controller.opens(area_sheet, chosen[:-1]) if chosen else None,
        "fewer",
        ft.Icons.BACKSPACE,
        quiet=True,
        upright=True,
        width=96,
        expand=0,
    )
    reveal = w.main_button(
        t("descent.ui.reveal_area"),
        t("descent.ui.monster_count", count=len(chosen)),
        controller.sends(c.RevealArea(monsters=chosen)),
        appearance.PALETTE,
        id="reveal",
    )
    body = [w.text(t("descent.hint.area"), theme.LABEL, theme.MUTED), *rows]
    return Sheet(
        t("descent.ui.new_area"), body, [w.even_row([back, reveal])], ft.Icons.MAP, appearance.PALETTE.accent, tall=True
    )


def _named_kind_sheet(controller: Controller, chosen: Newcomers) -> Sheet:
    t = controller.t
    kinds = [
        w.button(
            t.text(names.of(card)),
            controller.session.tap(_name_newcomer, controller, chosen, card.id),
            f"kind-{card.id}",
        )
        for card in controller.state.cards.monsters.values()
    ]
    return Sheet(t("descent.ui.which_figure"), [w.grid(kinds, 2)])


def _name_newcomer(controller: Controller, chosen: Newcomers, card: str) -> None:
    def add(named: NamedMonster) -> None:
        controller.session.sheets.close()
        controller.open(area_sheet, (*chosen, c.Newcomer(card=card, named=named))[:MOST_NEWCOMERS])

    controller.session.sheets.close()
    open_named_editor(
        controller.session,
        NamedMonster(name="", stats=controller.state.cards.monsters[card].master),
        controller.state.players,
        add,
    )


def roster_sheet(controller: Controller, *kinds: str) -> Sheet:
    """How many of each stand on the board, to be put right."""
    t, state = controller.t, controller.state
    rows: list[Element] = []
    for card in kinds or state.cards.monsters:
        for rank in RANKS:
            there = state.on_board(card, rank)
            less = controller.corrects(c.RemoveMonster(monster=there[-1].id)) if there else None
            more = controller.corrects(c.AddMonster(newcomer=c.Newcomer(card=card, rank=rank)))
            rows.append(
                w.stepper(t.text(names.kind(state.cards, card, rank)), len(there), less, more, f"{card}-{rank}")
            )
    rows.insert(0, w.text(t("descent.say.roster_needed"), theme.LABEL, theme.MUTED))
    return Sheet(t("descent.ui.monsters"), rows, shape=appearance.SKULL, colour=appearance.PALETTE.accent, tall=True)
