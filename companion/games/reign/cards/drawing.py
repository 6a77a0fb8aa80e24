"""Drawing player cards and relics, Evil Stirs, and the hand limit (p. 7)."""

from functools import lru_cache
from itertools import takewhile
from typing import cast

from companion.engine.frozen import replace, toggled
from companion.engine.messages import Message, Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Chance, Option, Question
from companion.games.reign.actions.turn import owes_relic
from companion.games.reign.cards import real_cards
from companion.games.reign.model import names, tasks
from companion.games.reign.model.commands import EndActions, ReportEvilStirs
from companion.games.reign.model.data import CARDS_PER_TURN, RELICS, TOWNS, Card, PlayerCard, Relic
from companion.games.reign.model.player_deck import Drawn, PlayerDeck, evil_range
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition


def end_actions_refusal(state: State, command: EndActions) -> Refusal | None:
    if command.first_card:
        if state.deck.known or state.deck.size < CARDS_PER_TURN:
            return impossible("reign.no.nothing_to_tell", "reign.draw_cards")
        if refusal := card_refusal(state, command.first_card, CARDS_PER_TURN):
            return refusal
    return None if state.turn.phase == "actions" else forbidden("reign.no.drawn", "reign.draw_cards")


def end_actions(transition: Transition, command: EndActions) -> None:
    state = transition.state
    transition.set_turn(replace(state.turn, phase="draw", actions_left=0, cards_drawn=CARDS_PER_TURN))
    transition.say("reign.say.end_actions", "reign.turn", player=state.active.called)
    task = tasks.DrawCards("turn", state.turn.seat, CARDS_PER_TURN)
    if command.first_card:
        draw_card(transition, task, command.first_card)
    else:
        transition.then(task)


def card_refusal(state: State, card: str, batch: int) -> Refusal | None:
    """Why this cannot be one of the `batch` cards now coming off the piles."""
    deck = state.deck
    if card not in _cards_left(state):
        return impossible("reign.no.not_in_deck", "reign.draw_cards", card=names.card(card))
    fewest, most = evil_range(deck.piles, batch)
    evil = deck.drawn.count("evil_stirs")
    if card == "evil_stirs" and evil >= most:
        return _too_soon(deck)
    if card != "evil_stirs" and len(deck.drawn) - evil >= batch - fewest:
        return forbidden("reign.no.evil_expected", "reign.player_deck_setup")
    return None


def _too_soon(deck: PlayerDeck) -> Refusal:
    safe = sum(pile.size for pile in takewhile(lambda pile: not pile.evil, deck.piles_left))
    return forbidden("reign.no.evil_unexpected", "reign.player_deck_setup", safe=safe)


def _cards_left(state: State) -> list[str]:
    deck = state.deck
    evil = ["evil_stirs"] if deck.evil_left > deck.known.count("evil_stirs") else []
    return [
        *(town for town in TOWNS if deck.clues[town]),
        *(state.unseen_relics if deck.relics else ()),
        *evil,
    ]


def batch_size(deck: PlayerDeck, task: tasks.DrawCards) -> int:
    """How many of the cards come off the piles, the others being known already."""
    return max(0, min(task.count, deck.size + len(deck.drawn)) - len(deck.known))


def ask_card(state: State, task: tasks.DrawCards) -> Chance | str:
    deck = state.deck
    if len(deck.drawn) >= task.count:
        return "done"
    size = deck.size
    if task.purpose == "turn" and size + len(deck.drawn) < task.count:
        return "too_few"
    if len(deck.drawn) >= (batch := batch_size(deck, task)):
        return "done"
    by_table = "player_deck" in state.options.by_table
    weights = _weights(deck)
    player = state.players[task.seat]
    text = _card_prompt(task.purpose, player.name, player.investigator, len(deck.drawn) + 1, batch)
    # One shuffled stack of relics serves both: the pile takes from its top, and the deck from its bottom.
    relic = Chance("relic_pile", "0", "bottom", state.unseen_relics, text, by_table)
    outcomes, shares = tuple(weights), tuple(weights.values())
    return Chance("player_deck", str(size), "roll", outcomes, text, by_table, shares, {"relic": relic})


