"""One whole game in each mode goes just as its transcript says."""

import pytest

from companion.games import GAME_IDS
from tests.transcript import FILES, replayed


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_game_goes_as_written(file):
    written = file.read_text(encoding="utf-8")
    assert replayed(written).splitlines() == written.splitlines()
    assert written.splitlines()[-1].startswith("  The end: ")


def test_every_game_has_a_transcript_in_each_mode():
    modes = {f"{game}-{mode}" for game in GAME_IDS for mode in ("light", "full")}
    assert modes <= {file.stem for file in FILES}
