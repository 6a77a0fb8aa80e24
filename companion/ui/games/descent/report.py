"""What has just happened, and what stays in force."""

from collections.abc import Callable
from itertools import groupby
from typing import cast

import flet as ft

from companion.engine.messages import Message, message
from companion.games.descent.model import names, stats
from companion.games.descent.model.cards import card_of
from companion.games.descent.model.data import HAND_LIMIT, RESHUFFLE_CONQUEST
from companion.games.descent.narration import Role, role_of
from companion.games.descent.overlord import deck as overlord_deck
from companion.games.descent.overlord.turn import cards_per_turn
from companion.storage.format import SaveError
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.common import Controller
from companion.ui.play.rule_links import cited, ruled_note, why
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w

MOST_LINES = 14
# The set-up has a card of its own, the ending a screen, and the heading and the last-step line say the rest.
_SHOWN_ELSEWHERE = (Role.SETUP, Role.ENDING, Role.ROUND, Role.ASIDE)
_SUMMED = {Role.DISCARD: "descent.ui.discarded", Role.SURGE_THREAT: "descent.say.surge_threat"}


def is_routine(line: Message) -> bool:
    """The counters show it, so it can give way to a monster's orders."""
    return role_of(line) in (Role.THREAT_COLLECTED, Role.DISCARD)


def is_shopping(line: Message) -> bool:
    """During the set-up each hero's row shows what they have, so only what concerns the board or the decks is news."""
    return role_of(line) not in (Role.DIRECTION, Role.ARRANGEMENT)


def report_length(controller: Controller) -> int:
    """The report's length, for a layout. It leaves out surges, whose quick taps must not make the buttons rest."""
    return sum(role_of(line) is not Role.SURGE_THREAT for line in controller.state.report)


def report_card(controller: Controller, skips: Callable[[Message], bool] = lambda _: False) -> list[Element]:
    lines: list[Message] = []
    report = (line for line in controller.state.report if not (role_of(line) in _SHOWN_ELSEWHERE or skips(line)))
    for role, run in groupby(report, key=role_of):
        alike = list(run)
        if role in _SUMMED and len(alike) > 1:
            threat = sum(cast(int, line.args["threat"]) for line in alike)
            alike = [Message(_SUMMED[role], {"threat": threat, "count": len(alike)}, alike[0].rules)]
        lines += alike
    return _lines_card(controller, lines[-MOST_LINES:], "report")


def real_card_notes(controller: Controller) -> list[Element]:
    """The app has just drawn for a deck that lies on the table, where that card still is."""
    state, history = controller.state, controller.access.match.history
    decks = {"skills", "treasures"} & set(state.options.by_table)
    if not history.cursor or not state.full or not decks:
        return []
    try:
        drawn = [draw.outcome for draw in history[history.cursor - 1].draws if draw.source in decks]
    except SaveError:
        # The last-step line already says that the history is damaged.
        return []
    cards = tuple(names.card(state, card) for card in drawn if card_of(card) in state.cards.by_id)
    line = message("descent.hint.take_real_card", cards=cards)
    return [w.card([w.rich(controller.t.spans(line))], outline=appearance.PALETTE.accent)] if cards else []


def setup_card(controller: Controller) -> list[Element]:
    """It stays until the quest begins, whatever the heroes do meanwhile."""
    return _lines_card(controller, [line for line in controller.access.match.opening if _is_setup(line)], "setup")


def _is_setup(line: Message) -> bool:
    return role_of(line) is Role.SETUP


def _lines_card(controller: Controller, lines: list[Message], id: str) -> list[Element]:
    t = controller.t
    if not lines:
        return []
    topics = cited(lines)
    texts = [
        w.rich(t.spans(line), colour=theme.DANGER if role_of(line) is Role.CONQUEST_LOST else theme.TEXT)
        for line in lines
    ]
    parts = [w.column(texts, 6, expand=True), w.picture(ft.Icons.HELP_OUTLINE, 20, theme.MUTED)]
    content = w.row(parts[: 1 + bool(topics)], vertical_alignment=ft.CrossAxisAlignment.START)
    tap = why(controller, *topics) if topics else None
    return [
        w.pressable(
            content,
            tap,
            id,
            fill=appearance.PALETTE.fill,
            padding=ft.Padding.symmetric(horizontal=theme.MARGIN, vertical=14),
        )
    ]


def standing_notes(controller: Controller) -> list[Element]:
    state, overlord = controller.state, controller.state.overlord
    notes = []
    if overlord.hand_size > HAND_LIMIT:
        line = message("descent.no.hand_limit", limit=HAND_LIMIT, count=overlord.hand_size - HAND_LIMIT)
        notes.append(ruled_note(controller, ft.Icons.WARNING, line, "descent.overlord_cards", theme.DANGER))
    if state.phase != "setup" and overlord.deck_size <= cards_per_turn(state):
        line = message("descent.ui.deck_running_out", count=RESHUFFLE_CONQUEST)
        notes.append(ruled_note(controller, appearance.DECK, line, "descent.conquest", theme.DANGER))
    for card in (*map(card_of, overlord.powers), *["gust_of_wind"] * overlord.gust):
        text = overlord_deck.card_text(state, card)
        line = message("descent.ui.in_force", card=names.card(state, card), text=text)
        notes.append(ruled_note(controller, ft.Icons.STYLE, line, text.rules[0]))
    for hero in state.in_dungeon if state.phase == "overlord" and state.monsters else ():
        if stats.effects_of(state, hero)["aura"]:
            line = message("descent.beware.heros_aura", who=names.called(state, hero))
            notes.append(ruled_note(controller, ft.Icons.FLARE, line, "descent.aura"))
    if state.progress.keys:
        line = message("descent.ui.keys", colours=tuple(map(names.colour, state.progress.keys)))
        notes.append(ruled_note(controller, ft.Icons.KEY, line, "descent.rune_doors"))
    return notes
