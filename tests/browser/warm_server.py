"""`companion serve` in a process of its own, forked from one that has imported the app already."""

import multiprocessing
import os
import socket
import sys
from importlib import import_module

from tests.browser.phone import Server

WARM_APP = "tests.browser.warm_app"

if "forkserver" in multiprocessing.get_all_start_methods():
    _processes = multiprocessing.get_context("forkserver")
    _processes.set_forkserver_preload([WARM_APP])
else:
    _processes = multiprocessing.get_context("spawn")


class WarmServer(Server):
    """It takes a tap as soon as the last one has shown, so its phones need not be `guarded`."""

    def __init__(self, data_dir, port=0, lan=False, beat_seconds=None):
        self._beat_seconds = beat_seconds
        super().__init__(data_dir, port, lan=lan)

    def _start(self, command, arguments):
        ours, theirs = socket.socketpair()
        with ours, theirs:
            job = arguments, dict(os.environ), self.log, theirs, self._beat_seconds
            self.process = _processes.Process(target=_serve, args=job, daemon=True)
            self.process.start()
            self._output = ours.makefile(encoding="utf-8")
        return self._output

    def stop(self):
        self.process.terminate()
        self.process.join(20)
        self._output.close()
        assert self.process.exitcode is not None, "the server did not stop"


def _serve(arguments, environment, log, output, beat_seconds):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(log.parent)
    with log.open("a") as errors:
        os.dup2(errors.fileno(), sys.stderr.fileno())
    sys.stdout = output.makefile("w", encoding="utf-8")
    import_module(WARM_APP).serve(arguments, beat_seconds)
