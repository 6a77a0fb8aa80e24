"""The app as `flet build` packages it for Android and iOS."""

import os
from pathlib import Path

import flet as ft

from companion.table.access.client import LocalClient
from companion.table.library import Library
from companion.ui.app import dress, start
from companion.ui.platforms.last_game import LastGame, start_at
from companion.ui.session.platform import Platform
from companion.ui.session.session import Session
from companion.ui.theme import FONTS


class NativePlatform(Platform):
    def __init__(self, last_game: LastGame) -> None:
        self._last_game = last_game

    def attach(self, session: Session) -> None:
        self._session = session
        session.page.fonts = FONTS
        view = session.page.views[0]

        async def system_back() -> None:
            # The app has one view, so popping that leaves the app.
            went_up = session.router.back()
            session.redraw()
            await view.confirm_pop(not went_up)

        view.can_pop, view.on_confirm_pop = False, system_back
        route = self._last_game.route()
        # It is noted again once it has been drawn, so a game that brings the app down does so only once.
        self._last_game.forget()
        start_at(session, route)

    def drawn(self, depth: int) -> None:
        self._last_game.follow(self._session)


def run() -> None:
    data_dir = Path(os.environ["FLET_APP_STORAGE_DATA"])
    last_game = LastGame(data_dir)
    library = Library(data_dir, last_game.update)

    async def main(page: ft.Page) -> None:
        platform = NativePlatform(last_game)
        session = Session(page, LocalClient(library), platform)
        platform.attach(session)
        await start(session)

    ft.run(main, dress)
