"""The saved decks by name, a page at a time, so that a shelf of any size is as quick as a small one."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from companion.games.lcg.card_search import folded
from companion.games.lcg.decks.deck import Deck
from companion.ui import theme
from companion.ui.games.lcg.decks.store import DeckStore
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w

PAGE = 20

DeckRow = Callable[[str, str, int], Element]
"""Draws a deck, given its id, its size in words and its place in the list."""


@dataclass
class DeckList:
    store: DeckStore
    letters: str = ""
    page: int = 0

    def type(self, letters: str) -> None:
        self.letters, self.page = letters, 0
        self.store.session.redraw()

    def rows(self, row: DeckRow) -> tuple[list[Element], tuple[str, ...]]:
        """The controls, and the ids of the decks among them. Only those decks are read."""
        t, found = self.store.session.t, self._found()
        page = min(self.page, max(0, len(found) - 1) // PAGE)
        shown = tuple(found[page * PAGE : (page + 1) * PAGE])
        rows = [row(deck_id, self._size(deck_id), place) for place, deck_id in enumerate(shown, page * PAGE)]
        if len(self.store.saved) <= PAGE and not self.letters:
            return rows, shown
        field = w.text_field(t("lcg.deck.ui.find"), self.letters, self.type, autocorrect=False)
        nothing = w.centred(t("lcg.deck.ui.no_match"), colour=theme.MUTED)
        pager = [self._pager(page, len(found))] if len(found) > PAGE else []
        return [el.Container(), field, *pager, *(rows or [nothing])], shown

    def _found(self) -> list[str]:
        saved, words = self.store.saved, folded(self.letters).split() or self.letters.split()
        if not words:
            return list(saved)
        names = ((deck_id, f"{folded(deck.name)} {deck.name}") for deck_id, deck in saved.items())
        return [deck_id for deck_id, name in names if all(word in name for word in words)]

    def _size(self, deck_id: str) -> str:
        t, deck = self.store.session.t, self.store.deck(deck_id)
        return t("lcg.deck.cards", count=deck.size) if isinstance(deck, Deck) else t("lcg.deck.ui.unreadable")

    def _pager(self, page: int, total: int) -> Element:
        """The pages go round, so the newest decks are one tap back from the first."""
        session, t, pages = self.store.session, self.store.session.t, -(-total // PAGE)
        back, on = (session.tap(setattr, self, "page", (page + step) % pages) for step in (-1, 1))
        where = t("lcg.deck.ui.page", first=page * PAGE + 1, last=min(total, (page + 1) * PAGE), total=total)
        return w.row(
            [
                w.icon_button(ft.Icons.CHEVRON_LEFT, t("lcg.deck.ui.page_back"), back, "decks-back", theme.BUTTON),
                w.centred(where, theme.LABEL, theme.MUTED, expand=True),
                w.icon_button(ft.Icons.CHEVRON_RIGHT, t("lcg.deck.ui.page_on"), on, "decks-on", theme.BUTTON),
            ]
        )
