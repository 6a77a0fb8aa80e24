"""Applying card text to a card in play."""

from collections.abc import Callable

import flet as ft

from companion.engine.commands import Command
from companion.games.lcg.in_play import adjusting
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, stats
from companion.games.lcg.model.data import other
from companion.games.lcg.model.state import STATS, TRAITS, Aspect, Lasts, Piece
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards import text as card_text
from companion.ui.games.lcg.common import Controller, gone_sheet, offered, player
from companion.ui.games.lcg.full import tiles
from companion.ui.games.lcg.full.paying import edit_row, keyword_keys
from companion.ui.play.controls import dotted, tint
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

TERMS: tuple[Lasts, ...] = ("story", "phase", "turn", "game")


def piece_grid(controller: Controller, pieces: list[Piece]) -> Element:
    in_order = sorted(pieces, key=lambda piece: not stats.is_character(controller.state, piece))
    return w.grid(
        [
            tiles.piece_tile(controller, p, offered(controller, controller.opens(piece_sheet, p.id)), f"piece-{p.id}")
            for p in in_order
        ],
        2,
    )


def _quick_effects(controller: Controller, piece: Piece) -> Element:
    t, shapes = controller.t, dict[c.PieceEffect, w.Picture]()
    if stats.is_character(controller.state, piece):
        shapes["wound"] = appearance.WOUND
        shapes["restore" if piece.insane else "madden"] = appearance.INSANE
    if piece.wounds:
        shapes["heal"] = ft.Icons.HEALING
    if not piece.insane:
        shapes["ready" if piece.exhausted else "exhaust"] = (
            ft.Icons.ROTATE_LEFT if piece.exhausted else appearance.EXHAUSTED
        )
    shapes |= {"destroy": ft.Icons.DELETE, "discard": ft.Icons.DELETE_SWEEP, "withdraw": ft.Icons.BACK_HAND}
    effects: dict[str, tuple[Command, w.Picture]] = {
        e: (c.Affect(piece=piece.id, effect=e), s) for e, s in shapes.items()
    }
    effects["sacrifice"] = c.Sacrifice(piece=piece.id, side=piece.controller), ft.Icons.LOCAL_FIRE_DEPARTMENT
    keys = [
        w.button(
            t(f"lcg.effect.{name}"),
            controller.sends(command),
            name,
            shape,
            colour=tint(controller, command),
            upright=True,
        )
        for name, (command, shape) in effects.items()
        if not controller.access.barred(command)
    ]
    return w.grid(keys, 3)


def _adjustment_rows(controller: Controller, piece: Piece) -> list[Element]:
    return [
        w.list_row(
            controller.t.text(names.adjustment(controller.state, adjustment)),
            "",
            controller.corrects_once(c.EndAdjustment(piece=piece.id, index=index)),
            f"end-{index}",
            end=w.text(controller.t("lcg.ui.end_adjustment"), theme.LABEL, PALETTE.accent),
            fill=PALETTE.fill,
        )
        for index, adjustment in enumerate(piece.adjustments)
    ]


def _gift_row(controller: Controller, piece: Piece) -> list[Element]:
    """An attachment's text is mostly about the card that carries it."""
    if not (host := controller.state.find_piece(piece.host)):
        return []
    title, adjust = (
        controller.t("lcg.ui.gives", card=names.piece(controller.state, host)),
        controller.opens(adjust_sheet, host.id, "game", piece.id),
    )
    return [w.list_row(title, controller.t("lcg.ui.gives_detail"), adjust, "gives", ft.Icons.TUNE, fill=PALETTE.fill)]


def piece_sheet(controller: Controller, which: str) -> Sheet:
    t, state = controller.t, controller.state
    if not (piece := state.find_piece(which)):
        return gone_sheet(controller)
    card = state.card(piece.card)
    lasts: Lasts = "story" if piece.story else "turn"
    about = dotted([player(controller, piece.controller), card_text.status(t, state, piece)])
    adjust = controller.opens(adjust_sheet, which, lasts, None)
    body = [
        w.text(about, theme.LABEL, PALETTE.accent),
        w.text(card_text.summary(t, card), theme.LABEL, theme.MUTED),
        *_gift_row(controller, piece),
        _quick_effects(controller, piece),
        w.list_row(t("lcg.ui.adjust"), t("lcg.ui.adjust_detail"), adjust, "adjust", ft.Icons.TUNE),
        *_adjustment_rows(controller, piece),
        w.list_row(
            t("lcg.ui.move"), t("lcg.ui.move_detail"), controller.opens(_move_sheet, which), "move", ft.Icons.OPEN_WITH
        ),
        *keyword_keys(controller, card_text.present_keywords(t, state, piece)),
        edit_row(controller, card),
    ]
    return Sheet(t.text(names.piece(state, piece)), body, layout=(piece.insane, piece.exhausted, piece.wounds))


