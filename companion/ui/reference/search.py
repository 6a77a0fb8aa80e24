"""The rules sheet: a search as you type, and until something is typed the rules at hand and the index."""

import dataclasses
import unicodedata

import flet as ft

from companion.games import GAME_IDS
from companion.reference import Topic, topics_of
from companion.ui import theme
from companion.ui.manifest import ui_manifest
from companion.ui.reference.calculators import calculator_buttons
from companion.ui.reference.entry import game_of, marks, open_entry, page_of
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets import fields
from companion.ui.widgets.sheets import Sheet

MOST_AT_HAND = 4
LONGEST_QUERY = 300
"""The search reads no further."""


@dataclasses.dataclass(eq=False)
class Lookup:
    """It stays with the sheet, so that going back from an entry finds the same query."""

    game_id: str | None
    """None is every game."""
    in_game: bool = False
    first: tuple[str, ...] = ()
    query: str = ""
    wants_keyboard: bool = True
    cleared: int = 0
    """How often the app has emptied the field. Only this draws the field anew."""


def open_search(session: Session, game_id: str | None = None, first: tuple[str, ...] | None = None) -> None:
    """`first` is given within a game: the rules of its current step."""
    session.sheets.open(search_sheet, session, Lookup(game_id, first is not None, tuple(dict.fromkeys(first or ()))))


def search_sheet(session: Session, lookup: Lookup) -> Sheet:
    t, asked = session.t, lookup.query.strip()
    found = _search(session, lookup) if asked else []
    if not asked:
        body = _browsing(session, lookup, lookup.game_id) if lookup.game_id else _games(session, lookup)
    else:
        body = [_result(session, lookup, topic, not rank) for rank, topic in enumerate(found)]
    layout = lookup.game_id, bool(asked), *(topic.id for topic in found)
    field = _field(session, lookup)
    clear = w.icon_button(ft.Icons.BACKSPACE_OUTLINED, t("app.search.clear"), session.tap(_clear, lookup), "erase")
    heading = w.row([el.Container(field, expand=True), *([clear] if lookup.query else [])], 0)
    top = [] if lookup.in_game else [_scopes(session, lookup)]
    if len(lookup.query) >= LONGEST_QUERY:
        top.append(w.text(t("app.field.limit", count=LONGEST_QUERY), theme.LABEL, theme.YELLOW))
    body = [*top, *(body or _no_match(session, lookup))]
    return Sheet(t("app.rules.title"), body, tall=True, layout=layout, heading=heading)


def _search(session: Session, lookup: Lookup) -> list[Topic]:
    # Here, so that it costs the app's start nothing.
    from companion.reference.search import search

    return search(lookup.query, (lookup.game_id,) if lookup.game_id else GAME_IDS, session.t.language, lookup.first)


def _field(session: Session, lookup: Lookup) -> Element:
    def typed(event: ft.Event[ft.TextField]) -> None:
        lookup.query = event.control.value[:LONGEST_QUERY]
        session.redraw()

    # Where only a tap on the field brings the keyboard, the field asks for that tap.
    needs_tap = fields.keyboard_needs_a_tap(session)
    edge = ft.BorderSide(2, theme.HOUSE.accent) if needs_tap else ft.BorderSide(1, theme.BUTTON)
    return el.TextField(
        lookup.query,
        key=f"query-{lookup.cleared}",
        hint_text=session.t("app.search.tap" if needs_tap else "app.search.hint"),
        on_change=typed,
        autofocus=lookup.wants_keyboard and not needs_tap,
        autocorrect=False,
        max_length=LONGEST_QUERY,
        counter="",
        text_style=fields.text_style(),
        color=theme.TEXT,
        hint_style=ft.TextStyle(color=theme.TEXT if needs_tap else theme.MUTED),
        cursor_color=theme.TEXT,
        filled=True,
        fill_color=theme.BUTTON,
        border=fields.outline(24, edge, ft.BorderSide(edge.width, theme.OUTLINE)),
        content_padding=ft.Padding.only(right=theme.MARGIN),
        **fields.AS_TYPED,
    ).having(prefix_icon=w.picture(ft.Icons.SEARCH, 22, theme.MUTED))


def _clear(lookup: Lookup, wants_keyboard: bool = True) -> None:
    lookup.query, lookup.wants_keyboard = "", wants_keyboard
    lookup.cleared += 1


def _narrow(lookup: Lookup, game_id: str | None) -> None:
    lookup.game_id = game_id


