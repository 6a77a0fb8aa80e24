"""The shelf of saved decks. It shows only names and counts, since the opponent may be looking."""

from functools import partial
from pathlib import PurePath

import flet as ft

from companion.engine.messages import message
from companion.games.lcg.decks.deck import DeckError
from companion.games.lcg.decks.reading import decoded
from companion.storage.shelves import DECKS
from companion.ui import theme
from companion.ui.common.unsaved import unreadable_note
from companion.ui.games.lcg.appearance import DECK, PALETTE
from companion.ui.games.lcg.decks.editing import editor_sheet
from companion.ui.games.lcg.decks.listing import DeckList
from companion.ui.games.lcg.decks.store import NEW, DeckStore
from companion.ui.games.lcg.decks.view import add_and_show, deck_sheet
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def open_tool(session: Session) -> None:
    store = DeckStore.of(session)
    session.sheets.open(shelf_sheet, DeckList(store))
    session.sheets.top.on_file = partial(import_file, store)


def shelf_sheet(decks: DeckList) -> Sheet:
    store = decks.store
    session, t = store.session, store.session.t
    rows, shown = decks.rows(partial(_row, store))
    empty = el.Container(w.centred(t("lcg.deck.ui.none"), colour=theme.MUTED), padding=32)
    picking = session.device.pick_file()
    typing = session.opens(editor_sheet, store, NEW, partial(add_and_show, store))
    adding = [
        w.button(t("lcg.deck.ui.from_file"), None, "deck-file", ft.Icons.UPLOAD_FILE, upright=True, action=picking),
        w.button(t("lcg.deck.ui.paste"), typing, "deck-paste", ft.Icons.CONTENT_PASTE, upright=True),
    ]
    title, footer = t("app.tool.deck_shelf"), [w.even_row(adding)]
    body = [*unreadable_note(session, DECKS), *(rows or [empty])]
    return Sheet(title, body, footer, DECK, PALETTE.accent, tall=True, layout=shown)


def _row(store: DeckStore, deck_id: str, size: str, index: int) -> Element:
    tap, onward = store.session.opens(deck_sheet, store, deck_id), w.picture(ft.Icons.CHEVRON_RIGHT, 22, theme.MUTED)
    return w.list_row(store.saved[deck_id].name, size, tap, f"deck-{index}", end=onward)


def import_file(store: DeckStore, name: str, content: bytes) -> None:
    try:
        add_and_show(store, decoded(content), PurePath(name).stem)
    except DeckError as error:
        store.session.tell(message("lcg.deck.ui.not_saved", problem=error.message))
