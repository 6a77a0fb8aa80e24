"""The automated overlord's orders leave the heroes nothing to choose, and its attacks take few taps."""

import pytest

from companion.games.descent.combat import wounds
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.data import STRENGTHS
from companion.games.descent.model.state import Sighting, Told
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import monster_order
from companion.i18n import translator
from tests.games.descent.overlord.automated.test_play import full, its_turn, light, order_text, orders, reaches
from tests.games.descent.scene import Scene, newcomer


def area(*monsters):
    return c.RevealArea(monsters=tuple(map(newcomer, monsters)))


def called(table, monsters):
    return [translator("en").text(names.called(table.state, monster)) for monster in monsters]


def rolling(**options):
    """The app has the dice."""
    return full(by_table=(), **options)


@pytest.mark.parametrize("scene", [light, full, Scene])
def test_every_figure_has_its_number_from_the_start(scene):
    table = scene().do(area("skeleton", "skeleton", "skeleton"))
    assert called(table, table.state.monsters) == ["Skeleton no. 1", "Skeleton no. 2", "Skeleton no. 3"]
    assert "mark the new figures 1, 2, 3, starting with the nearest to a hero" in table.report


def test_a_spawned_figure_takes_the_number_of_a_dead_one():
    table = light().do(area("skeleton", "skeleton", "skeleton"), c.ReportHit(monster="m2", kills=True))
    assert "mark the new figures 2, 4" in its_turn(table.hand("skeleton_patrol").with_threat(70)).report


def test_hordes_of_the_things_names_the_monster_and_the_space():
    table = light().powers("hordes_of_the_things").do(area("ogre", "master beastman"))
    assert "Each goes next to Master Beastman, on the free space" in table.report
    assert {monster.area for monster in table.state.monsters} == {1}


def test_brilliant_commander_names_the_figure():
    table = light().powers("brilliant_commander").do(area("beastman", "beastman"))
    assert "swap Beastman no. 1 for a master" in table.report


def test_melee_goes_before_reach_and_shooters_then_the_newest_area_masters_and_low_numbers():
    table = full().do(area("skeleton", "beastman"), area("skeleton", "giant", "beastman", "master beastman"))
    assert called(table, monster_order.advancing(its_turn(table).state)) == [
        "Master Beastman",
        "Beastman no. 2",
        "Giant",
        "Beastman no. 1",
        "Skeleton no. 2",
        "Skeleton no. 1",
    ]


def test_in_light_mode_monsters_of_two_areas_share_no_order():
    table = its_turn(light().do(area("skeleton"), area("skeleton", "skeleton")))
    assert called(table, monster_order.acting_now(table.state)) == ["Skeleton no. 2", "Skeleton no. 3"]


@pytest.mark.parametrize("monster", ["skeleton", "bane_spider", "sorcerer", "manticore"])
def test_a_shooter_backs_off_to_its_distance(monster):
    table = its_turn(light().facing(monster))
    assert orders(table).closes_to >= 2
    assert "If it is nearer, it backs off" in order_text(table)


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("scene", [light, full])
def test_with_every_hero_in_town_the_monsters_get_one_order_and_no_card(scene, strength):
    table = scene(strength=strength).in_town("h0", "h1", "h2").facing("giant", "skeleton").hand("rage").with_threat(70)
    its_turn(table)
    assert "Every hero is in town" in table.report
    assert "Giant (3), Skeleton (5)" in table.report
    assert (table.state.round, table.held) == (2, ["rage"])


def test_an_order_loses_its_targets_when_the_last_hero_in_the_dungeon_dies():
    table = its_turn(light().in_town("h0", "h1").facing("ogre")).do(c.HeroDies(hero="h2"))
    assert orders(table).targets == ()
    assert order_text(table).startswith("Every hero is in town")


def test_the_easy_overlord_breaks_no_tie_with_a_hero_in_town():
    assert "order: Mad Carthos, Silhouette." in order_text(its_turn(light(strength="easy").in_town().facing("ogre")))


def test_an_attack_that_no_hero_can_answer_is_one_step():
    table = its_turn(rolling().facing("beastman", "beastman")).do(reaches("h1"))
    assert (table.state.attack, table.state.activation.monster) == (None, "m2")
    assert table.state.rolls["overlord attack"] == 1


def test_the_table_is_reminded_of_the_retreat_after_it():
    assert "Beastman no. 1 falls back" in its_turn(rolling().facing("beastman", "beastman")).do(reaches("h1")).report


def test_it_waits_before_the_roll_for_a_guard():
    assert not its_turn(rolling().ordered("guard").facing("beastman")).do(reaches("h1")).state.attack.rolled


def test_it_waits_after_the_roll_for_a_dodge():
    table = its_turn(rolling().ordered("dodge", "h1").facing("beastman")).do(reaches("h1"))
    assert table.reroller == "h1"
    assert table.do(c.Reroll(dice=())).state.attack is None


def test_it_waits_for_the_other_figures_under_a_breath():
    assert not its_turn(rolling().facing("hell_hound")).do(reaches("h1")).state.attack.rolled


