import pytest

from companion.games.descent.game import GAME
from companion.games.descent.model import commands as c
from tests.games.descent.scene import Scene, newcomer


def light(*heroes, **options):
    return Scene(*heroes, mode="light", **options)


def test_a_round_is_two_taps():
    table = light().do(c.StartOverlordTurn(), c.EndRound())
    assert (table.state.round, table.state.phase, table.threat, len(table.held)) == (2, "heroes", 2, 2)


@pytest.mark.parametrize(
    ("report", "change"),
    [
        (c.ActivateGlyph(), 3),
        (c.ChangeConquest(cause="chest", change=2), 2),
        (c.ChangeConquest(cause="quest", change=-1), -1),
        (c.HeroDies(hero="h0"), -4),
        (c.HeroDies(hero="h1"), -2),
    ],
)
def test_conquest_follows_what_the_table_reports(report, change):
    assert light("mordrog", "mad_carthos").do(report).state.conquest == 20 + change


def test_a_death_reminds_the_table_of_the_town_and_the_coins():
    report = light().do(c.HeroDies(hero="h0")).report
    assert "to town" in report
    assert "Half their coins" in report


def test_curses_and_pairs_of_surges_give_threat():
    assert light("mordrog", "ispher", "lyssa").do(c.Curse(), c.RolledSurges()).threat == 4


def test_the_quest_is_won_or_lost():
    assert GAME.outcome(light().do(c.CompleteQuest()).state).won is True
    assert GAME.outcome(light(conquest=2).do(c.HeroDies(hero="h0")).state).won is False


def test_a_round_limit_ends_the_quest_after_that_round():
    table = light(round_limit=2).next_round()
    assert (table.state.ending, table.next_round().state.ending) == (None, "out_of_time")


def test_a_threat_modifier_changes_each_turns_threat():
    assert [light(threat_modifier=n).do(c.StartOverlordTurn()).threat for n in (1, -1, -5)] == [3, 1, 0]


def test_a_spawn_card_says_what_to_place():
    table = light().overlords_turn().play("skeleton_patrol")
    assert "Skeleton × 2, Master Skeleton × 1" in table.report
    assert (table.board, table.why_not_play("razorwing_flock")) == ([], "once.spawn")


def test_a_trap_is_an_instruction_with_trapmaster_counted():
    table = light().powers("trapmaster").play("explosive_door")
    assert (table.asked, table.me.wounds) == (None, 0)
    assert "Wounds: 6" in table.report
    assert "No second card" in table.report


@pytest.mark.parametrize(
    ("card", "with_heroes", "with_overlord"),
    [("spiked_pit", None, "trigger"), ("rage", "trigger", None), ("aim", "trigger", None), ("dodge", None, None)],
)
def test_only_the_phase_is_checked(card, with_heroes, with_overlord):
    assert (light().why_not_play(card), light().overlords_turn().why_not_play(card)) == (with_heroes, with_overlord)


def test_a_mimic_can_rage_in_the_heroes_phase():
    assert light().play("mimic").why_not_play("rage") is None


def test_a_new_area_brings_reminders_of_the_powers_in_play():
    report = light().powers("brilliant_commander", "hordes_of_the_things").do(c.RevealArea()).report
    assert "add 2 normal monsters" in report
    assert "swap 1 normal monster" in report


def test_spiritspeaker_mok_counts_in_light_mode_too():
    assert light("spiritspeaker_mok").hand("dodge").with_threat(2).why_not(c.PlayCard(card="dodge")) == "threat"


@pytest.mark.parametrize("command", [c.StartTurn(hero="h0"), c.AddMonster(newcomer=newcomer("ogre")), c.FindCoins()])
def test_heroes_and_monsters_are_not_tracked(command):
    assert light().why_not(command) == "full_only"


def test_a_full_game_drops_to_light_in_the_middle_of_an_attack():
    table = Scene().has("cautious").hand("aim").with_threat(4).facing("ogre").turn().attack().do(c.Roll())
    table.do(c.DropToLight())
    assert (table.asked, table.board, table.held, table.state.conquest) == (None, [], ["aim"], 20)
    assert table.do(c.StartOverlordTurn()).threat == 5
