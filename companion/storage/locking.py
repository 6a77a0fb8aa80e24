"""One program at a time in a folder, for the moment that it takes to check a file and replace it."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from time import monotonic, sleep

PATIENCE_SECONDS = 2.0
"""A program that was suspended in the middle of a save must not freeze this one."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises OSError if the folder stays busy. The system frees the lock of a program that dies."""
    with ExitStack() as stack:
        # Windows cannot lock a folder, and in a browser no other program sees these files.
        if sys.platform not in ("win32", "emscripten"):
            # A new game has no folder yet, and a Python built for a phone may lack fcntl.
            with suppress(FileNotFoundError, ImportError):
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                _acquire(handle)
        yield


def _acquire(handle: int) -> None:
    import fcntl

    deadline = monotonic() + PATIENCE_SECONDS
    while monotonic() < deadline:
        try:
            return fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sleep(0.001)
        except OSError:
            # Some network file systems have no locks. Saving without one is better than not saving.
            return None
    raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
