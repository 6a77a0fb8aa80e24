"""Being asked to stop, by Ctrl+C, by the system or by the loss of the terminal."""

import signal
import sys
from threading import current_thread, main_thread
from typing import Any, Self


class Stopping:
    """The first request unwinds the program. Later ones are ignored, so that it can still save what is left."""

    def __init__(self) -> None:
        self.under_way = False
        self._before: dict[int, Any] = {}

    def __enter__(self) -> Self:
        handlers = {signal.SIGINT: self._stop, signal.SIGTERM: self._stop}
        if sys.platform != "win32":
            # The web server shuts down in good order only for the other two.
            handlers[signal.SIGHUP] = lambda number, frame: signal.raise_signal(signal.SIGTERM)
        for number, handler in handlers.items():
            # One that is ignored, as under `nohup`, stays so.
            if current_thread() is main_thread() and signal.getsignal(number) != signal.SIG_IGN:
                self._before[number] = signal.signal(number, handler)
        return self

    def __exit__(self, *error: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)

    def _stop(self, number: int, frame: object) -> None:
        if not self.under_way:
            self.under_way = True
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)
