from random import Random

import pytest

from companion.games.descent import self_play
from companion.games.descent.model import commands as c
from tests.games.descent.scene import Scene


@pytest.mark.parametrize(("areas", "tier"), [(1, "copper"), (3, "gold"), (4, "gold"), (9, "gold")])
def test_a_chest_is_as_rich_as_its_area_is_deep_up_to_gold(areas, tier):
    state = Scene().do(*[c.RevealArea()] * areas).turn("run").do(c.OpenChest()).state
    moves = (self_play.move(state, Random(seed)) for seed in range(100))
    assert {move.tier for move in moves if isinstance(move, c.TakeContents)} == {tier}
