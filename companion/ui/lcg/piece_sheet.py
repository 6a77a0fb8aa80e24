"""Applying card text to a card in play."""

from collections.abc import Callable

import flet as ft

from companion.engine.commands import Command
from companion.games.lcg import adjusting, names, stats
from companion.games.lcg import commands as c
from companion.games.lcg.data import other
from companion.games.lcg.state import STATS, TRAITS, Aspect, Lasts, Piece
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.lcg import card_text, look, tiles
from companion.ui.lcg.common import Game, gone_sheet, offered, player
from companion.ui.lcg.look import PALETTE
from companion.ui.lcg.paying import edit_row, keyword_keys
from companion.ui.parts import dotted, tint
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap

TERMS: tuple[Lasts, ...] = ("story", "phase", "turn", "game")


def piece_grid(game: Game, pieces: list[Piece]) -> ft.Control:
    in_order = sorted(pieces, key=lambda piece: not stats.is_character(game.state, piece))
    return w.grid(
        [tiles.piece_tile(game, p, offered(game, game.opens(piece_sheet, p.id)), f"piece-{p.id}") for p in in_order], 2
    )


def _quick_effects(game: Game, piece: Piece) -> ft.Control:
    t, shapes = game.t, dict[c.PieceEffect, w.Picture]()
    if stats.is_character(game.state, piece):
        shapes["wound"] = look.WOUND
        shapes["restore" if piece.insane else "madden"] = look.INSANE
    if piece.wounds:
        shapes["heal"] = ft.Icons.HEALING
    if not piece.insane:
        shapes["ready" if piece.exhausted else "exhaust"] = ft.Icons.ROTATE_LEFT if piece.exhausted else look.EXHAUSTED
    shapes |= {"destroy": ft.Icons.DELETE, "discard": ft.Icons.DELETE_SWEEP, "withdraw": ft.Icons.BACK_HAND}
    effects: dict[str, tuple[Command, w.Picture]] = {
        e: (c.Affect(piece=piece.id, effect=e), s) for e, s in shapes.items()
    }
    effects["sacrifice"] = c.Sacrifice(piece=piece.id, side=piece.controller), ft.Icons.LOCAL_FIRE_DEPARTMENT
    keys = [
        w.button(t(f"lcg.effect.{name}"), game.sends(command), name, shape, colour=tint(game, command), upright=True)
        for name, (command, shape) in effects.items()
        if not game.table.barred(command)
    ]
    return w.grid(keys, 3)


def _adjustment_rows(game: Game, piece: Piece) -> list[ft.Control]:
    return [
        w.list_row(
            game.t.text(names.adjustment(game.state, adjustment)),
            "",
            game.corrects_once(c.EndAdjustment(piece=piece.id, index=index)),
            f"end-{index}",
            end=w.text(game.t("lcg.ui.end_adjustment"), theme.LABEL, PALETTE.accent),
            fill=PALETTE.fill,
        )
        for index, adjustment in enumerate(piece.adjustments)
    ]


def _gift_row(game: Game, piece: Piece) -> list[ft.Control]:
    """An attachment's text is mostly about the card that carries it."""
    if not (host := game.state.find_piece(piece.host)):
        return []
    title, adjust = (
        game.t("lcg.ui.gives", card=names.piece(game.state, host)),
        game.opens(adjust_sheet, host.id, "game", piece.id),
    )
    return [w.list_row(title, game.t("lcg.ui.gives_detail"), adjust, "gives", ft.Icons.TUNE, fill=PALETTE.fill)]


def piece_sheet(game: Game, which: str) -> Sheet:
    t, state = game.t, game.state
    if not (piece := state.find_piece(which)):
        return gone_sheet(game)
    card, lasts = state.card(piece.card), "story" if piece.story else "turn"
    about = dotted([player(game, piece.controller), card_text.status(t, state, piece)])
    adjust = game.opens(adjust_sheet, which, lasts, None)
    body = [
        w.text(about, theme.LABEL, PALETTE.accent),
        w.text(card_text.summary(t, card), theme.LABEL, theme.MUTED),
        *_gift_row(game, piece),
        _quick_effects(game, piece),
        w.list_row(t("lcg.ui.adjust"), t("lcg.ui.adjust_detail"), adjust, "adjust", ft.Icons.TUNE),
        *_adjustment_rows(game, piece),
        w.list_row(
            t("lcg.ui.move"), t("lcg.ui.move_detail"), game.opens(_move_sheet, which), "move", ft.Icons.OPEN_WITH
        ),
        *keyword_keys(game, card_text.present_keywords(t, state, piece)),
        edit_row(game, card),
    ]
    return Sheet(t.text(names.piece(state, piece)), body, layout=(piece.insane, piece.exhausted, piece.wounds))


def term_keys(game: Game, chosen: Lasts | None, picks: Callable[[Lasts], Tap]) -> list[ft.Control]:
    return [
        w.choice(game.t(f"lcg.lasts.{term}"), term == chosen, picks(term), f"lasts-{term}", PALETTE) for term in TERMS
    ]


def adjust_sheet(game: Game, which: str, lasts: Lasts, source: str | None) -> Sheet:
    t, state = game.t, game.state
    if not (piece := state.find_piece(which)):
        return gone_sheet(game)

    def adjusts(what: Aspect, amount: int) -> Tap:
        command = c.Adjust(piece=which, what=what, amount=amount, lasts=lasts, source=source)
        return game.corrects(command) if what in STATS else game.corrects_once(command)

    terms = term_keys(game, None if source else lasts, lambda term: game.opens(adjust_sheet, which, term, None))
    supports = [p for p in state.pieces if p.id != which and (p.host == which or not stats.is_character(state, p))]
    terms += (
        w.choice(
            t("lcg.change.while", card=names.piece(state, support)),
            support.id == source,
            game.opens(adjust_sheet, which, "game", support.id),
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
        t("lcg.ui.takes_control", player=player(game, taker)), adjusts("control", taker), "control", ft.Icons.SWAP_HORIZ
    )
    body = [w.caption(t("lcg.ui.how_long")), w.grid(terms, 2), *numbers, w.grid(traits, 2), control]
    done = w.main_button(t("lcg.ui.done"), "", game.session.tap(game.close_sheets), PALETTE, id="done")
    return Sheet(
        t.text(names.piece(state, piece)), [*body, *_adjustment_rows(game, piece)], [done], ft.Icons.TUNE, tall=True
    )


def _move_sheet(game: Game, which: str) -> Sheet:
    t, state = game.t, game.state
    if not (piece := state.find_piece(which)):
        return gone_sheet(game)
    places = {story.id: t.text(names.story(state, story)) for story in state.stories}
    stories = [
        w.choice(label, story == piece.story, game.sends(c.Send(piece=which, story=story)), f"send-{story}", PALETTE)
        for story, label in (*places.items(), (None, t("lcg.option.nowhere")))
    ]
    hosts = {host: t.text(adjusting.host_option(state, host).label) for host in adjusting.hosts_for(state, which)}
    attach = [
        w.choice(label, host == piece.host, game.sends(c.Attach(piece=which, host=host)), f"attach-{host}", PALETTE)
        for host, label in (*hosts.items(), (None, t("lcg.option.nowhere")))
    ]
    parts = (
        [w.caption(t("lcg.ui.commit_to")), w.grid(stories, 2)],
        [w.caption(t("lcg.ui.attach_to")), w.grid(attach, 2)],
    )
    first, second = parts if stats.is_character(state, piece) else parts[::-1]
    return Sheet(t.text(names.piece(state, piece)), [*first, *second], tall=True)
