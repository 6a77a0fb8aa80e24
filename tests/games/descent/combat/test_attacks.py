import pytest

from companion.games.descent.combat.arithmetic import Spending
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.state import Told
from companion.i18n import translator
from tests.games.descent.scene import Scene


def wielding(*cards, against="giant"):
    return Scene().has(*cards).facing(against).turn()


def test_the_booklets_beastman_deals_six_damage_against_two_armor():
    table = Scene("vyrah_the_falconer").has("leather_armor").facing("beastman").activate()
    assert table.attack().roll("1r 3d", "1r 2d").apply().me.wounds == 4


def test_damage_below_the_armor_heals_nothing():
    assert wielding().set("m1", wounds=3).attack().roll("2r 2d").apply()["m1"].wounds == 3


@pytest.mark.parametrize(
    ("weapon", "dice"),
    [("sword", "red green black"), ("crossbow", "blue green black black"), ("immolation", "white green")],
)
def test_a_hero_adds_the_power_dice_of_the_matching_trait(weapon, dice):
    assert Scene("ispher").has(weapon).facing("ogre").turn().attack().dice == dice


def test_an_x_misses_whatever_else_is_rolled():
    table = wielding("frost_axe", against="skeleton").attack().roll("X", "3d", "3d", "1r 1d")
    assert (table.why_not(c.BuyDie()), table.apply()["m1"].wounds) == ("missed", 0)


def test_melee_ignores_the_rolled_range_but_reaches_only_the_next_space():
    table = wielding("sword")
    assert table.why_not_attack(distance=2) == "out_of_reach"
    assert table.attack().roll("4d", "3d").apply()["m1"].wounds == 2


@pytest.mark.parametrize(("distance", "failure"), [(3, None), (4, "range")])
def test_the_rolled_range_must_reach_the_distance(distance, failure):
    assert wielding("crossbow").attack(distance=distance).roll("2r 2d", "1r 2d").result.failure == failure


def test_each_enhancement_adds_range_or_damage():
    table = wielding("immolation").attack(distance=3).roll("2r 2d", "3d", "1e", "1e", "1e")
    assert (table.result.range, table.result.damage) == (3, 7)
    assert (table.spend(to_range=3).result.range, table.result.damage) == (5, 5)
    assert table.spend(to_range=0).result.failure == "range"


def test_surges_cannot_be_overspent_or_saved():
    table = wielding("sword").attack().roll("1r 3d 1s", "3d")
    assert table.why_not(c.Spend(spending=Spending((1,)))) == "surges"
    assert table.apply().attack().roll("1r 3d 1s", "3d").result.damage == 6


def test_a_heros_surges_give_the_overlord_nothing():
    assert wielding("sword").attack().roll("1r 3d 1s", "2d 1s").spend().apply().threat == 0


def test_a_fatigue_buys_a_power_die_up_to_five_in_all():
    table = wielding("immolation").attack().roll("2r 2d", "3d").buy_die("1e").buy_die("1e")
    assert (table.fatigue, table.result.damage, table.why_not(c.BuyDie())) == (3, 7, "power_dice")


def test_no_power_die_without_fatigue_and_none_for_a_monster():
    assert wielding().set(fatigue_spent=5).attack().roll("4d").why_not(c.BuyDie()) == "fatigue"
    assert Scene().facing("beastman").activate().attack().roll("4d", "3d").why_not(c.BuyDie()) == "heroes_only"


def test_bare_hands_roll_the_red_die_and_the_melee_trait():
    assert Scene("mordrog").facing("ogre").turn().attack().dice == "red black black black"


def test_the_booklets_dagger_in_the_off_hand_gives_the_sword_a_free_surge():
    table = wielding("sword", "dagger").attack(weapon="sword").roll("1r 3d 1s", "3d")
    assert (table.dice, table.result.damage) == ("red green", 7)


@pytest.mark.parametrize(
    ("weapon", "other", "damage"),
    [
        ("sword", "sword", 8),
        ("sword", "bone_blade", 8),
        ("sword", "serpent_blade", 9),
        ("sword", "rage_blade", 9),
        ("sword", "iron_shield", 7),
    ],
)
def test_the_other_melee_weapon_lends_its_off_hand_bonus(weapon, other, damage):
    assert wielding(weapon, other).attack(weapon=weapon).roll("4d", "3d").result.damage == damage


def test_a_crossbow_gets_no_off_hand_bonus():
    assert wielding("crossbow", "sword").attack(weapon="crossbow").roll("1r 2d", "3d").result.damage == 5


def test_a_weapon_in_the_pack_cannot_attack():
    assert wielding("axe", "bow").why_not_attack(weapon="bow") == "weapon"


def test_an_ordinary_attack_has_one_target():
    assert wielding("sword").facing("ogre").why_not_attack("m1", "m2") == "one_target"


def test_one_attack_is_finished_before_the_next():
    assert wielding().attack().why_not_attack() == "attack_under_way"


def test_the_booklets_aimed_attack_rerolls_the_x_and_keeps_the_rest():
    table = Scene("one_fist").has("sword").facing("giant").ordered("aim").turn()
    table.attack().roll("X", "3d", "1e", "blank").reroll({0: "2r 2d"})
    assert table.why_not(c.Reroll(dice=(0,))) == "one_reroll"
    assert (table.apply()["m1"].wounds, table.me.order) == (1, None)


def test_an_aim_order_can_be_kept_for_later():
    table = wielding().ordered("aim").attack(uses_aim_order=False).roll("X")
    assert (table.why_not(c.Reroll(dice=(0,))), table.apply().me.order) == ("reroll", "aim")


