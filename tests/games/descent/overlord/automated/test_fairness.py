"""The automated overlord keeps the rules, cannot see ahead, and gives nothing away."""

from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from companion.engine.frozen import replace
from companion.engine.game import play
from companion.engine.messages import AFTERWARDS
from companion.engine.transition import Result
from companion.games.descent.game import GAME, Descent
from companion.games.descent.model import commands as c
from companion.games.descent.model.data import STRENGTHS
from companion.games.descent.model.state import State
from companion.games.descent.overlord.automated import card_worth, player
from companion.games.descent.overlord.automated.strategy import Decision
from companion.games.descent.overlord.deck import with_unknown
from companion.games.descent.overlord.duel import quest as duel
from tests.games.descent import quests
from tests.games.descent.scene import Scene

MODES = ("light", "full")


def plays_out_alike_twice(seed, mode):
    steps, state = list(quests.steps(seed, mode)), quests.opening(seed, mode, Random(seed))
    for before, command, result in steps:
        assert state == before
        again, _ = play(GAME, state, command, seed)
        assert again == result
        state = again.state
    assert state.ending


@pytest.mark.parametrize("mode", MODES)
def test_it_plays_legally_never_stalls_and_replays_identically(mode):
    for seed in range(25):
        plays_out_alike_twice(seed, mode)


@pytest.mark.soak
@pytest.mark.parametrize(("mode", "hundred"), [(mode, hundred) for mode in MODES for hundred in range(1, 11)])
def test_the_same_over_two_thousand_quests(mode, hundred):
    for seed in range(100 * hundred, 100 * hundred + 100):
        plays_out_alike_twice(seed, mode)


def test_an_illegal_play_would_be_caught():
    class Cheat(duel.GreedyStrategy):
        def card(self, view, timely):
            return Decision(card=timely[0].id)

    with pytest.raises(player.IllegalPlayError, match="not_in_hand"):
        Descent(Cheat()).apply(Scene(mode="light", automated="hard").state, c.UseDoor())


def redealt(state, random, keep_hand):
    """The same counts, with other cards in the deck and the discards, and perhaps in the hand."""
    overlord = state.overlord
    loose = list(overlord.deck.cards + overlord.deck.discard + (() if keep_hand else overlord.hand))
    random.shuffle(loose)
    hand = overlord.hand if keep_hand else tuple(loose.pop() for _ in overlord.hand)
    discard = tuple(loose.pop() for _ in overlord.deck.discard)
    deck = with_unknown(replace(overlord.deck, discard=discard), tuple(loose), overlord.deck.shuffles)
    return replace(state, overlord=replace(overlord, hand=hand, deck=deck))


def draws_or_takes_back(command):
    takes_back = command.kind in ("refund", "advance_all") or getattr(command, "option", None) == "cannot"
    return takes_back or command.kind == "let_app_decide"


class Moment(NamedTuple):
    """A state, the reply to the table's command, and the same two with other cards where the table cannot see."""

    state: State
    real: Result
    with_other_deck: Result
    state_with_other_hand: State
    with_other_hand: Result


def moment(state, command, random):
    other_deck, other_hand = redealt(state, random, keep_hand=True), redealt(state, random, keep_hand=False)
    # Applying a command stops short of any draw or roll, so the reply rests on what is known.
    real, with_other_deck, with_other_hand = (GAME.apply(one, command) for one in (state, other_deck, other_hand))
    return Moment(state, real, with_other_deck, other_hand, with_other_hand)


@cache
def moments(mode):
    """Two tests read these, since playing the quests is most of the cost of either."""
    random, steps = Random(0), (step for seed in range(100, 112) for step in quests.steps(seed, mode))
    return [moment(state, command, random) for state, command, _ in steps if not draws_or_takes_back(command)]


def played(result):
    return any(line.name == "plays" for line in result.narration)


@pytest.mark.parametrize("mode", MODES)
def test_its_choices_do_not_change_with_the_cards_not_yet_drawn(mode):
    for one in moments(mode):
        assert one.real.narration == one.with_other_deck.narration
    assert sum(played(one.real) for one in moments(mode)) > 15


