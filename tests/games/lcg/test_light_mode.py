import pytest

from companion.engine.match import STALE, Match
from companion.games.lcg.game import GAME
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.options import Setup
from tests.games.lcg.scene import ME, YOU, Scene, card


def light(**options):
    return Scene(mode="light", **options)


def begun_match():
    match = Match.begin(GAME, Setup(), 1)
    match.submit(c.Begin(), match.revision)
    return match, match.state.stories[0].id


def test_two_quick_taps_give_two_tokens_though_the_second_is_stale():
    match, story = begun_match()
    drawn_for = match.revision
    assert [match.submit(c.AddToken(story=story, side=ME), drawn_for) for _ in "12"] == [None, None]
    assert match.state.stories[0].tokens == (2, 0)
    assert match.submit(c.Resolve(story=story, attacker=ME), drawn_for) == STALE


def test_a_late_tap_reaches_neither_the_won_story_nor_its_replacement():
    table = light()
    late = c.AddToken(story=table.story().id, side=YOU)
    assert table.score(5).why_not(late) == "already_won"
    assert table.choose("decline").why_not(late) == "gone"


def test_a_token_can_be_taken_back_but_not_below_none():
    table = light().score(1)
    removal = c.RemoveToken(story=table.story().id, side=ME)
    assert (table.do(removal).tokens(), table.why_not(removal)) == ((0, 0), "no_token")


def test_the_calculator_asks_each_struggle_in_order_and_then_the_skill():
    table = light().resolve()
    for struggle in ("Terror", "Combat", "Arcane", "Investigation"):
        assert struggle in table.question
        table.choose("tie")
    assert table.asked == "skill"


def test_the_calculator_tells_losers_of_terror_and_combat_and_the_winner_of_arcane_what_to_do():
    report = light().resolve().choose("0", "1", "1").report
    assert all(told in report for told in ("Player 2 drives", "Player 1 wounds", "Player 2 may ready"))


@pytest.mark.parametrize(
    ("investigation", "skill", "tokens"),
    [("1", "unchallenged", (0, 3)), ("0", "success", (1, 1)), ("tie", "failure", (0, 0))],
)
def test_the_calculator_places_the_tokens_for_whoever_attacks(investigation, skill, tokens):
    assert light().resolve(attacker=YOU).choose("tie", "tie", "tie", investigation, skill).tokens() == tokens


def test_the_calculator_asks_no_skill_check_at_a_story_won_by_investigation():
    table = light().score(yours=4).resolve().choose("tie", "tie", "tie", "1", "decline")
    assert (table.won, table.asked) == ((0, 1), None)


def test_the_calculator_follows_struggles_that_the_table_has_told():
    table = light()
    table.do(c.SetStruggles(story=table.story().id, struggles=("investigation",) * 2)).resolve()
    assert table.choose("0", "0", "failure").tokens() == (2, 0)


def test_the_calculator_can_be_stopped():
    table = light().resolve().choose("tie", "stop")
    assert (table.asked, table.tokens()) == (None, (0, 0))


def test_a_table_that_deals_its_own_stories_names_one_only_for_its_effect():
    table = light(own_story_deck=True).score(3, at=1).score(5).choose("use", card("Nowhere to Hide"))
    assert (table.tokens(1), table.story().card) == ((0, 0), None)
    assert table.state.players[ME].won == (card("Nowhere to Hide"),)


def test_dropping_to_light_mode_keeps_the_score_and_forgets_the_rest():
    table = Scene().has_won(1, 2).score(3, 1).domains("agency").face(["Patsy"]).do(c.DropToLight())
    assert (table.won, table.tokens(), table.state.pieces, table.state.players[ME].domains) == ((1, 2), (3, 1), (), ())
    assert table.why_not(c.StartTurn()) == "full_only"
    assert table.score(2).won == (2, 2)


def test_dropping_to_light_mode_in_mid_resolution_goes_on_from_the_next_struggle():
    table = Scene().fight(["Strange Librarian"]).do(c.DropToLight())
    assert "Investigation" in table.question


def test_dropping_to_light_mode_keeps_a_won_storys_offer():
    table = Scene("Nowhere to Hide").score(2, at=1).score(5).do(c.DropToLight()).choose("use")
    assert (table.won, table.tokens(1)) == ((1, 0), (0, 0))
