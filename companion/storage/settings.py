"""The choices that outlast a game."""

from pathlib import Path
from typing import Any, Literal

from pydantic import ConfigDict, Field

from companion.engine.records import Model
from companion.i18n import Language
from companion.storage.files import make_folder, read_document, set_aside, write_document
from companion.storage.locking import locked

COLLECTIONS = {"last_setups": 1, "own_cards": 2, "recent_cards": 1, "decks": 1}
"""The settings whose entries stand alone, and how many keys down those lie."""

Theme = Literal["dark", "light", "device"]


class SavedDeck(Model):
    model_config = ConfigDict(extra="allow")

    name: str
    text: str
    """The list or the OCTGN file as it was given, so that a line which is not understood is not lost."""
    tournament: bool = False


class Settings(Model):
    # A later version's settings survive a run of this one.
    model_config = ConfigDict(extra="allow")

    language: Language | None = None
    """None follows the device."""
    device_language: Language | None = None
    """The last one seen, so that the first screen need not wait for the device to answer."""
    theme: Theme = "dark"
    keep_awake: bool = True
    show_odds: bool = True
    told_of_eviction: bool = False
    last_setups: dict[str, dict[str, Any]] = Field(default_factory=dict)
    own_cards: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """By game and id, the cards that the players have corrected or added. New games start with them."""
    recent_cards: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """By game, the cards last chosen, which lists put first."""
    decks: dict[str, SavedDeck] = Field(default_factory=dict)
    """The card game's decks, by an id of their own, since a name can change."""


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        stored = self._read()
        self.current, self.unreadable = stored or Settings(), stored is None
        self._agreed = self.current
        """The settings when this program last read or wrote them."""

    def _read(self) -> Settings | None:
        try:
            return Settings.model_validate(read_document(self.path) or {})
        except (ValueError, OSError):
            return None

    def change(self, **changes: Any) -> None:
        """The change holds for this run even if the disk refuses it and OSError is raised."""
        self.current = self.current.model_copy(update=changes)
        make_folder(self.path.parent)
        with locked(self.path.parent):
            stored = self._read()
            if stored is None:
                set_aside(self.path)
            self.unreadable = False
            settings = self._with_changes_in(stored) if stored and self.path.exists() else self.current
            write_document(self.path, settings.model_dump(mode="json"))
        self.current = self._agreed = settings

    def _with_changes_in(self, stored: Settings) -> Settings:
        """Another program on this folder may have added a deck or a card meanwhile."""
        if stored == self._agreed:
            return self.current
        old, mine, theirs = (each.model_dump(mode="json") for each in (self._agreed, self.current, stored))
        return Settings.model_validate(
            {
                key: _merged(old.get(key), mine.get(key), theirs.get(key), COLLECTIONS.get(key, 0))
                for key in mine | theirs
            }
        )


def _merged(old: Any, mine: Any, theirs: Any, depth: int) -> Any:
    """None stands for an entry that is absent. Where both changed one entry, this program's is the later."""
    if mine == old:
        return theirs
    if not depth or mine is None or theirs is None:
        return mine
    entries = {key: _merged((old or {}).get(key), mine.get(key), theirs.get(key), depth - 1) for key in theirs | mine}
    return {key: entry for key, entry in entries.items() if entry is not None}
