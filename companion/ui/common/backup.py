"""Making one file of everything, and reading a file that the players have picked."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from time import monotonic
from typing import TYPE_CHECKING

import flet as ft

from companion.engine.messages import Message, message
from companion.storage.format import SaveError
from companion.ui import theme
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

if TYPE_CHECKING:
    from companion.table.backup import Backup, Restore, Tally

WORK_SECONDS, REST_SECONDS = 0.1, 0.02
"""The work is done in slices, with a rest after each in which the screens are drawn and taps get through."""


@dataclass(eq=False)
class _Job:
    steps: Iterator[float]
    progress: float = 0
    done: bool = False
    problem: Message | None = None


def backup_row(session: Session, fill: str | None = theme.BUTTON) -> Element:
    tap = session.opens(backup_sheet, session)
    return w.list_row(session.t("app.backup.title"), "", tap, "backup", ft.Icons.SAVE, fill=fill)


def backup_sheet(session: Session) -> Sheet:
    t = session.t
    footer = [
        w.button(
            t("app.backup.restore"), None, "restore-backup", ft.Icons.UPLOAD_FILE, action=session.device.pick_file()
        ),
        w.main_button(t("app.backup.make"), "", session.tap(make_backup, session), theme.HOUSE, id="make-backup"),
    ]
    body = [w.text(t("app.backup.about")), w.text(t("app.backup.about_restoring"), colour=theme.MUTED)]
    return Sheet(t("app.backup.title"), body, footer, ft.Icons.SAVE, theme.HOUSE.accent)


def make_backup(session: Session) -> None:
    # Only here and for a picked file, so that the app starts without it.
    from companion.table.backup import Backup

    listings = session.library.listings()
    backup = Backup(session.library, listings, session.client.may_export)
    session.sheets.open(_made_sheet, session, backup, _begin(session, backup.run()))


def open_file(session: Session, content: bytes) -> None:
    from companion.table.backup import Restore, is_backup

    if is_backup(content):
        restore = Restore(session.library, content)
        session.sheets.close_all()
        session.sheets.open(_restored_sheet, session, restore, _begin(session, restore.run()))
        return
    try:
        open_match = session.library.import_game(content)
    except SaveError as error:
        session.tell(message("app.save.not_imported", problem=error.message))
        return
    session.router.play(open_match.id)
    if open_match.match.missing_steps:
        session.tell(message("app.save.history_missing", count=open_match.match.missing_steps))


def _begin(session: Session, steps: Iterator[float]) -> _Job:
    """It runs to its end even if its sheet is closed or the phone sleeps, so that no restore is left half done."""
    job = _Job(steps)

    def work() -> None:
        until, job.done = monotonic() + WORK_SECONDS, True
        try:
            for job.progress in job.steps:  # noqa: B020
                if monotonic() > until:
                    job.done = False
                    asyncio.get_running_loop().call_later(REST_SECONDS, go_on)
                    break
        except SaveError as error:
            job.problem = error.message
        except Exception:
            job.problem = message("app.backup.failed")
            raise

    def go_on() -> None:
        try:
            work()
        finally:
            session.redraw_soon()

    work()
    return job


def _made_sheet(session: Session, backup: "Backup", job: _Job) -> Sheet:
    t, name = session.t, f"table-companion-{session.local(datetime.now(UTC)):%Y-%m-%d}.zip"
    if sheet := _unfinished(session, job):
        return sheet
    save = session.tap(session.device.offer_file, name, backup.content)
    footer = [w.main_button(t("app.backup.save"), name, save, theme.HOUSE, ft.Icons.DOWNLOAD, "save-backup")]
    return Sheet(t("app.backup.ready"), _report(session, backup.tally), footer, ft.Icons.SAVE, layout="done")


def _restored_sheet(session: Session, restore: "Restore", job: _Job) -> Sheet:
    t = session.t
    done = [w.main_button(t("app.ok"), "", session.tap(session.sheets.close_all), theme.HOUSE, id="ok")]
    body = _report(session, restore.tally)
    return _unfinished(session, job) or Sheet(t("app.backup.added"), body, done, ft.Icons.SAVE, layout="done")


def _unfinished(session: Session, job: _Job) -> Sheet | None:
    t = session.t
    if job.problem:
        return Sheet(t("app.notice"), [w.rich(t.spans(job.problem))], shape=ft.Icons.INFO_OUTLINE, colour=theme.DANGER)
    progress = w.text(t("app.backup.working", percent=int(100 * job.progress)), theme.ORDER)
    return None if job.done else Sheet(t("app.backup.title"), [progress], shape=ft.Icons.SAVE)


def _report(session: Session, tally: "Tally") -> list[Element]:
    t = session.t
    counts = t("app.backup.counts", games=tally.games, decks=tally.decks, cards=tally.cards)
    remarks = [
        (tally.already_here, "app.backup.already_here", theme.MUTED),
        (tally.differing_cards, "app.backup.differing_cards", theme.MUTED),
        (tally.secret, "app.backup.secret", theme.DANGER),
        (tally.incomplete, "app.backup.incomplete", theme.DANGER),
        (tally.unreadable, "app.backup.unreadable", theme.DANGER),
    ]
    lines = (w.text(t(key, number=number), colour=colour) for number, key, colour in remarks if number)
    return [w.text(counts, theme.ORDER, bold=True), *lines]
