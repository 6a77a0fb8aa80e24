"""One program writes to a data folder at a time. Any number may read beside it."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from companion.cli.errors import UsageError

LOCK, ADDRESS = "owner.lock", "owner.txt"


class Ownership:
    """The system frees the lock of a program that dies, so none is ever left behind."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir
        self._lock = FileLock(data_dir / LOCK, blocking=False, thread_local=False)
        self._address = ""
        self._taken_by_another = False

    def __enter__(self) -> Self:
        """A folder that cannot be written to can still be played from, and is claimed at the first write."""
        with suppress(OSError):
            self.claim()
        if self._taken_by_another:
            raise self._in_use()
        return self

    def __exit__(self, *error: object) -> None:
        self._lock.release()

    def claim(self) -> None:
        """Raises OSError unless this program may write."""
        if self._lock.is_locked and (self._folder / LOCK).exists():
            return
        # A lock on a file that has been removed keeps nobody out.
        self._lock.release()
        # Once another has had the folder, what this program read from it is out of date.
        if not self._taken_by_another:
            # Saves hold hands and future draws, so other accounts on the computer may not look.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout:
                self._taken_by_another = True
        if self._taken_by_another:
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        self.announce(self._address)

    def announce(self, address: str) -> None:
        """Note where a second program should send its user. Windows lets nobody read the locked file itself."""
        self._address = address
        if self._lock.is_locked:
            with suppress(OSError):
                (self._folder / ADDRESS).write_text(address, encoding="utf-8")

    def _in_use(self) -> UsageError:
        with suppress(OSError, ValueError):
            if address := (self._folder / ADDRESS).read_text(encoding="utf-8"):
                return UsageError("app.cli.already_serving", folder=str(self._folder), address=address)
        return UsageError("app.cli.folder_in_use", folder=str(self._folder))
