"""Text fields: what they keep, their limits, and what they say while the player types."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

import flet as ft

from companion.engine.frozen import LONGEST_NAME
from companion.ui import theme
from companion.ui.glyphs import lacks_glyphs
from companion.ui.render.elements import el

if TYPE_CHECKING:
    from companion.ui.session.session import Session

LONGEST_TEXT = 100_000
"""For a field of several lines. A deck as an OCTGN file takes about a twentieth of this."""
AS_TYPED: dict[str, Any] = {"autocorrect": False, "smart_dashes_type": False, "smart_quotes_type": False}
"""Flet's `capitalization` is left out too, since it rewrites what is typed or pasted."""

_session: ContextVar["Session | None"] = ContextVar("session", default=None)


@contextmanager
def drawn_for(session: "Session") -> Iterator[None]:
    """The fields that are made meanwhile speak this session's language, and redraw it when they have news."""
    token = _session.set(session)
    try:
        yield
    finally:
        _session.reset(token)


def keyboard_needs_a_tap(session: "Session") -> bool:
    """A browser on iOS shows the keyboard only for a focus that is given inside the tap itself.

    A field that is drawn after the tap, and focused then, would have a cursor and no keyboard.
    """
    return session.page.platform == ft.PagePlatform.IOS and session.page.web


def text_style() -> ft.TextStyle:
    return el.TextStyle(font_family="Roboto", font_family_fallback=[theme.PLACEHOLDER])


def _remark(session: "Session", value: str, limit: int) -> str:
    full = [session.t("app.field.limit", count=limit)] if len(value) >= limit else []
    return " ".join([*full, *([session.t("app.field.not_shown")] if lacks_glyphs(value) else [])])


def text_field(label: str, value: str, on_text: Callable[[str], None], **more: Any) -> ft.Control:
    """`value` is what it holds when it first appears, and what was typed since. A new `key` makes it appear afresh."""
    limit = more.pop("max_length", LONGEST_TEXT if more.get("multiline") else LONGEST_NAME)
    # Flutter would cut a longer text from an earlier release at the first keystroke.
    room, session = max(limit, len(value)), _session.get()
    remark = _remark(session, value, limit) if session else ""

    def typed(event: ft.Event[ft.TextField]) -> None:
        # Flutter counts an emoji as one character, however many it is made of.
        kept = event.control.value[:room]
        on_text(kept)
        if session and _remark(session, kept, limit) != remark:
            session.redraw()

    if session and keyboard_needs_a_tap(session) and more.pop("autofocus", False):
        more["border_color"] = theme.HOUSE.accent
    usual: dict[str, Any] = {
        "max_length": room,
        "counter": "",
        "helper": remark or None,
        "helper_max_lines": 8,
        "helper_style": el.TextStyle(theme.LABEL - 1, 1.2, color=theme.YELLOW, letter_spacing=0),
        "color": theme.TEXT,
        "text_style": text_style(),
        "label_style": el.TextStyle(color=theme.MUTED),
        "cursor_color": theme.HOUSE.accent,
        "border_color": theme.OUTLINE,
        "focused_border_color": theme.HOUSE.accent,
        "border_radius": theme.CORNER,
    }
    return el.TextField(value, label=theme.drawable(label), on_change=typed, **(AS_TYPED | usual | more))
