"""The screens without a browser: draw them, read them, tap them."""

from dataclasses import fields
from types import SimpleNamespace

import flet as ft

from companion.engine.match import Match
from companion.games.reign.game import GAME
from companion.table.visitor import Visitor
from companion.ui import app
from companion.ui.host import Host
from companion.ui.session import Session
from tests.games.reign.sample import SETUP


class Screen:
    def __init__(self, library, route="/", language="en", size=(390, 844), host=None, visitor=None):
        page = SimpleNamespace(
            width=size[0],
            height=size[1],
            platform_brightness=ft.Brightness.LIGHT,
            run_task=lambda *args, **kwargs: None,
            session=SimpleNamespace(connection=None),
            route=route,
            navigate=lambda route: None,
        )
        self.session = Session(page, visitor or Visitor(library), host or Host(), language)
        self.session.device.pick_file = lambda receive=None: None
        self.session.host.attach(self.session)
        self.session.arrive(route)
        self.draw()

    def draw(self, arrives=True):
        """`arrives` is whether the player has had time to see it."""
        self.root, news = app.painted(self.session), self.session.news
        if arrives:
            news.arrived(news.drawn)
        self.controls = list(_walk(self.root.content.content.content.controls[-2 if news.notice else -1]))
        self.buttons = {
            control.identifier: control.content.on_click.__self__.target
            for control in self.controls
            if isinstance(control, ft.Semantics) and control.identifier and control.content.on_click
        }
        return self

    def tap(self, *ids):
        """Past the guards against double taps, and with any error raised and not shown."""
        for id in ids:
            tap = self.buttons[id].__self__
            self.session.last_main_tap, self.session.news.notice = float("-inf"), None
            tap.action(*tap.args)
            self.draw()
        return self

    def type(self, label, value):
        field = next(
            control for control in self.controls if isinstance(control, ft.TextField) and control.label == label
        )
        field.value = value
        field.on_change(SimpleNamespace(control=field))
        return self

    @property
    def words(self):
        texts = (control for control in self.controls if isinstance(control, ft.Text))
        return " | ".join(text.value + "".join(span.text for span in text.spans or ()) for text in texts)

    @property
    def notice(self):
        return self.session.t.text(self.session.news.notice or "")

    @property
    def state(self):
        return self.session.table.match.state


def showing(library, scene, size=(390, 844)):
    table = library.start("reign", SETUP)
    table.match = Match(GAME, 1, {}, table.match.started, (), scene.state)
    return Screen(library, f"/play/{table.id}", size=size)


def _walk(control):
    if isinstance(control, ft.Control):
        yield control
        for name in {"content", "controls"} & {field.name for field in fields(control)}:
            inner = getattr(control, name)
            for child in inner if isinstance(inner, list) else [inner]:
                yield from _walk(child)
