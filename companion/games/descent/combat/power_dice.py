"""Rolls of power dice outside an attack, where only the number of one kind of face matters."""

from math import comb
from typing import Literal

from companion.engine.messages import Message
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


def _ways(dice: int, wanted: Wanted) -> tuple[int, ...]:
    """The ways to roll none of the dice showing that face, for one, and so on."""
    sides = SIDES[wanted]
    return tuple(comb(dice, count) * sides**count * (6 - sides) ** (dice - count) for count in range(dice + 1))


def count_of(state: State, who: FigureId, purpose: Purpose, dice: int, wanted: Wanted, text: Message) -> Chance:
    key = f"{roller(state, who)} {purpose}"
    outcomes = tuple(map(str, range(dice + 1)))
    by_table = "dice" in state.options.by_table
    return Chance("power", f"{key} {state.rolls.get(key, 0)}", "roll", outcomes, text, by_table, _ways(dice, wanted))


def rolled(transition: Transition, who: FigureId, purpose: Purpose) -> None:
    transition.count_roll(f"{roller(transition.state, who)} {purpose}")
