import io
import sys

import pytest

from companion.cli import main


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def run(*argv, given=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        try:
            status = main([str(argument) for argument in argv])
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run
