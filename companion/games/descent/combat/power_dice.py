"""Rolls of power dice outside an attack, where only the number of one kind of face matters."""

from functools import cache
from math import comb
from typing import Literal

from companion.engine.messages import Message, term
from companion.engine.prompts import Chance
from companion.games.descent.model.data import BLANK, DICE, OVERLORD
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero, State
from companion.games.descent.model.transition import Transition

Purpose = Literal["burn", "web", "cloak", "save", "undying"]
Wanted = Literal["surge", "enhancement", "blank"]

SIDES: dict[Wanted, int] = {
    "surge": sum(face.surges for face in DICE["black"]),
    "enhancement": sum(face.enhancements for face in DICE["black"]),
    "blank": DICE["black"].count(BLANK),
}


def roller(state: State, who: FigureId) -> str:
    """The overlord rolls for every monster, so which of them is asked first changes no die."""
    return who if isinstance(state.find(who), Hero) else OVERLORD


def _roll(key: str, dice: int, wanted: Wanted, text: Message, by_table: bool) -> Chance:
    """The roll whose outcome is how many of the dice show that face."""
    sides, counts = SIDES[wanted], range(dice + 1)
    ways = tuple(comb(dice, count) * sides**count * (6 - sides) ** (dice - count) for count in counts)
    return Chance("power", key, "roll", tuple(map(str, counts)), text, by_table, ways)


@cache
def chances(dice: int, wanted: Wanted) -> tuple[float, ...]:
    """The chance that none of the dice shows that face, that one does, and so on."""
    return tuple(map(float, _roll("", dice, wanted, term("app.none"), by_table=False).probabilities().values()))


def count_of(state: State, who: FigureId, purpose: Purpose, dice: int, wanted: Wanted, text: Message) -> Chance:
    key = f"{roller(state, who)} {purpose}"
    return _roll(f"{key} {state.rolls.get(key, 0)}", dice, wanted, text, "dice" in state.options.by_table)


def rolled(transition: Transition, who: FigureId, purpose: Purpose) -> None:
    transition.count_roll(f"{roller(transition.state, who)} {purpose}")
