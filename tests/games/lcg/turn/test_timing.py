import pytest

from companion.games.lcg.model import commands as c
from companion.games.lcg.turn import timing
from companion.i18n import translator
from tests.games.lcg.scene import ME, YOU, Scene

ALL = ["action", "response", "forced_response", "disrupt"]
INTERRUPTIONS = ["forced_response", "disrupt"]


def allowed(table):
    return [trigger for trigger in ALL if timing.ruling(table.state, trigger)[0]]


def terms(table, trigger):
    return translator("en").text(timing.ruling(table.state, trigger)[1])


def between_two_stories():
    table = Scene().mine("Patsy", "Ghost")
    return table.do(table.committing(ME, {"Patsy": 0, "Ghost": 1})).defend().resolve(0)


def test_the_booklets_shotgun_blast_is_cancelled_by_power_drain_and_stays_paid():
    table = Scene().domains("hastur hastur agency agency", "hastur hastur")
    table.domains("agency cthulhu cthulhu", side=YOU).play("Byakhee Servant")
    table.play("Shotgun Blast", side=YOU, x=3).play("Power Drain", 1, trigger="disrupt")
    assert (table.in_play(), table.discard(ME), table.discard(YOU)) == (
        ["Byakhee Servant"],
        ["Power Drain"],
        ["Shotgun Blast"],
    )
    assert table.domain(0).drained and table.domain(1).drained and table.domain(0, YOU).drained


def test_actions_come_before_and_after_each_side_commits():
    table = Scene().mine("Patsy")
    assert [allowed(table.next_phase()), allowed(table.attack("Patsy")), allowed(table.defend())] == [ALL] * 3


def test_only_disrupts_and_forced_responses_come_between_struggles_and_before_the_skill_check():
    table = Scene(unhurried=True).fight(["Patsy"])
    for _ in range(5):
        assert allowed(table) == INTERRUPTIONS
        table.choose("count")
    assert allowed(table) == ALL


def test_only_disrupts_and_forced_responses_come_between_stories():
    table = between_two_stories()
    assert allowed(table) == INTERRUPTIONS
    assert "Responses to the struggles" in terms(table.resolve(1), "response")


@pytest.mark.parametrize(("trigger", "reason"), [("action", "timing.resolving"), ("disrupt", None)])
def test_events_and_abilities_obey_the_timing_while_stories_resolve(trigger, reason):
    table = between_two_stories().domains("hastur hastur", side=YOU)
    assert table.why_not_play("Power Drain", side=YOU, trigger=trigger) == reason
    assert table.why_not(c.PayAbility(side=YOU, domain=0, cost=1, trigger=trigger)) == reason


def test_no_action_interrupts_the_refresh():
    table = Scene().yours("Patsy", "Ghost").affect("Patsy", "madden").affect("Ghost", "madden").next_turn()
    assert allowed(table) == INTERRUPTIONS


def test_nothing_is_played_before_the_game_or_after_it():
    assert allowed(Scene(begun=False)) == allowed(Scene().has_won(3)) == []


def test_the_active_player_has_the_first_action():
    assert "Player 2 has the first chance" in terms(Scene().next_turn(), "action")


def test_a_response_waits_for_its_trigger_and_comes_once_per_trigger_per_card():
    said = terms(Scene(), "response")
    assert "trigger has fully resolved" in said and "once per trigger for each card" in said


def test_a_forced_response_comes_before_any_response():
    assert "before any Response" in terms(Scene(), "forced_response")
