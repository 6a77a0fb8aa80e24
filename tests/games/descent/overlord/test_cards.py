from collections import Counter

import pytest

from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import card_of
from tests.games.descent.scene import Scene, newcomer

# Copies, cost and discard value.
DECK = {
    "bane_spider_swarm": (2, 4, 2),
    "beastman_war_party": (2, 4, 2),
    "skeleton_patrol": (2, 4, 2),
    "hell_hound_pack": (1, 5, 2),
    "razorwing_flock": (1, 5, 2),
    "sorcerer_circle": (1, 5, 2),
    "brilliant_commander": (1, 17, 5),
    "doom": (1, 20, 5),
    "evil_genius": (1, 25, 5),
    "hordes_of_the_things": (2, 18, 5),
    "trapmaster": (1, 16, 5),
    "dodge": (3, 2, 1),
    "rage": (2, 4, 1),
    "charge": (2, 4, 1),
    "aim": (3, 2, 1),
    "gust_of_wind": (2, 6, 2),
    "crushing_block": (1, 7, 3),
    "paralyzing_gas": (1, 5, 3),
    "explosive_rune": (1, 12, 4),
    "mimic": (1, 8, 3),
    "dark_charm": (1, 8, 2),
    "spiked_pit": (2, 3, 2),
    "explosive_door": (1, 9, 3),
    "curse_of_the_monkey_god": (1, 11, 4),
}


def spawned(card):
    return Scene().overlords_turn().play(card).board


def area(*monsters):
    return c.RevealArea(monsters=tuple(map(newcomer, monsters)))


def stepping(table=None):
    return (table or Scene()).turn("run").do(c.Move())


def at_door(table=None):
    return (table or Scene()).turn("run").do(c.UseDoor())


def at_chest(table=None):
    return (table or Scene()).turn("advance").do(c.OpenChest())


def test_the_deck_has_its_36_cards():
    assert Counter(map(card_of, Scene().overlord.deck.cards)) == {card: row[0] for card, row in DECK.items()}


@pytest.mark.parametrize("card", DECK)
def test_a_card_costs_its_threat_when_played_and_gives_its_value_when_discarded(card):
    _, cost, value = DECK[card]
    assert Scene().hand(card).do(c.Discard(card=card)).threat == value
    table = Scene(mode="light").hand(card).with_threat(30).do(c.PlayCard(card=card), overrule="trigger")
    assert (table.threat, table.held) == (30 - cost, [])


def test_bane_spider_swarm():
    assert spawned("bane_spider_swarm") == ["bane_spider", "bane_spider", "master bane_spider"]


def test_beastman_war_party():
    assert spawned("beastman_war_party") == ["beastman", "beastman", "master beastman"]


def test_skeleton_patrol():
    assert spawned("skeleton_patrol") == ["skeleton", "skeleton", "master skeleton"]


def test_hell_hound_pack():
    assert spawned("hell_hound_pack") == ["hell_hound"] * 2


def test_razorwing_flock():
    assert spawned("razorwing_flock") == ["razorwing"] * 2


def test_sorcerer_circle():
    assert spawned("sorcerer_circle") == ["sorcerer"] * 2


def test_one_spawn_card_and_one_power_card_a_turn():
    table = Scene().overlords_turn().play("skeleton_patrol").play("doom")
    assert (table.why_not_play("razorwing_flock"), table.why_not_play("trapmaster")) == ("once.spawn", "once.power")
    table.do(c.EndRound(), c.StartOverlordTurn(), overrule="heroes_to_act")
    assert (table.why_not_play("razorwing_flock"), table.why_not_play("trapmaster")) == (None, None)


@pytest.mark.parametrize("card", ["skeleton_patrol", "doom", "gust_of_wind", "dark_charm"])
def test_cards_for_the_start_of_the_turn_come_before_any_activation(card):
    table = Scene().facing("ogre")
    assert table.why_not_play(card) == "trigger"
    assert table.overlords_turn().why_not_play(card) is None
    assert table.activate().why_not_play(card) == "trigger"


def test_a_spawned_monster_acts_in_the_same_turn():
    assert Scene().overlords_turn().play("hell_hound_pack").why_not(c.Activate(monster="m1")) is None


def test_with_the_box_empty_a_figure_is_reused_without_its_wounds_or_left_out():
    table = Scene().facing(*["beastman"] * 6).set("m2", wounds=1).overlords_turn().play("beastman_war_party")
    table.choose("m2", "skip")
    assert table.board == ["beastman"] * 6 + ["master beastman"]
    assert not any(monster.wounds for monster in table.state.monsters)