@lru_cache(maxsize=256)
def _card_prompt(purpose: str, name: str, investigator: str, number: int, total: int) -> Message:
    player = name or names.investigator(investigator)
    return message(f"reign.ask.cards_{purpose}", player=player, number=number, total=total)


def _weights(deck: PlayerDeck) -> dict[str, int]:
    """Each kind of card's share of being next. Evil Stirs comes first, where only the piles affect it."""
    top = deck.piles_left[0]
    others = top.size - top.evil
    shares = {"evil_stirs": top.evil * (sum(deck.clues.values()) + deck.relics or 1)} if top.evil else {}
    if others and deck.relics:
        shares["relic"] = deck.relics * others
    for town in TOWNS:
        if share := deck.clues[town] * others:
            shares[town] = share
    return shares


def draw_card(transition: Transition, task: tasks.DrawCards, answer: str) -> None:
    deck = transition.state.deck
    if answer == "too_few":
        _take_batch(transition, len(deck.drawn), task.seat)
        transition.end("no_cards")
    elif answer == "done" and task.purpose == "peek":
        _peek(transition)
    elif answer == "done":
        _resolve(transition, task)
    else:
        card = cast(PlayerCard, answer)
        unseen = transition.state.unseen_relics
        unseen = tuple(relic for relic in unseen if relic != card) if card in unseen else unseen
        deck = replace(deck.counting(card, -1), drawn=(*deck.drawn, card))
        transition.state = replace(transition.state, deck=deck, unseen_relics=unseen)
        if task.purpose == "peek":
            transition.say("reign.say.arranged", number=len(_seen(deck)), card=names.card(card))
        else:
            transition.say("reign.say.draw", player=transition.state.players[task.seat].called, card=names.card(card))
        if card in RELICS and "player_deck" not in transition.state.options.by_table:
            real_cards.fetch_relic(transition, card)
        transition.then(task)


def _seen(deck: PlayerDeck) -> tuple[PlayerCard, ...]:
    return (*deck.known, *[card for card in deck.drawn if card != "unseen"])


def _take_batch(transition: Transition, count: int, seat: int) -> int:
    """Move the cards seen into a hand. Returns how many of them are Evil Stirs."""
    deck = transition.state.deck
    cards = _seen(deck)
    transition.state = replace(transition.state, deck=deck.settled(known=cards[count:]))
    if kept := [card for card in cards[:count] if card != "evil_stirs"]:
        transition.add_card(seat, *kept)
    return cards[:count].count("evil_stirs")


def _resolve(transition: Transition, task: tasks.DrawCards) -> None:
    for card in transition.state.deck.known[: task.count]:
        transition.say("reign.say.draw", player=transition.state.players[task.seat].called, card=names.card(card))
    evil = _take_batch(transition, task.count, task.seat)
    transition.then(tasks.HandLimit(task.seat))
    for later in range(evil):
        transition.then(tasks.EvilStirs(), *([tasks.Pause("evil_stirs")] if later else []))


def _peek(transition: Transition) -> None:
    deck = transition.state.deck
    transition.state = replace(transition.state, deck=deck.settled(known=_seen(deck)))
    # A physical deck was told in its new order.
    by_table = "player_deck" in transition.state.options.by_table
    transition.then(tasks.ArrangeTop(len(transition.state.deck.known) if by_table else 0))


def evil_stirs_refusal(state: State, command: ReportEvilStirs) -> Refusal | None:
    deck = state.deck
    if deck.evil_left <= 0:
        return impossible("reign.no.evil_gone", "reign.evil_stirs")
    if not state.cards_to_draw:
        return forbidden("reign.no.drawn", "reign.draw_cards")
    _, most = evil_range(deck.piles, len(deck.drawn) + state.cards_to_draw)
    if not deck.blurred and deck.drawn.count("evil_stirs") >= most:
        return _too_soon(deck)
    return None


