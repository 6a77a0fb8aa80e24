"""Refusals of a command that names a figure or an item which is not there. A rule lists them before its own."""

from typing import Protocol

from companion.engine.messages import Refusal, impossible
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero, Monster, State

_GONE = impossible("descent.no.no_figure")


class NamesHero(Protocol):
    @property
    def hero(self) -> FigureId: ...


class NamesFigure(Protocol):
    @property
    def figure(self) -> FigureId: ...


class NamesMonster(Protocol):
    @property
    def monster(self) -> FigureId | None: ...


class NamesReceiver(Protocol):
    @property
    def to(self) -> FigureId | None: ...


class NamesSlot(NamesHero, Protocol):
    @property
    def slot(self) -> int | None: ...


def hero_gone(state: State, command: NamesHero) -> Refusal | None:
    return None if isinstance(state.find(command.hero), Hero) else _GONE


def figure_gone(state: State, command: NamesFigure) -> Refusal | None:
    return None if state.find(command.figure) else _GONE


def monster_gone(state: State, command: NamesMonster) -> Refusal | None:
    return None if command.monster is None or isinstance(state.find(command.monster), Monster) else _GONE


def receiver_gone(state: State, command: NamesReceiver) -> Refusal | None:
    return None if command.to is None or isinstance(state.find(command.to), Hero) else _GONE


def slot_empty(state: State, command: NamesSlot) -> Refusal | None:
    return None if command.slot is None or command.slot < len(state.hero(command.hero).gear) else _GONE
