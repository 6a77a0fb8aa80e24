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


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "data")
