import gc
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from companion.table.library import Library

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
pytest.register_assert_rewrite(
    "tests.conformance",
    "tests.games.reign.scene",
    "tests.games.lcg.scene",
    "tests.games.descent.scene",
    "tests.games.descent.quests",
    "tests.browser.phone",
    "tests.ui.screen",
    "tests.ui.wandering",
)

BROWSER_TESTS = Path(__file__).parent / "browser"
MEMORY, ROOM_NEEDED = Path("/dev/shm"), 4 * 2**30


def pytest_configure():
    # The tests save tens of thousands of steps, and a disk would make each of them wait twice.
    if "TMPDIR" not in os.environ and MEMORY.is_dir() and _can_hold_the_tests(MEMORY):
        os.environ["TESTS_DISK"] = tempfile.gettempdir()
        os.environ["TMPDIR"] = tempfile.tempdir = str(MEMORY)
    gc.set_threshold(20_000)


def _can_hold_the_tests(folder):
    runs_programs = not os.statvfs(folder).f_flag & os.ST_NOEXEC
    return runs_programs and os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > ROOM_NEEDED


def pytest_collection_modifyitems(items):
    # One test has the offline app built, while the other workers have served pages to go on with.
    waiting_for_the_build = set([item for item in items if "built" in item.fixturenames][1:])
    # Browser tests come last, since Playwright keeps its thread's event loop to itself from the first of them on.
    items.sort(key=lambda item: (item.path.is_relative_to(BROWSER_TESTS), item in waiting_for_the_build))


def pytest_collection_finish():
    # What has been imported stays, so no later collection need look through it, here or in a forked process.
    gc.freeze()


@pytest.fixture
def disk_path():
    """A folder on a real disk, where `tmp_path` may be in memory."""
    with tempfile.TemporaryDirectory(dir=os.environ.get("TESTS_DISK")) as folder:
        yield Path(folder)


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "data")
