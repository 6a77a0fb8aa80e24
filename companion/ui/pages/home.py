"""The home screen: resume in one tap, or begin."""

import flet as ft

from companion.engine.messages import term
from companion.games import GAME_IDS
from companion.table.listings import Listing
from companion.ui import theme
from companion.ui.common.backup import backup_row
from companion.ui.common.settings import settings_sheet
from companion.ui.manifest import UiManifest, ui_manifest
from companion.ui.pages.new_game import open_setup
from companion.ui.pages.saved_games import FINISHED, SAVED, played_when
from companion.ui.pages.wins import record_card
from companion.ui.play.frame import Gauge, gauge_row
from companion.ui.reference.calculators import calculators_sheet
from companion.ui.reference.search import open_search
from companion.ui.render.elements import Element, el
from companion.ui.render.text_fit import steady
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets import props

PLAYERS_ON_RECORD = 4
"""The list of finished games names them all."""


def home_screen(session: Session) -> Element:
    t = session.t
    listings = session.library.listings()
    finished = sum(listing.finished for listing in listings)
    latest = next((listing for listing in listings if listing.summary and not listing.finished), None)
    unreadable = any(listing.problem for listing in listings)
    middle = [
        *_news(session),
        w.caption(t("app.home.new_game")),
        *(_new_game(session, game_id) for game_id in GAME_IDS),
        _tools(session),
        _shelf(
            session,
            t("app.saved.title"),
            len(listings) - finished,
            SAVED,
            ft.Icons.WARNING if unreadable else ft.Icons.INVENTORY_2,
        ),
        _shelf(session, t("app.saved.finished"), finished, FINISHED, ft.Icons.FLAG),
        backup_row(session, None),
        *record_card(session, listings, PLAYERS_ON_RECORD),
    ]
    top = [steady(_heading(session)), steady(_search_bar(session))]
    if session.metrics.panes.side:
        card = w.scrolling_at_foot([el.Container(), _resume(session, latest) if latest else _welcome(session)])
        if session.metrics.panes.low:
            listed = w.scrolling([el.Container(), _search_bar(session, 0), *middle])
            return w.panes(session.metrics.panes, [top[0], listed], [card, el.Container(height=theme.MARGIN)])
        return w.panes(session.metrics.panes, [*top, w.scrolling(middle)], [card, el.Container(height=theme.MARGIN)])
    if not latest:
        return w.column([*top, w.scrolling([*middle, _welcome(session), el.Container()])], 0, tight=False)
    feature = _resume(session, latest)
    # In large text the card would leave no room for the rest, if it were pinned.
    if session.metrics.short or session.metrics.large_text:
        return w.column([*top, w.scrolling([feature, *middle, el.Container()])], 0, tight=False)
    padding = ft.Padding.only(left=theme.MARGIN, right=theme.MARGIN, top=theme.GAP, bottom=theme.MARGIN)
    return w.column([*top, w.scrolling(middle), el.Container(feature, padding)], 0, tight=False)


def _search_bar(session: Session, side: float = theme.MARGIN) -> Element:
    """It only looks like a field. The real one is on the sheet, which has room for results above a keyboard."""
    words = [w.picture(ft.Icons.SEARCH, 22, theme.MUTED), w.text(session.t("app.search.hint"), colour=theme.MUTED)]
    bar = w.pressable(
        w.row(words, theme.MARGIN),
        session.tap(open_search, session),
        "search",
        fill=theme.faded(theme.TEXT, 0.09),
        height=theme.TARGET,
        border_radius=24,
        padding=ft.Padding.symmetric(horizontal=14),
    )
    below = theme.GAP if session.metrics.short or session.metrics.large_text else 0
    return el.Container(bar, ft.Padding.only(left=side, right=side, bottom=below if side else 0))


def _tools(session: Session) -> Element:
    t = session.t
    rulings = session.opens(calculators_sheet, session)
    shelves = [
        w.button(t(f"app.tool.{name}"), session.tap(tool.open, session), name, tool.shape, fill=theme.CARD, expand=2)
        for game_id in GAME_IDS
        for name, tool in ui_manifest(game_id).shelves.items()
    ]
    return w.even_row(
        [w.button(t("app.rulings.title"), rulings, "rulings", ft.Icons.GAVEL, fill=theme.CARD, expand=3), *shelves]
    )


def _news(session: Session) -> list[Element]:
    """An update is offered only here, so that it never interrupts a game."""
    t, platform = session.t, session.platform
    if platform.store_problem:
        # Restarting would lose whatever is only in memory.
        return []
    if platform.needs_network and not platform.update_ready:
        return [
            w.card(
                [w.note(ft.Icons.WIFI_OFF, t.spans(term("app.update.not_offline")), theme.DANGER)], theme.DANGER_FILL
            )
        ]
    if not platform.update_ready:
        return []
    update = session.tap(platform.update)
    return [
        w.list_row(
            t("app.update.ready"),
            t("app.update.detail"),
            update,
            "update",
            ft.Icons.SYSTEM_UPDATE,
            fill=theme.HOUSE.fill,
        )
    ]