def test_a_dodge_order_works_against_every_attack_wounds_or_not():
    table = Scene().ordered("dodge").facing("beastman", "beastman").activate("m1").attack().roll("4d", "3d")
    assert table.reroll({0: "2r 2d", 1: "1r 1d"}).apply().me.wounds == 4
    assert table.activate("m2").attack().roll("4d", "3d").reroller == "h0"


def test_aim_and_dodge_cancel_out_whichever_side_has_which():
    monster = Scene().ordered("dodge").facing("beastman").activate().attack().play("aim").roll("4d", "3d")
    hero = wielding().ordered("aim").attack().roll("4d").play("dodge")
    assert [table.why_not(c.Reroll(dice=(0,))) for table in (monster, hero)] == ["say.cancel_out"] * 2


def test_the_reroll_comes_before_fatigue_dice():
    table = wielding().ordered("aim").attack().roll("2r 2d").buy_die("blank")
    assert table.why_not(c.Reroll(dice=(1,))) == "one_reroll"


def test_a_result_worked_out_on_the_table_still_meets_armor_and_costs_its_fatigue():
    table = wielding("dragontooth_hammer").attack().do(c.TellResult(told=Told(damage=7, fatigue=2))).apply()
    assert (table["m1"].wounds, table.fatigue) == (4, 3)


def test_a_monster_dies_when_its_wounds_reach_the_number_on_its_card():
    table = wielding(against="ogre").hit(8)
    assert (table["m1"].wounds, table.hit(5).board, table.me.coins) == (4, [], 300)


def test_a_monster_shows_a_number_only_while_it_could_be_taken_for_another():
    def called(table):
        return [translator("en").text(names.called(table.state, monster)) for monster in table.state.monsters]

    table = wielding(against="ogre").hit(8)
    assert called(table) == ["Ogre"]
    assert called(table.facing("master ogre", "ogre"))[::2] == ["Ogre no. 1", "Ogre no. 2"]


def test_the_hero_who_kills_a_master_gets_50_coins():
    assert [hero.coins for hero in wielding(against="master beastman").hit(6).state.heroes] == [350, 300]


def test_a_named_monster_pays_the_bounty_and_its_conquest():
    table = Scene().facing_named("giant", conquest=4).turn().hit(16)
    assert (table.me.coins, table.state.conquest, table.state.ending) == (350, 24, None)


def test_killing_the_quests_goal_wins():
    assert Scene().facing_named("giant", goal=True).turn().hit(16).state.ending == "quest_done"


def test_a_monster_is_activated_once_a_turn_and_attacks_once():
    table = Scene().facing("ogre", "ogre")
    assert table.why_not(c.Activate(monster="m1")) == "not_overlords_turn"
    table.activate("m1").hit(1)
    assert (table.why_not_attack(), table.why_not_attack(by="m2")) == ("attacks", "not_active")
    assert table.why_not(c.Activate(monster="m1")) == "activated"
    assert (
        table.do(c.EndRound(), c.StartOverlordTurn(), overrule="heroes_to_act").why_not(c.Activate(monster="m1"))
        is None
    )


def test_the_booklets_hero_dies_with_125_coins_and_keeps_75():
    table = Scene().has("sword", "mighty").set(coins=125, wounds=11, fatigue_spent=3, poison=2, burn=1, stun=1, web=1)
    me = table.ordered("dodge").facing("giant").activate().hit(1).me
    assert (me.coins, me.in_town, table.state.conquest) == (75, True, 18)
    assert (me.wounds, me.fatigue_spent, me.poison, me.burn, me.stun, me.web) == (0,) * 6
    assert (table.equipped, me.skills) == (["sword"], ("mighty",))
    assert table.next_round().turn("advance").do(c.Travel()).me.in_town is False


def test_a_death_that_takes_the_last_conquest_token_ends_the_game():
    table = Scene("mordrog", conquest=4).facing("ogre").activate().hit(18)
    assert (table.state.ending, table.why_not(c.EndRound())) == ("no_conquest", "game_over")


def test_the_booklets_poisoned_hero_drinks_a_potion_and_heals_one_wound():
    table = Scene().has("healing_potion").facing("bane_spider").activate().hit(2)
    table.next_round().turn("run").use("healing_potion", "heals")
    assert (table.me.poison, table.me.wounds) == (0, 1)


def test_no_potion_is_drunk_between_the_roll_and_the_fatigue_dice():
    table = Scene().has("vitality_potion").set(fatigue_spent=5).facing("giant").turn("advance").attack().roll("4d")
    assert table.why_not_use("vitality_potion", "refreshes") == "attack_under_way"


@pytest.mark.parametrize(("declared", "red"), [(False, "X"), (True, "4d")])
def test_whether_an_attack_is_aimed_is_settled_before_the_roll(declared, red):
    table = Scene().ordered("aim").facing("giant").turn().attack(uses_aim_order=declared).roll(red)
    assert table.why_not(table.adjusting(uses_aim_order=not declared)) == "dice_are_cast"


def test_a_hero_killed_during_a_guards_attack_is_not_then_attacked_in_town():
    table = Scene().has("ice_storm").ordered("guard").set("h1", wounds=11).facing("giant").activate().attack("h1")
    table.hit(3, "m1", "h1", by="h0")
    assert (table["h1"].in_town, table.state.attack) == (True, None)


def test_of_several_dodgers_the_first_to_the_attackers_left_picks_the_dice():
    table = Scene().ordered("dodge").ordered("dodge", "h1").facing("hell_hound").activate()
    assert table.attack("h1", "h0").roll("1r 2d", "3r").reroller == "h0"
