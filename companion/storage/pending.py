"""Writes that the disk has refused. Each is tried again until it works, and the players are told meanwhile."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress

from companion.engine.messages import Message, message
from companion.storage.files import cause_of

RETRY_SECONDS = 2.0

Write = Callable[[], None]


class PendingWrites:
    def __init__(self, before: Callable[[], None] = lambda: None, after: Callable[[], None] = lambda: None) -> None:
        """`before` may refuse a write with OSError. `after` hears of each one, whether or not it worked."""
        self._before, self._after = before, after
        self._refused: dict[Hashable, tuple[Write, str]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self.on_change: Callable[[], None] = lambda: None
        """The callback for when `problem` has changed."""

    @property
    def problem(self) -> Message | None:
        return next((message("app.save.failed", reason=reason) for _, reason in self._refused.values()), None)

    @property
    def subjects(self) -> list[Hashable]:
        return list(self._refused)

    def write(self, subject: Hashable, write: Write) -> None:
        """Write now or, failing that, later. This takes the place of any earlier write of the same subject."""
        problem = self.problem
        try:
            self.write_now(write)
            self._refused.pop(subject, None)
        except OSError as error:
            self._refused[subject] = write, cause_of(error)
            self._retry_later()
        if self.problem != problem:
            self.on_change()

    def write_now(self, write: Write) -> None:
        """Write at once, for a change that cannot be held in memory. Raises OSError."""
        self._before()
        try:
            write()
        finally:
            self._after()

    def retry(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        for subject, (write, _) in list(self._refused.items()):
            self.write(subject, write)

    def _retry_later(self) -> None:
        # The command line has no event loop, and stops at the first refusal.
        with suppress(RuntimeError):
            self._timer = self._timer or asyncio.get_running_loop().call_later(RETRY_SECONDS, self.retry)