def test_nor_does_its_turn_change_with_the_order_of_the_deck():
    for strength in STRENGTHS:
        table = Scene(automated=strength).facing("ogre").hand("beastman_war_party", "rage", "doom", "mimic")
        state = table.with_threat(3).overlords_turn().state
        turns = {repr(GAME.apply(redealt(state, Random(seed), True), c.Curse()).narration) for seed in range(20)}
        assert len(turns) == 1
        assert "Beastman War Party" in turns.pop()


def in_the_open(result):
    """Up to the first card that leaves the hand."""
    lines = [line for line in result.narration if not line.secret_of]
    return lines[: next((n for n, line in enumerate(lines) if line.name in ("plays", "discarded")), len(lines))]


@pytest.mark.parametrize("mode", MODES)
def test_what_the_table_is_asked_does_not_depend_on_the_hand_until_a_card_is_played(mode):
    cases = Counter()
    for state, real, _, other_state, other in moments(mode):
        assert GAME.legal(other_state) == GAME.legal(state)
        shorter, longer = sorted((in_the_open(real), in_the_open(other)), key=len)
        assert longer[: len(shorter)] == shorter
        silent = not any(line.name in ("plays", "discarded") for line in real.narration + other.narration)
        cases[silent] += 1
        if silent:
            assert shorter == longer
            assert GAME.view(real.state, None) == GAME.view(other.state, None)
    assert cases[True] > 300
    assert cases[False] > 15


@pytest.mark.parametrize("report", [c.Move(), c.UseDoor(), c.OpenChest(), c.ReportHit(monster="m1", kills=True)])
def test_it_weighs_the_same_cards_whatever_it_holds_so_the_delay_tells_nothing(monkeypatch, report):
    weighed, worth_of = [], card_worth.worth_of

    def noting(view, card, now=True):
        weighed[-1] += [card.id] * now
        return worth_of(view, card, now)

    monkeypatch.setattr(card_worth, "worth_of", noting)
    for hand in ((), ("doom",), ("crushing_block", "explosive_door", "explosive_rune", "dodge")):
        weighed.append([])
        Scene(mode="light", automated="easy").facing("ogre").hand(*hand).do(report)
    assert weighed[0]
    assert weighed[0] == weighed[1] == weighed[2]


def test_its_reasons_are_kept_from_the_table_and_undoing_one_is_no_glimpse(library):
    table = Scene(mode="light", automated="hard").hand("explosive_door").open_in(library)
    table.submit(c.UseDoor(), 0)
    assert [line.name for line in next(table.entries()).narration] == ["door_opened", "no_reply"]
    assert "cannot_pay" in [line.name for line in next(table.entries(AFTERWARDS)).narration]
    table.undo(1)
    assert table.match.glimpses == ()


def test_undoing_the_end_is_logged_since_the_reasons_were_open(library):
    table = Scene(mode="light", automated="hard").open_in(library)
    table.submit(c.CompleteQuest(), 0)
    table.undo(1)
    assert table.match.glimpses == (0,)


def test_undoing_a_card_that_it_played_is_logged_and_it_plays_the_card_again(library):
    table = Scene(mode="light", automated="hard").hand("explosive_door").with_threat(60).open_in(library)
    table.submit(c.UseDoor(), 0)
    first = table.match.state
    table.undo(1)
    assert table.match.glimpses == (0,)
    table.submit(c.UseDoor(), 2)
    assert table.match.state == first
    assert first.overlord.hand == ()


@pytest.mark.parametrize("mode", MODES)
def test_every_card_that_it_plays_or_discards_has_a_reason(mode):
    for _, _, result in (step for seed in range(5) for step in quests.steps(seed, mode)):
        said = Counter(line.name for line in result.narration if line.key.startswith("descent.say."))
        reasons = [line for line in result.narration if line.secret_of == AFTERWARDS]
        assert said["plays"] == sum(line.name in ("played", "sold_and_played") for line in reasons)
        assert said["discarded"] == sum(len(line.args.get("sold", ())) + (line.name == "discarded") for line in reasons)
