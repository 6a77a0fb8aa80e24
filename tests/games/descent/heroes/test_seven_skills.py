"""Cleaving, Knight, Leadership, Unmovable, Holy Aura, Telekinesis and Vampiric Blood."""

from companion.games.descent.model import commands as c
from companion.games.descent.model import stats
from tests.games.descent.scene import Scene


def test_cleaving_gives_one_more_attack_for_each_melee_kill():
    table = Scene().has("axe", "cleaving").facing("skeleton", "giant").turn("advance")
    assert table.why_not_use("cleaving", "cleaving") == "moment"
    table.hit(9).use("cleaving", "cleaving")
    assert (table.fatigue, table.why_not_use("cleaving", "cleaving")) == (4, "moment")
    assert table.hit(1, "m2").why_not_attack("m2") == "attacks"


def test_a_kill_from_afar_is_not_followed_by_cleaving():
    table = Scene().has("bow", "cleaving").facing("skeleton").turn().hit(9)
    assert table.why_not_use("cleaving", "cleaving") == "moment"


def test_a_knight_has_three_attacks_and_half_speed_rounded_up():
    table = Scene().has("axe", "knight").facing("giant").turn().use("knight", "knight")
    assert (table.fatigue, table.points) == (3, 3)
    assert table.hit(1).hit(1).hit(1).why_not_attack() == "attacks"


def test_knight_is_used_as_the_battle_is_declared():
    assert Scene().has("axe", "knight").facing("giant").turn().hit(1).why_not_use("knight", "knight") == "moment"


def test_leadership_gives_a_move_an_attack_and_an_order_for_another_hero():
    table = Scene().has("axe", "leadership").facing("giant").turn("ready").use("leadership", "leadership")
    table.do(c.Move(points=2)).hit(1).do(c.Move(points=3), c.PlaceOrder(order="guard", to="h1"))
    assert (table.fatigue, table["h1"].order) == (4, "guard")
    assert table.why_not(c.PlaceOrder(order="aim")) == "order"


def test_without_leadership_an_order_is_the_heros_own():
    assert Scene().turn("ready").why_not(c.PlaceOrder(order="guard", to="h1")) == "leadership"


def test_unmovable_adds_a_guard_order_and_armor_until_the_next_turn():
    table = Scene().has("unmovable").turn().use("unmovable", "battle_guard").next_round()
    assert (table.me.order, stats.armor_of(table.state, table.me)) == ("guard", 1)
    assert stats.armor_of(table.turn(None).state, table.me) == 0


def test_holy_aura_is_an_aura():
    table = Scene().has("holy_aura")
    assert stats.effects_of(table.state, table.me)["aura"] == 1


def test_telekinesis_costs_a_fatigue_for_each_space_in_the_heros_own_turn():
    table = Scene().has("telekinesis")
    assert table.why_not_use("telekinesis", "telekinesis") == "moment"
    assert table.turn().use("telekinesis", "telekinesis").use("telekinesis", "telekinesis").fatigue == 3


def test_vampiric_blood_gives_a_fatigue_for_a_monster_that_stays_dead():
    def fatigue(surges):
        table = Scene().has("axe", "vampiric_blood").set(fatigue_spent=2).facing("master skeleton")
        return table.turn().hit(4).tell(surges).fatigue

    assert (fatigue(0), fatigue(1)) == (4, 3)


def test_a_holy_auras_kill_is_its_bearers_but_is_no_melee_attack():
    table = Scene().has("axe", "holy_aura", "vampiric_blood", "cleaving").set(fatigue_spent=2, coins=0)
    table.facing("master beastman").turn().hit(0).activate()
    table.set("m1", wounds=stats.most_wounds(table.state, table["m1"]) - 1)
    table.do(c.Hazard(figure="m1", cause="aura"))
    assert (table.me.coins, table.fatigue, table.why_not_use("cleaving", "cleaving")) == (50, 4, "moment")
