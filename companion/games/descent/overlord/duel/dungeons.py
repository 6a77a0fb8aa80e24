"""The made-up dungeons. Each is a line of areas, with a door between one and the next."""

from typing import Literal

from companion.engine.frozen import frozen, load_rulesdata
from companion.games.descent.model.data import Tier

DungeonSet = Literal["tuning", "held_out"]


@frozen
class Area:
    length: int
    monsters: tuple[str, ...]
    """An id, with `+` for a master, or `!` for the named monster whose death ends the quest."""
    cover: int
    """How far from the party the nearest unseen space usually is."""
    glyph: bool = False
    chest: Tier | None = None
    curses: int = 0


DUNGEONS = load_rulesdata(dict[DungeonSet, dict[str, tuple[Area, ...]]], "descent", "duel.json")
