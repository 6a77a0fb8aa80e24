"""One browser's visit: where it is, what is open on top, and the one way in for taps."""

import logging
from collections.abc import Callable, Hashable
from datetime import datetime
from typing import Any

import flet as ft

from companion.engine.frozen import Model
from companion.engine.match import STALE
from companion.engine.messages import Message, message, term
from companion.i18n import Language, Translator, translator
from companion.storage.exchange import Export
from companion.storage.format import SaveError
from companion.storage.settings import Settings
from companion.table.access.client import LocalClient
from companion.table.access.match_access import MatchAccess
from companion.table.library import Library
from companion.table.open_match import OpenMatch
from companion.ui import theme
from companion.ui.session.device import Device
from companion.ui.session.platform import Platform
from companion.ui.session.remote_steps import RemoteSteps
from companion.ui.widgets import basic as w
from companion.ui.widgets.panes import Panes, panes_in
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap, TapGuard

HOME = "/"
LARGE_TEXT = 1.25


class Session:
    def __init__(
        self, page: ft.Page, client: LocalClient, platform: Platform, language: Language | None = None
    ) -> None:
        self.page = page
        self.client = client
        self.platform = platform
        self.device = Device(page)
        self.route = HOME
        self.access: MatchAccess[Any] | None = None
        self.draft: Model | None = None
        """The set-up being filled in."""
        self.remote_steps = RemoteSteps()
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
        self.guard = TapGuard()
        self.device_text_scale = 1.0
        """How much the device enlarges text."""
        self._room: tuple[float, Panes] | None = None
        self._language = language
        client.listeners.append(self._folder_changed)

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

    @property
    def room(self) -> Panes:
        """Judged anew only when the width changes, so that a keyboard never rearranges the field being typed in."""
        notches = self.page.media.padding
        width = (self.page.width or 390) - notches.left - notches.right
        if self._room is None or self._room[0] != width:
            self._room = width, panes_in(width, self.height)
        return self._room[1]

    @property
    def width(self) -> float:
        """Of the pane that scrolls, and of a sheet."""
        return self.room.main

    @property
    def text_scale(self) -> float:
        """The setting is a least size, since some devices pass their own on and some do not."""
        return max(self.device_text_scale, self.settings.text_size / 100)

    @property
    def narrow(self) -> bool:
        return (self.room.side or self.width) / self.text_scale < 380

    @property
    def large_text(self) -> bool:
        return self.text_scale >= LARGE_TEXT

    @property
    def height(self) -> float:
        return self.page.height or 800

    @property
    def short(self) -> bool:
        return self.height < 700

    @property
    def folds_gauges(self) -> bool:
        """They would take height from what scrolls, and there is little of it."""
        return self.short and not (self.room.side or self.large_text)

    def local(self, moment: datetime) -> datetime:
        """As the phone's clock showed it then."""
        return moment.astimezone(self.platform.zone)

    def tap(self, action: Callable[..., Any], *args: Any) -> Tap:
        return Tap(self._run, action, args)

    def _run(self, tap: Tap) -> None:
        if self.remote_steps.has_changed_buttons:
            self.say_overtaken()
        elif not self.guard.allows(tap):
            return
        else:
            self.remote_steps.notice, match = None, self.access and self.access.match
            revision = match and match.revision
            self.attempt(tap.action, *tap.args)
            if match and match.revision != revision:
                self.guard.note_step(tap)
        self.redraw()

    def attempt(self, action: Callable[..., Any], *args: Any) -> None:
        try:
            action(*args)
        except SaveError as error:
            self.tell(error.message)
        except Exception:
            # A command either happens whole or not at all, so the game is as it was.
            self.report_fault()

    def report_fault(self) -> None:
        """Call it while handling the exception."""
        logging.getLogger(__name__).exception("Unexpected error")
        self.open(self._notice, term("app.unexpected"), self.access and self.access.id)

    def laid_out(self, layout: Hashable) -> None:
        """Screens say what their buttons mean, so that no button changes meaning under a finger."""
        if self.guard.note_drawing(layout):
            self.remote_steps.buttons_changed()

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

    def _notice(self, notice: Message, faulty_game: str | None = None) -> Sheet:
        t, body = self.t, [w.rich(self.t.spans(notice))]
        footer = [w.main_button(t("app.ok"), "", self.tap(self.close), theme.HOUSE, id="ok")]
        if faulty_game:
            body.append(w.text(t("app.unexpected_export"), colour=theme.MUTED))
            export = self.tap(self.export_game, faulty_game)
            footer.insert(0, w.button(t("app.menu.export"), export, "export", ft.Icons.DOWNLOAD))
        return Sheet(t("app.notice"), body, footer, ft.Icons.INFO_OUTLINE, theme.DANGER)

    def mention(self, notice: Message) -> None:
        """In passing: it needs no tap, and hides no button."""
        self.remote_steps.notice = notice

    def say_overtaken(self) -> None:
        latest = self.access and self.access.open_match.latest
        self.mention(message("seats.overtaken", who=latest.who) if latest else STALE.reason)

    def go(self, route: str) -> None:
        self.arrive(route)
        self.platform.moved_to(self.route)

    def arrive(self, route: str) -> None:
        self.close_all()
        route = route if self.client.hosts or _is_game(route) else HOME
        self.route, self.put_away, self.remote_steps = route, (), RemoteSteps()
        if not route.startswith("/new/"):
            self.draft = None
        try:
            self._sit_at(self.client.open(route.removeprefix("/play/")) if _is_game(route) else None)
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

    def play(self, access: OpenMatch[Any] | MatchAccess[Any]) -> None:
        self.go(f"/play/{access.id}")

    def move_to(self, page: ft.Page) -> None:
        """The tab has been loaded again. Whatever was open in it stays open."""
        self.page, self.device = page, Device(page)

    def wake(self) -> None:
        """The page can be reached again, and has heard of nothing meanwhile."""
        self.soon(self.redraw)

    def leave(self) -> None:
        self._sit_at(None)
        self.client.listeners.remove(self._folder_changed)
        self.platform.detach()

    def _sit_at(self, access: MatchAccess[Any] | None) -> None:
        if self.access:
            self.access.open_match.listeners.remove(self._table_changed)
        self.access = access
        if access:
            access.open_match.listeners.append(self._table_changed)

    def _table_changed(self) -> None:
        self.soon(self._follow_table)

    def _folder_changed(self) -> None:
        self.soon(self.redraw)

    def leave_if_deleted(self) -> None:
        """Coming to the game afresh says that it is deleted, unless it has been restored since."""
        if self.access and self.access.open_match.deleted:
            self.go(self.route)

    def soon(self, action: Callable[[], None]) -> None:
        """For what another browser has caused, since a redraw has to enter this page's context."""

        async def act() -> None:
            action()

        if self.platform.reachable:
            self.page.run_task(act)

    def _follow_table(self) -> None:
        if self.access and self.access.match.revision != self.remote_steps.drawn:
            self.redraw()

    def change_settings(self, **changes: Any) -> None:
        self.client.change_settings(**changes)

    def choose_language(self, language: Language | None) -> None:
        self._language = None
        self.change_settings(language=language)

    def export_game(self, save_id: str) -> None:
        if not self.platform.asks_to_export(self, save_id):
            self.offer_export(save_id, self.client.export(save_id))

    def offer_export(self, save_id: str, export: Export) -> None:
        self.device.offer_file(f"{save_id}.json", export.content)
        if export.missing_steps:
            self.tell(message("app.save.export_incomplete", count=export.missing_steps))


def _is_game(route: str) -> bool:
    return route.startswith("/play/")
