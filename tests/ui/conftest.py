import os

import pytest


@pytest.fixture(autouse=True)
def unsynced_disk(monkeypatch):
    """Every step is still written, but nothing here cuts the power, so no test needs to wait for the disk."""
    monkeypatch.setattr(os, "fsync", lambda handle: None)
