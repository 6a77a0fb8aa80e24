import pytest

from companion.games.reign.model import commands as c
from tests.games.reign.scene import Scene

FOUR = ("detective", "doctor", "driver", "hunter")


def test_atlach_nacha_lets_each_player_choose_unless_down_to_one_sanity():
    table = Scene(*FOUR).at("cafe", seat=1).at("park", seat=2).sanity(1, seat=2).at("woods", seat=3).sanity(0, seat=3)
    table.wake("atlach_nacha").choose("sanity", "cultist")
    assert (table.sanities, table.board, table.asked) == ([3, 4, 1, 0], {"cafe": 1, "park": 1, "woods": 1}, None)


@pytest.mark.parametrize(("supply", "ending"), [(3, None), (2, "no_cultists")])
def test_azathoth_takes_three_cultists_from_the_supply(supply, ending):
    table = Scene().supply_down_to(supply).wake("azathoth")
    assert (table.state.cultist_supply, table.state.ending) == (supply - 3, ending)


def test_cthulhu_is_always_the_seventh_and_ends_the_game():
    table = Scene().awake("yig", "dagon", "hastur", "ithaqua", "azathoth", "tsathoggua").do(c.ReportRitual())
    assert (table.state.old_ones[6], table.state.ending) == ("cthulhu", "cthulhu")


def test_dagon_puts_a_cultist_on_every_gate_even_a_sealed_one_and_can_chain():
    table = Scene().sealed("arkham").sealed("dunwich", seal="elder_sign").cultists(hospital=3).wake("dagon").tell("yig")
    assert (table.board, table.state.old_ones) == ({"park": 1, "hospital": 3, "graveyard": 1}, ("dagon", "yig"))


def test_hastur_places_a_shoggoth_from_the_bottom_card_and_then_all_move():
    table = Scene().summoning_deck(["cafe"], ["wharf"]).shoggoths("university").wake("hastur").tell("wharf")
    assert table.state.shoggoths == ("graveyard", "park")
    assert "wharf" in table.state.summoning.discard


def test_hasturs_shoggoth_on_an_open_gate_leaves_at_once():
    table = Scene().wake("hastur").tell("park", "yig")
    assert (table.state.shoggoths, table.state.old_ones) == ((), ("hastur", "yig"))


def test_ithaqua_holds_a_walker_until_one_cultist_is_defeated():
    table = Scene().awake("ithaqua").cultists(train_station=3, cafe=2).holding("dunwich")
    assert table.why_not(c.Walk(route=("cafe",))) == "ithaqua"
    assert table.why_not(c.TakeBus(to="cafe", card="dunwich")) is None
    table.do(c.DefeatCultist())
    assert table.why_not(c.Walk(route=("cafe", "church"))) == "ithaqua"
    assert table.walk("cafe").why_not(c.Walk(route=("church",))) == "ithaqua"


def test_nyarlathotep_closes_the_gates_to_travel():
    assert Scene().at("park").wake("nyarlathotep").why_not(c.UseGate(to="hospital")) == "nyarlathotep"


def test_shub_niggurath_summons_from_the_bottom_and_ignores_the_icons():
    table = Scene().summoning_deck(["cafe"], ["woods", "swamp", "docks", "diner"]).shoggoths("market")
    table.wake("shub_niggurath").tell("woods", "swamp", "docks", "diner")
    assert table.board == {"woods": 1, "swamp": 1, "docks": 1, "diner": 1}
    assert (table.state.shoggoths, table.state.summoning.cards) == (("market",), ("cafe",))


@pytest.mark.parametrize(("players", "toll"), [(2, 3), (3, 4), (4, 5)])
def test_shudde_mell_takes_sanity_as_the_players_share_it_out(players, toll):
    table = Scene(*FOUR[:players]).wake("shudde_mell").choose("0", "0", *["1"] * (toll - 2))
    assert (table.sanities[:2], table.asked) == ([2, 6 - toll], None)


def test_shudde_mell_can_drive_everyone_insane():
    assert Scene().sanity(1).sanity(2, seat=1).wake("shudde_mell").state.ending == "all_insane"


@pytest.mark.parametrize(("players", "toll"), [(2, 2), (3, 3), (4, 4)])
def test_tsathoggua_takes_cards_as_the_players_share_it_out(players, toll):
    table = Scene(*FOUR[:players]).holding(*["arkham"] * 5).holding("silver_key", "dunwich", seat=1)
    table.wake("tsathoggua").choose("1:silver_key", *["0:arkham"] * (toll - 1))
    assert (len(table.me.hand), table.state.spent_relics, table.asked) == (6 - toll, ("silver_key",), None)


def test_tsathoggua_takes_everything_from_players_with_too_little():
    table = Scene().holding("arkham").wake("tsathoggua")
    assert (table.me.hand, table.asked) == ((), None)


def test_yig_demands_a_clue_of_a_connected_town_even_of_the_detective():
    table = Scene("detective").at("park").holding(*["arkham"] * 5, "kingsport").wake("yig")
    for extra in (None, "arkham", "kingsport", "dunwich"):
        assert table.why_not(c.SealGate(town="arkham", extra=extra)) == "clues"
    table.holding("dunwich").do(c.SealGate(town="arkham", extra="dunwich"))
    assert table.me.hand == ("arkham", "kingsport")


def test_yog_sothoth_leaves_relics_to_the_active_player():
    table = Scene().holding("mi_go_eye").holding("warded_box", seat=1).wake("yog_sothoth")
    assert table.why_not(c.PlayRelic(seat=1, relic="warded_box")) == "yog_sothoth"
    assert table.why_not(c.PlayRelic(seat=0, relic="mi_go_eye")) is None