def test_the_table_can_take_an_attack_step_by_step_and_gets_the_same_dice():
    quick, slow = (its_turn(rolling().facing("ogre")) for _ in range(2))
    quick.do(reaches("h1"))
    slow.do(c.ReportReach(sighting=Sighting(target="h1", step_by_step=True)), c.Roll(), c.ApplyAttack())
    assert quick["h1"].wounds == slow["h1"].wounds > 0


def test_a_result_from_real_dice_is_dealt_at_once():
    table = its_turn(full().facing("beastman")).do(reaches("h1"), c.TellResult(told=Told(damage=3)))
    assert table["h1"].wounds == 3 - 1


def test_the_command_that_the_table_has_counted_goes_into_the_attack():
    table = its_turn(full().facing("master beastman", "beastman")).do(c.ReportReach(sighting=Sighting()))
    assert table.do(c.ReportCommand(ranks=1), reaches("h1")).state.attack.aim.command == 1


def test_the_round_ends_with_the_last_monster_unless_a_guard_may_still_strike():
    def phase(table):
        return its_turn(table.facing("ogre")).do(c.ReportReach(sighting=Sighting())).state.phase

    assert (phase(full()), phase(full().ordered("guard"))) == ("heroes", "overlord")


@pytest.mark.parametrize("scene", [light, full])
def test_one_order_moves_all_that_only_advance(scene):
    table = its_turn(scene().facing("skeleton", "beastman", "skeleton")).do(c.AdvanceAll())
    assert "each as far as its speed: Beastman (4), Skeleton no. 1 (5), Skeleton no. 2 (5)." in table.report
    assert table.state.round == 2


def test_one_area_can_advance_while_another_fights():
    table = its_turn(full().do(area("beastman", "ogre"), area("skeleton"))).do(c.AdvanceAll(area=1))
    assert table.state.activation.monster == "m3"


def test_a_stunned_monster_does_not_advance_and_a_burning_one_rolls():
    table = full().facing("beastman", "ogre", "skeleton").set("m2", stun=1).set("m3", burn=1)
    its_turn(table).do(c.AdvanceAll())
    assert (table["m2"].stun, table.asked) == (0, "burn")
    assert "speed: Beastman (4), Skeleton (5)." in table.tell(1).report


@pytest.mark.parametrize(("surges", "movers"), [(0, "Beastman (4)."), (1, "Beastman (4), Ogre (3).")])
def test_a_webbed_monster_advances_only_once_it_has_rolled_free(surges, movers):
    table = its_turn(full().facing("beastman", "ogre").set("m2", web=1)).do(c.AdvanceAll())
    assert "move towards" not in table.report
    assert f"speed: {movers}" in table.tell(surges).report


def test_a_monster_that_burns_to_death_is_not_told_to_advance():
    table = its_turn(full().facing("beastman", "skeleton").set("m2", burn=5)).do(c.AdvanceAll())
    assert "speed: Beastman (4)." in table.tell(0).report


@pytest.mark.parametrize("nearly", [False, True])
def test_a_webbed_monster_with_no_target_stays_where_it_is(nearly):
    table = its_turn(full().facing("skeleton").set("m1", web=1)).tell(0)
    table.do(c.ReportReach(sighting=Sighting(at_double_speed=nearly)))
    assert ("stays where it is" in table.report, "moves" in table.report) == (True, False)


def test_a_monster_that_a_guard_webs_moves_no_farther():
    table = guarding("axe").attack("m1", by="h0").deal(1)
    transition = Transition(table.state)
    wounds.give_tokens(transition, "m1", "web", 1)
    assert (table.state.activation.speed, transition.state.activation.speed) == (4, 0)


def guarding(*cards):
    return its_turn(full().has(*cards).ordered("guard").facing("beastman", "ogre", "giant"))


@pytest.mark.parametrize(("weapon", "skill"), [("axe", "cleaving"), ("bow", "rapid_fire")])
def test_the_next_monster_waits_for_the_attack_that_may_follow_a_guards_kill(weapon, skill):
    table = guarding(weapon, skill).hit(9, by="h0")
    assert table.use(skill, skill).state.activation is None
    assert table.hit(5, "m2", by="h0")["m2"].wounds > 0


def test_it_does_not_wait_for_a_hero_too_tired_to_follow_up():
    table = guarding("axe", "cleaving")
    assert table.set(fatigue_spent=table.fatigue).hit(9, by="h0").state.activation.monster == "m2"


def test_rapid_fire_follows_a_guard_before_the_attack_that_it_interrupted():
    table = guarding("bow", "rapid_fire").do(reaches("h1")).hit(1, by="h0").use("rapid_fire", "rapid_fire")
    assert (table.hit(9, by="h0")["m1"], table["h1"].wounds) == (None, 0)


@pytest.mark.parametrize("goes_on", [lambda t: t.do(reaches("h1")), lambda t: t.do(c.ReportReach(sighting=Sighting()))])
def test_a_rapid_fire_that_was_passed_over_is_gone(goes_on):
    assert goes_on(guarding("bow", "rapid_fire").hit(1, by="h0")).why_not_use("rapid_fire", "rapid_fire") == "moment"


def test_rage_goes_back_when_its_group_only_advances():
    table = its_turn(light().facing("giant").hand("rage").with_threat(20)).do(c.AdvanceAll())
    assert (table.held, table.threat) == (["rage"], 20)
