"""Real processes for the tests, forked so that none spends time on imports."""

import json
import os
import signal
import traceback
from contextlib import suppress

import pytest

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


class Child:
    """Runs `work(report)`, and hands the parent each value reported."""

    def __init__(self, work):
        readable, writable = os.pipe()
        self.pid = os.fork()
        if not self.pid:
            status = 1
            try:
                work(lambda value: os.write(writable, f"{json.dumps(value)}\n".encode()))
                status = 0
            except BaseException:
                # Through the pipe, since the child may be unable to write any file.
                os.write(writable, f"{json.dumps({'crash': traceback.format_exc()})}\n".encode())
            finally:
                os._exit(status)
        os.close(writable)
        self._lines = os.fdopen(readable)
        self.reports = map(_unless_crashed, self._lines)
        self._status = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self._status is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
            os.waitpid(self.pid, 0)
        self._lines.close()

    def finish(self, expected=0):
        """The reports not yet read."""
        rest = list(self.reports)
        self._status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        assert self._status == expected
        return rest

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)
        return self.finish(-signal.SIGKILL)


def in_child(work):
    with Child(work) as child:
        return child.finish()


def _unless_crashed(line):
    value = json.loads(line)
    if isinstance(value, dict):
        pytest.fail(value["crash"])
    return value
