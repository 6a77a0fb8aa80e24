import pytest

from companion.engine.commands import Choose
from companion.games.reign.model import commands as c
from tests.games.reign.scene import Scene


def insane(*names):
    return Scene(*names).sanity(0)


def test_sane_detective_seals_with_four_clues():
    table = Scene("detective").at("park").holding(*["arkham"] * 5).do(c.SealGate(town="arkham"))
    assert table.me.hand == ("arkham",)


def test_insane_detective_still_seals_with_four_but_clue_trades_cost_two_actions():
    table = insane("detective").at("park").at("park", seat=1).holding(*["arkham"] * 5, "silver_key")
    assert table.why_not(c.SealGate(town="arkham")) is None
    assert table.do(c.Trade(giver=0, taker=1, card="arkham")).actions == 1
    assert table.do(c.Trade(giver=0, taker=1, card="silver_key")).actions == 0
    partner = Scene("doctor", "detective").sanity(0, seat=1).holding("arkham")
    assert partner.do(c.Trade(giver=0, taker=1, card="arkham")).actions == 3


def test_sane_doctor_has_five_actions():
    assert Scene("hunter", "doctor").summon("cafe", "church").actions == 5


def test_insane_doctor_has_four_actions():
    assert Scene("hunter", "doctor").sanity(0, seat=1).summon("cafe", "church").actions == 4


def test_sane_driver_may_walk_two_locations_and_rolls_for_a_shoggoth_he_passes():
    table = Scene("driver").shoggoths("cafe").walk("cafe", "church").tell("delirium")
    assert (table.me.place, table.actions, table.me.sanity) == ("church", 3, 3)
    assert table.walk("old_mill").actions == 2


def test_insane_driver_must_walk_two_locations_and_not_there_and_back():
    table = insane("driver")
    assert table.why_not(c.Walk(route=("cafe",))) == "stride"
    assert table.why_not(c.Walk(route=("cafe", "train_station"))) == "stride"
    assert table.walk("cafe", "church").actions == 2


@pytest.mark.parametrize("sanity", [0, 4])
def test_driver_ignores_ithaqua(sanity):
    table = Scene("driver").sanity(sanity).awake("ithaqua").cultists(train_station=3, cafe=3)
    assert table.walk("cafe", "church").me.place == "church"


def test_sane_hunter_clears_a_location_and_kills_one_shoggoth_a_turn_for_one_action():
    table = Scene("hunter").cultists(train_station=3).shoggoths("train_station", "train_station")
    table.do(c.DefeatCultist(), c.DefeatShoggoth(at="train_station")).tell("silver_key")
    assert (table.board, table.actions) == ({}, 2)
    assert table.why_not(c.DefeatShoggoth(at="train_station")) == "actions"


@pytest.mark.parametrize(("face", "placed"), [("blank", 0), ("delirium", 1), ("psychosis", 1), ("paranoia", 0)])
def test_insane_hunter_rolls_on_first_entering_an_empty_location(face, placed):
    table = insane("hunter").cultists(cafe=2).walk("cafe")
    assert table.asked is None
    assert table.walk("church").tell(face).state.cultists_at("church") == placed
    assert table.walk("old_mill").asked is None


def test_insane_hunter_still_clears_a_location_but_pays_in_full_for_a_shoggoth():
    table = insane("hunter").cultists(train_station=3).shoggoths("train_station").do(c.DefeatCultist())
    assert table.board == {}
    assert table.why_not(c.DefeatShoggoth(at="train_station")) == "actions"


def test_sane_magician_holds_eight_and_trades_relics_free_even_out_of_turn():
    table = Scene("doctor", "magician", "driver").holding(*["arkham"] * 7, seat=1).holding("silver_key", seat=2)
    table.do(c.Trade(giver=2, taker=1, card="silver_key"))
    assert (table.asked, table.actions, len(table.state.players[1].hand)) == (None, 5, 8)
    table.summon("cafe").do(c.Trade(giver=1, taker=0, card="silver_key"))
    assert table.me.hand == ("silver_key",)


