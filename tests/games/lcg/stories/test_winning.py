import pytest

from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import PRINTED
from tests.games.lcg.scene import CONSPIRACY, ME, STORIES, YOU, Scene, card


def conspiring(title=CONSPIRACY, **options):
    return Scene(**options).do(c.AddConspiracy(side=ME, card=card(title)))


@pytest.mark.parametrize("mode", ["light", "full"])
def test_the_fifth_token_wins_a_story_and_a_new_one_takes_its_place_with_no_tokens(mode):
    table = Scene(mode=mode).score(1, 2, at=1).score(4, 4)
    assert table.won == (0, 0)
    assert table.score(yours=1).asked == "effect" and "Player 2" in table.question
    table.choose("decline")
    assert (table.won, table.tokens(0), table.tokens(1), len(table.state.stories)) == ((0, 1), (0, 0), (1, 2), 3)
    assert table.story().card not in map(card, STORIES[:3])


def test_a_fifth_token_from_investigation_ends_the_story_before_the_skill_check():
    table = Scene().score(4).fight(["Laboratory Assistant"], ["Mad Genius"])
    assert table.counted[-1] == "investigation"
    assert [piece.story for piece in table.state.pieces] == [None, None]
    assert (table.choose("decline").won, table.tokens(), table.state.phase) == ((1, 0), (0, 0), "respond")


def test_the_defender_can_win_a_story_before_the_attacker_succeeds():
    assert Scene().score(4, 4).fight(["Mad Genius"], ["Laboratory Assistant"]).won == (0, 1)


def test_a_spare_unchallenged_token_does_not_pass_to_the_next_story():
    assert Scene().score(4).fight(["Patsy"]).choose("decline").tokens() == (0, 0)


def test_a_won_story_is_settled_before_the_next_resolves():
    table = Scene().score(4).mine("Patsy", "Ghost")
    table.do(table.committing(ME, {"Patsy": 0, "Ghost": 1})).defend().resolve(0)
    assert table.why_not(table.resolving(1)) == "answer_first"
    assert table.choose("decline").resolve(1).tokens(1) == (2, 0)


@pytest.mark.parametrize("mode", ["light", "full"])
def test_the_third_story_ends_the_game_with_no_effect_and_no_response(mode):
    table = Scene(mode=mode).has_won(2, 2).score(5)
    assert (table.state.winner, table.asked) == (ME, None)
    assert table.why_not_play("Political Demonstration", None, trigger="response") == "game_over"


@pytest.mark.parametrize(("first", "won"), [(ME, (1, 0)), (YOU, (0, 1))])
def test_if_both_would_win_a_story_at_once_the_active_player_takes_it(first, won):
    table = Scene(first=first).score(4, 4)
    assert table.do(c.PlaceTokens(changes={table.story().id: (1, 1)})).won == won


@pytest.mark.parametrize(("chosen", "winner"), [(0, ME), (1, YOU)])
def test_the_active_player_orders_stories_won_at_once(chosen, winner):
    table = Scene().has_won(2, 2).score(4).score(0, 4, at=1)
    table.do(c.PlaceTokens(changes={table.story(0).id: (1, 0), table.story(1).id: (0, 1)}))
    assert "Player 1" in table.question
    assert table.choose(chosen).state.winner == winner


def test_stories_won_at_once_are_each_settled_in_turn():
    table = Scene().score(4).score(4, at=1)
    table.do(c.PlaceTokens(changes={table.story(at).id: (1, 0) for at in (0, 1)})).choose(1, "decline", "decline")
    assert table.state.players[ME].won == (card(STORIES[1]), card(STORIES[0]))


def test_a_conspiracy_is_paid_for_in_ones_own_operations_phase_and_is_a_fourth_story():
    table = Scene().domains("agency").domains("hastur", side=YOU)
    assert table.why_not_play(CONSPIRACY, side=YOU) == "not_your_turn"
    table.play(CONSPIRACY).fight(["Patsy"], at=3)
    assert (table.domain().drained, table.tokens(3)) == (True, (2, 0))


@pytest.mark.parametrize("mode", ["light", "full"])
def test_each_player_may_have_one_conspiracy_in_play_even_of_the_same_title(mode):
    table = conspiring(mode=mode)
    reasons = [table.why_not(c.AddConspiracy(side=side, card=card(CONSPIRACY))) for side in (ME, YOU)]
    assert reasons == ["second_conspiracy", None]


@pytest.mark.parametrize("mode", ["light", "full"])
def test_either_player_can_win_a_conspiracy_which_counts_and_is_not_replaced(mode):
    table = conspiring(mode=mode).score(yours=5, at=3).choose("decline")
    assert (table.won, len(table.state.stories)) == ((0, 1), 3)
    assert table.why_not(c.AddConspiracy(side=ME, card=card(CONSPIRACY))) is None


def test_a_conspiracy_can_be_the_third_story():
    assert conspiring().has_won(2).score(5, at=3).state.winner == ME


def test_a_conspiracy_that_leaves_play_unwon_is_discarded_with_its_tokens():
    table = conspiring().score(2, 3, at=3)
    table.do(c.RemoveStory(story=table.story(3).id))
    assert (table.discard(), table.won) == ([CONSPIRACY], (0, 0))
    assert [story.tokens for story in table.state.stories] == [(0, 0)] * 3


def test_a_conspiracy_has_its_own_order_of_struggles():
    assert conspiring("Shadow War").fight(["Patsy"], at=3).counted == ["combat"] * 3 + ["investigation", "skill"]


def test_a_booster_of_a_kind_that_a_conspiracy_lacks_comes_in_the_usual_order():
    table = conspiring("Shadow War").mine("Open for Inspection").choose(3)
    assert table.struggles(3) == ["combat"] * 3 + ["arcane"] + ["investigation"] * 3


def test_the_two_conspiracies_with_unknown_struggles_are_asked_about():
    unknown = [found.id for found in PRINTED.values() if found.type == "conspiracy" and found.struggles is None]
    assert len(unknown) == 2
    for found in unknown:
        assert conspiring(found).choose("arcane", "combat", "done").struggles(3) == ["arcane", "combat"]
