"""Text fields: what they keep, their limits, and what they say while the player types."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol, TypedDict, Unpack

import flet as ft

from companion.engine.frozen import LONGEST_NAME
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.glyphs import lacks_glyphs
from companion.ui.render.elements import Element, el
from companion.ui.widgets import props


class Typist(Protocol):
    """What a field needs of the session that it is drawn for."""

    page: ft.Page
    redraw: Callable[[], None]

    @property
    def t(self) -> Translator: ...


class Untouched(TypedDict):
    smart_dashes_type: bool
    smart_quotes_type: bool


LONGEST_TEXT = 100_000
"""For a field of several lines. A deck as an OCTGN file takes about a twentieth of this."""
AS_TYPED: Untouched = {"smart_dashes_type": False, "smart_quotes_type": False}
"""With `autocorrect` off. Flet's `capitalization` is left out too, since it rewrites what is typed or pasted."""

_session: ContextVar[Typist | None] = ContextVar("session", default=None)


@contextmanager
def drawn_for(session: Typist) -> Iterator[None]:
    """The fields that are made meanwhile speak this session's language, and redraw it when their remark changes."""
    token = _session.set(session)
    try:
        yield
    finally:
        _session.reset(token)


def keyboard_needs_a_tap(session: Typist) -> bool:
    """A browser on iOS shows the keyboard only for a focus that is given inside the tap itself.

    A field that is drawn after the tap, and focused then, would have a cursor and no keyboard.
    """
    return session.page.platform == ft.PagePlatform.IOS and session.page.web


def text_style() -> ft.TextStyle:
    return ft.TextStyle(font_family="Roboto", font_family_fallback=[theme.PLACEHOLDER])


def outline(corner: float, usual: ft.BorderSide, focused: ft.BorderSide) -> "dict[ft.ControlState, ft.InputBorder]":
    sides = {ft.ControlState.DEFAULT: usual, ft.ControlState.FOCUSED: focused}
    return {state: ft.OutlineInputBorder(side=side, border_radius=corner) for state, side in sides.items()}


def _remark(session: Typist, value: str, limit: int) -> str:
    full = [session.t("app.field.limit", count=limit)] if len(value) >= limit else []
    return " ".join([*full, *([session.t("app.field.not_shown")] if lacks_glyphs(value) else [])])


def text_field(label: str, value: str, on_text: Callable[[str], None], **more: Unpack[props.Field]) -> Element:
    """`value` is what it holds when it first appears, and what was typed since. A new `key` makes it appear afresh."""
    limit = more.get("max_length", LONGEST_TEXT if more.get("multiline") else LONGEST_NAME)
    # Flutter would cut a longer text from an earlier release at the first keystroke.
    room, session = max(limit, len(value)), _session.get()
    remark = _remark(session, value, limit) if session else ""

    def typed(event: ft.Event[ft.TextField]) -> None:
        # Flutter counts an emoji as one character, however many it is made of.
        kept = event.control.value[:room]
        on_text(kept)
        if session and _remark(session, kept, limit) != remark:
            session.redraw()

    asks_for_tap = session and keyboard_needs_a_tap(session) and more.pop("autofocus", False)
    edge = ft.BorderSide(1, theme.HOUSE.accent if asks_for_tap else theme.OUTLINE)
    given: props.Field = {"autocorrect": False, **more, "max_length": room}
    return el.TextField(
        value,
        label=theme.drawable(label),
        on_change=typed,
        counter="",
        helper=remark or None,
        helper_max_lines=8,
        helper_style=ft.TextStyle(theme.LABEL - 1, 1.2, color=theme.YELLOW, letter_spacing=0),
        color=theme.TEXT,
        text_style=text_style(),
        label_style=ft.TextStyle(color=theme.MUTED),
        cursor_color=theme.HOUSE.accent,
        border=outline(theme.CORNER, edge, ft.BorderSide(2, theme.HOUSE.accent)),
        **AS_TYPED,
        **given,
    )
