"""Light mode's optional wound counters."""

import pytest

from companion.games.descent.model import commands as c
from tests.games.descent.scene import Scene, newcomer

OVERLORDS = pytest.mark.parametrize("automated", [None, "normal"])


def counting(**options):
    return Scene(mode="light", wound_counters=True, **options)


def wounds(figure, count):
    return [c.CountWound(figure=figure)] * count


def test_they_are_off_unless_chosen():
    assert Scene(mode="light").why_not(c.CountWound(figure="h0")) == "option"


@OVERLORDS
def test_a_monster_dies_with_its_last_wound(automated):
    table = counting(automated=automated).do(c.RevealArea(monsters=(newcomer("ogre"),)), *wounds("m1", 4))
    assert table["m1"].wounds == 4
    assert table.do(*wounds("m1", 1)).board == []


def test_an_undying_monster_that_rises_is_whole_again():
    assert counting().facing("master skeleton").do(*wounds("m1", 3)).choose("alive")["m1"].wounds == 0


def test_a_heros_last_wound_costs_conquest_once_the_table_confirms_it():
    table = counting().do(*wounds("h0", 12))
    assert (table.asked, table.state.conquest) == ("last_wound", 20)
    assert (table.choose("dead").state.conquest, table.me.wounds) == (18, 0)


def test_past_the_sheet_each_wound_may_be_a_tough_heros_last():
    table = counting().do(*wounds("h0", 12)).choose("alive").do(*wounds("h0", 1))
    assert (table.narration[0].args["wounds"], table.narration[0].args["most"], table.asked) == (13, 13, "last_wound")
    assert table.choose("alive").do(*wounds("h0", 1)).choose("dead").state.conquest == 18


def test_a_wound_can_be_healed():
    assert counting().do(*wounds("h0", 2), c.CountWound(figure="h0", healed=True)).me.wounds == 1


def test_a_persons_spawn_joins_the_counted_monsters_and_traps_still_need_no_report():
    table = counting().overlords_turn().play("skeleton_patrol").next_round()
    assert table.board == ["skeleton", "skeleton", "master skeleton"]
    assert table.why_not_play("spiked_pit") is None


def test_a_persons_mimic_is_counted_and_waits_for_no_activation():
    table = counting().play("mimic")
    assert (table.board, table.state.activation) == (["beastman"], None)


def test_dropping_to_light_mode_keeps_the_wounds_only_for_the_counters():
    def kept(**options):
        table = Scene(**options).facing("ogre").set(wounds=3).set("m1", wounds=2).do(c.DropToLight())
        return [figure.wounds for figure in table.state.figures]

    assert (kept(wound_counters=True), kept()) == ([3, 0, 2], [0, 0])
