"""The games that were deleted lately, and can still be restored."""

from datetime import UTC, datetime, timedelta
from math import ceil

import flet as ft

from companion.table.deleted import DeletedGame
from companion.table.listings import Listing
from companion.ui import theme
from companion.ui.common.paging import paged
from companion.ui.pages.saved_games import DELETED, FINISHED, SAVED, game_row, no_games, title_of
from companion.ui.play.frame import header, plain_frame
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def deleted_games_screen(session: Session) -> Element:
    def row(game: DeletedGame) -> Element:
        days = max(1, ceil((game.kept_until - datetime.now(UTC)) / timedelta(days=1)))
        tap = session.opens(_choice_sheet, session, game.listing)
        return game_row(session, game.listing, tap, session.t("app.deleted.days_left", count=days))

    rows = paged(session, DELETED, session.library.deleted(), row) or [no_games(session)]
    return plain_frame(session, header(session, session.t("app.deleted.title")), rows, [], theme.GAP)


def _choice_sheet(session: Session, listing: Listing) -> Sheet:
    t = session.t
    erase = session.opens(_erase_sheet, session, listing)
    footer = [
        w.button(t("app.deleted.erase"), erase, "erase", colour=theme.DANGER, quiet=True),
        w.main_button(t("app.deleted.restore"), "", session.tap(_restore, session, listing), theme.HOUSE, id="restore"),
    ]
    return Sheet(title_of(session, listing), [], footer, ft.Icons.RESTORE_FROM_TRASH)


def _erase_sheet(session: Session, listing: Listing) -> Sheet:
    t = session.t

    def erase(label: str, id: str, with_result: bool) -> Element:
        tap = session.tap(_erase, session, listing, with_result)
        return w.button(label, tap, id, colour=theme.DANGER, quiet=True)

    unrecorded = [erase(t("app.deleted.erase_result"), "erase-with-result", True)] if listing.finished else []
    keep = w.main_button(t("app.saved.keep"), "", session.tap(session.sheets.close_all), theme.HOUSE, id="keep")
    body = [w.text(t("app.deleted.erase_detail")), *unrecorded, erase(t("app.deleted.erase"), "confirm-erase", False)]
    return Sheet(title_of(session, listing), body, [keep], ft.Icons.DELETE_FOREVER, theme.DANGER)


def _restore(session: Session, listing: Listing) -> None:
    session.sheets.close_all()
    session.library.restore(listing.id)
    session.router.go(FINISHED if listing.finished else SAVED)


def _erase(session: Session, listing: Listing, with_result: bool) -> None:
    session.sheets.close_all()
    session.library.erase(listing.id, with_result)
