"""How each game appears. Its screens, and so its rules and data, load only when it is opened."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

import flet as ft

from companion.engine.records import Model
from companion.table.table import Table
from companion.ui import theme
from companion.ui.frame import GameScreen
from companion.ui.session import Session
from companion.ui.sitting import Sitting
from companion.ui.widgets import Picture


class Look(NamedTuple):
    palette: theme.Palette
    emblem: Picture
    artwork: Picture
    counters: Mapping[str, Picture]


class Screens(Protocol):
    def first_draft(self, last: dict[str, Any] | None) -> Model: ...

    def setup_form(self, session: Session) -> list[ft.Control]: ...

    def sit(self, session: Session, table: Table[Any]) -> Sitting[Any]: ...

    def game_screen(self, game: Sitting[Any]) -> GameScreen: ...


def look_of(game_id: str) -> Look:
    return cast(Look, import_module(f"companion.ui.{game_id}.look").LOOK)


def screens_of(game_id: str) -> Screens:
    return cast(Screens, import_module(f"companion.ui.{game_id}.screens"))
