"""Heroes who join, leave or are swapped in mid-quest, and a quest that is given up."""

from companion.games.descent import seating
from companion.games.descent.game import GAME
from companion.games.descent.model import commands as c
from companion.games.descent.model import stats
from companion.games.descent.overlord import turn as overlord_turn
from tests.games.descent.scene import Scene

PARTY = ("mordrog", "mad_carthos", "silhouette")


def test_a_hero_who_joins_starts_in_town_with_coins_and_draws_skills():
    table = Scene(*PARTY, by_table=()).do(c.AddHero(card="lyssa"))
    assert (table["h3"].in_town, table["h3"].coins, len(table["h3"].skills)) == (True, 300, 3)


def test_threat_and_the_monsters_wounds_follow_the_number_of_heroes():
    table = Scene(*PARTY, by_table=()).facing("ogre").do(c.AddHero(card="lyssa"))
    assert stats.most_wounds(table.state, table["m1"]) == 7
    table.do(c.DropHero(hero="h3"), c.DropHero(hero="h0"))
    assert (stats.most_wounds(table.state, table["m1"]), overlord_turn.threat_per_turn(table.state)) == (5, 2)


def test_the_others_keep_their_seats_and_a_seat_is_never_given_out_again():
    table = Scene(*PARTY, "lyssa", mode="light").do(c.DropHero(hero="h0"), c.DropHero(hero="h3"))
    table.do(c.AddHero(card="steelhorns"))
    assert seating.seats(table.state).keys() == {"overlord", "h1", "h2", "h4"}
    assert table["h2"].card == "silhouette"


def test_a_party_has_two_to_four_heroes_each_with_their_own_sheet():
    assert Scene().why_not(c.DropHero(hero="h0")) == "party_size"
    assert Scene(*PARTY, "lyssa").why_not(c.AddHero(card="steelhorns")) == "party_size"
    assert Scene(*PARTY).why_not(c.SwapHero(hero="h0", card="silhouette")) == "option"


def test_a_hero_who_leaves_in_their_turn_ends_it_and_drops_their_relic():
    table = Scene(*PARTY).has("soulbiter").turn().do(c.DropHero(hero="h0"))
    assert table.state.turn is None
    assert "relic_dropped" in table.said


def test_a_swapped_hero_keeps_the_seat_coins_and_items_but_not_the_wounds_or_skills():
    table = Scene(*PARTY).has("axe", "mighty").set(wounds=5, coins=75).do(c.SwapHero(hero="h0", card="steelhorns"))
    assert (table.me.card, table.me.coins, table.equipped) == ("steelhorns", 75, ["axe"])
    assert (table.me.wounds, table.me.skills, table.asked) == (0, (), "skill")


def test_pico_returns_to_ronan_and_leaves_with_him():
    table = Scene("ronan_of_the_wild", *PARTY).do(c.SetFlag(figure="h1", what="has_pico", value=True))
    assert table.do(c.DropHero(hero="h1")).me.has_pico
    table.do(c.SetFlag(figure="h2", what="has_pico", value=True), c.DropHero(hero="h0"))
    assert not table["h2"].has_pico


def test_a_quest_can_be_given_up_in_the_middle_of_an_attack_and_is_then_lost():
    outcome = GAME.outcome(Scene().has("axe").facing("ogre").turn().attack().do(c.Roll(), c.GiveUp()).state)
    assert outcome.won is False
