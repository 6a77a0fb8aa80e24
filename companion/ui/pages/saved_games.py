"""The lists of games in progress and finished, with naming, export, import and deletion."""

from datetime import UTC, datetime

import flet as ft

from companion.engine.messages import message
from companion.table.deleted import DAYS_KEPT
from companion.table.listings import Listing
from companion.ui import theme
from companion.ui.common.naming import naming_row
from companion.ui.common.paging import paged
from companion.ui.manifest import ui_manifest
from companion.ui.pages.wins import record_card
from companion.ui.play.frame import header, plain_frame
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

SAVED, FINISHED, DELETED = "/saved", "/finished", "/deleted"
PLAYERS_ON_RECORD = 30


def played_when(session: Session, played: datetime) -> str:
    t, local = session.t, session.local(played)
    days, time = (session.local(datetime.now(UTC)).date() - local.date()).days, f"{local:%H:%M}"
    if days in (0, 1):
        return t("app.when.yesterday" if days else "app.when.today", time=time)
    return t("app.when.date", day=f"{local:%d}", month=f"{local:%m}", year=local.year)


def title_of(session: Session, listing: Listing) -> str:
    return listing.name or (session.t.text(listing.summary.players) if listing.summary else listing.id)


def saved_games_screen(session: Session) -> Element:
    t, finished, listings = session.t, session.router.route == FINISHED, session.library.listings()
    shown = [listing for listing in listings if listing.finished == finished]
    rows = paged(session, session.router.route, shown, lambda listing: _row(session, listing)) or [no_games(session)]
    record = record_card(session, listings, PLAYERS_ON_RECORD) if finished else []
    importing = w.button(t("app.saved.import"), None, "import", ft.Icons.UPLOAD_FILE, action=session.device.pick_file())
    title = header(session, t("app.saved.finished" if finished else "app.saved.title"))
    return plain_frame(session, title, [*record, *rows, *_deleted_row(session)], [importing], theme.GAP)


def no_games(session: Session) -> Element:
    return el.Container(w.centred(session.t("app.saved.none"), colour=theme.MUTED), padding=40)


def _deleted_row(session: Session) -> list[Element]:
    if not (count := len(session.library.deleted())):
        return []
    tap, end = session.tap(_see_deleted, session), w.text(str(count), colour=theme.MUTED)
    return [w.list_row(session.t("app.deleted.title"), "", tap, "deleted", ft.Icons.RESTORE_FROM_TRASH, end, fill=None)]


def _see_deleted(session: Session) -> None:
    session.library.erase_expired()
    session.router.go(DELETED)


def game_row(session: Session, listing: Listing, tap: Tap, when: str) -> Element:
    t, summary, id = session.t, listing.summary, f"open-{listing.id}"
    if summary is None or listing.game is None:
        detail = f"{t.text(listing.problem or '')}\n{when}"
        return w.list_row(t("app.saved.unreadable"), detail, tap, id, ft.Icons.WARNING, colour=theme.DANGER)
    moment = summary.outcome.text if summary.outcome else summary.moment
    players = f"{t.text(summary.players)}\n" if listing.name else ""
    detail = f"{players}{t.text(moment)}\n{t(f'app.game.{listing.game}')} · {t.text(summary.mode)} · {when}"
    shape = ft.Icons.EMOJI_EVENTS if summary.outcome and summary.outcome.won else ui_manifest(listing.game).emblem
    return w.list_row(title_of(session, listing), detail, tap, id, shape)


def _row(session: Session, listing: Listing) -> Element:
    tap = session.tap(session.router.play, listing.id)
    if listing.problem:
        folder = str(session.library.games_dir / listing.id)
        tap = session.tap(session.tell, message("app.saved.problem", problem=listing.problem, folder=folder))
    opener = game_row(session, listing, tap, played_when(session, listing.played)).having(expand=1)
    more = session.opens(_more_sheet, session, listing)
    return w.row(
        [opener, w.icon_button(ft.Icons.MORE_VERT, session.t("app.saved.more"), more, f"more-{listing.id}")], 0
    )


def _more_sheet(session: Session, listing: Listing) -> Sheet:
    t, export = session.t, session.tap(session.export_game, listing.id)
    confirm = session.opens(_delete_sheet, session, listing)
    readable = [
        naming_row(session, listing.id, listing.name),
        w.list_row(t("app.menu.export"), "", export, "export", ft.Icons.DOWNLOAD),
    ]
    delete = w.list_row(t("app.saved.delete"), "", confirm, "delete", ft.Icons.DELETE, colour=theme.DANGER)
    return Sheet(title_of(session, listing), [*readable, delete] if listing.summary else [delete])


def _delete_sheet(session: Session, listing: Listing) -> Sheet:
    t, tap = session.t, session.tap(_delete, session, listing)
    delete = w.button(t("app.saved.delete"), tap, "confirm-delete", colour=theme.DANGER, quiet=True)
    keep = w.main_button(t("app.saved.keep"), "", session.tap(session.sheets.close_all), theme.HOUSE, id="keep")
    body = [w.rich(t.spans(message("app.saved.delete_detail", count=DAYS_KEPT)))]
    return Sheet(title_of(session, listing), body, [delete, keep], ft.Icons.DELETE, theme.DANGER)


def _delete(session: Session, listing: Listing) -> None:
    session.sheets.close_all()
    session.library.erase_expired()
    session.library.delete(listing.id)
