import pytest

from companion.engine.commands import Choose
from companion.games.reign.game import GAME
from companion.games.reign.model import commands as c
from tests.games.reign.scene import Scene


@pytest.mark.parametrize(("place", "reason"), [("train_station", "not_at_gate"), ("park", "clues")])
def test_an_overruled_seal_pays_what_there_is(place, reason):
    table = Scene().at(place).holding("arkham", "arkham", "dunwich").overrule(reason, c.SealGate(town="arkham"))
    assert (table.state.sealed, table.me.hand, table.actions) == (("arkham",), ("dunwich",), 4)


def test_an_overruled_walk_goes_the_whole_way():
    route = ("cafe", "church", "farmstead", "swamp", "great_hall", "market")
    table = Scene("detective").overrule("actions", c.Walk(route=route))
    assert (table.me.place, table.actions) == ("market", 0)


def test_an_overruled_hand_limit_lets_play_go_on():
    table = Scene().holding(*["arkham"] * 7).draw("dunwich", "dunwich").overrule("hand_limit", Choose(option="keep"))
    assert (len(table.me.hand), table.why_not(c.Summon())) == (9, None)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (c.Trade(giver=0, taker=1, card="arkham"), "not_held"),
        (c.DefeatCultist(), "cultist"),
        (c.PlayRelic(seat=0, relic="silver_key"), "not_held"),
    ],
)
def test_what_is_not_there_cannot_be_overruled(command, reason):
    assert (Scene().why_not(command), Scene().can_overrule(command)) == (reason, False)


def test_a_short_seal_is_explained_with_this_games_numbers():
    table = Scene().awake("yig").at("park").holding("arkham", "arkham", "arkham", "dunwich")
    refusal = GAME.refusal(table.state, c.SealGate(town="arkham", extra="dunwich"))
    assert [(check.have, check.need) for check in refusal.checks] == [(3, 5), (1, 1)]
    assert (refusal.reason.name, refusal.reason.rules) == ("clues", ("reign.seal_gate", "reign.yig"))


def test_a_corrected_icon_decides_whether_shoggoths_move():
    table = Scene(shoggoth_icons=("hospital",)).shoggoths("market").summon("docks")
    assert table.state.shoggoths == ("market",)
    assert table.tell("hospital").state.shoggoths == ("wharf",)


def test_corrected_levels_decide_how_many_cards_are_revealed():
    assert Scene(levels=(2, 3, 3, 3, 4, 4, 4)).awake("yig").summon("cafe", "church").asked == "summoning_top"


def test_a_correction_leaves_the_last_instructions_on_screen():
    table = Scene().summon("cafe", "church")
    assert table.state.report == table.sanity(3).state.report != ()


def test_evil_stirs_is_not_recounted_while_cards_are_coming_off_the_deck():
    assert Scene().play("book_of_shadow").tell("evil_stirs").why_not(c.SetEvilStirsLeft(count=4)) == "waiting"


def test_azathoths_defeat_stands_until_the_cultists_are_corrected():
    table = Scene().supply_down_to(0).wake("azathoth").sanity(0).sanity(0, seat=1).sanity(1)
    assert (table.state.ending, table.why_not(c.PlayOn())) == ("no_cultists", "play_on")


def test_a_name_that_could_not_be_saved_is_not_a_command():
    with pytest.raises(ValueError, match="unicode"):
        c.Rename(seat=0, name="a\ud83d")
