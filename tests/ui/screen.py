"""The screens without a browser: draw them, read them, tap them."""

from dataclasses import fields
from functools import cache
from types import SimpleNamespace

import flet as ft

from companion.engine.match import Match
from companion.games.reign.game import GAME
from companion.table.access.client import LocalClient
from companion.ui import theme
from companion.ui.redraw import redraw
from companion.ui.render.elements import Element
from companion.ui.session.platform import Platform
from companion.ui.session.session import Session
from tests.games.reign.sample import SETUP


class Shown:
    """An element, read as the control that it stands for. A property that was not given reads as None."""

    def __init__(self, element, light=False):
        self.element, self.kind, self._light = element, element.kind.control.__name__, light

    def __getattr__(self, name):
        value = self.element.props.get(name)
        if value is None:
            return None
        if type(value) is list:
            return list(map(self._shown, value))
        return self._shown(value)

    def _shown(self, value):
        if type(value) is Element:
            return Shown(value, self._light)
        return theme.in_light(value) if self._light else str(value) if type(value) is theme.Themed else value

    def inside(self):
        """It and all that it holds, in reading order."""
        return [Shown(element, self._light) for element in _walk(self.element)]

    def type(self, value):
        self.element.props["on_change"](SimpleNamespace(control=SimpleNamespace(value=value)))


class Screen:
    def __init__(self, library, route="/", language="en", size=(390, 844), platform=None, client=None, text_scale=1):
        page = SimpleNamespace(
            width=size[0],
            height=size[1],
            web=True,
            platform=ft.PagePlatform.ANDROID,
            media=SimpleNamespace(padding=ft.Padding()),
            platform_brightness=ft.Brightness.LIGHT,
            run_task=lambda *args, **kwargs: None,
            session=SimpleNamespace(connection=None),
            route=route,
            navigate=lambda route: None,
        )
        self.session = Session(page, client or LocalClient(library), platform or Platform(), language)
        self.session.metrics.device_text_scale = text_scale
        self.session.device.pick_file = lambda: None
        if platform:
            platform.attach(self.session)
        self.session.router.arrive(route)
        self.draw()

    def show(self, root, light):
        self.root = Shown(root, light)

    def draw(self, arrives=True):
        """`arrives` is whether the player has had time to see it."""
        redraw(self.session, self.show)
        return self.read(arrives)

    def read(self, arrives=True):
        remote_steps = self.session.router.remote_steps
        if arrives:
            remote_steps.arrived(remote_steps.drawn)
        self.controls = self.root.content.content.content.controls[-2 if remote_steps.notice else -1].inside()
        self.buttons = {
            id: pressed
            for props in (control.element.props for control in self.controls)
            if (id := props.get("identifier")) and (pressed := props["content"].props.get("on_click"))
        }
        return self

    def tap(self, *ids):
        """Past the guards against double taps, and with any error raised and not shown."""
        for id in ids:
            tap = self.buttons[id].__self__
            self.session.router.remote_steps.notice = None
            tap.action(*tap.args)
            self.draw()
        return self

    def type(self, label, value):
        field = next(control for control in self.controls if control.kind == "TextField" and control.label == label)
        field.type(value)
        return self

    @property
    def words(self):
        texts = (control for control in self.controls if control.kind == "Text")
        return " | ".join(text.value + "".join(span.text for span in text.spans or ()) for text in texts)

    @property
    def notice(self):
        return self.session.t.text(self.session.router.remote_steps.notice or "")

    @property
    def state(self):
        return self.session.router.access.match.state


def showing(library, scene, size=(390, 844)):
    open_match = library.start("reign", SETUP)
    open_match.match = Match(GAME, 1, {}, open_match.match.started, (), scene.state)
    return Screen(library, f"/play/{open_match.id}", size=size)


@cache
def _keywords(kind):
    return {field.name for field in fields(kind.control) if field.init}


def _walk(top):
    found, waiting = [], [top]
    while waiting:
        element = waiting.pop()
        assert element.props.keys() <= _keywords(element.kind), "Flet would refuse these"
        found.append(element)
        waiting += reversed(element.children)
    return found
