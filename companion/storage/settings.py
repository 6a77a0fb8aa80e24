"""The choices that outlast a game."""

from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from companion.engine.records import Model
from companion.i18n import Language
from companion.storage.files import read_document, set_aside, write_document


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

    def _read(self) -> Settings | None:
        try:
            return Settings.model_validate(read_document(self.path) or {})
        except (ValueError, OSError):
            return None

    def change(self, **changes: Any) -> None:
        """The change holds for this run even if the disk refuses it and OSError is raised."""
        self.current = self.current.model_copy(update=changes)
        if self._read() is None:
            set_aside(self.path)
        self.unreadable = False
        write_document(self.path, self.current.model_dump(mode="json"))
