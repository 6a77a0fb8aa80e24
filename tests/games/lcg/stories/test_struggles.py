import pytest

from companion.games.lcg.model import commands as c
from tests.games.lcg.scene import YOU, Scene

USUAL = ["terror", "combat", "arcane", "investigation"]


def test_the_four_struggles_come_in_order_and_then_the_skill_check():
    assert Scene().fight(["Patsy"]).counted == [*USUAL, "skill"]


def test_the_loser_of_terror_chooses_who_goes_insane_and_leaves_the_story():
    table = Scene().fight(["Forest Sister"], ["Mad Genius", "Ghost"])
    assert table.asked == "casualty.terror" and "Player 2" in table.question
    table.choose("Mad Genius")
    assert (table["Mad Genius"].insane, table["Mad Genius"].story, table["Ghost"].insane) == (True, None, False)
    assert table.tokens() == (1, 0)


def test_a_character_driven_insane_brings_no_icons_to_later_struggles():
    table = Scene().fight(["Ocean Crawlers"], ["Peeler"])
    assert (table.in_play(), table.tokens()) == (["Ocean Crawlers"], (2, 0))


@pytest.mark.parametrize("immune", ["Ocean Crawlers", "Arcane Initiate"], ids=["terror icon", "willpower"])
def test_an_immune_character_cannot_absorb_a_terror_loss(immune):
    table = Scene().fight(["Thing from the Stars"], [immune, "Ghost"])
    assert (table[immune].insane, table["Ghost"].insane) == (False, True)


def test_willpower_cannot_be_chosen_among_several():
    table = Scene().fight(["Forest Sister"], ["Arcane Initiate", "Ghost", "Patsy"])
    assert table.why_not(table.choice("Arcane Initiate")) == "willpower"


def test_losing_terror_does_nothing_if_everyone_is_immune():
    table = Scene().fight(["Thing from the Stars"], ["Ocean Crawlers", "Arcane Initiate"])
    assert [piece.insane for piece in table.state.pieces] == [False] * 3


def test_the_loser_of_combat_chooses_one_character_to_wound_whatever_the_margin():
    table = Scene().fight(["Patsy", "Mad Genius"], ["Hired Muscle"])
    assert table.asked == "casualty.combat" and "Player 1" in table.question
    assert (table.choose("Patsy").in_play(), table.discard()) == (["Mad Genius"], ["Patsy"])


def test_only_characters_at_the_story_suffer():
    table = Scene().yours("Ghost").fight(["Guardian Shoggoth"])
    assert (table["Ghost"].insane, table["Ghost"].wounds, table.discard(YOU)) == (False, 0, [])


def test_invulnerability_cannot_absorb_a_combat_loss():
    assert Scene().fight(["Triggerman"], ["Dagon", "Ghost"]).in_play(YOU) == ["Dagon"]


def test_a_lone_invulnerable_loser_takes_no_wound():
    assert Scene().fight(["Triggerman"], ["Dagon"])["Dagon"].wounds == 0


def test_a_wounded_survivor_still_counts_its_skill():
    table = Scene().fight(["Mi-Go Scout"], ["Military Advisor"])
    assert (table["Military Advisor"].wounds, table.tokens()) == (1, (0, 1))


def test_the_winner_of_arcane_may_ready_any_character_there_and_it_stays_committed():
    table = Scene().fight(["Strange Librarian", "Patsy"], ["Ghost"]).choose("Patsy")
    assert (table["Patsy"].exhausted, table["Strange Librarian"].exhausted) == (False, True)
    assert table.tokens() == (1, 0)


def test_the_winner_of_arcane_need_not_ready_anyone():
    assert Scene().fight(["Strange Librarian"]).choose("nobody")["Strange Librarian"].exhausted


def test_the_defender_scores_by_investigation():
    assert Scene().fight(["Mad Genius"], ["Laboratory Assistant"]).tokens() == (1, 1)


def test_the_defender_never_scores_by_skill():
    assert Scene().fight(["Patsy"], ["Mad Genius"]).tokens() == (0, 0)


def test_the_struggles_go_on_after_the_last_attacker_has_fallen():
    assert Scene().fight(["Patsy"], ["Mystic Bounty Hunter"]).tokens() == (0, 1)


def test_a_lone_attacker_can_take_three_tokens():
    assert Scene().fight(["Laboratory Assistant"]).tokens() == (3, 0)


