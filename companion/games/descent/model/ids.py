"""The ids of figures. They are saved as text: "h0" for the first hero's seat, and "m1" for the first monster seen."""

from typing import NewType

FigureId = NewType("FigureId", str)
"""One hero or monster on the board, as opposed to the id of its card, which is a plain `str`."""

SOME_MONSTER = FigureId("m")
"""The dealer of a monster's Aura wound, since the table does not say which monster it was."""


def hero_id(seat: int) -> FigureId:
    return FigureId(f"h{seat}")


def monster_id(serial: int) -> FigureId:
    return FigureId(f"m{serial}")


def number_in(figure: FigureId) -> int:
    """A hero's seat, or a monster's serial number. Raises ValueError for text that is no id."""
    return int(figure[1:])
