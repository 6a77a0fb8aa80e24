import pytest

from companion.games.lcg.model import commands as c
from companion.games.lcg.stories import success
from tests.games.lcg.scene import CONSPIRACY, ME, YOU, Scene, card, resources

both_modes = pytest.mark.parametrize("mode", ["light", "full"])


def use(table):
    return table.score(5).choose("use")


@both_modes
def test_nowhere_to_hide_wipes_every_story_and_conspiracy(mode):
    table = Scene("Nowhere to Hide", mode).do(c.AddConspiracy(side=YOU, card=card(CONSPIRACY)))
    use(table.score(2, 4, at=1).score(1, 3, at=3))
    assert [story.tokens for story in table.state.stories] == [(0, 0)] * 4


@both_modes
def test_the_winner_may_decline_the_effect(mode):
    assert Scene("Nowhere to Hide", mode).score(2, 4, at=1).score(5).choose("decline").tokens(1) == (2, 4)


def test_the_shadow_out_of_time_leaves_the_trade_of_hand_cards_to_the_table():
    table = use(Scene("The Shadow out of Time").discarded("Patsy"))
    assert table.discard() == ["Patsy"] and "correct that discard pile" in table.report


def test_opening_night_returns_both_players_discarded_characters_insane():
    table = use(Scene("Opening Night").discarded("Patsy", "Shotgun").discarded("Ghost", side=YOU))
    assert (table.in_play(ME), table.in_play(YOU), table.discard()) == (["Patsy"], ["Ghost"], ["Shotgun"])
    assert table["Patsy"].insane and table["Ghost"].insane


def test_opening_night_returns_no_second_copy_of_a_unique_character():
    table = use(Scene("Opening Night").mine("Paul Lemond").discarded("Paul Lemond"))
    assert (table.in_play(), table.discard()) == (["Paul Lemond"], ["Paul Lemond"])


def test_ancient_apocrypha_gives_each_a_domain_of_their_discarded_characters():
    table = Scene("Ancient Apocrypha").discarded("Patsy", "Shotgun", "Local Sheriff")
    mine, yours = table.decks
    use(table)
    assert (table.domain(3).resources, table.domain(3, YOU).resources) == (resources("syndicate agency*"), ())
    assert (table.discard(), table.decks) == (["Shotgun"], (mine - 1, yours - 1))


def test_the_call_of_cthulhu_takes_a_card_from_each_deck():
    table = Scene("The Call of Cthulhu").do(c.SetDeck(side=ME, count=9), c.SetDeck(side=YOU, count=1))
    assert use(table).decks == (8, 0)
    assert table.choose("empty").state.winner == ME


@pytest.mark.parametrize(
    ("story", "mine", "yours"),
    [
        ("Through the Gates", ["Mad Genius", "Cathouse"], ["Young Deep One", "Disciple of the Gate"]),
        ("Rotting Away", ["Mi-Go Scout", "Cathouse"], ["Dagon"]),
    ],
)
def test_through_the_gates_and_rotting_away_sacrifice_by_printed_skill(story, mine, yours):
    table = Scene(story).mine("Mad Genius", "Mi-Go Scout", "Cathouse")
    table.yours("Young Deep One", "Dagon", "Disciple of the Gate")
    use(table.adjust("Mad Genius", "skill", 3).adjust("Mi-Go Scout", "skill", -3))
    assert (table.in_play(ME), table.in_play(YOU)) == (mine, yours)


def test_rotting_away_spares_an_insane_character_which_shows_no_printed_skill():
    assert use(Scene("Rotting Away").mine("Patsy").affect("Patsy", "madden")).in_play() == ["Patsy"]


def test_a_story_whose_attackers_an_effect_has_removed_does_not_hold_up_the_turn():
    table = Scene("Rotting Away").score(4).mine("Mi-Go Scout", "Patsy")
    table.do(table.committing(ME, {"Mi-Go Scout": 0, "Patsy": 1})).defend().resolve().choose("use")
    assert (table.tokens(1), table.why_not(c.StartTurn())) == ((0, 0), None)


def test_frozen_in_time_costs_two_cards_for_each_resource_kept_on_any_domain():
    table = Scene("Frozen in Time").domains("agency agency agency", "agency hastur", "agency")
    mine, yours = table.domains("hastur", side=YOU).decks
    use(table).choose("0:0", "1:1", "none", "none")
    assert [len(domain.resources) for domain in table.state.players[ME].domains] == [2, 1, 1]
    assert table.decks == (mine - 8, yours - 2)


@both_modes
def test_dreamwalkers_returns_one_other_won_story_of_each_player(mode):
    table = Scene("Dreamwalkers", mode)
    returned = {table.story(1).card, table.story(2).card}
    table.score(5, at=1).choose("decline").score(yours=5, at=2).choose("decline")
    use(table)
    assert [player.won for player in table.state.players] == [(card("Dreamwalkers"),), ()]
    assert returned <= {*success.deck(table.state), table.story().card}


@pytest.mark.parametrize("won", [(0, 0), (1, 0), (0, 2)])
def test_dreamwalkers_needs_another_won_story_on_both_sides(won):
    table = Scene("Dreamwalkers").has_won(*won).score(5)
    assert table.why_not(table.choice("use")) == "dreamwalkers"


@both_modes
def test_the_other_path_lets_each_add_a_token_where_they_have_at_most_two(mode):
    table = use(Scene("The Other Path", mode).score(2, 3, at=1).score(3, 0, at=2))
    assert table.why_not(table.choice(2)) == "option"
    assert table.choose(1).why_not(table.choice(1)) == "option"
    assert (table.choose(2).tokens(1), table.tokens(2)) == ((3, 3), (3, 1))


def test_the_other_paths_token_is_optional():
    table = use(Scene("The Other Path")).choose("none", "none")
    assert [story.tokens for story in table.state.stories] == [(0, 0)] * 3


@pytest.mark.parametrize(
    ("story", "words"),
    [
        ("The Shadow out of Time", "trade cards"),
        ("Opening Night", "insane"),
        ("Ancient Apocrypha", "gains a domain"),
        ("The Call of Cthulhu", "any one card"),
        ("Through the Gates", "3 or more"),
        ("Rotting Away", "2 or less"),
        ("Frozen in Time", "discards 2 cards"),
    ],
)
def test_light_mode_tells_the_table_an_effect_on_what_it_does_not_track(story, words):
    table = use(Scene(story, "light"))
    assert words in table.report and table.asked is None


def test_a_sacrifice_by_a_story_is_not_dodged_by_a_character_changing_hands():
    table = Scene("Rotting Away").mine("Patsy").yours("Ghost").adjust("Patsy", "control", YOU, "game", source="Ghost")
    assert table.score(5).choose("use").state.pieces == ()


def test_opening_night_returns_even_willpower_and_terror_characters_insane():
    table = use(Scene("Opening Night").discarded("Triggerman", "Ocean Crawlers"))
    assert [piece.insane for piece in table.state.pieces] == [True, True]