def term_keys(controller: Controller, chosen: Lasts | None, picks: Callable[[Lasts], Tap]) -> list[Element]:
    return [
        w.choice(controller.t(f"lcg.lasts.{term}"), term == chosen, picks(term), f"lasts-{term}", PALETTE)
        for term in TERMS
    ]


def adjust_sheet(controller: Controller, which: str, lasts: Lasts, source: str | None) -> Sheet:
    t, state = controller.t, controller.state
    if not (piece := state.find_piece(which)):
        return gone_sheet(controller)

    def adjusts(what: Aspect, amount: int) -> Tap:
        command = c.Adjust(piece=which, what=what, amount=amount, lasts=lasts, source=source)
        return controller.corrects(command) if what in STATS else controller.corrects_once(command)

    terms = term_keys(
        controller, None if source else lasts, lambda term: controller.opens(adjust_sheet, which, term, None)
    )
    supports = [p for p in state.pieces if p.id != which and (p.host == which or not stats.is_character(state, p))]
    terms += (
        w.choice(
            t("lcg.change.while", card=names.piece(state, support)),
            support.id == source,
            controller.opens(adjust_sheet, which, "game", support.id),
            f"while-{support.id}",
            PALETTE,
        )
        for support in supports
    )
    fights = stats.is_character(state, piece) or piece.story
    numbers = [
        w.stepper(t.text(names.aspect(stat)), stats.raw(state, piece, stat), adjusts(stat, -1), adjusts(stat, 1), stat)
        for stat in STATS
        if fights or stat == "cost"
    ]
    traits = [
        w.choice(t.text(names.aspect(trait)), has, adjusts(trait, int(not has)), trait, PALETTE)
        for trait, has in ((trait, stats.has(state, piece, trait)) for trait in TRAITS)
        if fights or trait in ("day", "night")
    ]
    taker = other(piece.controller)
    control = w.button(
        t("lcg.ui.takes_control", player=player(controller, taker)),
        adjusts("control", taker),
        "control",
        ft.Icons.SWAP_HORIZ,
    )
    body = [w.caption(t("lcg.ui.how_long")), w.grid(terms, 2), *numbers, w.grid(traits, 2), control]
    done = w.main_button(t("lcg.ui.done"), "", controller.session.tap(controller.close_sheets), PALETTE, id="done")
    return Sheet(
        t.text(names.piece(state, piece)),
        [*body, *_adjustment_rows(controller, piece)],
        [done],
        ft.Icons.TUNE,
        tall=True,
    )


def _move_sheet(controller: Controller, which: str) -> Sheet:
    t, state = controller.t, controller.state
    if not (piece := state.find_piece(which)):
        return gone_sheet(controller)
    places = {story.id: t.text(names.story(state, story)) for story in state.stories}
    stories = [
        w.choice(
            label, story == piece.story, controller.sends(c.Send(piece=which, story=story)), f"send-{story}", PALETTE
        )
        for story, label in (*places.items(), (None, t("lcg.option.nowhere")))
    ]
    hosts = {host: t.text(adjusting.host_option(state, host).label) for host in adjusting.hosts_for(state, which)}
    attach = [
        w.choice(
            label, host == piece.host, controller.sends(c.Attach(piece=which, host=host)), f"attach-{host}", PALETTE
        )
        for host, label in (*hosts.items(), (None, t("lcg.option.nowhere")))
    ]
    parts = (
        [w.caption(t("lcg.ui.commit_to")), w.grid(stories, 2)],
        [w.caption(t("lcg.ui.attach_to")), w.grid(attach, 2)],
    )
    first, second = parts if stats.is_character(state, piece) else parts[::-1]
    return Sheet(t.text(names.piece(state, piece)), [*first, *second], tall=True)
