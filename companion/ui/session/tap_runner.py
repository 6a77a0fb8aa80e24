"""The one way in for taps."""

from collections.abc import Callable, Hashable

from companion.engine.match import STALE
from companion.engine.messages import message
from companion.ui.session.router import Router
from companion.ui.widgets.taps import Tap, TapGuard


class TapRunner:
    """It drops a tap that was not meant for the button that got it, and carries out any other."""

    def __init__(self, router: Router, attempt: Callable[..., None], redraw: Callable[[], None]) -> None:
        self._router, self._attempt, self._redraw = router, attempt, redraw
        self.guard = TapGuard()

    def run(self, tap: Tap) -> None:
        access, remote_steps = self._router.access, self._router.remote_steps
        if remote_steps.has_changed_buttons:
            self.say_overtaken()
        elif not self.guard.allows(tap):
            return
        else:
            remote_steps.notice, match = None, access and access.match
            revision = match and match.revision
            self._attempt(tap.action, *tap.args)
            if match and match.revision != revision:
                self.guard.note_step(tap)
        self._redraw()

    def note_drawing(self, layout: Hashable) -> None:
        """Screens say what their buttons mean, so that no button changes meaning under a finger."""
        if self.guard.note_drawing(layout):
            self._router.remote_steps.buttons_changed()

    def say_overtaken(self) -> None:
        latest = self._router.access and self._router.access.open_match.latest
        self._router.remote_steps.notice = message("seats.overtaken", who=latest.who) if latest else STALE.reason
