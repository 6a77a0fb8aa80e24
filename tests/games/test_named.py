import pytest

from companion.games.lcg.model.commands import Begin
from companion.games.reign.model.commands import DefeatCultist
from tests.games.lcg.scene import Scene as Duel
from tests.games.reign.scene import Scene as Reign


@pytest.mark.parametrize(
    "name",
    [
        lambda: Duel().why_not(Begin()),
        lambda: Duel().score(5).asked,
        lambda: Reign().why_not(DefeatCultist()),
        lambda: Reign().draw().asked,
    ],
)
def test_a_scene_does_not_let_a_test_pass_on_just_any_prompt_or_refusal(name):
    with pytest.raises(TypeError, match="the name that you expect"):
        bool(name())
