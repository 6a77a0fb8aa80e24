"""What an attack in a game amounts to, before the dice are rolled."""

from fractions import Fraction

from companion.games.descent.combat.profile import odds_before
from tests.games.descent.scene import Scene


def test_a_games_odds_for_a_second_target_pay_for_the_blast():
    scene = Scene("runewitch_astarra", "mordrog", "lyssa").has("bane").facing("skeleton", "skeleton")
    odds = odds_before(scene.turn().attack("m1", "m2", distance=3).profile, 1)
    assert (odds.at_least(3), 1 - odds.hit) == (Fraction(113, 243), Fraction(1027, 1944))