def test_brilliant_commander():
    table = Scene().facing("naga").overlords_turn().play("brilliant_commander").next_round()
    assert table.do(area("ogre", "skeleton", "master beastman")).options("promote") == ["m2", "m3"]
    assert table.choose("m2").board == ["naga", "master ogre", "skeleton", "master beastman"]


def test_doom():
    table = Scene().facing("beastman", "master beastman").overlords_turn().play("doom")
    assert table.activate("m1").attack().dice == "red green black"
    assert table.deal(None).activate("m2").attack().dice == "red green black black"
    assert table.deal(None).next_round().turn().attack().dice == "red"


def test_evil_genius():
    table = Scene(mode="light").overlords_turn().play("evil_genius")
    assert len(table.do(c.EndRound(), c.StartOverlordTurn()).held) == 3


def test_hordes_of_the_things():
    table = Scene().overlords_turn().play("hordes_of_the_things").next_round().do(area("ogre"))
    assert table.options("horde") == ["beastman", "skeleton", "bane_spider"]
    assert table.choose("skeleton").board == ["ogre", "skeleton", "skeleton"]


def test_both_hordes_of_the_things_add_their_monsters():
    table = Scene().powers(*["hordes_of_the_things"] * 2).do(area("ogre")).choose("skeleton", "beastman")
    assert table.board == ["ogre", "skeleton", "skeleton", "beastman", "beastman"]


def test_hordes_of_the_things_need_a_monster_to_stand_next_to():
    table = Scene().powers("hordes_of_the_things").do(area())
    assert (table.asked, table.board) == (None, [])


def test_trapmaster():
    table = stepping(Scene().overlords_turn().play("trapmaster").next_round().hand("spiked_pit").with_threat(2))
    table.do(c.PlayCard(card="spiked_pit")).tell(0)
    assert (table.threat, table.me.wounds) == (0, 4)


def test_dodge():
    table = Scene().has("sword").facing("skeleton").turn().attack().roll("4d", "3d").play("dodge")
    assert (table.reroller, table.why_not_play("dodge")) == ("m1", "one_per_trigger")
    assert table.reroll({0: "X"}).apply()["m1"].wounds == 0


def test_dodge_waits_for_the_apps_dice_and_does_not_answer_a_monsters_attack():
    assert Scene(by_table=()).facing("ogre").turn().attack().why_not_play("dodge") == "trigger"
    assert Scene().facing("skeleton").activate().attack().roll("X", "3d").why_not_play("dodge") == "trigger"


@pytest.mark.parametrize(("monster", "attacks"), [("beastman", 2), ("manticore", 4)])
def test_rage(monster, attacks):
    table = Scene().facing(monster).activate().play("rage")
    for _ in range(attacks):
        table.hit(1)
    assert (table.me.wounds, table.why_not_attack()) == (attacks, "attacks")


def test_charge():
    table = Scene().facing("beastman", "beastman").activate("m1").play("charge")
    assert (table.state.activation.speed, table.activate("m2").state.activation.speed) == (8, 4)


def test_rage_and_charge_share_a_trigger_which_passes_with_the_first_attack():
    assert Scene().facing("ogre").activate().play("rage").why_not_play("charge") == "one_per_trigger"
    assert Scene().facing("ogre").activate().hit(1).why_not_play("rage") == "trigger"


def test_aim():
    table = Scene().facing("beastman").activate().attack().play("aim").roll("X", "3d")
    assert table.reroll({0: "4d"}).apply().me.wounds == 8


def test_aim_is_too_late_after_the_roll():
    assert Scene().facing("beastman").activate().attack().roll("X", "3d").why_not_play("aim") == "trigger"


def test_gust_of_wind():
    table = Scene().has("bow").facing("skeleton").overlords_turn().play("gust_of_wind")
    assert table.activate().why_not_attack(distance=6) is None
    table.next_round().turn()
    assert (table.why_not_attack(distance=5), table.why_not_attack(distance=6)) == (None, "gust")
    table.do(c.StartOverlordTurn(), c.EndRound(), overrule="heroes_to_act")
    assert table.turn().why_not_attack(distance=6) is None


@pytest.mark.parametrize(("surges", "wounds"), [(0, 4), (1, 3), (4, 0)])
def test_crushing_block(surges, wounds):
    table = stepping(Scene().has("chain_mail", "iron_shield")).play("crushing_block")
    assert table.dice_asked("save_surges") == 4
    assert (table.tell(surges).me.wounds, table.asked) == (wounds, None)
    assert "Put rubble on the space" in table.report


@pytest.mark.parametrize(("blanks", "wounds"), [(0, 2), (1, 0)])
def test_spiked_pit(blanks, wounds):
    table = stepping(Scene().has("chain_mail")).play("spiked_pit")
    assert (table.dice_asked("save_blanks"), table.tell(blanks).me.wounds) == (1, wounds)


