import pytest

from companion.games.descent.model import commands as c
from tests.games.descent.scene import Scene


def acting(action, *cards):
    return Scene().has(*cards).facing("giant").turn(action)


def test_heroes_act_once_each_in_any_order_and_then_the_overlord():
    table = Scene().turn(hero="h1")
    assert table.why_not(c.StartTurn(hero="h0")) == "turn_under_way"
    table.do(c.EndTurn())
    assert (table.why_not(c.StartTurn(hero="h1")), table.why_not(c.StartOverlordTurn())) == (
        "has_acted",
        "heroes_to_act",
    )
    table.turn().do(c.EndTurn(), c.StartOverlordTurn(), c.EndRound())
    assert (table.state.round, table.why_not(c.StartTurn(hero="h1"))) == (2, None)


def test_nothing_is_done_before_an_action_is_declared():
    table = acting(None)
    moves = (c.Move(), c.Exert(), c.UseDoor(), table.attack_on())
    assert {table.why_not(move) for move in moves} == {"declare_first"}


def test_a_declared_action_stands():
    assert acting("run").why_not(c.Declare(action="battle")) == "declared"


def test_run_is_twice_the_speed_and_no_attack():
    assert (acting("run").points, acting("run").why_not_attack()) == (10, "attacks")


def test_battle_is_two_attacks_with_any_equipped_weapons_and_no_move():
    table = acting("battle", "sword", "crossbow").hit(6, weapon="sword").hit(6, weapon="crossbow")
    assert (table.points, table["m1"].wounds, table.why_not_attack()) == (0, 2, "attacks")


def test_the_booklets_advance_moves_one_space_attacks_and_moves_three_more():
    table = Scene("vyrah_the_falconer").facing("giant").turn("advance").do(c.Move()).hit(1).do(c.Move(points=3))
    assert (table.points, table.fatigue, table.why_not_attack()) == (0, 4, "attacks")


def test_ready_is_a_move_or_an_attack_and_one_order():
    moved, attacked = acting("ready").do(c.Move()), acting("ready").hit(1)
    assert (moved.points, moved.why_not_attack(), attacked.points) == (4, "attacks", 0)
    assert attacked.do(c.PlaceOrder(order="guard")).why_not(c.PlaceOrder(order="dodge")) == "order"


def test_a_ready_hero_who_steps_on_fatigue_still_has_the_attack():
    assert acting("ready").do(c.Exert(), c.Move()).why_not_attack() is None


def test_only_ready_gives_an_order_and_only_to_a_hero_without_one():
    assert acting("advance").why_not(c.PlaceOrder(order="guard")) == "order"
    assert acting("ready").ordered("aim").why_not(c.PlaceOrder(order="guard")) == "one_order"


def test_an_aim_order_can_be_placed_and_used_in_one_turn():
    assert acting("ready").do(c.PlaceOrder(order="aim")).attack().roll("X").reroller == "h0"


def test_fatigue_buys_movement_even_in_a_battle_until_it_runs_out():
    table = acting("battle").do(c.Move(points=5))
    assert (table.fatigue, table.why_not(c.Move()), table.why_not(c.Exert())) == (0, "points", "fatigue")


@pytest.mark.parametrize(
    ("action", "cost"),
    [
        (c.PickUp(hero="h0", item="healing_potion"), 0),
        (c.Drop(hero="h0", slot=0), 0),
        (c.FindCoins(), 0),
        (c.Travel(), 1),
        (c.Move(way="stairs"), 1),
        (c.Give(hero="h0", slot=0, to="h1"), 1),
        (c.UseDoor(), 2),
        (c.UseDoor(opens=False), 2),
        (c.OpenChest(), 2),
        (c.Equip(hero="h0", slot=1), 2),
        (c.Move(way="climb_out"), 2),
        (c.Move(way="jump_pit"), 3),
        (c.Move(way="jump_pit", points=2), 6),
    ],
)
def test_movement_actions_cost_their_points(action, cost):
    assert acting("run", "axe", "bow").do(action).points == 10 - cost


def test_a_rune_door_opens_for_any_hero_once_its_key_is_found():
    table = acting("run").do(c.FindKey(rune="red"), c.EndTurn()).turn("run", "h1")
    assert table.why_not(c.UseDoor(rune="blue")) == "locked"
    assert (table.do(c.UseDoor(rune="red")).points, table.me.gear) == (6, ())


def test_a_pit_deals_one_wound_through_armor():
    assert acting("run", "plate_mail").do(c.Hazard(figure="h0", cause="pit")).me.wounds == 1


def test_an_encounter_ends_the_heros_movement():
    table = acting("advance").do(c.Move(), c.Encounter())
    assert (table.why_not(c.Move()), table.why_not_attack()) == ("stopped", None)


def test_a_glyph_gives_three_conquest():
    assert acting("run").do(c.ActivateGlyph()).state.conquest == 23


@pytest.mark.parametrize(("order", "kept"), [("aim", None), ("guard", None), ("rest", None), ("dodge", "dodge")])
def test_a_wound_removes_every_order_but_dodge(order, kept):
    table = Scene().has("leather_armor").ordered(order).facing("ogre", "ogre")
    assert table.activate("m1").hit(1).me.order == order
    assert table.activate("m2").hit(2).me.order == kept


@pytest.mark.parametrize(("order", "kept"), [("aim", "aim"), ("guard", None), ("rest", None), ("dodge", None)])
def test_only_aim_lasts_into_the_next_turn(order, kept):
    assert Scene().ordered(order).turn(None).me.order == kept


@pytest.mark.parametrize("move", [c.Move(), c.Travel(), c.Equip(hero="h0", slot=1)])
def test_moving_or_changing_equipment_spoils_an_aim(move):
    assert acting("run", "axe", "bow").ordered("aim").do(move).me.order is None


def test_rest_brings_all_fatigue_back_at_the_start_of_the_next_turn():
    table = acting("ready").set(fatigue_spent=4).do(c.PlaceOrder(order="rest")).next_round()
    assert (table.fatigue, table.turn(None).fatigue) == (1, 5)


def test_the_booklets_guard_strikes_first_and_a_dead_beastman_never_attacks():
    table = Scene().ordered("guard").facing("beastman").activate().attack().hit(4, by="h0")
    assert (table.board, table.state.attack, table.me.order, table.me.wounds) == ([], None, None, 0)


def test_two_guards_may_answer_the_same_attack():
    table = Scene().ordered("guard").ordered("guard", "h1").facing("ogre").activate().attack()
    table.hit(5, by="h0").hit(5, by="h1")
    assert (table["m1"].wounds, table.state.attack.attacker) == (2, "m1")


def test_without_a_guard_order_a_hero_cannot_strike_back():
    assert Scene().facing("ogre").activate().why_not_attack(by="h0") == "no_guard"


def test_nothing_is_picked_up_before_the_action_is_declared():
    table = Scene().do(c.StartTurn(hero="h0"))
    assert table.why_not(c.PickUp(hero="h0", item="healing_potion")) == "declare_first"
