"""The screens without a browser: draw them, read them, tap them."""

from types import SimpleNamespace

import flet as ft

from companion.engine.match import Match
from companion.games.reign.game import GAME
from companion.table.access.client import LocalClient
from companion.ui import app
from companion.ui.render.painter import Drawn, Painter
from companion.ui.session.platform import Platform
from companion.ui.session.session import Session
from tests.games.reign.sample import SETUP


class Shown:
    """A control as the client has it. A property that was not sent reads as None."""

    def __init__(self, drawn):
        self.drawn, self.kind = drawn, drawn["_c"]

    def __getattr__(self, name):
        value = self.drawn.get(name)
        if isinstance(value, list):
            return [Shown(item) if isinstance(item, Drawn) else item for item in value]
        return Shown(value) if isinstance(value, Drawn) else value

    def type(self, value):
        self.drawn.control.on_change(SimpleNamespace(control=SimpleNamespace(value=value)))


class Screen:
    def __init__(self, library, route="/", language="en", size=(390, 844), host=None, client=None, text_scale=1):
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
        self.session = Session(page, client or LocalClient(library), host or Platform(), language)
        self.session.device_text_scale = text_scale
        self.session.device.pick_file = lambda receive=None: None
        self.session.platform.attach(self.session)
        self.session.arrive(route)
        self.painter = None
        self.draw()

    def show(self, root, light):
        if self.painter and self.painter.light == light:
            self.patch = self.painter.paint(root)
        else:
            self.painter, self.patch = Painter(root, light, lambda control: None), None
        self.root = Shown(self.painter.root)

    def draw(self, arrives=True):
        """`arrives` is whether the player has had time to see it."""
        self.show(app.whole_screen(self.session), self.session.light)
        return self.read(arrives)

    def read(self, arrives=True):
        news = self.session.remote_steps
        if arrives:
            news.arrived(news.drawn)
        self.controls = list(_walk(self.root.content.content.content.controls[-2 if news.notice else -1]))
        self.buttons = {
            control.identifier: control.content.drawn.element.props["on_click"]
            for control in self.controls
            if control.identifier and control.content.on_click
        }
        return self

    def tap(self, *ids):
        """Past the guards against double taps, and with any error raised and not shown."""
        for id in ids:
            tap = self.buttons[id].__self__
            self.session.remote_steps.notice = None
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
        return self.session.t.text(self.session.remote_steps.notice or "")

    @property
    def state(self):
        return self.session.access.match.state


def showing(library, scene, size=(390, 844)):
    open_match = library.start("reign", SETUP)
    open_match.match = Match(GAME, 1, {}, open_match.match.started, (), scene.state)
    return Screen(library, f"/play/{open_match.id}", size=size)


def _walk(control):
    element = control.drawn.element
    assert element.props.keys() <= element.kind.make.__dataclass_fields__.keys(), "Flet would refuse these"
    yield control
    for child in control.controls or filter(None, [control.content]):
        yield from _walk(child)
