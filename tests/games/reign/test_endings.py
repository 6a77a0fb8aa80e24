import pytest

from companion.games.reign.model import commands as c
from tests.games.reign.scene import Scene


def test_the_fourth_seal_wins_at_once():
    table = Scene("detective").sanity(0).sealed("dunwich", "innsmouth", "kingsport").at("park").holding(*["arkham"] * 4)
    assert (table.do(c.SealGate(town="arkham")).state.ending, table.asked) == ("sealed", None)
    assert table.why_not(c.EndActions()) == "over"


def test_cthulhu_waking_loses():
    table = Scene().awake("yig", "dagon", "hastur", "ithaqua", "azathoth", "tsathoggua").cultists(cafe=3)
    assert table.summon("cafe").state.ending == "cthulhu"


def test_needing_a_cultist_from_an_empty_supply_loses():
    table = Scene().supply_down_to(1).summon("cafe")
    assert table.state.ending is None
    assert table.tell("church").state.ending == "no_cultists"
    assert [line.name for line in table.state.report if "where" in line.args] == ["cultists", "no_supply"]


def test_a_ritual_needs_no_cultist_from_the_supply():
    assert Scene().supply_down_to(0).summon("graveyard", "yig").state.ending is None


def test_needing_a_fourth_shoggoth_loses():
    table = Scene().shoggoths("woods", "docks", "swamp").draw("evil_stirs", "arkham").tell("blank", "yig", "cafe")
    assert table.state.ending == "no_shoggoths"


@pytest.mark.parametrize(("left", "ending"), [(2, None), (1, "no_cards")])
def test_being_unable_to_draw_two_cards_loses(left, ending):
    table = Scene().do(c.SetEvilStirsLeft(count=0))
    for town in ["arkham"] * (11 - left) + ["dunwich", "innsmouth", "kingsport"] * 11:
        table.discarded(town)
    table.do(*(c.PutCard(card=relic, origin="deck", to="discard") for relic in table.state.unseen_relics[:4]))
    assert table.do(c.EndActions()).state.ending == ending
    light = Scene(mode="light").do(c.SetEvilStirsLeft(count=0), c.SetCardsLeft(count=left), c.Summon())
    assert light.state.ending == ending


def test_everyone_insane_loses():
    table = Scene().sanity(0).sanity(2, seat=1).do(c.ReportRoll(seat=1, face="psychosis"))
    assert table.state.ending == "all_insane"


def test_a_correction_reopens_a_game_that_ended_on_a_wrong_count():
    assert Scene().sanity(0).sanity(0, seat=1).sanity(1).state.ending is None
    table = Scene().supply_down_to(0).summon("cafe").cultists(graveyard=0).do(c.PlayOn())
    assert (table.state.ending, table.asked) == (None, "summoning_top")
