"""The optional keywords that widgets pass on to Flet, so that mypy knows a misspelt one."""

from collections.abc import Callable, Hashable
from typing import TypedDict

import flet as ft


class Placing(TypedDict, total=False):
    expand: int | None
    expand_loose: bool
    width: float | None
    height: float | None


class Lines(Placing, total=False):
    no_wrap: bool
    semantics_label: str | None


class Cutting(TypedDict, total=False):
    max_lines: int | None
    overflow: ft.TextOverflow


class Centred(Lines, Cutting, total=False):
    pass


class Line(Lines, total=False):
    text_align: ft.TextAlign


class Text(Line, Cutting, total=False):
    pass


class Row(Placing, total=False):
    alignment: ft.MainAxisAlignment
    vertical_alignment: ft.CrossAxisAlignment
    tight: bool
    wrap: bool
    run_spacing: float


class Column(Placing, total=False):
    alignment: ft.MainAxisAlignment
    horizontal_alignment: ft.CrossAxisAlignment
    tight: bool
    scroll: ft.Scrollbar
    data: Hashable


class Appearance(TypedDict, total=False):
    selected: bool | None
    """For one of a few alternatives."""
    checked: bool | None
    """For what is switched on and off, which is announced as a checkbox."""
    fill: str | None
    outline: str | None


class Pressable(Appearance, total=False):
    expand: int | None
    width: float
    height: float
    padding: ft.Padding | float
    alignment: ft.Alignment
    border_radius: float
    on_long_press: Callable[[], None] | None
    action: ft.PickFiles | None
    """What the client does by itself, inside the tap."""


class Field(TypedDict, total=False):
    key: str
    expand: int | None
    autofocus: bool
    autocorrect: bool
    hint_text: str
    max_length: int
    multiline: bool
    min_lines: int
    max_lines: int
    on_submit: Callable[[], None]