def report_evil_stirs(transition: Transition, command: ReportEvilStirs) -> None:
    deck, turn = transition.state.deck, transition.state.turn
    if transition.state.cannot_draw:
        transition.end("no_cards")
        return
    transition.state = replace(transition.state, deck=replace(deck, drawn=(*deck.drawn, "evil_stirs")))
    transition.set_turn(replace(turn, phase="draw", cards_drawn=turn.cards_drawn + 1))
    transition.then(tasks.EvilStirs())


def with_turn_drawn(state: State) -> PlayerDeck:
    """Light mode's deck once this turn's cards are off it, those not reported being no Evil Stirs."""
    deck = state.deck
    unreported = min(deck.size, state.cards_to_draw)
    unseen: Drawn = "unseen"
    drawn = replace(deck, drawn=(*deck.drawn, *[unseen] * unreported))
    still_blurred = len(drawn.drawn) < deck.blurred and drawn.evil_left <= drawn.size
    return drawn if still_blurred else drawn.settled()


def evil_stirs(transition: Transition, task: tasks.EvilStirs) -> None:
    seat = transition.state.turn.seat
    transition.say("reign.say.evil_stirs", "reign.evil_stirs")
    transition.then(
        tasks.Roll(seat, "evil_stirs"), tasks.Awaken(), tasks.DrawSummoning("evil_stirs", 0), tasks.Regroup()
    )


def regroup(transition: Transition, task: tasks.Regroup) -> None:
    deck = transition.state.summoning
    transition.state = replace(transition.state, summoning=deck.discard_shuffled_on_top())
    transition.say("reign.say.regroup", "reign.evil_stirs", count=len(deck.discard))


def ask_relic(state: State, task: tasks.DrawRelic) -> Chance | str:
    if not state.full:
        return "table"
    if not state.relic_pile:
        return "none"
    text = message("reign.ask.relic", "reign.relics", player=state.players[task.seat].called)
    return Chance("relic_pile", "0", "top", state.unseen_relics, text, "relic_pile" in state.options.by_table)


def draw_relic(transition: Transition, task: tasks.DrawRelic, answer: str) -> None:
    player = transition.state.players[task.seat].called
    if answer == "table":
        transition.say("reign.say.draw_relic", "reign.defeat_shoggoth", player=player)
    elif answer == "none":
        transition.say("reign.say.no_relic", "reign.defeat_shoggoth")
    else:
        relic = cast(Relic, answer)
        transition.state = replace(
            transition.state, unseen_relics=toggled(transition.state.unseen_relics, relic, False)
        )
        transition.add_card(task.seat, relic)
        transition.say("reign.say.draw", player=player, card=names.card(relic))
        if "relic_pile" not in transition.state.options.by_table:
            real_cards.fetch_relic(transition, relic)
        transition.check_hand(task.seat)


def ask_discard(state: State, task: tasks.HandLimit) -> Question | None:
    player = state.players[task.seat]
    held, limit = len(player.hand), player.side.hand_limit
    if held <= limit:
        return None
    over = held - limit
    refusal = forbidden("reign.no.hand_limit", "reign.hand_limit", player=player.called, limit=limit, count=over)
    options = [
        Option(card, message("reign.option.discard", card=names.card(card), held=player.hand.count(card)))
        for card in (*player.clues, *player.relics)
    ]
    barred = {"keep": refusal}
    if task.seat == state.turn.seat and owes_relic(state) and len(player.relics) == 1:
        barred[player.relics[0]] = forbidden("reign.no.owes_relic", "reign.magician", player=player.called)
    return Question(refusal.reason, (*options, Option("keep", term("reign.option.keep"))), barred)


def discard_over_limit(transition: Transition, task: tasks.HandLimit, answer: str) -> None:
    player = transition.state.players[task.seat].called
    if answer == "keep":
        transition.say("reign.say.keep", "reign.hand_limit", player=player)
        return
    transition.discard(task.seat, cast(Card, answer))
    transition.say("reign.say.discard", "reign.hand_limit", player=player, card=names.card(answer))
    transition.then(task)
