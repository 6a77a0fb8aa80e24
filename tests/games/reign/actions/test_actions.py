import pytest

from companion.games.reign.actions.travel import shortest_walk, ways_to
from companion.games.reign.model import commands as c
from tests.games.reign.scene import Scene


def test_a_walk_costs_an_action_for_each_road():
    table = Scene("detective").walk("university", "park")
    assert (table.me.place, table.actions) == ("park", 2)
    assert table.why_not(c.Walk(route=("diner",))) == "road"
    assert table.why_not(c.Walk(route=("secret_lodge", "diner", "junkyard"))) == "actions"


def test_going_insane_on_the_way_cuts_a_long_walk_short():
    table = Scene("detective").sanity(1).shoggoths("university")
    table.walk("university", "park", "secret_lodge", "diner").tell("delirium")
    assert (table.me.place, table.actions) == ("secret_lodge", 0)
    assert "stops" in table.said


@pytest.mark.parametrize(("each", "sanity"), [(False, 3), (True, 2)])
def test_entering_among_two_shoggoths_is_one_roll_unless_the_table_chose_otherwise(each, sanity):
    table = Scene("detective", roll_for_each_shoggoth=each).shoggoths("cafe", "cafe").walk("cafe")
    while table.asked == "roll":
        table.tell("delirium")
    assert (table.me.sanity, table.asked) == (sanity, None)


def test_the_bus_goes_to_the_town_on_the_card_or_anywhere_with_the_local_card():
    table = Scene("detective").holding("arkham", "dunwich")
    assert table.why_not(c.TakeBus(to="wharf", card="dunwich")) == "bus_card"
    assert table.why_not(c.TakeBus(to="market")) == "bus_card"
    assert table.why_not(c.TakeBus(to="wharf", card="arkham")) is None
    table.do(c.TakeBus(to="swamp", card="dunwich"))
    assert (table.me.place, table.me.hand, table.state.discard["dunwich"]) == ("swamp", ("arkham",), 1)
    assert table.why_not(c.TakeBus(to="park", card="arkham")) == "bus_stop"


def test_a_gate_with_a_shoggoth_at_the_far_end_costs_two_rolls():
    table = Scene("detective").at("park").shoggoths("graveyard").do(c.UseGate(to="graveyard"))
    assert table.tell("delirium", "psychosis").me.sanity == 1
    assert table.asked is None


def test_a_sealed_gate_cannot_be_entered_or_left():
    table = Scene("detective").at("park").sealed("dunwich")
    assert table.why_not(c.UseGate(to="old_mill")) == "open_gate"
    assert table.at("old_mill").why_not(c.UseGate(to="park")) == "open_gate"


def test_defeating_a_cultist_removes_one():
    table = Scene("detective").cultists(train_station=3).do(c.DefeatCultist())
    assert (table.board, table.actions) == ({"train_station": 2}, 3)


def test_a_shoggoth_takes_three_actions_and_earns_a_relic():
    table = Scene("detective").shoggoths("train_station", "train_station")
    table.do(c.DefeatShoggoth(at="train_station")).tell("silver_key")
    assert (table.state.shoggoths, table.me.hand, table.actions) == (("train_station",), ("silver_key",), 1)
    assert table.why_not(c.DefeatShoggoth(at="train_station")) == "actions"


def test_an_empty_relic_pile_gives_nothing():
    table = Scene("detective").shoggoths("train_station")
    table.do(*(c.PutCard(card=relic, origin="relic_pile", to="discard") for relic in table.state.unseen_relics[:8]))
    assert table.do(c.DefeatShoggoth(at="train_station")).said == ["defeat_shoggoth", "no_relic"]


def test_a_trade_needs_a_shared_location_the_local_clue_and_the_active_player():
    table = Scene("detective", "doctor", "driver").holding("arkham", "dunwich", "elder_sign", seat=1)
    assert table.why_not(c.Trade(giver=1, taker=0, card="dunwich")) == "wrong_clue"
    assert table.why_not(c.Trade(giver=1, taker=2, card="arkham")) == "not_your_turn"
    table.do(c.Trade(giver=1, taker=0, card="arkham"), c.Trade(giver=1, taker=0, card="elder_sign"))
    assert (table.me.hand, table.actions) == (("arkham", "elder_sign"), 2)
    assert table.at("cafe").why_not(c.Trade(giver=1, taker=0, card="dunwich")) == "apart"


def test_an_eighth_card_by_trade_must_go_at_once():
    table = Scene("detective").holding("arkham").holding(*["dunwich"] * 7, seat=1)
    table.do(c.Trade(giver=0, taker=1, card="arkham"))
    assert table.why_not(c.Walk(route=("cafe",))) == "waiting"
    assert len(table.choose("dunwich").state.players[1].hand) == 7


def test_sealing_takes_five_clues_and_thins_the_town():
    table = Scene("hunter").at("old_mill").cultists(cafe=3, swamp=1, park=2).holding(*["dunwich"] * 4)
    assert table.why_not(c.SealGate(town="dunwich")) == "clues"
    table.holding("dunwich", "dunwich").do(c.SealGate(town="dunwich"))
    assert (table.board, table.me.hand, table.actions) == ({"park": 2, "cafe": 2}, ("dunwich",), 3)
    assert table.why_not(c.SealGate(town="dunwich")) == "sealed"


def test_sealing_while_insane_cures_moves_and_returns_the_action():
    table = Scene("hunter").at("park").sanity(0).shoggoths("church").holding(*["arkham"] * 5)
    table.do(c.SealGate(town="arkham"))
    assert table.options == ["church", "hospital"]
    table.choose("church").tell("delirium")
    assert (table.me.place, table.me.sanity, table.actions) == ("church", 3, 3)


def test_a_tap_on_the_map_just_walks_when_nothing_is_better():
    (way,) = ways_to(Scene("detective").state, "church")
    assert (way.command.route, way.actions, way.rolls) == (("cafe", "church"), 2, 0)


def test_a_tap_on_the_map_offers_a_safer_detour_and_a_cheaper_bus():
    table = Scene("detective").at("market").shoggoths("great_hall").holding("dunwich")
    assert [(way.command.kind, way.actions, way.rolls) for way in ways_to(table.state, "swamp")] == [
        ("walk", 2, 1),
        ("take_bus", 1, 0),
    ]
    table = Scene("doctor").at("university").shoggoths("park")
    assert [way.command.route for way in ways_to(table.state, "secret_lodge")] == [("police_station", "secret_lodge")]


@pytest.mark.parametrize("sanity", [0, 4])
def test_every_place_has_a_walk_to_explain_even_for_the_insane_driver(sanity):
    table = Scene("driver").sanity(sanity)
    for origin in table.state.cultists:
        state = table.at(origin).state
        for to in set(state.cultists) - {origin}:
            assert shortest_walk(state, to).route[-1] == to
            assert [table.why_not(way.command) for way in ways_to(state, to)] in ([], [None], [None, None])
