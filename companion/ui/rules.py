"""A rule with its page, and the index of a game's rules."""

import flet as ft

from companion.i18n import Translator
from companion.reference import Topic, topics_of
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.session import Session
from companion.ui.sheets import Sheet


def page_of(t: Translator, topic: Topic) -> str:
    return t("app.rules.on_card") if topic.card_only else t("app.rules.page", page=topic.page)


def topic_card(t: Translator, topic: Topic, palette: theme.Palette) -> ft.Control:
    source = t("app.rules.on_card") if topic.card_only else t("app.rules.booklet_page", page=topic.page)
    title = w.text(t.text(topic.title), bold=True, expand=True)
    parts: list[ft.Control] = [
        w.row([w.picture(ft.Icons.MENU_BOOK, 22, palette.accent), title, w.text(source, theme.LABEL, palette.accent)]),
        w.rich(t.spans(topic.text)),
    ]
    if topic.caveat:
        caveat = w.rich(t.spans(topic.caveat), theme.LABEL, theme.MUTED, expand=True)
        parts.append(w.row([w.picture(ft.Icons.INFO_OUTLINE, 18, theme.MUTED), caveat]))
    return w.card(parts, palette.fill)


def topics_sheet(session: Session, game_id: str, topic_ids: tuple[str, ...], palette: theme.Palette) -> Sheet:
    topics = topics_of(game_id)
    cards = [topic_card(session.t, topics[topic], palette) for topic in topic_ids if topic in topics]
    return Sheet(session.t("app.rules.why"), cards)


def index_sheet(session: Session, game_id: str, palette: theme.Palette) -> Sheet:
    t = session.t
    rows = [
        w.list_row(
            t.text(topic.title),
            "",
            session.opens(topics_sheet, session, game_id, (topic.id,), palette),
            topic.id,
            end=w.text(page_of(t, topic), theme.LABEL, palette.accent),
        )
        for topic in topics_of(game_id).values()
    ]
    return Sheet(t("app.rules.title"), rows, shape=ft.Icons.MENU_BOOK, colour=palette.accent, tall=True)
