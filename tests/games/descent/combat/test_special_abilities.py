import pytest

from companion.games.descent.model import commands as c
from tests.games.descent.scene import Scene


def attacked_by(monster, *cards):
    return Scene().has(*cards).facing(monster).activate()


def test_aura():
    table = Scene().has("chain_mail", "iron_shield").facing("demon").turn("run")
    assert table.do(c.Hazard(figure="h0", cause="aura")).me.wounds == 1


def test_blast():
    table = Scene().has("ice_storm").facing("ogre", "giant").turn().attack("m1", "m2", "h1")
    table.roll("2r 2d", "3d", "1r 2d").apply()
    assert [table[figure].wounds for figure in ("m1", "m2", "h1")] == [3, 2, 6]


@pytest.mark.parametrize(("green", "wounds"), [("2d 1s", [1, 1]), ("1r 2d", [1, 0])])
def test_blast_that_costs_surges_spreads_only_when_paid_for(green, wounds):
    table = Scene().has("bane").facing("ogre", "ogre").turn().attack("m1", "m2").roll("1r 3d 1s", green).apply()
    assert [monster.wounds for monster in table.state.monsters] == wounds


def test_breath():
    table = Scene().facing("hell_hound", "hell_hound").activate().attack("h0", "h1", "m2", distance=8)
    table.roll("1r 2d", "3r").apply()
    assert [table[figure].wounds for figure in ("h0", "h1", "m2")] == [2, 2, 2]


def test_breath_still_misses_on_an_x():
    assert attacked_by("hell_hound").attack().roll("X", "1r 1d").apply().me.wounds == 0


def test_several_dodges_of_one_breath_give_one_reroll():
    table = attacked_by("hell_hound").ordered("dodge").ordered("dodge", "h1").attack("h0", "h1").roll("1r 2d", "3r")
    assert table.reroll({0: "2r 2d"}).why_not(c.Reroll(dice=(0,))) == "one_reroll"


def test_burn():
    table = attacked_by("dragon").hit(2).set(burn=3).has("chain_mail", "iron_shield").next_round().turn(None)
    assert table.dice_asked("burn") == 3
    assert (table.tell(1).me.burn, table.me.wounds, table.asked) == (2, 4, None)


@pytest.mark.parametrize(("damage", "tokens"), [(1, 1), (0, 0), (None, 0)])
def test_burn_needs_one_damage_before_armor(damage, tokens):
    table = Scene().has("flame_strike").facing("giant").turn().hit(damage)
    assert (table["m1"].burn, table["m1"].wounds) == (tokens, 0)


def test_a_burning_monster_rolls_once_whether_it_is_activated_or_idle():
    table = Scene().facing("ogre", "ogre").set("m1", burn=1).set("m2", burn=2).activate("m1").tell(0)
    table.do(c.EndRound()).tell(0)
    assert (table["m1"].wounds, table["m2"].wounds, table.state.round) == (1, 2, 2)


def test_a_hero_who_burns_to_death_loses_the_turn():
    table = Scene().set(wounds=11, burn=1).turn(None).tell(0)
    assert (table.me.in_town, table.state.turn, table.me.acted) == (True, None, True)


@pytest.mark.parametrize(("others", "bonus"), [(0, 1), (1, 2)])
def test_command(others, bonus):
    result = attacked_by("master naga").attack(command=others).roll("2r 2d", "3d", "3r").result
    assert (result.damage, result.range) == (5 + 2 + bonus, 5 + bonus)


def test_fear():
    table = Scene().has("axe").facing("master demon").turn().attack().roll("1r 3d 1s", "3d")
    assert table.result.failure == "fear"
    assert table.buy_die("1s").result.damage == 6
    assert table.buy_die("1s").apply()["m1"].wounds == 2


def test_the_fear_of_several_targets_adds_up():
    table = Scene().has("ice_storm").facing("demon", "master dragon").turn().attack("m1", "m2")
    assert table.roll("1r 3d 1s", "3d", "3d").result.failure == "fear"
    assert table.buy_die("1s").result.failure is None


def test_fly():
    table = Scene().facing("razorwing", "ogre").overlords_turn()
    assert table.why_not(c.Hazard(figure="m1", cause="pit")) == "flies"
    assert table.do(c.Hazard(figure="m2", cause="pit"))["m2"].wounds == 1


def test_grapple():
    table = Scene().facing("naga").turn("advance").do(c.Grapple(hero="h0", monster="m1"))
    assert (table.why_not(c.Move()), table.why_not(c.UseDoor())) == ("grappled", "grappled")
    assert table.hit(8).why_not(c.Move()) is None


