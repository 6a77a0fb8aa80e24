import pytest

from companion.games.lcg.model import commands as c
from tests.games.lcg.scene import ME, YOU, Scene


def two_each():
    return Scene().mine("Patsy", "Mad Genius").yours("Ghost", "Peeler")


def test_the_attacker_commits_to_several_stories_at_once_and_exhausts_those_who_go():
    table = two_each().mine("Hard Case")
    table.do(table.committing(ME, {"Patsy": 0, "Mad Genius": 1}))
    found = [(table[title].story, table[title].exhausted) for title in ("Patsy", "Mad Genius", "Hard Case")]
    assert found == [(table.story(0).id, True), (table.story(1).id, True), (None, False)]


def test_the_attacker_commits_only_once():
    table = two_each().attack("Patsy")
    assert table.why_not(table.committing(ME, {"Mad Genius": 1})) == "commit_once"


@pytest.mark.parametrize(("effect", "reason"), [("exhaust", "exhausted"), ("madden", "insane")])
def test_only_ready_characters_commit(effect, reason):
    table = two_each().affect("Patsy", effect)
    assert table.why_not(table.committing(ME, {"Patsy": 0})) == reason


def test_neither_a_support_nor_the_opponents_character_can_be_committed():
    table = two_each().mine("Cathouse")
    assert table.why_not(table.committing(ME, {"Cathouse": 0})) == "not_character"
    assert table.why_not(table.committing(ME, {"Ghost": 0})) == "not_yours"


def test_a_character_may_commit_in_the_turn_in_which_it_was_played():
    assert Scene().domains("syndicate").play("Patsy").attack("Patsy")["Patsy"].story == "s1"


def test_the_defender_commits_only_where_the_attacker_has():
    table = two_each().attack("Patsy", at=1)
    reasons = [table.why_not(table.committing(YOU, {"Ghost": at})) for at in range(3)]
    assert reasons == ["not_attacked", None, "not_attacked"]


def test_the_defender_commits_once_and_after_the_attacker():
    table = two_each()
    assert table.why_not(table.committing(YOU, {"Ghost": 0})) == "defend_later"
    assert table.attack("Patsy").defend("Ghost").why_not(table.committing(YOU, {"Peeler": 0})) == "defend_later"


def test_committing_nobody_ends_the_story_phase():
    assert two_each().attack().state.phase == "end"


def test_last_turns_attacker_is_too_tired_to_defend():
    table = two_each().fight(["Patsy"]).next_turn().attack("Ghost")
    assert table.why_not(table.committing(ME, {"Patsy": 0})) == "exhausted"


def test_the_attacker_resolves_each_attacked_story_once_in_any_order():
    table = two_each()
    table.do(table.committing(ME, {"Patsy": 0, "Mad Genius": 2})).defend().resolve(2)
    assert [table.why_not(table.resolving(at)) for at in range(3)] == [None, "not_attacked", "resolved"]
    assert table.why_not(c.StartTurn()) == "unresolved"
    assert table.resolve(0).why_not(c.StartTurn()) is None


def test_characters_stay_committed_until_the_story_phase_ends_and_stay_exhausted():
    table = Scene().fight(["Mad Genius"], ["Ghost"])
    assert table["Mad Genius"].story == table["Ghost"].story == "s1"
    assert [(piece.story, piece.exhausted) for piece in table.next_phase().state.pieces] == [(None, True)] * 2


def test_card_text_commits_a_character_without_exhausting_it():
    table = two_each().face(["Patsy"], ["Ghost"])
    table.do(c.Send(piece=table["Mad Genius"].id, story=table.story().id)).resolve()
    assert (table.tokens(), table["Mad Genius"].exhausted) == ((1, 0), False)


def test_a_story_that_has_lost_its_attackers_does_not_resolve():
    table = Scene().face(["Patsy"], ["Laboratory Assistant"]).affect("Patsy", "destroy")
    assert (table.why_not(table.resolving()), table.why_not(c.StartTurn())) == ("not_attacked", None)


def test_no_story_resolves_before_the_defender_has_had_the_chance_to_commit():
    table = Scene().mine("Patsy").attack("Patsy")
    assert table.why_not(table.resolving()) == "defender_first"
