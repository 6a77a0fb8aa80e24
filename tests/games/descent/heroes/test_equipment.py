import pytest

from companion.games.descent.model import commands as c
from tests.games.descent.scene import Scene


def equip(slot, equipped=True):
    return c.Equip(hero="h0", slot=slot, equipped=equipped)


@pytest.mark.parametrize(
    ("items", "refusal"),
    [
        (("sword", "iron_shield", "dagger"), "hands"),
        (("healing_potion",) * 4, "limit.potion"),
        (("chain_mail", "immolation"), "runes"),
        (("immolation", "chain_mail"), "runes"),
        (("chain_mail", "ghost_armor"), "runes"),
    ],
)
def test_what_does_not_fit_stays_in_the_pack(items, refusal):
    table = Scene().has(*items).turn(None)
    assert (table.pack, table.why_not(equip(len(items) - 1))) == ([items[-1]], refusal)


def test_a_staff_is_no_rune():
    assert Scene().has("chain_mail", "mage_staff").pack == []


def test_a_second_armor_takes_the_place_of_the_first():
    table = Scene().has("leather_armor", "chain_mail").turn(None).do(equip(1))
    assert (table.equipped, table.pack) == (["chain_mail"], ["leather_armor"])


def test_a_two_handed_weapon_empties_both_hands():
    table = Scene().has("sword", "iron_shield", "bow").turn(None).do(equip(2))
    assert (table.equipped, table.pack) == (["bow"], ["sword", "iron_shield"])


def test_equipping_is_free_before_the_action_is_declared():
    assert Scene().has("axe", "bow").turn(None).do(equip(1), c.Declare(action="run")).points == 10


def test_two_points_pay_for_one_whole_change_of_equipment():
    table = Scene().has("axe", "sword", "iron_shield").turn("run").do(equip(1), equip(2))
    assert (table.points, table.do(c.Move(), equip(0)).points) == (8, 5)


def test_nobody_changes_equipment_in_anothers_turn():
    assert Scene().has("axe", "bow").turn(hero="h1").why_not(equip(1)) == "not_their_turn"


def test_a_fourth_item_in_the_pack_means_dropping_one():
    table = Scene().has("axe", "bow", "sword", "dagger").turn(None).do(equip(0, equipped=False))
    assert table.asked == "make_room"
    assert table.choose("3").pack == ["axe", "bow", "sword"]


def test_an_item_in_the_pack_does_nothing():
    table = Scene().has("chain_mail", "healing_potion").turn(None).do(equip(0, False), equip(1, False))
    table.do(c.Declare(action="advance"))
    assert (table.points, table.why_not_use("healing_potion", "heals")) == (5, "cannot_use")
    assert table.facing("ogre").activate().hit(3).me.wounds == 3


@pytest.mark.parametrize(("hero", "speed"), [("silhouette", 4), ("mordrog", 3)])
def test_heavy_armor_slows_only_a_faster_hero(hero, speed):
    assert Scene(hero).has("chain_mail").turn("advance").points == speed


def test_a_given_item_can_be_equipped_at_once():
    table = Scene().has("sword", hero="h1").turn("run", "h1").do(c.Give(hero="h1", slot=0, to="h0"))
    assert (table.equipped, table["h1"].gear) == (["sword"], ())


def test_a_shield_is_ready_again_at_the_start_of_its_heros_turn():
    table = Scene().has("iron_shield").facing("manticore").activate().hit(2).choose("shield:iron_shield").hit(2)
    assert (table.asked, table.me.wounds, table.me.exhausted) == (None, 3, ("iron_shield",))
    assert table.next_round().turn(None).me.exhausted == ()


def test_two_shields_both_cancel_wounds():
    table = Scene().has("iron_shield", "iron_shield").facing("ogre").activate().hit(3)
    assert table.choose("shield:iron_shield", "shield:iron_shield").me.wounds == 1


def test_a_dropped_item_is_lost_for_good():
    table = Scene().has("ghost_armor").in_town().turn("run").do(c.Drop(hero="h0", slot=0))
    assert table.why_not(c.Buy(hero="h0", item="ghost_armor")) == "sold_out"


def test_picking_up_a_potion_does_not_pay_for_a_change_of_weapon():
    table = Scene().has("axe", "bow").turn("run").do(c.PickUp(hero="h0", item="healing_potion"))
    assert table.do(c.Equip(hero="h0", slot=1)).points == 8