def test_one_trap_for_each_step():
    table = stepping().play("spiked_pit").tell(1)
    assert table.why_not_play("crushing_block") == "one_per_trigger"
    assert table.do(c.Move()).why_not_play("crushing_block") is None


def test_paralyzing_gas():
    gassed, saved = (at_door().play("paralyzing_gas").tell(blanks) for blanks in (0, 1))
    assert (gassed.me.stun, gassed.state.turn, gassed.me.acted) == (1, None, True)
    assert (saved.me.stun, saved.points) == (0, 8)


def test_explosive_door():
    table = at_door(Scene("ispher", "trenloe_the_strong", "lyssa")).play("explosive_door").choose("h1", "done")
    assert table.dice_asked("save_surges") == 4
    assert [hero.wounds for hero in table.tell(1, 0).state.heroes] == [3, 4, 0]


def test_a_door_trap_answers_opening_and_not_closing():
    assert Scene().turn("run").do(c.UseDoor(opens=False)).why_not_play("explosive_door") == "trigger"
    assert at_door().do(area("ogre")).why_not_play("explosive_door") is None


def test_explosive_rune():
    table = at_chest().play("explosive_rune").choose("h1")
    assert table.dice_asked("save_surges") == 3
    assert [hero.wounds for hero in table.tell(0, 2).state.heroes] == [6, 2]


def test_mimic():
    contents = c.TakeContents(tier="copper", coins=100)
    table = at_chest().play("mimic")
    assert (table.board, table.why_not(contents)) == (["beastman"], "mimic_lives")
    table.attack().roll("2r 2d", "1r 1d").apply().do(c.EndActivation())
    assert (table.me.wounds, table.points) == (4, 3)
    assert table.hit(4).do(contents).me.coins == 400


def test_dark_charm():
    table = Scene().has("sword").overlords_turn().play("dark_charm").choose("h0").tell(0)
    table.do(table.adjusting(targets=("h1",))).roll("4d", "3d").apply()
    assert (table["h1"].wounds, table.state.attack) == (6, None)


def test_dark_charm_can_turn_a_hero_on_themself():
    assert Scene().overlords_turn().play("dark_charm").choose("h0").tell(0).roll("4d").apply().me.wounds == 4


def test_a_blank_resists_dark_charm():
    assert Scene().overlords_turn().play("dark_charm").choose("h0").tell(1).state.attack is None


def test_curse_of_the_monkey_god():
    table = at_chest(Scene().has("chain_mail", "sword", "healing_potion")).play("curse_of_the_monkey_god").tell(0)
    assert table.state.turn is None
    assert table.facing("ogre").activate().hit(3).me.wounds == 3
    for _ in range(2):
        assert table.next_round().turn(None).why_not(c.Declare(action="run")) == "monkey"
        table.do(c.Declare(action="monkey"))
        assert (table.points, table.why_not(c.Move(points=5))) == (5, None)
        assert (table.why_not_attack(), table.why_not(c.UseDoor())) == ("monkey", "monkey")
        assert table.why_not_use("healing_potion", "heals") == "cannot_use"
    assert table.next_round().turn().why_not_attack() is None


def test_a_blank_resists_the_curse_of_the_monkey_god():
    table = at_chest().play("curse_of_the_monkey_god").tell(1)
    assert (table.me.monkey_turns, table.points, table.why_not_play("mimic")) == (0, 3, "one_per_trigger")


def test_a_mimic_does_not_take_away_an_attack_that_was_paid_for():
    table = Scene().has("able_warrior").facing("giant").turn("advance").use("able_warrior", "second_attack")
    table.do(c.OpenChest()).play("mimic").do(c.EndActivation())
    assert table.hit(6).why_not_attack() is None


def test_brilliant_commander_still_works_when_every_red_figure_is_on_the_board():
    table = Scene().powers("brilliant_commander").facing("master ogre").do(c.RevealArea(monsters=(newcomer("ogre"),)))
    assert (table.asked, table.board) == (None, ["master ogre", "master ogre"])


def test_dark_charm_turns_a_hero_on_heroes_only():
    table = Scene().facing("ogre").overlords_turn().play("dark_charm").choose("h0").tell(0)
    assert table.why_not(table.adjusting(targets=("m1",))) == "charm_heroes"


def test_a_mimic_takes_no_beastman_figure_from_the_box():
    table = Scene().facing(*["beastman"] * 4).turn("run").do(c.OpenChest()).play("mimic")
    assert table.overlords_turn().play("beastman_war_party").asked is None