def test_insane_magician_holds_seven_and_takes_but_does_not_give_relics():
    table = Scene("magician").holding(*["arkham"] * 7, "silver_key").holding("elder_sign", seat=1).sanity(0)
    table.choose("arkham")
    assert table.why_not(c.Trade(giver=0, taker=1, card="silver_key")) == "magician_gives"
    assert table.do(c.Trade(giver=1, taker=0, card="elder_sign")).actions == 2


def test_insane_magician_must_play_a_relic_even_a_useless_one_and_does_not_roll():
    table = insane("magician").holding("elder_sign", "silver_key").summon("cafe", "church")
    assert (table.asked, table.state.turn.seat) == ("owes_relic", 0)
    table.play("elder_sign")
    assert (table.asked, table.state.turn.seat, table.me.hand) == (None, 1, ("silver_key",))


def test_sane_occultist_moves_a_cultist_two_or_a_shoggoth_one():
    table = Scene("occultist").cultists(cafe=2).shoggoths("university")
    assert table.why_not(c.MoveCultists(moves=(("cafe", "swamp"),))) == "occultist_reach"
    assert table.why_not(c.MoveCultists(moves=(("cafe", "church"),) * 2)) == "occultist_reach"
    table.do(c.MoveCultists(moves=(("cafe", "old_mill"),)), c.MoveShoggoth(origin="university", to="train_station"))
    table.tell("delirium", "blank")
    assert (table.board, table.actions, table.sanities) == ({"cafe": 1, "old_mill": 1}, 1, [3, 4])


def test_insane_occultist_moves_two_cultists_one_step_and_no_shoggoth():
    table = insane("occultist").cultists(cafe=1, park=1).shoggoths("woods")
    assert table.why_not(c.MoveCultists(moves=(("cafe", "old_mill"),))) == "occultist_reach"
    assert table.why_not(c.MoveShoggoth(origin="woods", to="market")) == "not_sane_occultist"
    table.do(c.MoveCultists(moves=(("cafe", "church"), ("park", "university"))))
    assert (table.board, table.actions) == ({"university": 1, "church": 1}, 2)


def test_occultist_moving_in_a_fourth_cultist_starts_a_ritual():
    table = Scene("occultist").cultists(cafe=1, church=3).do(c.MoveCultists(moves=(("cafe", "church"),)))
    assert (table.board, table.asked) == ({"church": 3}, "old_one")


def test_sane_reporter_rides_anywhere_with_any_clue_and_between_stops_for_nothing():
    table = Scene("reporter").holding("dunwich")
    assert table.why_not(c.TakeBus(to="wharf")) == "bus_card"
    table.do(c.TakeBus(to="factory"), c.TakeBus(to="wharf", card="dunwich"))
    assert (table.me.place, table.actions) == ("wharf", 2)


def test_insane_reporter_takes_no_bus_but_recovers_one_local_clue_a_turn_for_free():
    table = insane("reporter").discarded("arkham", "arkham").do(c.RecoverClue())
    assert (table.me.hand, table.actions) == (("arkham",), 3)
    assert table.why_not(c.RecoverClue()) == "once_per_turn"
    assert table.why_not(c.TakeBus(to="park", card="arkham")) == "reporter_bus"


def test_insane_magician_cannot_escape_by_discarding_his_last_relic():
    table = insane("magician").holding(*["arkham"] * 5, "silver_key").draw("dunwich", "dunwich")
    assert table.why_not(Choose(option="silver_key")) == "owes_relic"


def test_a_kill_at_full_price_leaves_the_cured_hunter_her_cheap_one():
    table = insane("hunter").shoggoths("train_station", "train_station")
    table.do(c.DefeatShoggoth(at="train_station")).tell("song_of_kadath").play("song_of_kadath").choose("0")
    assert table.why_not(c.DefeatShoggoth(at="train_station")) is None


def test_sane_driver_may_walk_there_and_back():
    assert Scene("driver").walk("cafe", "train_station").actions == 3
