"""A guest's home screen: only the games in which this phone has a seat."""

import flet as ft

from companion.ui import theme
from companion.ui.common.settings import settings_sheet
from companion.ui.manifest import ui_manifest
from companion.ui.reference.search import open_search
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w


def lobby_screen(session: Session) -> Element:
    t = session.t
    games = [
        w.list_row(
            listing.name or t(f"app.game.{listing.game}"),
            f"{t.text(listing.summary.players)}\n{t.text(listing.summary.moment)}",
            session.tap(session.router.play, listing.id),
            f"open-{listing.id}",
            ui_manifest(listing.game).emblem,
        )
        for listing in session.client.listings()
        if listing.game and listing.summary
    ]
    title = el.Container(w.text(t("app.home.title"), theme.COUNTER, bold=True), ft.Padding.only(left=4, top=18))
    seats = [w.caption(t("seats.your_games")), *games] if games else [w.card([w.text(t("seats.no.no_seat"))])]
    tools = [
        w.list_row(t("app.search.hint"), "", session.tap(open_search, session), "search", ft.Icons.SEARCH),
        w.list_row(t("app.settings.title"), "", session.opens(settings_sheet, session), "settings", ft.Icons.SETTINGS),
    ]
    return w.column([w.scrolling([title, *seats, el.Container(), *tools])], tight=False)
