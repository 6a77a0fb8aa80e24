"""Typing, renaming, deleting and exporting a deck."""

import re
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.engine.frozen import LONGEST_NAME
from companion.engine.messages import message, term
from companion.games.lcg.decks.deck import Deck, DeckError
from companion.games.lcg.decks.octgn import as_o8d, beyond_octgn
from companion.games.lcg.decks.reading import is_xml, read_deck
from companion.games.lcg.decks.writing import as_text
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.confirming import Confirmation, confirmation_sheet
from companion.ui.games.lcg.decks.store import DeckStore
from companion.ui.render.elements import el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

AROUND_FIELD, LINE_HEIGHT, FEWEST_LINES = 330, 24, 4
LONGEST_STEM = 60
"""A file's name is limited in bytes, and a letter may take four."""


def _editable(store: DeckStore, deck_id: str) -> str:
    """Nobody wants to edit XML on a phone."""
    if deck_id not in store.saved:
        return ""
    text, deck = store.saved[deck_id].text, store.deck(deck_id)
    return as_text(deck, store.catalogue) if isinstance(deck, Deck) and is_xml(text) else re.sub(r"\r\n?", "\n", text)


def editor_sheet(store: DeckStore, deck_id: str, added: Callable[[str], None]) -> Sheet:
    """`added` takes the text if it belongs to no saved deck."""
    session, t = store.session, store.session.t
    lines = max(FEWEST_LINES, int(session.metrics.height - AROUND_FIELD) // LINE_HEIGHT)
    field = w.text_field(
        t("lcg.deck.ui.list"),
        store.drafts[deck_id] if deck_id in store.drafts else _editable(store, deck_id),
        partial(store.drafts.__setitem__, deck_id),
        multiline=True,
        min_lines=lines,
        max_lines=lines,
        autocorrect=False,
    )
    hint = el.Container(w.text(t("lcg.deck.ui.list_hint"), theme.LABEL, theme.MUTED), ft.Padding.only(bottom=4))
    discard = w.button(t("lcg.deck.ui.discard"), session.tap(_leave, store, deck_id), "deck-discard", quiet=True)
    save = w.main_button(t("lcg.deck.ui.save"), "", session.tap(_save, store, deck_id, added), PALETTE, id="deck-save")
    title = store.saved[deck_id].name if deck_id in store.saved else t("lcg.deck.ui.new")
    return Sheet(title, [hint, field, discard], [save], tall=True)


def _leave(store: DeckStore, deck_id: str) -> None:
    """It asks first if something typed would be lost."""
    if store.drafts.get(deck_id, "").strip() in ("", _editable(store, deck_id).strip()):
        _discard(store, deck_id)
    else:
        store.session.sheets.open(_discard_sheet, store, deck_id)


def _discard_sheet(store: DeckStore, deck_id: str) -> Sheet:
    t = store.session.t
    question = Confirmation(t("lcg.deck.ui.discard"), term("lcg.deck.ui.discard_detail"), t("lcg.deck.ui.keep_typing"))
    return confirmation_sheet(store.session, question, t("lcg.deck.ui.discard"), partial(_discard, store, deck_id))


def _discard(store: DeckStore, deck_id: str) -> None:
    store.drafts.pop(deck_id, None)
    store.session.sheets.close()


def _save(store: DeckStore, deck_id: str, added: Callable[[str], None]) -> None:
    session, text = store.session, store.drafts.get(deck_id, _editable(store, deck_id))
    try:
        read_deck(text, store.catalogue)
    except DeckError as error:
        session.tell(message("lcg.deck.ui.not_saved", problem=error.message))
        return
    _discard(store, deck_id)
    if deck_id in store.saved:
        store.rewrite(deck_id, text)
    else:
        added(text)


def open_rename(store: DeckStore, deck_id: str) -> None:
    store.typed_name = store.saved[deck_id].name
    store.session.sheets.open(_rename_sheet, store, deck_id)


def _rename_sheet(store: DeckStore, deck_id: str) -> Sheet:
    t, typed = store.session.t, partial(setattr, store, "typed_name")
    field = w.text_field(t("lcg.deck.ui.name"), store.typed_name, typed, max_length=LONGEST_NAME)
    done = w.main_button(t("app.ok"), "", store.session.tap(_rename, store, deck_id), PALETTE, id="deck-renamed")
    return Sheet(t("lcg.deck.ui.rename"), [field], [done])


def _rename(store: DeckStore, deck_id: str) -> None:
    store.session.sheets.close()
    if store.typed_name.strip() and deck_id in store.saved and store.typed_name != store.saved[deck_id].name:
        store.rename(deck_id, store.typed_name)


def delete_sheet(store: DeckStore, deck_id: str, name: str) -> Sheet:
    t, warning = store.session.t, message("lcg.deck.ui.delete_detail", name=name)
    question = Confirmation(t("lcg.deck.ui.delete"), warning, t("lcg.deck.ui.keep"))
    return confirmation_sheet(
        store.session, question, t("lcg.deck.ui.delete_for_good"), partial(_delete, store, deck_id)
    )


def _delete(store: DeckStore, deck_id: str) -> None:
    """Back to the shelf."""
    store.session.sheets.close()
    store.delete(deck_id)


def export_sheet(store: DeckStore, deck: Deck) -> Sheet:
    session, t, beyond = store.session, store.session.t, beyond_octgn(deck)
    formats = (
        ("txt", t("lcg.deck.ui.as_text"), t("lcg.deck.ui.as_text_detail")),
        ("o8d", t("lcg.deck.ui.as_o8d"), t("lcg.deck.ui.beyond_octgn", count=beyond) if beyond else ""),
    )
    rows = [
        w.list_row(title, detail, session.tap(_export, store, deck, kind), f"deck-{kind}", ft.Icons.DOWNLOAD)
        for kind, title, detail in formats
    ]
    return Sheet(t("lcg.deck.ui.export"), rows)


def _export(store: DeckStore, deck: Deck, kind: str) -> None:
    stem = re.sub(r"\W+", "-", deck.name)[:LONGEST_STEM].strip("-") or "deck"
    content = (as_o8d if kind == "o8d" else as_text)(deck, store.catalogue)
    store.session.sheets.close()
    store.session.device.offer_file(f"{stem}.{kind}", content.encode())
