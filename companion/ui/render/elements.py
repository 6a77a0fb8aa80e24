"""Screens are written as elements: `el.Row(...)` only notes the call that `ft.Row(...)` would be.

A Flet control takes about a hundred times as long to make, check and compare, so `reconcile.py` makes one only for an
element that is new on the screen. Keywords are checked against Flet's own constructors, and values such as a border
are Flet's own.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cached_property
from typing import Any, Concatenate, Generic, ParamSpec

import flet as ft

P = ParamSpec("P")


class Element:
    """The description of one control. It is not changed once it is made, since screens cache and share elements."""

    __slots__ = ("kind", "props")

    def __init__(self, kind: "Kind", props: dict[str, Any]) -> None:
        self.kind, self.props = kind, props

    def having(self, **props: Any) -> "Element":
        """A copy with these properties. It also takes those, such as `spans`, whose type in Flet is a control."""
        return Element(self.kind, type(self.props)(self.props, **props))

    @property
    def children(self) -> list["Element"]:
        content = self.props.get("content")
        return [content] if content else self.props.get("controls") or []

    @property
    def expand(self) -> int | None:
        return self.props.get("expand")


class Kind:
    """A class of Flet's controls. Flet imports a class when it is first named, so it is named in a lambda."""

    def __init__(self, find: Callable[[], Any]) -> None:
        self._find = find

    @cached_property
    def control(self) -> type[ft.BaseControl]:
        control: type[ft.BaseControl] = self._find()
        return control

    @cached_property
    def positional(self) -> tuple[str, ...]:
        return tuple(field.name for field in fields(self.control) if field.init and not field.kw_only)


class Leaf(Kind, Generic[P]):
    def __init__(self, find: Callable[[], Callable[P, ft.BaseControl]]) -> None:
        super().__init__(find)

    def __call__(self, *args: P.args, **props: P.kwargs) -> Element:
        if args:
            props.update(zip(self.positional, args, strict=False))
        return Element(self, props)


class Wrapper(Kind, Generic[P]):
    """Its first parameter is one element, where Flet's is one control."""

    def __init__(self, find: Callable[[], Callable[Concatenate[Any, P], ft.BaseControl]]) -> None:
        super().__init__(find)

    def __call__(self, content: Element | None = None, *args: P.args, **props: P.kwargs) -> Element:
        props["content"] = content
        if args:
            props.update(zip(self.positional[1:], args, strict=False))
        return Element(self, props)


class Group(Kind, Generic[P]):
    """Its first parameter is a list of elements, where Flet's is a list of controls."""

    def __init__(self, find: Callable[[], Callable[Concatenate[Any, P], ft.BaseControl]]) -> None:
        super().__init__(find)

    def __call__(self, children: list[Element], /, *args: P.args, **props: P.kwargs) -> Element:
        props.update(zip(self.positional, (children, *args), strict=False))
        return Element(self, props)


class el:
    """The controls that screens use. To use another, add it here."""

    Column = Group(lambda: ft.Column)
    Container = Wrapper(lambda: ft.Container)
    Divider = Leaf(lambda: ft.Divider)
    GestureDetector = Wrapper(lambda: ft.GestureDetector)
    Icon = Leaf(lambda: ft.Icon)
    Image = Leaf(lambda: ft.Image)
    MergeSemantics = Wrapper(lambda: ft.MergeSemantics)
    RotatedBox = Leaf(lambda: ft.RotatedBox)
    Row = Group(lambda: ft.Row)
    SafeArea = Wrapper(lambda: ft.SafeArea)
    Semantics = Wrapper(lambda: ft.Semantics)
    Stack = Group(lambda: ft.Stack)
    Text = Leaf(lambda: ft.Text)
    TextField = Leaf(lambda: ft.TextField)
    TextSpan = Leaf(lambda: ft.TextSpan)
    TransparentPointer = Wrapper(lambda: ft.TransparentPointer)
