import pytest

from companion.games.descent.heroes.treasure import treasures_left
from companion.games.descent.model import commands as c
from companion.games.descent.model.options import Options
from companion.table.library import Library
from tests.games.descent.scene import Scene


def test_an_overruled_card_pays_what_threat_there_is():
    table = Scene().hand("doom").with_threat(5).overlords_turn().do(c.PlayCard(card="doom"), overrule="threat")
    assert (table.threat, table.overlord.powers) == (0, ("doom/1",))


def test_an_overruled_purchase_pays_what_coins_there_are():
    table = Scene().set(coins=50).in_town().turn("run").do(c.Buy(hero="h0", item="axe"), overrule="coins")
    assert (table.me.coins, table.equipped) == (0, ["axe"])


def test_an_overruled_third_attack_lands():
    table = Scene().facing("giant").turn().hit(6).hit(6)
    assert table.do(table.attack_on(), overrule="attacks").deal(6)["m1"].wounds == 3


def test_an_overruled_move_spends_what_there_is():
    table = Scene().turn("advance").do(c.Move(points=20), overrule="points")
    assert (table.points, table.fatigue) == (0, 0)


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (c.Activate(monster="m1"), "no_figure"),
        (c.Drop(hero="h0", slot=0), "no_figure"),
        (c.Roll(), "no_attack"),
        (c.Discard(card="aim"), "not_in_hand"),
        (c.EndTurn(), "no_turn"),
    ],
)
def test_what_is_not_there_cannot_be_overruled(command, refusal):
    assert Scene().refusal(command, refusal).overrulable is False


def test_a_short_purse_is_explained_with_this_games_numbers():
    refusal = Scene().in_town().turn("run").refusal(c.Train(hero="h0", trait="melee"), "coins")
    assert [(check.have, check.need) for check in refusal.checks] == [(300, 500)]


def test_corrected_wounds_set_off_no_rule():
    table = Scene("mordrog").ordered("guard").set(fatigue_spent=2, wounds=5)
    assert (table.me.order, table.me.fatigue_spent) == ("guard", 2)


def test_a_monster_taken_off_by_a_correction_pays_no_bounty_and_takes_its_attack_along():
    table = Scene().facing("master beastman").turn().attack().do(c.RemoveMonster(monster="m1"))
    assert (table.me.coins, table.state.attack, table.board) == (300, None, [])


def test_a_misread_die_is_turned():
    assert Scene().facing("ogre").turn().attack().roll("X").do(c.SetFace(die=0, face=0)).result.damage == 4


def test_a_treasure_held_by_mistake_goes_back_to_its_deck():
    table = Scene().has("bane")
    assert "bane/1" not in treasures_left(table.state, "copper")
    assert "bane/1" in treasures_left(table.do(c.SetHolding(hero="h0", card="bane", holds=False)).state, "copper")


def test_the_end_of_the_game_follows_corrected_conquest():
    table = Scene().do(c.SetCounter(counter="conquest", value=0))
    assert table.state.ending == "no_conquest"
    assert table.do(c.SetCounter(counter="conquest", value=2)).state.ending is None


def test_the_table_can_play_on_after_a_defeat():
    table = Scene(conquest=2).do(c.HeroDies(hero="h0"), c.PlayOn())
    assert (table.state.ending, table.state.conquest) == (None, 1)


def test_a_correction_leaves_the_instructions_and_the_overlords_chance_to_answer():
    table = Scene().turn("run").do(c.UseDoor())
    report = table.report
    assert (table.set(coins=25).report, table.why_not_play("paralyzing_gas")) == (report, None)


def test_corrections_options_and_overrulings_survive_a_save(library, tmp_path):
    table = Scene().open_in(library)
    for command in (
        c.SetCounter(counter="threat", value=9),
        c.SetValue(figure="h1", what="poison", value=2),
        c.SetOptions(options=Options(printed_rules=True, threat_on_hits_only=True)),
        c.StartOverlordTurn(),
    ):
        assert table.submit(command, table.match.revision, overrule=True) is None
    reopened = Library(tmp_path / "data").open(table.id)
    state = reopened.view()
    assert (state.overlord.threat, state.hero("h1").poison) == (11, 2)
    assert (state.options.printed_rules, state.options.threat_on_hits_only) == (True, True)
    assert [entry.overruled and entry.overruled.name for entry in reopened.entries()] == ["heroes_to_act"] + [None] * 4
