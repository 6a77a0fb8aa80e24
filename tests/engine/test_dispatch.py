from typing import Literal

import pytest
from pydantic import ValidationError

from companion.engine.agenda import Agenda
from companion.engine.commands import Command, Correction
from companion.engine.dispatch import Dispatcher, Need, Rule, host_only
from companion.engine.frozen import frozen
from companion.engine.messages import Message, forbidden, impossible, term
from companion.engine.transition import BaseTransition

OVER, SHUT, NO_SUCH, TOO_DEAR = impossible("over"), impossible("shut"), impossible("no_such"), forbidden("too_dear")
PRICES = {"rope": 2}


@frozen
class Shop:
    coins: int = 0
    open: bool = True
    agenda: tuple = ()
    report: tuple = ()
    ending: str | None = None


class Buy(Command):
    kind: Literal["buy"] = "buy"
    item: str


class SetCoins(Correction):
    kind: Literal["set_coins"] = "set_coins"


BUY = Rule(
    Buy,
    lambda transition, buy: transition.set(coins=transition.state.coins - PRICES[buy.item]),
    lambda shop, buy: None if buy.item in PRICES else NO_SUCH,
    lambda shop, buy: None if PRICES[buy.item] <= shop.coins else TOO_DEAR,
    needs=(Need(lambda shop: shop.open, SHUT),),
    seats=lambda shop, buy: ("buyer",),
    secret=lambda shop, buy: "keeper",
)
AGENDA = Agenda(not_offered=NO_SUCH)
DISPATCHER = Dispatcher(AGENDA, BUY, Rule(SetCoins, None, seats=host_only), game_over=OVER)


@pytest.mark.parametrize(
    ("shop", "item", "refusal"),
    [
        (Shop(open=False, ending="won"), "moon", OVER),
        (Shop(open=False), "moon", SHUT),
        (Shop(), "moon", NO_SUCH),
        (Shop(), "rope", TOO_DEAR),
        (Shop(coins=2), "rope", None),
    ],
)
def test_the_end_is_reported_first_then_the_needs_and_then_each_refusal_in_its_order(shop, item, refusal):
    assert DISPATCHER.refusal(shop, Buy(item=item)) == refusal


def test_a_correction_is_accepted_after_the_end():
    assert DISPATCHER.refusal(Shop(ending="won"), SetCoins()) is None


def test_a_command_is_carried_out_by_its_rule():
    DISPATCHER.carry_out(transition := BaseTransition(Shop(coins=5)), Buy(item="rope"))
    assert transition.state == Shop(coins=3)


@pytest.mark.parametrize(("command", "seats", "secret"), [(Buy(item=""), ("buyer",), "keeper"), (SetCoins(), (), None)])
def test_a_rule_says_whose_its_command_is_and_whose_secret_it_could_show(command, seats, secret):
    assert (DISPATCHER.owners(Shop(), command), DISPATCHER.secret_behind(Shop(), command)) == (seats, secret)


def test_only_a_command_with_a_rule_is_read_from_plain_data():
    assert DISPATCHER.commands.validate_python({"kind": "buy", "item": "rope"}) == Buy(item="rope")
    with pytest.raises(ValidationError, match="union_tag_invalid"):
        DISPATCHER.commands.validate_python({"kind": "tell", "outcome": "1"})


def test_a_command_cannot_have_two_rules():
    with pytest.raises(ValueError, match="two rules"):
        Dispatcher(AGENDA, BUY, BUY, game_over=OVER)


def test_the_report_gets_neither_secrets_nor_the_lines_of_a_correction():
    transition = BaseTransition(Shop(report=(term("old"),)))
    transition.narration += [term("before"), term("shop.fixed.coins"), Message("hush", secret_of="keeper"), term("new")]
    AGENDA.add_to_report(transition, since=1)
    assert transition.state.report == (term("old"), term("new"))


def test_a_report_with_a_limit_keeps_its_latest_lines():
    transition = BaseTransition(Shop(report=(term("first"), term("second"))))
    transition.say("third")
    AGENDA.add_to_report(transition, longest=2)
    assert transition.state.report == (term("second"), term("third"))