def test_knockback():
    assert "may move Runewitch Astarra up to 3 spaces" in attacked_by("ogre").hit(3).report


@pytest.mark.parametrize(("armor", "wounds"), [((), 4), (("chain_mail",), 4), (("plate_mail",), 3)])
def test_pierce(armor, wounds):
    assert attacked_by("manticore", *armor).hit(4).me.wounds == wounds


def test_pierce_does_not_affect_a_shield():
    assert attacked_by("dragon", "iron_shield").hit(4).choose("shield:iron_shield").me.wounds == 3


def test_poison():
    table = attacked_by("bane_spider", "leather_armor", "iron_shield").hit(4).choose("shield:iron_shield")
    assert (table.me.wounds, table.me.poison) == (2, 2)


def test_reach():
    assert [attacked_by("giant").why_not_attack(distance=spaces) for spaces in (2, 3)] == [None, "out_of_reach"]
    assert attacked_by("ogre").why_not_attack(distance=2) == "out_of_reach"
    assert attacked_by("giant").attack(distance=2).roll("4d", "3d", "3d", "1r 1d").apply().me.wounds == 11


def test_quick_shot():
    table = attacked_by("manticore").hit(1, "h0").hit(2, "h1")
    assert (table.me.wounds, table["h1"].wounds, table.why_not_attack()) == (1, 2, "attacks")


@pytest.mark.parametrize(("distance", "wounds"), [(3, 6), (4, 5), (6, 3), (7, 0)])
def test_sorcery(distance, wounds):
    assert attacked_by("sorcerer").attack(distance=distance).roll("2r 2d", "1r 1d").apply().me.wounds == wounds


def test_stun():
    table = attacked_by("giant").hit(1).next_round().turn(None)
    assert (table.me.stun, table.why_not(c.Declare(action="advance"))) == (0, "stunned")
    assert table.next_round().turn(None).why_not(c.Declare(action="advance")) is None


@pytest.mark.parametrize("chosen", range(3))
def test_a_stunned_hero_moves_or_attacks_or_places_an_order(chosen):
    table = Scene().facing("ogre").set(stun=1, fatigue_spent=5).turn("stunned")
    choices = [c.Move(points=5), table.attack_on(), c.PlaceOrder(order="guard")]
    table.do(choices[chosen])
    if table.state.attack:
        table.deal(0)
    assert [table.why_not(choice) for choice in choices] == ["points", "attacks", "order"]


def test_a_stunned_monster_does_nothing_and_sheds_one_token_a_turn():
    table = Scene().facing("ogre").set("m1", stun=2).activate()
    assert (table["m1"].stun, table.state.activation.speed, table.why_not_attack()) == (1, 0, "attacks")


def test_a_stunned_master_moves_or_attacks_once_even_with_quick_shot():
    table = Scene().facing("master manticore").set("m1", stun=1).activate()
    assert "move or attack once" in table.report
    assert table.hit(1).why_not_attack() == "attacks"


def test_a_named_monster_cannot_be_stunned():
    table = Scene().has("pacify").facing_named("giant").turn().hit(8)
    assert (table["m1"].wounds, table["m1"].stun) == (2, 0)


def test_sweep():
    table = attacked_by("master giant").facing("ogre")
    assert table.why_not_attack("h0", "m2") == "enemies_only"
    assert [hero.wounds for hero in table.hit(5, "h0", "h1").state.heroes] == [5, 4]


def test_undying():
    table = Scene().facing("master skeleton").turn().hit(6)
    assert table.dice_asked("undying") == 1
    assert (table.tell(1)["m1"].wounds, table.me.coins) == (2, 300)
    assert (table.hit(2).tell(0).board, table.me.coins) == ([], 350)


def test_left_over_damage_can_kill_the_undying_again():
    table = Scene().facing("master skeleton").turn().hit(7).tell(1)
    assert (table.asked, table.tell(0).board) == ("undying", [])


@pytest.mark.parametrize(("surges", "refusal"), [(0, "webbed"), (1, "webbed"), (2, None)])
def test_web(surges, refusal):
    table = attacked_by("master bane_spider").set(web=1).hit(1).next_round().turn(None)
    assert table.dice_asked("web") == 2
    table.tell(surges).do(c.Declare(action="advance"))
    assert (table.why_not(c.Move()), table.why_not_attack()) == (refusal, None)


def test_a_webbed_monster_cannot_move_but_still_attacks():
    table = Scene().facing("ogre").set("m1", web=1).activate().tell(0)
    assert (table.state.activation.speed, table.why_not_attack()) == (0, None)
