"""What the app needs to know to show a game. Its screens, and so its rules and data, load only when it is opened."""

from collections.abc import Callable, Hashable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from companion.engine.frozen import Model
from companion.engine.messages import Message
from companion.table.access.match_access import MatchAccess
from companion.ui import theme
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets.basic import Picture


class View(NamedTuple):
    """A whole screen."""

    content: Element
    layout: Hashable = None
    """Changes whenever a button takes the place of one that meant something else."""


GameView = Callable[[Session, MatchAccess[Any]], View]


class SetupForm(NamedTuple):
    first_draft: Callable[[Session, dict[str, Any] | None], Model]
    """The set-up that the form starts with, given the group's last one."""
    fields: Callable[[Session], list[Element]]


class Tool(NamedTuple):
    """Something that can be used with no game in progress."""

    shape: Picture
    open: Callable[[Session], None]


class UiManifest(NamedTuple):
    palette: theme.Palette
    emblem: Picture
    artwork: Picture
    counters: Mapping[str, Picture]
    load_setup_form: Callable[[], SetupForm]
    load_game_view: Callable[[], GameView]
    """Apart from the form, which a phone that opens in mid-game has no time to load."""
    calculators: Mapping[str, Tool]
    """The tools that answer a rules question."""
    shelves: Mapping[str, Tool] = {}
    """The tools that keep the players' things."""
    sides: tuple[Message, Message] | None = None
    """What the group's record calls its wins and its losses. With none, it counts wins by player."""


def ui_manifest(game_id: str) -> UiManifest:
    manifest = import_module(f"companion.ui.games.{game_id}.manifest").MANIFEST
    assert isinstance(manifest, UiManifest)
    return manifest
