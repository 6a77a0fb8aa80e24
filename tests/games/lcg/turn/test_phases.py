from itertools import combinations

import pytest

from companion.engine.match import Match
from companion.games.lcg.game import GAME
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import PRINTED, first_game_deck
from companion.games.lcg.model.data import CORE_FACTIONS
from companion.games.lcg.model.options import Entrant, Setup
from tests.games.lcg.scene import ME, YOU, Scene, card


def resource(side=ME, domain=0):
    return c.AddResource(side=side, domain=domain, faction="agency")


def first_turn(**options):
    table = Scene(begun=False, **options)
    return table.do(*(resource(side, domain) for side in (ME, YOU) for domain in range(3)), c.Begin())


MY_DECK, YOUR_DECK = 21 + 19 + 7 - 8, 20 + 20 + 7 - 8
"""Agency with Miskatonic, and Cthulhu with Hastur, after the opening hands."""


def test_all_21_first_game_pairs_hold_46_to_48_cards():
    pairs = list(combinations(CORE_FACTIONS, 2))
    assert len(pairs) == 21
    assert {len(first_game_deck(pair, packet)) for pair in pairs for packet in (0, 1)} == {46, 47, 48}


def test_steve_clarney_is_agency_whatever_his_number():
    assert card("Steve Clarney") in first_game_deck(("agency", "hastur"), 0)
    assert card("Steve Clarney") not in first_game_deck(("miskatonic", "hastur"), 0)


def test_the_two_players_get_different_packets_of_seven_neutral_cards():
    decks = [first_game_deck(("agency", "hastur"), packet) for packet in (0, 1)]
    neutral = [[int(found[-3:]) for found in deck if PRINTED[found].faction == "neutral"] for deck in decks]
    assert neutral == [list(range(141, 148)), list(range(148, 155))]


@pytest.mark.parametrize("factions", [("agency",), ("agency", "agency"), ("agency", "silver-twilight")])
def test_a_first_game_deck_takes_two_different_core_factions(factions):
    with pytest.raises(ValueError, match="two of the core"):
        Entrant(factions=factions)


def test_chance_picks_the_first_player_and_three_different_stories():
    states = [Match.begin(GAME, Setup(), seed).state for seed in range(12)]
    assert {state.active for state in states} == {ME, YOU}
    for state in states:
        assert len({story.card for story in state.stories} & {f"core-{n}" for n in range(156, 166)}) == 3


def test_an_own_deck_gives_up_eight_cards_for_the_opening_hand():
    setup = Setup(mode="full", players=(Entrant(deck_size=52), Entrant()))
    assert [player.deck for player in Match.begin(GAME, setup, 1).state.players] == [44, 42]


def test_each_of_three_domains_starts_with_exactly_one_resource():
    table = Scene(begun=False).do(resource())
    assert len(table.state.players[ME].domains) == 3
    assert (table.why_not(resource()), table.why_not(c.Begin())) == ("one_each", "one_each")


def test_each_player_may_mulligan_once():
    table = Scene(begun=False).do(c.Mulligan(side=ME), c.Mulligan(side=YOU))
    assert [table.why_not(c.Mulligan(side=side)) for side in (ME, YOU)] == ["mulligan_twice"] * 2
    assert table.decks == (MY_DECK, YOUR_DECK)


def test_a_mulligan_comes_before_resourcing():
    assert Scene(begun=False).do(resource()).why_not(c.Mulligan(side=ME)) == "mulligan_late"


def test_the_first_player_decides_on_the_mulligan_first():
    table = Scene(begun=False, first=YOU).do(c.Mulligan(side=ME))
    assert table.why_not(c.Mulligan(side=YOU)) == "mulligan_order"


def test_only_the_games_very_first_turn_draws_one_card():
    table = first_turn()
    assert table.decks == (MY_DECK - 1, YOUR_DECK)
    assert table.next_turn().next_turn().decks == (MY_DECK - 3, YOUR_DECK - 2)


def test_only_the_games_very_first_turn_has_no_story_phase():
    table = first_turn().mine("Patsy").yours("Ghost")
    assert table.why_not(table.committing(ME, {"Patsy": 0})) == "first_turn"
    assert table.next_turn().attack("Ghost").state.phase == "defend"


