"""The choices that outlast a game."""

from pathlib import Path
from typing import Any, Literal, Unpack

from pydantic import ConfigDict, Field, ValidationError

from companion.engine.frozen import Fields, Model
from companion.i18n import Language
from companion.storage.files import read_document, salvage_document, set_aside, write_document
from companion.storage.pending import PendingWrites

Theme = Literal["dark", "light", "device"]
TextSize = Literal[100, 125, 150, 200]


class Settings(Model):
    # A later version's settings survive a run of this one.
    model_config = ConfigDict(extra="allow")

    language: Language | None = None
    """None follows the device."""
    device_language: Language | None = None
    """The last one seen, so that the first screen need not wait for the device to answer."""
    theme: Theme = "dark"
    text_size: TextSize = 100
    """In per cent."""
    keep_awake: bool = True
    show_odds: bool = True
    told_of_eviction: bool = False
    last_setups: dict[str, dict[str, Any]] = Field(default_factory=dict)
    recent_cards: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """By game, the cards last chosen, which lists put first."""


def usable_settings(document: dict[str, Any]) -> tuple[Settings, bool]:
    """A bad value costs only itself. Also whether there was one."""
    try:
        return Settings.model_validate(document), False
    except ValidationError as error:
        bad = {problem["loc"][0] for problem in error.errors()}
        return Settings.model_validate({name: value for name, value in document.items() if name not in bad}), True


class SettingsFile:
    def __init__(self, path: Path, pending: PendingWrites) -> None:
        self.path, self._pending = path, pending
        self.current, self.damaged = self._read()
        """Whether some setting had to take its default."""

    def _read(self) -> tuple[Settings, bool]:
        try:
            return usable_settings(read_document(self.path) or {})
        except (ValueError, OSError):
            return usable_settings(salvage_document(self.path))[0], True

    def change(self, **changes: Unpack[Fields[Settings]]) -> None:
        """It holds at once, even if the disk has yet to take it."""
        self.current = self.current.replace(**changes)
        self._pending.write(self.path, self._write)

    def drop(self, *names: str) -> None:
        """Raises OSError."""
        self.current = Settings.model_validate(self.current.model_dump(exclude=set(names)))
        self._write()

    def _write(self) -> None:
        if self.damaged or self._read()[1]:
            set_aside(self.path)
            self.damaged = False
        write_document(self.path, self.current.model_dump(mode="json"))
