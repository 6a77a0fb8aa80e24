"""What differs between the served, offline and native apps."""

from typing import TYPE_CHECKING

from companion.engine.messages import Message

if TYPE_CHECKING:
    from companion.ui.session import Session


class Host:
    store_problem: Message | None = None
    """Why saves are not reaching lasting storage, although the files were written."""
    may_evict = False
    """Whether the browser has refused to promise that it will keep the saves."""
    update_ready = False
    needs_network = False
    """Whether the download for offline use has failed so far."""

    def attach(self, session: "Session") -> None:
        """Wire up the back button, and take the session to where it starts."""

    def moved_to(self, route: str) -> None:
        """The app itself has changed screens."""

    def drawn(self, depth: int) -> None:
        """`depth` is how many times the back button has something to close or leave."""

    def update(self) -> None:
        """Restart into the version that is waiting."""