def test_the_penalty_falls_on_whoever_goes_first():
    assert first_turn(first=YOU).decks == (MY_DECK, YOUR_DECK - 1)


def phases(table):
    seen = [table.state.phase]
    while table.why_not(c.NextPhase()) is None:
        seen.append(table.next_phase().state.phase)
    assert table.why_not(c.NextPhase()) == "last_phase"
    return seen


def test_an_unhurried_game_stops_in_every_phase_and_the_end_of_turn_is_one():
    table = first_turn(unhurried=True)
    assert phases(table) == ["refresh", "draw", "resource", "operations", "end"]
    assert phases(table.next_turn()) == ["refresh", "draw", "resource", "operations", "attack", "end"]
    assert table.decks == (MY_DECK - 1, YOUR_DECK - 2)


def test_a_player_attaches_one_resource_in_a_turn():
    table = first_turn().do(resource())
    assert table.why_not(resource(domain=1)) == "second_resource"
    assert table.next_turn().next_turn().why_not(resource(domain=1)) is None


def test_only_the_active_player_attaches_a_resource():
    assert first_turn().why_not(resource(YOU)) == "not_your_turn"


def test_the_resource_is_optional_and_playing_a_character_passes_it_up():
    assert first_turn().play("Paul Lemond").why_not(resource()) == "resource_phase"


@pytest.mark.parametrize("title", ["Paul Lemond", "Shotgun"])
def test_characters_and_supports_are_played_only_in_ones_own_operations_phase(title):
    table = Scene().domains("agency").domains("agency", side=YOU)
    assert table.why_not_play(title) is None
    assert table.why_not_play(title, side=YOU) == "not_your_turn"
    assert table.next_phase().why_not_play(title) == "operations_only"


def test_cards_and_domains_are_refreshed_only_in_their_own_players_turn():
    table = Scene().domains("syndicate").play("Patsy").mine("Cathouse")
    table.affect("Patsy", "exhaust").affect("Cathouse", "exhaust")

    def spent():
        return [table["Patsy"].exhausted, table["Cathouse"].exhausted, table.domain().drained]

    table.next_turn()
    assert spent() == [True] * 3
    table.next_turn()
    assert spent() == [False] * 3


def test_one_insane_character_must_be_restored_in_each_own_refresh_and_stays_exhausted():
    table = Scene().mine("Patsy", "Ghost").affect("Patsy", "madden").affect("Ghost", "madden").next_turn()
    assert table["Patsy"].insane and table["Ghost"].insane
    assert (table.next_turn().asked, table.options) == ("restore", [table["Patsy"].id, table["Ghost"].id])
    table.choose("Ghost")
    assert (table["Patsy"].insane, table["Ghost"].insane, table["Ghost"].exhausted) == (True, False, True)
    table.next_turn().next_turn()
    assert (table["Patsy"].insane, table["Patsy"].exhausted, table["Ghost"].exhausted) == (False, True, False)


def test_wounds_do_not_heal_in_the_refresh_phase():
    table = Scene().mine("Hired Muscle").affect("Hired Muscle", "wound").next_turn().next_turn()
    assert table["Hired Muscle"].wounds == 1


def test_a_player_loses_as_the_last_card_leaves_the_deck():
    table = Scene().do(c.SetDeck(side=YOU, count=2)).next_turn().choose("empty")
    assert (table.state.ending, table.state.winner) == ("deck", ME)


def test_one_card_left_in_the_deck_loses_nothing():
    table = Scene().do(c.SetDeck(side=YOU, count=3)).next_turn()
    assert (table.asked, table.state.ending) == (None, None)


def test_a_miscounted_deck_does_not_end_the_game():
    table = Scene().do(c.SetDeck(side=YOU, count=1)).next_turn().choose("left")
    assert (table.state.ending, table.state.phase) == (None, "resource")


@pytest.mark.parametrize("mode", ["light", "full"])
def test_a_deck_emptied_by_card_text_loses_at_once(mode):
    assert Scene(mode=mode).do(c.DeckOut(side=ME)).state.winner == YOU


def test_ending_an_unhurried_turn_early_does_not_skip_the_compulsory_draw():
    table = Scene(unhurried=True).next_turn()
    before = table.decks[YOU]
    assert table.why_not(c.StartTurn()) == "draw_first"
    assert table.next_phase().next_turn().decks[YOU] == before - 2
