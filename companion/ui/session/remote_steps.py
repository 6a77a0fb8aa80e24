"""How far a screen has followed its game, when other screens move it on too."""

from dataclasses import dataclass

from companion.engine.messages import Message, message
from companion.table.open_match import LastChange

_NOTICES = {"undo": "seats.undo", "redo": "seats.redo"}


@dataclass
class RemoteSteps:
    drawn: int = -1
    """The revision on screen, or on its way there."""
    seen: int = -1
    """The latest that the player can have seen. A tap was meant for this one."""
    has_changed_buttons: bool = False
    """Since then, a button has taken another's place."""
    notice: Message | None = None

    def acted(self, revision: int) -> None:
        self.drawn = self.seen = revision
        self.has_changed_buttons = False

    def draw(self, revision: int, latest: LastChange | None) -> bool:
        """True if another screen has changed the game."""
        if self.drawn < 0:
            self.acted(revision)
        if revision == self.drawn:
            return False
        self.drawn = revision
        if latest and latest.kind != "step":
            self.notice = message(_NOTICES[latest.kind], who=latest.who, step=latest.narration[:1])
        return True

    def buttons_changed(self) -> None:
        self.has_changed_buttons = self.seen != self.drawn

    def arrived(self, revision: int) -> None:
        self.seen = max(self.seen, revision)
        self.has_changed_buttons &= self.seen != self.drawn
