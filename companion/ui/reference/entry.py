"""A rule's entry: in full on a sheet of its own, and in short on a card that opens it."""

import re
from collections.abc import Iterable

import flet as ft

from companion.engine.messages import message, term
from companion.i18n import Span, Translator
from companion.reference import CaveatKind, Topic, topics_of
from companion.ui import theme
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.theme import Themed
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

CAUTION, CAUTION_FILL = Themed("#F2D57E", "#665000"), Themed("#322C17", "#FAF0CF")
"""For where the booklet misleads. No game has this accent, and red means a refusal."""
_CAVEAT_SHAPES: dict[CaveatKind, w.Picture] = {
    "wrong": ft.Icons.WARNING_AMBER,
    "changed": ft.Icons.UPDATE,
    "silent": ft.Icons.INFO_OUTLINE,
}
SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-ZĂÂÎȘȚÈ„“«]|$)")


def game_of(topic: Topic) -> str:
    return topic.id.partition(".")[0]


def page_of(t: Translator, topic: Topic) -> str:
    return t("app.rules.on_card") if topic.card_only else t("app.rules.page", page=topic.page)


def opens_entry(session: Session, topic: Topic, palette: theme.Palette) -> Tap:
    return session.tap(open_entry, session, topic.id, palette)


def open_entry(session: Session, topic_id: str, palette: theme.Palette) -> None:
    """Opens an entry on top of another and not in its place, so that there is a way back."""
    session.sheets.push(topics_sheet, session, topic_id.partition(".")[0], (topic_id,), palette)


def topics_sheet(session: Session, game_id: str, topic_ids: tuple[str, ...], palette: theme.Palette) -> Sheet:
    # An old save may cite a topic that is gone.
    known = topics_of(game_id)
    topics = [known[topic] for topic in dict.fromkeys(topic_ids) if topic in known]
    if len(topics) == 1:
        return _entry(session, topics[0], palette)
    cards = [topic_card(session, topic, palette) for topic in topics]
    return Sheet(session.t("app.rules.why"), cards, tall=len(cards) > 2)


def topic_card(session: Session, topic: Topic, palette: theme.Palette) -> Element:
    t, accent = session.t, palette.accent
    heading = [
        w.picture(ft.Icons.MENU_BOOK, 22, accent),
        w.text(t.text(topic.title), bold=True, expand=True),
        w.text(page_of(t, topic), theme.LABEL, accent),
        w.picture(ft.Icons.CHEVRON_RIGHT, 22, accent),
    ]
    parts: list[Element] = [w.row(heading, 6), w.rich(t.spans(topic.text))]
    for kind, caveat in topic.caveats.items():
        # A gap that we filled gets no mark here, or most cards would have one.
        parts += [_caveat_heading(t, topic, kind)] if kind in topic.overruled_by else []
        parts.append(w.rich(t.spans(caveat), theme.LABEL, theme.MUTED))
    tap = opens_entry(session, topic, palette)
    return w.pressable(w.column(parts, 6), tap, f"entry-{topic.id}", fill=palette.fill, padding=theme.MARGIN)


def marks(t: Translator, topic: Topic) -> list[Element]:
    return [_caveat_heading(t, topic, kind) for kind in topic.overruled_by]


def _caveat_heading(t: Translator, topic: Topic, kind: CaveatKind) -> Element:
    colour = theme.MUTED if kind == "silent" else CAUTION
    # Some gaps are filled by a card or the English rulebook, and not by us.
    words = t("app.rules.additions" if kind == "silent" and "reading" not in topic.basis else f"app.caveat.{kind}")
    label = w.text(words, theme.LABEL, colour, bold=True, expand=True)
    return w.row([w.picture(_CAVEAT_SHAPES[kind], 18, colour), label], 6)


def _entry(session: Session, topic: Topic, palette: theme.Palette) -> Sheet:
    t, known = session.t, topics_of(game_of(topic))
    answer: list[Element] = [w.rich(t.spans(topic.text), theme.BODY if session.metrics.narrow else theme.ORDER)]
    if topic.more:
        # The exceptions may push the caveat out of view, while someone is waving that booklet.
        answer += marks(t, topic)
    body: list[Element] = [_page(t, topic), w.card(answer, palette.fill)]
    if topic.more:
        more = el.Container(
            w.column([w.rich(spans) for spans in _sentences(t.spans(topic.more))], 7),
            ft.Padding.only(left=4, right=4, bottom=4),
        )
        body += (w.caption(t("app.rules.more")), more)
    for kind, caveat in topic.caveats.items():
        colours = (theme.CARD, theme.DIVIDER) if kind == "silent" else (CAUTION_FILL, CAUTION)
        body.append(w.card([_caveat_heading(t, topic, kind), w.rich(t.spans(caveat))], *colours))
    basis = message("app.rules.basis", sources=tuple(term(f"app.basis.{basis}") for basis in topic.basis))
    body.append(w.note(ft.Icons.GAVEL, t.spans(basis), theme.MUTED))
    if topic.related:
        related = [
            chip(t.text(known[other].title), opens_entry(session, known[other], palette), f"related-{other}", palette)
            for other in topic.related
        ]
        body += (w.caption(t("app.rules.related")), chips(related))
    return Sheet(t.text(topic.title), body, shape=ft.Icons.MENU_BOOK, colour=palette.accent, tall=True, layout=topic.id)


def _sentences(spans: Iterable[Span]) -> list[list[Span]]:
    """A paragraph for each, so that the eye can run down them to the one in dispute."""
    sentences: list[list[Span]] = [[]]
    for text, bold in spans:
        first, *rest = SENTENCE_END.split(text)
        sentences[-1].append((first, bold))
        sentences += ([(part, bold)] for part in rest)
    return sentences


def _page(t: Translator, topic: Topic) -> Element:
    game_id = game_of(topic)
    page = message(
        "app.rules.card_page" if topic.card_only else "app.rules.source",
        game=term(f"app.game.{game_id}"),
        booklet=term(f"app.booklet.{game_id}"),
        page=topic.page,
    )
    return w.note(ft.Icons.AUTO_STORIES, t.spans(page), theme.MUTED)


def chip(label: str, tap: Tap, id: str, palette: theme.Palette) -> Element:
    """A keyword that opens its entry."""
    padding = ft.Padding.symmetric(horizontal=theme.MARGIN, vertical=15)
    return w.pressable(w.text(label, theme.LABEL + 1, palette.accent), tap, id, fill=theme.BUTTON, padding=padding)


def chips(controls: list[Element]) -> Element:
    return w.row(controls, 6, wrap=True, run_spacing=6)
