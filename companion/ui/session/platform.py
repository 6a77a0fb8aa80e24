"""What differs between the served, offline and native apps."""

from datetime import tzinfo

from companion.engine.messages import Message
from companion.ui.render.elements import Element


class Platform:
    """Each subclass also has an `attach`, which wires it to its session and takes that to where it starts."""

    store_problem: Message | None = None
    """Why saves are not reaching lasting storage, although the files were written."""
    update_ready = False
    needs_network = False
    """Whether the download for offline use has failed so far."""

    @property
    def reachable(self) -> bool:
        """False while the page is asleep or cut off, when nothing is drawn for it."""
        return True

    @property
    def zone(self) -> tzinfo | None:
        """The phone's time zone. None if Python runs on the phone, and so has it already."""
        return None

    def detach(self) -> None:
        """The page has gone for good."""

    def catch_up(self) -> None:
        """Before each drawing, follows whatever has happened to the window or to this phone's rights."""

    def own_home(self) -> Element | None:
        """What a phone has in place of the home screen, if the saved games are not its own."""
        return None

    def moved_to(self, route: str) -> None:
        """The app itself has changed screens."""

    def drawn(self, depth: int) -> None:
        """`depth` is how many times the back button has something to close or leave."""

    def asks_to_export(self, save_id: str) -> bool:
        """True if another phone's consent is needed first, and has now been asked for."""
        return False

    def invite_rows(self) -> list[Element]:
        """The rows of a game's menu that invite other phones."""
        return []

    def settings_rows(self) -> list[Element]:
        return []

    def update(self) -> None:
        """Restart into the version that is waiting."""
