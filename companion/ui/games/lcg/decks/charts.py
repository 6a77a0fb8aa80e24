"""A deck's cost curve, factions and cards."""

from collections.abc import Iterator

import flet as ft

from companion.games.lcg.decks.deck import Deck, Entry
from companion.games.lcg.decks.summary import cost_curve, factions
from companion.games.lcg.decks.writing import TYPES, merged
from companion.games.lcg.model import names
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.play.controls import dotted
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w

TALLEST_BAR = 72
MOST_LISTED = 80
"""Of each type. Only a whole collection has more, and drawing it would stall a phone."""


def charts(t: Translator, deck: Deck) -> Iterator[Element]:
    if not deck.drawn:
        return
    yield from (w.caption(t("lcg.deck.curve")), _curve(t, deck), w.caption(t("lcg.deck.factions")))
    shares = factions(deck)
    for faction, count in shares.items():
        yield _share(t.text(names.faction(faction)), count, sum(shares.values()))
    if missing := sum(line.count for line in deck.unmatched):
        yield w.text(t("lcg.deck.ui.not_charted", count=missing), theme.LABEL, theme.MUTED)


def _curve(t: Translator, deck: Deck) -> Element:
    curve = cost_curve(deck)
    highest, columns = max(curve.values()), []
    for cost, count in curve.items():
        bar = el.Container(
            height=max(2, TALLEST_BAR * count / highest),
            bgcolor=PALETTE.accent if count else theme.OUTLINE,
            border_radius=ft.BorderRadius.vertical(top=4),
        )
        above = w.line(str(count), theme.LABEL, bold=True, text_align=ft.TextAlign.CENTER)
        drawn = w.column([above, bar, w.centred(cost, theme.LABEL, theme.MUTED)], 2)
        spoken = f"{t('lcg.deck.ui.cost', cost=cost)}: {t('lcg.deck.cards', count=count)}"
        columns.append(el.Semantics(drawn, label=spoken, container=True, exclude_semantics=True, expand=1))
    return w.row(columns, 4, vertical_alignment=ft.CrossAxisAlignment.END)


def _share(name: str, count: int, total: int) -> Element:
    filled = max(1, round(100 * count / total))
    bar = [el.Container(height=8, bgcolor=PALETTE.accent, border_radius=4, expand=filled)]
    if filled < 100:
        bar.append(el.Container(expand=100 - filled))
    track = el.Container(w.row(bar, 0), bgcolor=theme.BUTTON, border_radius=4)
    return w.column([w.row([w.text(name, expand=True), w.text(str(count), bold=True)]), track], 2)


def card_list(t: Translator, deck: Deck) -> Iterator[Element]:
    entries = merged(deck.entries)
    for kind in TYPES:
        if group := [entry for entry in entries if entry.card.type == kind]:
            yield w.caption(f"{t.text(names.card_type(kind))} · {sum(entry.count for entry in group)}")
            yield from (_card_row(t, entry) for entry in group[:MOST_LISTED])
            if len(group) > MOST_LISTED:
                yield w.text(t("lcg.deck.more", number=len(group) - MOST_LISTED), theme.LABEL, theme.MUTED)


def _card_row(t: Translator, entry: Entry) -> Element:
    card = entry.card
    facts = [] if card.type == "story" else [t.text(names.faction(card.faction)), t("lcg.deck.ui.cost", cost=card.cost)]
    if {"cost", "faction", "type"} & set(card.doubts):
        facts.append(t("lcg.deck.ui.unconfirmed"))
    if card.restricted:
        facts.append(t("lcg.deck.ui.restricted"))
    detail = w.text(dotted([*facts, card.pack]), theme.CAPTION + 1, theme.MUTED)
    copies = w.text(f"{entry.count}×", bold=True, width=10 * len(str(entry.count)) + 18)
    words = w.column([w.text(card.title), detail], 0, expand=True)
    return w.row([copies, words], 4, vertical_alignment=ft.CrossAxisAlignment.START)
