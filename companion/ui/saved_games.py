"""The lists of games in progress and finished, with export, import and deletion."""

from datetime import datetime

import flet as ft

from companion.engine.messages import message
from companion.i18n import Translator
from companion.storage.files import cause_of
from companion.table.library import Listing
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.frame import header, plain_frame
from companion.ui.looks import look_of
from companion.ui.record import record_card
from companion.ui.session import Session
from companion.ui.sheets import Sheet

SAVED, FINISHED = "/saved", "/finished"


def is_finished(listing: Listing) -> bool:
    return bool(listing.summary and listing.summary.outcome)


def played_when(t: Translator, played: datetime) -> str:
    local = played.astimezone()
    days, time = (datetime.now().date() - local.date()).days, f"{local:%H:%M}"
    if days in (0, 1):
        return t("app.when.yesterday" if days else "app.when.today", time=time)
    return t("app.when.date", day=f"{local:%d}", month=f"{local:%m}", year=local.year)


def saved_games_screen(session: Session) -> ft.Control:
    t, finished = session.t, session.route == FINISHED
    listings = [listing for listing in session.library.listings() if is_finished(listing) == finished]
    rows = [*record_card(session, listings), *(_row(session, listing) for listing in listings)]
    empty = el.Container(w.centred(t("app.saved.none"), colour=theme.MUTED), padding=40)
    importing = w.button(t("app.saved.import"), None, "import", ft.Icons.UPLOAD_FILE, action=session.device.pick_file())
    title = header(session, t("app.saved.finished" if finished else "app.saved.title"))
    return plain_frame(session, title, rows or [empty], [importing], theme.GAP)


def _row(session: Session, listing: Listing) -> ft.Control:
    t, summary, when = session.t, listing.summary, played_when(session.t, listing.played)
    if summary is None or listing.game is None:
        problem = message(
            "app.saved.problem", problem=listing.problem or "", folder=str(session.library.games_dir / listing.id)
        )
        tap = session.tap(session.tell, problem)
        detail = f"{t.text(listing.problem or '')}\n{when}"
        opener = w.list_row(
            t("app.saved.unreadable"), detail, tap, f"open-{listing.id}", ft.Icons.WARNING, colour=theme.DANGER
        )
    else:
        moment = summary.outcome.text if summary.outcome else summary.moment
        detail = f"{t.text(moment)}\n{t(f'app.game.{listing.game}')} · {t.text(summary.mode)} · {when}"
        shape = ft.Icons.EMOJI_EVENTS if summary.outcome and summary.outcome.won else look_of(listing.game).emblem
        opener = w.list_row(
            t.text(summary.players), detail, session.tap(session.go, f"/play/{listing.id}"), f"open-{listing.id}", shape
        )
    opener.expand = True
    more = w.icon_button(
        ft.Icons.MORE_VERT, t("app.saved.more"), session.opens(_more_sheet, session, listing), f"more-{listing.id}"
    )
    return w.row([opener, more], 0)


def _more_sheet(session: Session, listing: Listing) -> Sheet:
    t = session.t
    export = w.list_row(
        t("app.menu.export"), "", session.tap(session.export_game, listing.id), "export", ft.Icons.DOWNLOAD
    )
    confirm = session.opens(_delete_sheet, session, listing)
    delete = w.list_row(t("app.saved.delete"), "", confirm, "delete", ft.Icons.DELETE, colour=theme.DANGER)
    return Sheet(
        t.text(listing.summary.players) if listing.summary else listing.id,
        [export, delete] if listing.summary else [delete],
    )


def _delete_sheet(session: Session, listing: Listing) -> Sheet:
    t = session.t
    delete = w.button(
        t("app.saved.delete_for_good"),
        session.tap(_delete, session, listing),
        "delete-for-good",
        colour=theme.DANGER,
        quiet=True,
    )
    keep = w.main_button(t("app.saved.keep"), "", session.tap(session.close_all), theme.HOUSE, id="keep")
    return Sheet(
        t("app.saved.delete"), [w.text(t("app.saved.delete_detail"))], [delete, keep], ft.Icons.DELETE, theme.DANGER
    )


def _delete(session: Session, listing: Listing) -> None:
    session.close_all()
    try:
        session.library.delete(listing.id)
    except OSError as error:
        session.tell(message("app.save.no_access", reason=cause_of(error)))
