"""One browser's visit: where it is, what is open on top, and the one way in for taps."""

import logging
from collections.abc import Callable, Hashable
from time import monotonic
from typing import Any

import flet as ft

from companion.engine.messages import Message, message, term
from companion.engine.records import Model
from companion.i18n import Language, Translator, translator
from companion.storage.files import cause_of
from companion.storage.format import SaveError
from companion.storage.settings import Settings
from companion.table.library import Library
from companion.table.table import Table
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.device import Device
from companion.ui.host import Host
from companion.ui.painter import Painter
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap

HOME = "/"
SETTLE_SECONDS = 0.25
"""Taps this soon after the buttons changed were aimed at the ones before."""


class Session:
    def __init__(self, page: ft.Page, library: Library, host: Host, language: Language | None = None) -> None:
        self.page = page
        self.library = library
        self.host = host
        self.device = Device(page, self.import_game)
        self.painter = Painter()
        self.route = HOME
        self.table: Table[Any] | None = None
        self.draft: Model | None = None
        """The set-up being filled in."""
        self.drawn_revision = -1
        """The revision on screen, or about to be."""
        self.put_away: tuple[Message, ...] = ()
        """The instructions that the players have said they are done with."""
        self.unfolded: tuple[Message, ...] = ()
        """The instructions whose earlier part the players have asked to see again."""
        self.tools: dict[str, Any] = {}
        """What each tool was left showing, by its name, so that closing its sheet loses nothing."""
        self.sheets: list[tuple[Callable[..., Sheet], tuple[Any, ...]]] = []
        self.facing_away = False
        """The open sheets are turned to the player across the table."""
        self.redraw: Callable[[], None] = lambda: None
        self.last_main_tap = 0.0
        self._language = language
        self._layout: Hashable = None
        self._layout_changed = 0.0

    @property
    def settings(self) -> Settings:
        return self.library.settings.current

    @property
    def t(self) -> Translator:
        return translator(self._language or self.settings.language or self.settings.device_language or "en")

    @property
    def light(self) -> bool:
        if self.settings.theme == "device":
            return self.page.platform_brightness == ft.Brightness.LIGHT
        return self.settings.theme == "light"

    @property
    def width(self) -> float:
        return min(self.page.width or theme.WIDEST, theme.WIDEST)

    @property
    def narrow(self) -> bool:
        return self.width < 380

    @property
    def height(self) -> float:
        return self.page.height or 800

    @property
    def short(self) -> bool:
        return self.height < 700

    def tap(self, action: Callable[..., Any], *args: Any) -> Tap:
        return Tap(self._run, action, args)

    def _run(self, tap: Tap) -> None:
        if monotonic() - self._layout_changed < SETTLE_SECONDS:
            return
        try:
            tap.action(*tap.args)
        except SaveError as error:
            self.tell(error.message)
        except Exception:
            # A command either happens whole or not at all, so the game is as it was.
            logging.getLogger(__name__).exception("A tap failed")
            self.tell(term("app.unexpected"))
        self.redraw()

    def laid_out(self, layout: Hashable) -> None:
        """Screens say what their buttons mean, so that no button changes meaning under a finger."""
        if layout != self._layout:
            self._layout, self._layout_changed = layout, monotonic()

    def opens(self, sheet: Callable[..., Sheet], *args: Any) -> Tap:
        return self.tap(self.open, sheet, *args)

    def open(self, sheet: Callable[..., Sheet], *args: Any) -> None:
        """Opening the sheet that is on top just changes what it shows."""
        if self.sheets and self.sheets[-1][0] == sheet:
            self.sheets.pop()
        self.sheets.append((sheet, args))

    def close(self) -> None:
        del self.sheets[-1:]

    def close_all(self) -> None:
        self.sheets.clear()

    def tell(self, notice: Message) -> None:
        self.open(self._notice, notice)

    def _notice(self, notice: Message) -> Sheet:
        done = w.main_button(self.t("app.ok"), "", self.tap(self.close), theme.HOUSE, id="ok")
        return Sheet(self.t("app.notice"), [w.rich(self.t.spans(notice))], [done], ft.Icons.INFO_OUTLINE, theme.DANGER)

    def go(self, route: str) -> None:
        self.arrive(route)
        self.host.moved_to(self.route)

    def arrive(self, route: str) -> None:
        self.close_all()
        self.route, self.put_away = route, ()
        if not route.startswith("/new/"):
            self.draft = None
        try:
            self._sit_at(self.library.open(route.removeprefix("/play/")) if route.startswith("/play/") else None)
        except SaveError as error:
            self.arrive(HOME)
            self.tell(error.message)

    @property
    def depth(self) -> int:
        return len(self.sheets) + (self.route != HOME)

    def back(self) -> bool:
        """Close a sheet, or else go home. False if there is nothing left to go back from."""
        if not self.depth:
            return False
        if self.sheets:
            self.close()
        else:
            self.go(HOME)
        return True

    def play(self, table: Table[Any]) -> None:
        self.go(f"/play/{table.id}")

    def leave(self) -> None:
        self._sit_at(None)

    def _sit_at(self, table: Table[Any] | None) -> None:
        if self.table:
            self.table.listeners.remove(self._table_changed)
        self.table = table
        if table:
            table.listeners.append(self._table_changed)

    def _table_changed(self) -> None:
        # The change may have come from another browser, so the redraw has to enter this page's context.
        if self.page.session.connection:
            self.page.run_task(self._follow_table)

    async def _follow_table(self) -> None:
        if self.table and self.route != f"/play/{self.table.id}":
            self.play(self.table)
        if self.table and self.table.match.revision != self.drawn_revision:
            self.close_all()
            self.redraw()

    def change_settings(self, **changes: Any) -> None:
        try:
            self.library.change_settings(**changes)
        except OSError as error:
            self.tell(message("app.save.settings_failed", reason=cause_of(error)))

    def choose_language(self, language: Language | None) -> None:
        self._language = None
        self.change_settings(language=language)

    def export_game(self, save_id: str) -> None:
        self.device.offer_file(f"{save_id}.json", self.library.export(save_id))

    def import_game(self, content: bytes) -> None:
        try:
            self.play(self.library.import_game(content))
        except SaveError as error:
            self.tell(message("app.save.not_imported", problem=error.message))
        self.redraw()
