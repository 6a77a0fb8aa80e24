"""The app as `flet build` packages it for Android and iOS."""

import os
from pathlib import Path

import flet as ft

from companion.table.access.client import LocalClient
from companion.table.library import Library
from companion.ui.app import dress, start
from companion.ui.session.platform import Platform
from companion.ui.session.session import Session
from companion.ui.theme import FONTS


class NativePlatform(Platform):
    def attach(self, session: Session) -> None:
        session.page.fonts = FONTS
        view = session.page.views[0]

        async def system_back() -> None:
            # The app has one view, so popping that leaves the app.
            went_up = session.router.back()
            session.redraw()
            await view.confirm_pop(not went_up)

        view.can_pop, view.on_confirm_pop = False, system_back


def run() -> None:
    library = Library(Path(os.environ["FLET_APP_STORAGE_DATA"]))

    async def main(page: ft.Page) -> None:
        platform = NativePlatform()
        session = Session(page, LocalClient(library), platform)
        platform.attach(session)
        await start(session)

    ft.run(main, dress)
