"""The saved decks. Each is kept as the text that was given, and read again against the cards known now."""

from functools import lru_cache
from itertools import count
from secrets import token_hex
from typing import Unpack

from companion.engine.frozen import LONGEST_NAME, Fields, replace
from companion.engine.messages import Message
from companion.games.lcg.decks.catalogue import Catalogue
from companion.games.lcg.decks.deck import Deck, DeckError
from companion.games.lcg.decks.reading import read_deck
from companion.storage.decks import SavedDeck, saved_deck
from companion.storage.shelves import DECKS
from companion.ui.games.lcg.cards.own_cards import known
from companion.ui.session.session import Session

NEW = ""
"""The id of a deck that is still being typed."""


class DeckStore:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.drafts: dict[str, str] = {}
        """What has been typed and not saved, by deck, so that a stray tap outside the sheet loses nothing."""
        self.typed_name = ""
        self._saved: tuple[object, dict[str, SavedDeck]] = None, {}
        self._earlier: dict[str, list[tuple[str, str]]] = {}
        """By deck, its text before and after each rewriting in this visit."""
        self.catalogue = Catalogue(known(session))
        self._read = lru_cache(maxsize=128)(read_deck)
        """It must hold more than a page of the shelf."""

    @staticmethod
    def of(session: Session) -> "DeckStore":
        store = session.tools.get(DeckStore) or session.tools.put(DeckStore(session))
        if (cards := known(session)) != store.catalogue.cards:
            store.catalogue = Catalogue(cards)
        return store

    @staticmethod
    def holds_any(session: Session) -> bool:
        return bool(session.library.shelf(DECKS).entries)

    @property
    def saved(self) -> dict[str, SavedDeck]:
        entries = self.session.library.shelf(DECKS).entries
        if entries is not self._saved[0]:
            self._saved = entries, {deck_id: self._named(saved_deck(value)) for deck_id, value in entries.items()}
        return self._saved[1]

    def _named(self, deck: SavedDeck) -> SavedDeck:
        return deck if deck.name else deck.replace(name=self.session.t("lcg.deck.ui.unnamed"))

    def deck(self, deck_id: str) -> Deck | Message:
        """The reason, if the text is one that this version refuses."""
        saved = self.saved[deck_id]
        try:
            return replace(self._read(saved.text, self.catalogue), name=saved.name)
        except DeckError as error:
            return error.message

    def add(self, text: str, fallback_name: str) -> str:
        """Always a new deck. Raises DeckError, as `rewrite` does, and then nothing changes."""
        name, deck_id = self._read(text, self.catalogue).name or fallback_name, token_hex(4)
        self._put(deck_id, SavedDeck(name=self._free_name(name, deck_id), text=text))
        return deck_id

    def rewrite(self, deck_id: str, text: str) -> None:
        self._read(text, self.catalogue)
        if deck_id in self.saved and text != self.saved[deck_id].text:
            self._earlier.setdefault(deck_id, []).append((self.saved[deck_id].text, text))
            self._change(deck_id, text=text)

    def can_undo(self, deck_id: str) -> bool:
        """A rewriting cannot be undone once another browser has changed the list, since that change would go too."""
        changes, saved = self._earlier.get(deck_id), self.saved.get(deck_id)
        return bool(changes and saved and changes[-1][1] == saved.text)

    def undo(self, deck_id: str) -> None:
        if self.can_undo(deck_id):
            self._change(deck_id, text=self._earlier[deck_id].pop()[0])

    def rename(self, deck_id: str, name: str) -> None:
        self._change(deck_id, name=self._free_name(name, deck_id))

    def set_tournament(self, deck_id: str, tournament: bool) -> None:
        self._change(deck_id, tournament=tournament)

    def delete(self, deck_id: str) -> None:
        self.drafts.pop(deck_id, None)
        self.session.library.shelf(DECKS).remove(deck_id)

    def _change(self, deck_id: str, **changes: Unpack[Fields[SavedDeck]]) -> None:
        # Another browser may have deleted it.
        if deck_id in self.saved:
            self._put(deck_id, self.saved[deck_id].replace(**changes))

    def _put(self, deck_id: str, deck: SavedDeck) -> None:
        self.session.library.shelf(DECKS).put(deck_id, deck.model_dump(mode="json"))

    def _free_name(self, wanted: str, deck_id: str) -> str:
        name = " ".join(wanted.split()) or self.session.t("lcg.deck.ui.unnamed")
        taken = {deck.name.casefold() for key, deck in self.saved.items() if key != deck_id}
        endings = ("" if number == 1 else f" ({number})" for number in count(1))
        names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
        return next(free for free in names if free.casefold() not in taken)
