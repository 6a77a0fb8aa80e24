"""How each game appears. Its screens, and so its rules and data, load only when it is opened."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

import flet as ft

from companion.engine.frozen import Model
from companion.engine.messages import Message
from companion.table.access.match_access import MatchAccess
from companion.ui import theme
from companion.ui.play.controller import GameController
from companion.ui.session.session import Session
from companion.ui.widgets.basic import Picture

if TYPE_CHECKING:
    from companion.ui.play.frame import GameScreen, OwnFrame

SHELVES = ("deck_shelf",)
"""The tools that keep the players' things. Every other tool answers a rules question."""


class Appearance(NamedTuple):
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

    def controller_for(self, session: Session, access: MatchAccess[Any]) -> GameController[Any]: ...

    def game_screen(self, controller: GameController[Any]) -> "GameScreen | OwnFrame": ...


def appearance_of(game_id: str) -> Appearance:
    return cast(Appearance, import_module(f"companion.ui.{game_id}.look").APPEARANCE)


def open_tool(session: Session, game_id: str, tool: str) -> None:
    import_module(f"companion.ui.{game_id}.{tool}").open_tool(session)


def screens_of(game_id: str) -> Screens:
    return cast(Screens, import_module(f"companion.ui.{game_id}.screens"))
