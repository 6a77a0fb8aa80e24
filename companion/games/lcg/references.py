"""Refusals of a command that names something which is not there. A rule lists them before its own."""

from typing import Protocol

from companion.engine.messages import Refusal, impossible
from companion.games.lcg.model.data import Side
from companion.games.lcg.model.state import State

_GONE = impossible("lcg.no.gone")


class NamesCard(Protocol):
    @property
    def card(self) -> str | None: ...


class NamesPiece(Protocol):
    @property
    def piece(self) -> str: ...


class NamesStory(Protocol):
    @property
    def story(self) -> str | None: ...


class NamesSide(Protocol):
    @property
    def side(self) -> Side: ...


class NamesDomain(NamesSide, Protocol):
    @property
    def domain(self) -> int | None: ...


def unknown_card(state: State, command: NamesCard) -> Refusal | None:
    return None if command.card is None or state.knows(command.card) else impossible("lcg.no.unknown_card")


def piece_gone(state: State, command: NamesPiece) -> Refusal | None:
    return None if state.find_piece(command.piece) else _GONE


def story_gone(state: State, command: NamesStory) -> Refusal | None:
    return None if command.story is None or state.find_story(command.story) else _GONE


def domain_gone(state: State, command: NamesDomain) -> Refusal | None:
    return None if command.domain is None or command.domain < len(state.players[command.side].domains) else _GONE
