"""How each game appears. Its screens, and so its rules and data, load only when it is opened."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

import flet as ft

from companion.engine.messages import Message
from companion.engine.records import Model
from companion.table.chair import Chair
from companion.ui import theme
from companion.ui.session import Session
from companion.ui.sitting import Sitting
from companion.ui.widgets import Picture

if TYPE_CHECKING:
    from companion.ui.frame import GameScreen, OwnFrame

SHELVES = ("deck_shelf",)
"""The tools that keep the players' things. Every other tool answers a rules question."""


class Look(NamedTuple):
    palette: theme.Palette
    emblem: Picture
    artwork: Picture
    counters: Mapping[str, Picture]
    tools: Mapping[str, Picture] = {}
    """What can be used with no game in progress. Each is a module of the game's folder, with `open_tool`."""
    sides: tuple[Message, Message] | None = None
    """What the group's record calls its wins and its losses. With none, it counts wins by player."""

    @property
    def rulings(self) -> dict[str, Picture]:
        return {tool: shape for tool, shape in self.tools.items() if tool not in SHELVES}


class Screens(Protocol):
    def first_draft(self, session: Session, last: dict[str, Any] | None) -> Model: ...

    def setup_form(self, session: Session) -> list[ft.Control]: ...

    def sit(self, session: Session, table: Chair[Any]) -> Sitting[Any]: ...

    def game_screen(self, game: Sitting[Any]) -> "GameScreen | OwnFrame": ...


def look_of(game_id: str) -> Look:
    return cast(Look, import_module(f"companion.ui.{game_id}.look").LOOK)


def open_tool(session: Session, game_id: str, tool: str) -> None:
    import_module(f"companion.ui.{game_id}.{tool}").open_tool(session)


def screens_of(game_id: str) -> Screens:
    return cast(Screens, import_module(f"companion.ui.{game_id}.screens"))