def test_a_story_is_unchallenged_if_the_defenders_have_no_skill():
    table = Scene().yours("Ghost").adjust("Ghost", "skill", -1).fight(["Patsy"], ["Ghost"])
    assert (table["Ghost"].story, table.tokens()) == ("s1", (2, 0))


def test_an_attacker_with_no_skill_has_no_success_even_unopposed():
    assert Scene().fight(["Young Deep One"]).choose("nobody").tokens() == (0, 0)


def test_a_tie_does_nothing():
    table = Scene().fight(["Mi-Go Scout"], ["Mystic Bounty Hunter"])
    assert (len(table.state.pieces), table.tokens()) == (2, (0, 1))


def test_fast_wins_a_tied_struggle_for_either_side():
    assert Scene().fight(["Freelance Agent"], ["Mi-Go Scout"]).discard(YOU) == ["Mi-Go Scout"]
    assert Scene().fight(["Mi-Go Scout"], ["Freelance Agent"]).discard() == ["Mi-Go Scout"]


def test_fast_wins_tied_skill_but_no_struggle_tied_at_zero():
    table = Scene().mine("Patsy").adjust("Patsy", "fast").fight(["Patsy"], ["Ghost"])
    assert (table.tokens(), table["Ghost"].insane, table["Patsy"].exhausted) == ((1, 0), False, True)


def test_fast_does_not_win_skill_tied_at_zero():
    table = Scene().mine("Patsy").adjust("Patsy", "fast").adjust("Patsy", "skill", -1)
    assert table.fight(["Patsy"]).tokens() == (0, 0)


def test_a_fast_defender_scores_nothing_from_tied_skill():
    assert Scene().yours("Ghost").adjust("Ghost", "fast").fight(["Patsy"], ["Ghost"]).tokens() == (0, 0)


def test_equal_numbers_of_fast_characters_leave_the_tie():
    table = Scene().mine("Patsy").yours("Ghost").adjust("Patsy", "fast").adjust("Ghost", "fast")
    assert table.fight(["Patsy"], ["Ghost"]).tokens() == (0, 0)


def test_a_fast_character_that_has_left_the_story_breaks_no_tie():
    table = Scene().fight(["Freelance Agent", "Patsy"], ["Ocean Crawlers"]).choose("Freelance Agent")
    assert table.tokens() == (0, 0)


def test_negative_skill_takes_nothing_from_companions():
    table = Scene().mine("Patsy").adjust("Patsy", "skill", -3).fight(["Patsy", "Mad Genius"], ["Ghost"])
    assert table.tokens() == (1, 0)


def test_sleep_of_reason_makes_four_terror_struggles_before_combat():
    table = Scene().yours("Sleep of Reason").choose(0).fight(["Patsy"])
    assert table.counted == ["terror"] * 3 + [*USUAL, "skill"]


def test_each_boosted_terror_struggle_claims_another_character():
    table = Scene().mine("Sleep of Reason").choose(0).fight(["Ocean Crawlers"], ["Ghost", "Patsy"]).choose("Ghost")
    assert table["Ghost"].insane and table["Patsy"].insane


def test_boosters_are_not_icons():
    assert not Scene().mine("Sleep of Reason").choose(0).fight(["Patsy"], ["Ghost"])["Ghost"].insane


def test_boosters_follow_the_first_struggle_of_their_kind_and_touch_only_their_story():
    table = Scene().mine("Open for Inspection").choose(1)
    assert table.struggles(1) == ["terror", "combat", "arcane", "arcane"] + ["investigation"] * 3
    assert table.struggles(0) == USUAL


def test_a_committed_character_brings_its_booster():
    table = Scene().fight(["Relentless Stalker"], ["Ghost", "Patsy"]).choose("Ghost")
    assert table.discard(YOU) == ["Ghost", "Patsy"]


def test_removing_one_terror_struggle_from_sleep_of_reason_leaves_three():
    table = Scene().mine("Sleep of Reason").choose(0)
    assert table.do(c.AdjustStory(story=table.story().id, what="terror", amount=-1)).struggles().count("terror") == 3


def test_an_unhurried_game_lets_a_disrupt_change_the_next_struggle():
    table = Scene(unhurried=True).fight(["Patsy"], ["Ghost"]).choose("count")
    assert table.asked == "pause" and "Combat" in table.question
    assert table.adjust("Ghost", "combat").choose("count", "Patsy").discard() == ["Patsy"]
