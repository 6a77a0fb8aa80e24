"""What a button does, and the guard against taps that were not meant for it."""

from collections.abc import Callable, Hashable
from time import monotonic
from typing import Any, NamedTuple

SETTLE_SECONDS = 0.25
"""Taps this soon after the buttons changed were aimed at the ones before."""
DOUBLE_TAP_SECONDS = 0.4
"""Taps this soon after a step of the game are the same finger again."""
REPEAT_SECONDS = 1.0
"""How long the main action rests, and a question that came up in the middle of counting."""


class Tap(NamedTuple):
    runner: Callable[["Tap"], None]
    action: Callable[..., Any]
    args: tuple[Any, ...]
    waiting: str = ""
    """Set if it is for another phone to tap: whom this one is waiting for."""
    repeats: bool = False
    """It is meant to be tapped several times running, as a token or a stepper is."""
    counts: bool = False
    """It repeats, and a question may follow from it while the finger is still coming down."""
    main: bool = False
    usable: bool = True
    """False on a table display and for another phone's tap: what there is to read is shown, and the button left out."""

    def run(self) -> None:
        self.runner(self)


class TapGuard:
    """Flet delivers a tap to whichever button now stands where it landed, and a finger can bounce."""

    def __init__(self) -> None:
        self._layout: Hashable = None
        self._unshown: Tap | None = None
        self._all_rest_until = self._steps_rest_until = self._main_rests_until = 0.0

    def allows(self, tap: Tap) -> bool:
        now = monotonic()
        if now < self._all_rest_until or (tap.main and now < self._main_rests_until):
            return False
        return tap.repeats or now >= self._steps_rest_until

    def note_step(self, tap: Tap) -> None:
        """The tap has changed the game."""
        self._unshown = tap
        self._rest_after(tap)

    def note_drawing(self, layout: Hashable) -> bool:
        """True if a button has taken another's place."""
        tap, changed = self._unshown, layout != self._layout
        self._layout, self._unshown = layout, None
        if tap:
            # On a slow phone the second tap waits behind the drawing, so the rest starts again.
            self._rest_after(tap)
        if changed:
            self._all_rest_until = monotonic() + (REPEAT_SECONDS if tap and tap.counts else SETTLE_SECONDS)
        return changed

    def _rest_after(self, tap: Tap) -> None:
        if not tap.repeats:
            self._steps_rest_until = monotonic() + DOUBLE_TAP_SECONDS
        if tap.main:
            self._main_rests_until = monotonic() + REPEAT_SECONDS
