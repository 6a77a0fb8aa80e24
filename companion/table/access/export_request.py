"""An export holds the hand and the seed of every future draw, so someone else may have to agree to it."""

from dataclasses import dataclass

from companion.engine.messages import Argument
from companion.storage.exchange import Export


@dataclass(eq=False)
class ExportRequest:
    """A request to export a game. It belongs to one screen of the asking phone, and is withdrawn when that closes."""

    game: str
    title: Argument
    phone: str
    asker: Argument
    refused: bool = False
    export: Export | None = None
    """The game as it stood when the answer was yes, so that a later hand needs a new one."""

    @property
    def waiting(self) -> bool:
        return not (self.refused or self.export)
