"""Redrawing, in three steps: catch up with what has happened, draw, and act on what is now shown."""

import asyncio
import logging
from collections.abc import Callable, Hashable

from companion.engine.match import rules_errors_as_invalid
from companion.engine.messages import Message
from companion.ui.layers import error_screen, whole_screen
from companion.ui.manifest import View
from companion.ui.play.timelines import read_on
from companion.ui.render.elements import Element
from companion.ui.render.reconcile import Reconciler
from companion.ui.session.remote_steps import RemoteSteps
from companion.ui.session.session import Session
from companion.ui.widgets.taps import SETTLE_SECONDS

NOTICE_SECONDS = 6
Show = Callable[[Element, bool], None]
"""It is given the screen, and whether the theme is the light one."""


class Redrawer:
    """It draws the screen once, however often it is asked to in one turn of the event loop."""

    def __init__(self, session: Session) -> None:
        self._session, self._page, self._reconciler = session, session.page, Reconciler(session.page)
        self._asked = False
        self._awaited: Hashable = None
        self._fading: Message | None = None

    def ask(self) -> None:
        if not self._asked:
            self._asked = True
            asyncio.get_running_loop().call_soon(self._draw)

    def _draw(self) -> None:
        self._asked, session = False, self._session
        # A phone that comes back asks again.
        if not session.platform.reachable or session.page is not self._page:
            return
        redraw_or_explain(session, self._reconciler.show)
        remote_steps = session.router.remote_steps
        if remote_steps.seen != remote_steps.drawn and self._awaited != (remote_steps, remote_steps.drawn):
            self._awaited = (remote_steps, remote_steps.drawn)
            session.page.run_task(_await_arrival, session, remote_steps, remote_steps.drawn)
        if remote_steps.notice and remote_steps.notice is not self._fading:
            self._fading = remote_steps.notice
            session.page.run_task(_let_fade, session, remote_steps, remote_steps.notice)


async def _await_arrival(session: Session, remote_steps: RemoteSteps, revision: int) -> None:
    """However slow the network, a tap made before another phone's step showed is known for a late one."""
    await session.device.catch_up()
    await asyncio.sleep(SETTLE_SECONDS)
    remote_steps.arrived(revision)


async def _let_fade(session: Session, remote_steps: RemoteSteps, notice: Message) -> None:
    await asyncio.sleep(NOTICE_SECONDS)
    if remote_steps.notice is notice:
        remote_steps.notice = None
        session.redraw()


def redraw_or_explain(session: Session, show: Show) -> None:
    """A fault in a sheet closes it. One in the screen itself leaves a way to undo and to export."""
    try:
        return redraw(session, show)
    except Exception:
        session.sheets.close_all()
        session.report_fault()
    try:
        redraw(session, show)
    except Exception:
        logging.getLogger(__name__).exception("The screen cannot be drawn")
        session.sheets.close_all()
        _present(session, error_screen(session), show)


def redraw(session: Session, show: Show) -> None:
    _catch_up(session)
    _present(session, whole_screen(session), show)


def _catch_up(session: Session) -> None:
    router = session.router
    router.leave_if_deleted()
    session.platform.catch_up()
    if (access := router.access) and router.remote_steps.draw(access.match.revision, access.open_match.latest):
        _close_outdated_sheets(session)
    if not session.sheets:
        session.sheets.facing_away = False


def _close_outdated_sheets(session: Session) -> None:
    """Sheets stay open through another phone's step, unless what they were about has gone."""
    for depth, sheet in enumerate(session.sheets):
        try:
            with rules_errors_as_invalid():
                sheet.draw()
        except ValueError:
            # A fault in the sheet looks just the same, so it must leave a trace.
            name = sheet.function.__name__
            logging.getLogger(__name__).warning("Closed %s after another screen's step", name, exc_info=True)
            session.sheets.keep(depth)
            return


def _present(session: Session, view: View, show: Show) -> None:
    show(view.content, session.light)
    session.taps.note_drawing(view.layout)
    session.platform.drawn(session.router.depth)
    access = session.router.access
    playing = access is not None and access.match.game.outcome(access.match.state) is None
    session.device.keep_awake(playing and session.settings.keep_awake)
    read_on(session)
