import pytest

from companion.games.lcg.model import commands as c
from tests.games.lcg.scene import ME, YOU, Scene, card, resources


def holding(*domains):
    return Scene().domains(*domains)


@pytest.mark.parametrize(
    ("domain", "reason"),
    [("syndicate agency hastur", None), ("syndicate syndicate", "too_few"), ("agency agency agency", "match")],
)
def test_bag_man_needs_three_resources_of_which_one_is_syndicate(domain, reason):
    assert holding(domain).why_not_play("Bag Man") == reason


def test_a_played_character_comes_in_ready_and_drains_only_the_chosen_domain():
    table = holding("agency", "syndicate agency hastur").play("Bag Man", 1)
    assert not table["Bag Man"].exhausted
    assert [table.domain(index).drained for index in range(3)] == [False, True, False]


def test_domains_cannot_be_added_together():
    table = holding("syndicate syndicate", "syndicate syndicate")
    assert [table.why_not_play("Bag Man", index) for index in (0, 1)] == ["too_few"] * 2


def test_one_drain_pays_one_cost_and_the_excess_is_lost():
    assert holding("syndicate " * 5).play("Patsy").why_not_play("Clover Club Bouncer") == "drained"


def test_a_neutral_card_needs_no_resource_match():
    assert holding("hastur agency cthulhu").play("Freelance Agent").in_play() == ["Freelance Agent"]


def test_a_neutral_resource_matches_no_faction():
    assert holding("neutral").why_not_play("Patsy") == "match"


@pytest.mark.parametrize("domain", [None, 0])
def test_a_card_that_costs_nothing_needs_neither_a_drain_nor_a_match(domain):
    table = holding("agency").play("Touched by the Sleeper", domain)
    assert table.discard() == ["Touched by the Sleeper"]
    assert not table.domain().drained


def test_a_card_with_a_cost_needs_a_domain():
    assert holding("syndicate").why_not_play("Patsy", None) == "domain_needed"


@pytest.mark.parametrize(("x", "reason"), [(1, None), (3, None), (4, "too_few")])
def test_x_is_chosen_and_may_be_less_than_the_domain(x, reason):
    assert holding("agency agency agency").why_not_play("Shotgun Blast", x=x) == reason


def test_card_text_can_lower_or_raise_a_cost():
    assert holding("syndicate agency").why_not_play("Bag Man", cost_change=-1) is None
    assert holding("syndicate agency agency").why_not_play("Bag Man", cost_change=1) == "too_few"


@pytest.mark.parametrize(("domain", "reason"), [("cthulhu " * 4, None), ("cthulhu " * 3 + "hastur hastur", "loyal")])
def test_deep_one_assault_for_four_needs_four_cthulhu_resources(domain, reason):
    assert holding(domain).why_not_play("Deep One Assault", x=4) == reason


def test_loyal_counts_only_the_drained_domain():
    assert holding("syndicate agency", "syndicate syndicate").why_not_play("Triggerman") == "loyal"


def test_loyal_allows_other_factions_beyond_the_cost():
    assert holding("syndicate syndicate agency").why_not_play("Triggerman") is None


@pytest.mark.parametrize(
    ("domains", "reason"),
    [
        (("agency " + "hastur " * 4, "agency"), None),
        (("agency " + "hastur " * 4, "hastur"), "steadfast"),
        (("hastur " * 5, "agency agency"), "match"),
        (("agency agency hastur hastur", "agency"), "too_few"),
    ],
)
def test_t_men_need_two_agency_resources_anywhere_and_a_matching_domain_of_five(domains, reason):
    assert holding(*domains).why_not_play("T-Men") == reason


def test_steadfast_applies_to_a_card_that_costs_nothing():
    assert holding("cthulhu").why_not_play("Pulled Under", None) == "steadfast"
    assert holding("cthulhu", "cthulhu").why_not_play("Pulled Under", None) is None


def test_steadfast_counts_drained_domains():
    table = holding("agency hastur", "agency hastur").play("Peeler", 1)
    assert table.why_not_play("Undercover Security") is None


def test_steadfast_is_checked_before_the_drain_destroys_a_transient_resource():
    assert holding("agency*", "agency").play("Undercover Security").in_play() == ["Undercover Security"]


def test_steadfast_can_ask_for_another_faction_than_the_cards():
    assert holding("silver-twilight silver-twilight").why_not_play("Lodge Barkeep") == "steadfast"
    assert holding("silver-twilight silver-twilight", "syndicate").why_not_play("Lodge Barkeep") is None


def test_a_transient_resource_is_worth_one_for_steadfast():
    assert holding("agency*").why_not_play("Undercover Security") == "steadfast"


def test_a_transient_resource_is_worth_two_for_a_card_and_is_then_destroyed():
    table = holding("agency* hastur", "agency*").play("Hired Muscle")
    assert (table.domain(0).resources, table.domain(1).resources) == (resources("hastur"), resources("agency*"))


def test_a_drain_destroys_every_transient_resource_even_those_not_needed():
    assert holding("agency agency* miskatonic*").play("Paul Lemond").domain().resources == resources("agency")


def test_a_transient_resource_is_worth_one_for_an_ability_and_is_still_destroyed():
    table = holding("agency*")
    assert table.why_not(c.PayAbility(side=ME, domain=0, cost=2)) == "too_few"
    assert table.do(c.PayAbility(side=ME, domain=0, cost=1)).domain().resources == ()


def test_local_sheriff_can_return_after_serving_as_a_transient_resource():
    assert holding("agency*").play("Peeler").mine("Local Sheriff").in_play() == ["Peeler", "Local Sheriff"]


def test_an_ability_needs_no_match_unless_it_says_so():
    table = holding("neutral")
    assert table.why_not(c.PayAbility(side=ME, domain=0, cost=1)) is None
    assert table.why_not(c.PayAbility(side=ME, domain=0, cost=1, faction="hastur")) == "match"


def test_an_action_ability_can_be_repeated_paying_each_time():
    first, second = (c.PayAbility(side=ME, domain=index, cost=1) for index in (0, 1))
    table = holding("agency", "agency").do(first)
    assert table.why_not(first) == "drained"
    assert table.do(second).domain(1).drained


def test_putting_into_play_skips_the_cost_the_match_steadfast_and_the_turn():
    table = Scene().do(c.PutIntoPlay(side=YOU, card=card("T-Men")))
    assert table.in_play(YOU) == ["T-Men"]
    assert not any(domain.drained for domain in table.state.players[YOU].domains)


def test_an_extra_domain_comes_from_the_deck_and_takes_resources_like_any_other():
    table = Scene()
    before = table.decks[YOU]
    assert table.do(c.AddDomain(side=YOU)).decks[YOU] == before - 1
    table.next_turn().do(c.AddResource(side=YOU, domain=3, faction="hastur")).play("Ghost", 3, YOU)
    assert table.domain(3, YOU).drained
