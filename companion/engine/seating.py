"""What a game must say before its players can each use a phone of their own."""

from typing import Any, Protocol

from companion.engine.messages import Argument


class Seating(Protocol):
    SECRET_SEATS: tuple[str, ...]
    """Those that may know something that the others must not."""

    def seats(self, state: Any, /) -> dict[str, Argument]:
        """What each is called, by its id."""

    def owners(self, state: Any, command: Any, /) -> tuple[str, ...]:
        """The seats that may give this command, legal or not. With none, it is the host's alone."""

    def secret_behind(self, state: Any, command: Any, /) -> str | None:
        """The seat whose secret one could learn by trying this command, if only from its refusal."""
