"""A monster's card, and the monsters of a new area."""

import flet as ft

from companion.engine.messages import message
from companion.games.descent import commands as c
from companion.games.descent import figures, names
from companion.games.descent.cards import Named
from companion.games.descent.data import RANKS, Rank
from companion.games.descent.effects import EFFECT_GROUPS
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.card_editor import open_named_editor
from companion.ui.descent.card_text import doubts_text, stats_text
from companion.ui.descent.common import Game, offer
from companion.ui.descent.figure_corrections import monster_corrections
from companion.ui.descent.hero_sheet import hazard_rows
from companion.ui.descent.own_cards import edit_rows
from companion.ui.descent.topics import condition_topics
from companion.ui.elements import el
from companion.ui.guidance import keywords, ruled_note
from companion.ui.parts import dotted
from companion.ui.sheets import Sheet

Newcomers = tuple[c.Newcomer, ...]
MOST_NEWCOMERS = 40


def monster_sheet(game: Game, who: str) -> Sheet:
    t, state = game.t, game.state
    monster = state.monster(who)
    card, stats = state.cards.monsters[monster.card], figures.stats_of(state, monster)
    abilities = [
        ruled_note(game, ft.Icons.AUTO_AWESOME, message(f"descent.effect.{name}", count=rank), f"descent.{name}")
        for name, rank in stats.effects.items()
        if name in EFFECT_GROUPS["special"]
    ]
    rank_topic = "descent.master_monsters" if monster.rank == "master" else "descent.monster_cards"
    rank_topic = "descent.named_monsters" if monster.named else rank_topic
    name = game.session.tap(_edit_named, game, who)
    body = [
        w.text(dotted([stats_text(t, card.attack_type, stats, state.players), card.note])),
        *([w.text(doubts_text(t, card), theme.LABEL, theme.MUTED)] if card.doubts else []),
        *abilities,
        *keywords(game, (*condition_topics(monster), rank_topic)),
    ]
    if state.has_counters:
        heals = game.corrects(c.CountWound(figure=who, healed=True)) if monster.wounds else None
        body.append(w.stepper(t("descent.ui.wounds_left"), figures.wounds_left(state, monster), None, heals, "wounds"))
    if game.may_send(remove := c.RemoveMonster(monster=who)):
        body += [
            *([*hazard_rows(game, who), *monster_corrections(game, monster)] if state.full else []),
            offer(game, remove, "remove", t("descent.ui.remove"), t("descent.ui.remove_detail"), ft.Icons.DELETE),
            w.list_row(t("descent.ui.named_monster"), t("descent.ui.named_detail"), name, "name", ft.Icons.STAR),
        ]
    body += edit_rows(game, card)
    return Sheet(t.text(names.called(state, monster)), body, shape=look.SKULL, colour=look.PALETTE.accent, tall=True)


def _edit_named(game: Game, who: str) -> None:
    monster = game.state.monster(who)
    named = monster.named or Named(name="", stats=game.state.cards.monsters[monster.card].master)
    open_named_editor(
        game.session, named, game.state.players, lambda new: game.send(c.SetNamed(monster=who, named=new), 1)
    )


def _adds(game: Game, card: str, rank: Rank, chosen: Newcomers) -> ft.Control:
    newcomer = c.Newcomer(card=card, rank=rank)
    count = chosen.count(newcomer)
    label = f"× {count}" if count else game.t(f"descent.rank.{rank}")
    tap = game.opens(area_sheet, (*chosen, newcomer)[:MOST_NEWCOMERS])
    return w.choice(label, count > 0, tap, f"add-{card}-{rank}", look.PALETTE)


def area_sheet(game: Game, chosen: Newcomers = ()) -> Sheet:
    t, state = game.t, game.state
    rows: list[ft.Control] = [
        w.row(
            [
                w.text(t.text(names.of(card)), expand=4),
                el.Container(w.even_row([_adds(game, card.id, rank, chosen) for rank in RANKS], 4), expand=7),
            ]
        )
        for card in state.cards.monsters.values()
    ]
    named = [newcomer.named.name for newcomer in chosen if newcomer.named]
    rows.append(
        w.list_row(
            t("descent.ui.named_monster"),
            ", ".join(named),
            game.opens(_named_kind_sheet, chosen),
            "add-named",
            ft.Icons.STAR,
        )
    )
    back = w.button(
        t("descent.ui.one_fewer"),
        game.opens(area_sheet, chosen[:-1]) if chosen else None,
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
        game.sends(c.RevealArea(monsters=chosen)),
        look.PALETTE,
        id="reveal",
    )
    body = [w.text(t("descent.hint.area"), theme.LABEL, theme.MUTED), *rows]
    return Sheet(
        t("descent.ui.new_area"), body, [w.even_row([back, reveal])], ft.Icons.MAP, look.PALETTE.accent, tall=True
    )


def _named_kind_sheet(game: Game, chosen: Newcomers) -> Sheet:
    t = game.t
    kinds = [
        w.button(t.text(names.of(card)), game.session.tap(_name_newcomer, game, chosen, card.id), f"kind-{card.id}")
        for card in game.state.cards.monsters.values()
    ]
    return Sheet(t("descent.ui.which_figure"), [w.grid(kinds, 2)])


def _name_newcomer(game: Game, chosen: Newcomers, card: str) -> None:
    def add(named: Named) -> None:
        game.session.close()
        game.open(area_sheet, (*chosen, c.Newcomer(card=card, named=named))[:MOST_NEWCOMERS])

    game.session.close()
    open_named_editor(
        game.session, Named(name="", stats=game.state.cards.monsters[card].master), game.state.players, add
    )


def roster_sheet(game: Game, *kinds: str) -> Sheet:
    """How many of each stand on the board, to be put right."""
    t, state = game.t, game.state
    rows: list[ft.Control] = []
    for card in kinds or state.cards.monsters:
        for rank in RANKS:
            there = state.on_board(card, rank)
            less = game.corrects(c.RemoveMonster(monster=there[-1].id)) if there else None
            more = game.corrects(c.AddMonster(newcomer=c.Newcomer(card=card, rank=rank)))
            rows.append(
                w.stepper(t.text(names.kind(state.cards, card, rank)), len(there), less, more, f"{card}-{rank}")
            )
    rows.insert(0, w.text(t("descent.say.roster_needed"), theme.LABEL, theme.MUTED))
    return Sheet(t("descent.ui.monsters"), rows, shape=look.SKULL, colour=look.PALETTE.accent, tall=True)
