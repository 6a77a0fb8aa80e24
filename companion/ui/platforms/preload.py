"""Loading what the offline app's first screen needs, while Python would otherwise only wait for Flutter."""

from contextlib import suppress
from typing import Any

import flet as ft

from companion.games import GAME_IDS
from companion.i18n import translator
from companion.table.library import Library
from companion.table.open_match import OpenMatch
from companion.ui.manifest import ui_manifest
from companion.ui.session.router import PLAY

FIRST_SCREEN_CONTROLS = (
    "Column",
    "Component",
    "Container",
    "FilePicker",
    "Icon",
    "Image",
    "RotatedBox",
    "Row",
    "SafeArea",
    "Semantics",
    "Stack",
    "Text",
    "Wakelock",
)
"""Flet imports each of its names on first use."""


def preload(library: Library, route: str) -> OpenMatch[Any] | None:
    """The game at that route, if there is one."""
    for name in FIRST_SCREEN_CONTROLS:
        getattr(ft, name)
    settings = library.settings.current
    t = translator(settings.language or settings.device_language or "en")
    t("app.ok")
    if not route.startswith(PLAY):
        for game_id in GAME_IDS:
            ui_manifest(game_id)
        library.listings()
        return None
    # The session opens the game again, and can tell the players what is wrong with it.
    with suppress(Exception):
        open_match = library.open(route.removeprefix(PLAY))
        game = open_match.match.game
        ui_manifest(game.id).load_game_view()
        t.text(game.summary(open_match.view()).mode)
        return open_match
    return None
