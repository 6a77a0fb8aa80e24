import pytest
from pydantic import ValidationError

from companion.games.lcg.judge import QUESTIONS
from tests.games.lcg.scene import card, resources


def pile(written, drained=False):
    held = [{"faction": found.faction, "transient": found.transient} for found in resources(written)]
    return {"resources": held, "drained": drained}


def answer(question, **facts):
    return QUESTIONS[question].model_validate(facts).rule().answer


def story(attackers, defenders=(), **facts):
    return answer("lcg.story", attackers=list(map(card, attackers)), defenders=list(map(card, defenders)), **facts)


def test_the_judge_lists_every_domain_that_can_pay():
    domains = [pile("syndicate* agency"), pile("agency " * 3), pile("syndicate " * 3, True), pile("syndicate " * 4)]
    assert answer("lcg.pay", card=card("Bag Man"), domains=domains) == {"legal": True, "domains": [0, 3]}


@pytest.mark.parametrize(("held", "legal"), [("cthulhu cthulhu", True), ("cthulhu*", False)])
def test_the_judge_checks_steadfast_on_a_free_card_and_drains_nothing(held, legal):
    assert answer("lcg.pay", card=card("Pulled Under"), domains=[pile(held, True)]) == {"legal": legal, "domains": []}


@pytest.mark.parametrize(("x", "legal"), [(2, True), (3, False)])
def test_the_judge_applies_loyal_to_x(x, legal):
    domains = [pile("cthulhu cthulhu agency")]
    assert answer("lcg.pay", card=card("Deep One Assault"), x=x, domains=domains)["legal"] is legal


def test_the_judge_gives_up_the_first_eligible_character():
    assert story(["Guardian Shoggoth"], ["Arcane Initiate", "Ghost", "Patsy"]) == {
        "tokens": [1, 0],
        "won_by": None,
        "attackers": ["unharmed"],
        "defenders": ["destroyed", "insane", "unharmed"],
    }


def test_the_judge_stops_at_a_story_won_by_the_defenders_investigation():
    result = story(["Mad Genius"], ["Laboratory Assistant"], tokens=[4, 4])
    assert (result["tokens"], result["won_by"]) == ([4, 5], "defender")


def test_the_judge_adds_boosters_unless_it_is_given_all_the_struggles():
    parties = ["Relentless Stalker"], ["Ghost", "Patsy"]
    assert story(*parties)["defenders"] == ["destroyed", "destroyed"]
    assert story(*parties, struggles=["combat"])["defenders"] == ["destroyed", "unharmed"]


def assert_refused(field, why, question, facts):
    with pytest.raises(ValidationError, match=why) as refusal:
        answer(question, **facts)
    assert [".".join(map(str, error["loc"])) for error in refusal.value.errors()] == [field]


@pytest.mark.parametrize(
    ("facts", "field", "why"),
    [
        ({"card": "no-such-card"}, "card", "no card has the id"),
        ({"card": card("Dreamwalkers")}, "card", "is a story"),
        ({"card": card("Shotgun Blast")}, "", "costs X, so x is needed"),
        ({"card": card("Shotgun Blast"), "x": -1}, "x", "greater than or equal to 0"),
        ({"card": card("Shotgun Blast"), "x": True}, "x", "valid integer"),
        ({"domains": [pile("dagon")]}, "domains.0.resources.0.faction", "should be 'agency'"),
        ({"domains": [{"drained": "no"}]}, "domains.0.drained", "valid boolean"),
        ({"domains": None}, "domains", "valid tuple"),
        ({"colour": "green"}, "colour", "Extra inputs"),
    ],
)
def test_a_payment_that_makes_no_sense_is_refused(facts, field, why):
    sound = {"card": card("Bag Man"), "domains": []}
    assert answer("lcg.pay", **sound) == {"legal": False, "domains": []}
    assert_refused(field, why, "lcg.pay", sound | facts)


@pytest.mark.parametrize(
    ("facts", "field", "why"),
    [
        ({"attackers": []}, "", "only if the attacker has a character"),
        ({"attackers": ["no-such-card"]}, "attackers.0", "no card has the id"),
        ({"attackers": card("Patsy")}, "attackers", "valid tuple"),
        ({"defenders": [card("Shotgun")]}, "defenders.0", "not a character"),
        ({"tokens": [5, 0]}, "tokens.0", "less than 5"),
        ({"tokens": [0, -1]}, "tokens.1", "greater than or equal to 0"),
        ({"tokens": [1]}, "tokens.1", "Field required"),
        ({"tokens": ["1", 0]}, "tokens.0", "valid integer"),
        ({"struggles": ["skill"]}, "struggles.0", "should be 'terror'"),
    ],
)
def test_a_story_that_makes_no_sense_is_refused(facts, field, why):
    sound = {"attackers": [card("Patsy")]}
    assert answer("lcg.story", **sound)["tokens"] == [2, 0]
    assert_refused(field, why, "lcg.story", sound | facts)