def _read(session: Session, lookup: Lookup, topic_id: str) -> None:
    # Whoever comes back wants the other results, which the keyboard would cover.
    lookup.wants_keyboard = False
    open_entry(session, topic_id, ui_manifest(topic_id.partition(".")[0]).palette)


def _scopes(session: Session, lookup: Lookup) -> Element:
    cells = []
    for game_id in (None, *GAME_IDS):
        palette, chosen = ui_manifest(game_id).palette if game_id else theme.HOUSE, game_id == lookup.game_id
        label = session.t(f"app.short.{game_id}" if game_id else "app.search.all")
        cells.append(
            w.pressable(
                w.centred(label, theme.LABEL, palette.accent if game_id else theme.TEXT, bold=chosen, max_lines=2),
                session.tap(_narrow, lookup, game_id),
                f"scope-{game_id or 'all'}",
                fill=palette.fill if chosen else None,
                outline=palette.accent if chosen else theme.DIVIDER,
                selected=chosen,
                height=theme.TARGET,
                alignment=ft.Alignment.CENTER,
            )
        )
    return w.even_row(cells, 4)


def _result(session: Session, lookup: Lookup, topic: Topic, best: bool = False) -> Element:
    """The best match has its whole answer, which is often all that the table needs."""
    t, game_id = session.t, game_of(topic)
    palette = ui_manifest(game_id).palette
    where = page_of(t, topic) if lookup.game_id else t(f"app.short.{game_id}")
    heading = [w.text(t.text(topic.title), bold=True, expand=True), w.text(where, theme.LABEL, palette.accent)]
    if best:
        answer = w.rich(t.spans(topic.text), theme.LABEL + 1)
    else:
        # Plain, since Flet cuts text with bold parts short without a sign that it did.
        answer = w.text(t.text(topic.text), theme.LABEL, theme.MUTED, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
    return w.pressable(
        w.column([w.row(heading), answer, *marks(t, topic)], 2),
        session.tap(_read, session, lookup, topic.id),
        f"result-{topic.id}",
        fill=palette.fill if best else theme.BUTTON,
        padding=ft.Padding.symmetric(horizontal=theme.MARGIN, vertical=10),
    )


def _no_match(session: Session, lookup: Lookup) -> list[Element]:
    t = session.t
    rows = [
        w.text(t("app.search.none"), theme.ORDER, bold=True),
        w.text(t("app.search.none_detail"), theme.LABEL, theme.MUTED),
        w.button(t("app.search.open_index"), session.tap(_clear, lookup, False), "index", ft.Icons.LIST),
    ]
    return [el.Container(w.column(rows), ft.Padding.only(top=4))]


def _games(session: Session, lookup: Lookup) -> list[Element]:
    t = session.t
    indexes = [
        w.list_row(
            t(f"app.game.{game_id}"),
            "",
            session.tap(_narrow, lookup, game_id),
            f"index-{game_id}",
            ui_manifest(game_id).emblem,
            w.picture(ft.Icons.CHEVRON_RIGHT, 24, theme.MUTED),
            colour=ui_manifest(game_id).palette.accent,
        )
        for game_id in GAME_IDS
    ]
    hint = el.Container(w.text(t("app.search.how"), theme.LABEL, theme.MUTED), 4)
    return [hint, w.caption(t("app.search.index")), *indexes]


def _browsing(session: Session, lookup: Lookup, game_id: str) -> list[Element]:
    t, topics = session.t, topics_of(game_id)
    at_hand = [_result(session, lookup, topics[topic]) for topic in lookup.first if topic in topics][:MOST_AT_HAND]
    return [
        *([w.caption(t("app.search.at_hand")), *at_hand] if at_hand else []),
        w.caption(t("app.rulings.title")),
        calculator_buttons(session, game_id),
        w.caption(t("app.search.index")),
        _index(session, lookup, game_id),
    ]


def _index(session: Session, lookup: Lookup, game_id: str) -> Element:
    t, accent = session.t, ui_manifest(game_id).palette.accent
    titled = sorted(((t.text(topic.title), topic) for topic in topics_of(game_id).values()), key=_alphabetical)
    rows = [
        w.list_row(
            title,
            "",
            session.tap(_read, session, lookup, topic.id),
            topic.id,
            end=w.text(page_of(t, topic), theme.LABEL, accent),
        )
        for title, topic in titled
    ]
    return w.column(rows, 4)


def _alphabetical(titled: tuple[str, Topic]) -> str:
    """Decomposed, so that ș follows s and not z."""
    return unicodedata.normalize("NFD", titled[0].casefold())
