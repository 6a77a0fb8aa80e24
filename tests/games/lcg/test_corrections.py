import pytest
from pydantic import ValidationError

from companion.games.lcg.game import GAME
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import PRINTED, Card
from companion.games.lcg.model.options import Entrant
from tests.games.lcg.scene import ME, STORIES, YOU, Scene, card


def test_an_overruled_payment_drains_what_there_is():
    table = Scene().domains("agency")
    table.overrule("too_few", table.playing("Bag Man"))
    assert (table.in_play(), table.domain().drained) == (["Bag Man"], True)


def test_a_card_can_outrank_the_first_turns_penalty():
    table = Scene().mine("Patsy").do(c.SetMoment(active=ME, turn=1, phase="operations"))
    assert table.overrule("first_turn", table.committing(ME, {"Patsy": 0})).defend().resolve().tokens() == (2, 0)


def test_an_overruled_choice_can_drive_willpower_insane():
    table = Scene().fight(["Forest Sister"], ["Arcane Initiate", "Ghost", "Patsy"])
    assert table.overrule("willpower", table.choice("Arcane Initiate"))["Arcane Initiate"].insane


def test_a_table_that_keeps_heroic_with_villainous_is_not_asked_again():
    table = Scene().mine("Steve Clarney").overrule("rivals", c.PutIntoPlay(side=ME, card=card("Dagon")))
    table.overrule("mixed", table.choice("keep")).next_turn()
    assert (table.asked, table.in_play()) == (None, ["Steve Clarney", "Dagon"])


def test_what_is_impossible_cannot_be_overruled():
    table = Scene().mine("Patsy").affect("Patsy", "madden")
    attack = table.committing(ME, {"Patsy": 0})
    assert (table.why_not(attack), table.can_overrule(attack)) == ("insane", False)


def test_a_change_during_a_question_leaves_no_stale_choice():
    table = Scene().fight(["Forest Sister"], ["Ghost", "Patsy"]).affect("Ghost", "withdraw")
    assert (table.asked, table["Patsy"].insane) == (None, True)


def test_correcting_the_stories_won_ends_the_game_or_reopens_it():
    table = Scene().has_won(0, 3)
    assert table.state.winner == YOU
    assert table.has_won(0, 2).state.winner is None


def test_the_table_can_play_on_after_the_end():
    table = Scene().has_won(2).score(5).do(c.PlayOn()).choose("decline")
    assert (table.state.ending, table.tokens()) == (None, (0, 0))


def test_a_story_can_be_renamed_but_not_to_one_that_is_in_play():
    table = Scene()
    story = table.story().id
    assert table.why_not(c.NameStory(story=story, card=card(STORIES[1]))) == "story_twice"
    assert table.do(c.NameStory(story=story, card=card("Dreamwalkers"))).story().card == card("Dreamwalkers")


def test_correcting_the_moment_draws_nothing_and_ends_the_commitments():
    table = Scene().face(["Patsy"])
    decks = table.decks
    table.do(c.SetMoment(active=YOU, turn=4, phase="operations"))
    assert (table.state.active, table.decks, table["Patsy"].story) == (YOU, decks, None)


def test_a_corrected_card_counts_at_once_and_can_be_reset():
    table = Scene().mine("Patsy").do(c.SetCard(card=PRINTED[card("Patsy")].replace(skill=4)))
    assert table.value("Patsy", "skill") == 4
    assert table.do(c.ResetCard(card=card("Patsy"))).value("Patsy", "skill") == 1


def test_a_typed_in_card_plays_like_a_printed_one():
    own = Card(id="own-1", title="Proxy", type="character", cost=1, skill=1, icons={"investigation": 1})
    table = Scene().do(c.SetCard(card=own)).domains("agency").play("own-1").fight(["own-1"])
    assert (table.tokens(), table.why_not(c.ResetCard(card="own-1"))) == ((3, 0), "card_in_use")


def test_dropping_to_light_mode_still_tells_the_loser_of_terror_to_choose():
    table = Scene().fight(["Forest Sister"], ["Ghost", "Patsy"]).do(c.DropToLight())
    assert "Player 2 drives one of their characters there insane" in table.report
    assert (table.asked, table.question.partition(":")[0]) == ("struggle", "Combat")


@pytest.mark.parametrize("enter", [lambda name: Entrant(name=name), lambda name: c.Rename(side=0, name=name)])
def test_a_players_name_has_a_limit(enter):
    assert enter("n" * 100).name == "n" * 100
    with pytest.raises(ValidationError, match="at most 100"):
        enter("n" * 101)


def test_a_cards_title_has_a_limit_when_entered():
    refusal = GAME.refusal(Scene().state, c.SetCard(card=Card(id="own-1", title="n" * 101, type="event")))
    assert refusal.reason.key == "lcg.no.long_title"