def _heading(session: Session) -> Element:
    t, settings = session.t, session.opens(settings_sheet, session)
    code = w.text(t.language.upper(), theme.LABEL)
    language = w.row([w.picture(ft.Icons.LANGUAGE), code], 4)
    size = theme.BODY if session.metrics.large_text else theme.TITLE if session.metrics.narrow else theme.COUNTER
    parts = [
        w.text(t("app.home.title"), size, bold=True, expand=True),
        w.pressable(language, settings, "language", label=t("app.settings.language"), padding=theme.MARGIN),
        w.icon_button(ft.Icons.SETTINGS, t("app.settings.title"), settings, "settings"),
    ]
    return el.Container(
        w.row(parts, 0), padding=ft.Padding.only(left=16, right=4, top=6 if session.metrics.panes.low else 18, bottom=6)
    )


def _new_game(session: Session, game_id: str) -> Element:
    t, manifest = session.t, ui_manifest(game_id)
    words = [
        w.text(t(f"app.game.{game_id}"), theme.ORDER, bold=True),
        w.text(t(f"app.about.{game_id}"), theme.LABEL, theme.MUTED),
    ]
    accent = manifest.palette.accent
    parts = [w.picture(manifest.emblem, 36 if session.metrics.narrow else 46, accent), w.column(words, 1, expand=True)]
    content = w.row(parts, 10) if session.metrics.narrow else w.row([*parts, w.picture(ft.Icons.ADD, 28, accent)], 14)
    start = w.pressable(
        content, session.tap(open_setup, session, game_id), f"new-{game_id}", fill=theme.CARD, padding=theme.MARGIN
    )
    rules = session.tap(open_search, session, game_id)
    book = w.button(
        t("app.rules.title"),
        rules,
        f"rules-{game_id}",
        ft.Icons.MENU_BOOK,
        upright=True,
        fill=theme.CARD,
        width=68,
        expand=0,
    )
    return w.even_row([start, book])


def _shelf(session: Session, title: str, count: int, route: str, shape: w.Picture) -> Element:
    end = w.row([w.text(str(count), colour=theme.MUTED), w.picture(ft.Icons.CHEVRON_RIGHT, 24, theme.MUTED)])
    return w.list_row(title, "", session.tap(session.router.go, route), route.strip("/"), shape, end, fill=None)


def _feature(session: Session, manifest: UiManifest, words: list[Element], bottom: list[Element]) -> Element:
    art = el.Container(
        w.picture(
            manifest.artwork,
            180 if session.metrics.narrow or session.metrics.height < 900 else 250,
            theme.blend(manifest.palette.accent, manifest.palette.fill),
        ),
        right=-62,
        top=-42,
    )
    beside_art = (session.metrics.panes.side or session.metrics.width) * (
        0.15 if session.metrics.large_text or session.metrics.panes.low else 0.4
    )
    top = el.Container(w.column(words, 4), padding=ft.Padding.only(left=4, top=4, right=beside_art))
    room = el.Container(height=min(215, max(0, session.metrics.height - 740)))
    shade = ft.LinearGradient(
        [manifest.palette.fill, theme.CARD], begin=ft.Alignment.TOP_RIGHT, end=ft.Alignment.BOTTOM_LEFT
    )
    content = el.Container(w.column([el.Stack([room, top]), *bottom], theme.MARGIN), theme.MARGIN)
    return el.Container(
        el.Stack([art, content]),
        gradient=shade,
        border=theme.border(1, theme.faded(manifest.palette.accent, 0.4)),
        border_radius=22,
        clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
    )


def _resume(session: Session, listing: Listing) -> Element:
    assert listing.summary is not None
    assert listing.game is not None
    t, manifest, summary = session.t, ui_manifest(listing.game), listing.summary
    compact = session.metrics.large_text or session.metrics.panes.low
    title = listing.name or t(f"app.game.{listing.game}")
    two_lines: props.Cutting = {"max_lines": 2, "overflow": ft.TextOverflow.ELLIPSIS}
    words: list[Element] = [
        w.text(
            t("app.home.in_progress", when=played_when(session, listing.played)).upper(), theme.CAPTION, theme.MUTED
        ),
        w.text(title, theme.TITLE if compact or listing.name else theme.COUNTER, bold=True, **two_lines),
        w.text(t.text(summary.players), theme.LABEL, theme.MUTED, **two_lines),
        w.text(t.text(summary.mode), theme.LABEL, theme.MUTED),
    ]
    gauges = tuple(
        Gauge(
            counter.id,
            manifest.counters.get(counter.id, manifest.emblem),
            t.text(counter.label),
            counter.value,
            counter.limit,
        )
        for counter in summary.counters
    )
    resume = session.tap(session.router.play, listing.id)
    button = w.main_button(
        t("app.home.resume"), t.text(summary.moment), resume, manifest.palette, ft.Icons.PLAY_ARROW, "resume"
    )
    bottom = [gauge_row(gauges, manifest.palette), button]
    # Where the card may not be in view whole, its button comes first.
    if compact:
        return _feature(session, manifest, words[1:2], [button, w.column([words[0], *words[2:]], 2), bottom[0]])
    return _feature(session, manifest, words, bottom)


def _welcome(session: Session) -> Element:
    """It has no button, since the games above it are the way to begin."""
    t = session.t
    emblems = [w.picture(manifest.emblem, 32, manifest.palette.accent) for manifest in map(ui_manifest, GAME_IDS)]
    words = [
        w.row(emblems, 16, alignment=w.CENTER),
        w.centred(t("app.home.welcome"), theme.TITLE, bold=True),
        w.centred(t("app.home.welcome_detail"), theme.LABEL, theme.MUTED),
    ]
    return el.Container(w.column(words), 20, border=theme.border(1, theme.DIVIDER), border_radius=22)
