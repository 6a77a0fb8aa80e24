"""Which phones have been let in, and the codes that let more in."""

from pathlib import Path
from secrets import token_urlsafe
from typing import Any

from pydantic import BaseModel, Field

from companion.storage.files import discard, read_document, set_aside, write_document

KEY_BYTES = 16


def new_key() -> str:
    return token_urlsafe(KEY_BYTES)


class Phone(BaseModel):
    hosts: bool = False
    seats: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The seats that the phone holds, by saved game."""
    settings: dict[str, Any] = Field(default_factory=dict)
    """The settings that the phone has chosen for itself."""


class Invitation(BaseModel):
    game: str
    seat: str
    used_by: str | None = None


class Keys(BaseModel):
    host_code: str = Field(default_factory=new_key, min_length=KEY_BYTES)
    phones: dict[str, Phone] = Field(default_factory=dict)
    """The phones, by a hash of the key that each one holds."""
    invitations: dict[str, Invitation] = Field(default_factory=dict)
    """The invitations, by code."""


class KeyFile:
    def __init__(self, data_dir: Path) -> None:
        """Raises OSError, since phones that joined could otherwise not come back after a restart."""
        self.path = data_dir / "keys" / "keys.json"
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.was_unreadable = False
        try:
            self.keys = Keys.model_validate(read_document(self.path) or {})
        except ValueError:
            set_aside(self.path)
            self.keys, self.was_unreadable = Keys(), True
        self.save()

    def save(self) -> None:
        write_document(self.path, self.keys.model_dump(mode="json"))

    def withdraw(self) -> None:
        """Remove a file that is out of date, which needs no room on the disk."""
        discard(self.path)
