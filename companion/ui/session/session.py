"""One browser tab or app window: the parts that make up its state, and what every screen asks of it."""

import logging
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import ParamSpec, Unpack

import flet as ft

from companion.engine.frozen import Fields
from companion.engine.messages import Message, message, term
from companion.i18n import Language, Translator, translator
from companion.storage.exchange import Export
from companion.storage.format import SaveError
from companion.storage.settings import Settings
from companion.table.access.client import LocalClient
from companion.table.library import Library
from companion.ui.session.device import Device
from companion.ui.session.metrics import ScreenMetrics
from companion.ui.session.notice import notice_sheet
from companion.ui.session.platform import Platform
from companion.ui.session.router import Router
from companion.ui.session.sheet_stack import SheetStack
from companion.ui.session.store import Store
from companion.ui.session.tap_runner import TapRunner
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

P = ParamSpec("P")


class Session:
    def __init__(
        self, page: ft.Page, client: LocalClient, platform: Platform, language: Language | None = None
    ) -> None:
        self.page, self.client, self.platform, self._language = page, client, platform, language
        self.device = Device(page)
        self.metrics = ScreenMetrics(page, client)
        self.sheets = SheetStack()
        self.router = Router(
            client, self.sheets, on_move=platform.moved_to, on_refusal=self.tell, on_match_change=self._match_changed
        )
        self.taps = TapRunner(self.router, self.attempt, lambda: self.redraw())
        self.tools = Store()
        """What each tool was left showing, so that closing its sheet loses nothing."""
        self.cache = Store()
        """What is slow to work out and can be worked out again. It is all that drawing may write to."""
        self.redraw: Callable[[], None] = lambda: None
        client.listeners.append(self.redraw_soon)

    @property
    def library(self) -> Library:
        return self.client.library

    @property
    def settings(self) -> Settings:
        return self.client.settings

    @property
    def t(self) -> Translator:
        settings = self.settings
        return translator(self._language or settings.language or settings.device_language or "en")

    @property
    def light(self) -> bool:
        if self.settings.theme == "device":
            return self.page.platform_brightness == ft.Brightness.LIGHT
        return self.settings.theme == "light"

    def change_settings(self, **changes: Unpack[Fields[Settings]]) -> None:
        if "language" in changes:
            self._language = None
        self.client.change_settings(**changes)

    def local(self, moment: datetime) -> datetime:
        """The moment as the phone's clock showed it."""
        return moment.astimezone(self.platform.zone)

    def tap(self, action: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> Tap:
        return Tap(self.taps.run, partial(action, **kwargs) if kwargs else action, args)

    def opens(self, sheet: Callable[P, Sheet], /, *args: P.args, **kwargs: P.kwargs) -> Tap:
        return self.tap(self.sheets.open, sheet, *args, **kwargs)

    def attempt(self, action: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            action(*args, **kwargs)
        except SaveError as error:
            self.tell(error.message)
        except Exception:
            # A command either happens whole or not at all, so the game is as it was.
            self.report_fault()

    def report_fault(self) -> None:
        """Call it while handling the exception."""
        logging.getLogger(__name__).exception("Unexpected error")
        access = self.router.access
        self.sheets.open(self._notice, term("app.unexpected"), access.id if access else None)

    def tell(self, notice: Message) -> None:
        self.sheets.open(self._notice, notice)

    def mention(self, notice: Message) -> None:
        """Says it in passing: it needs no tap, and hides no button."""
        self.router.remote_steps.notice = notice

    def _notice(self, notice: Message, faulty_game: str | None = None) -> Sheet:
        export = self.tap(self.export_game, faulty_game) if faulty_game else None
        return notice_sheet(self.t, notice, self.tap(self.sheets.close), export)

    def export_game(self, save_id: str) -> None:
        if not self.platform.asks_to_export(save_id):
            self.offer_export(save_id, self.client.export(save_id))

    def offer_export(self, save_id: str, export: Export) -> None:
        self.device.offer_file(f"{save_id}.json", export.content)
        if export.missing_steps:
            self.tell(message("app.save.export_incomplete", count=export.missing_steps))

    def move_to(self, page: ft.Page) -> None:
        """The tab has been loaded again. Whatever was open in it stays open, unless it shows a secret."""
        self.page = self.metrics.page = page
        self.device = Device(page)
        if any(sheet.secret for sheet in self.sheets):
            self.sheets.close_all()

    def leave(self) -> None:
        self.router.close()
        self.client.listeners.remove(self.redraw_soon)
        self.platform.detach()

    def redraw_soon(self) -> None:
        """Redraws after a change that came from elsewhere, which has to enter this page's context first."""
        if self.platform.reachable:
            self.page.run_task(self._redraw_in_context)

    async def _redraw_in_context(self) -> None:
        self.redraw()

    def _match_changed(self) -> None:
        if self.platform.reachable:
            self.page.run_task(self._redraw_if_behind)

    async def _redraw_if_behind(self) -> None:
        access = self.router.access
        if access and access.match.revision != self.router.remote_steps.drawn:
            self.redraw()
