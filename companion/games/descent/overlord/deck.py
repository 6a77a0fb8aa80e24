"""Drawing, discarding and reshuffling the overlord's cards, in the app or on the table (p. 11)."""

from collections import Counter

from companion.engine.decks import Deck, Layer
from companion.engine.frozen import replace
from companion.engine.messages import Message, Refusal, forbidden, impossible, message
from companion.engine.prompts import Chance
from companion.games.descent import conquest
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, tasks
from companion.games.descent.model.cards import OVERLORD_DECK, OverlordCard, card_of
from companion.games.descent.model.data import OVERLORD, RANKS, RESHUFFLE_CONQUEST, CardType, Rank
from companion.games.descent.model.options import MOST_HEROES
from companion.games.descent.model.state import Overlord, State
from companion.games.descent.model.transition import Transition

UNNAMED = "unnamed"
CARD_TOPICS: dict[CardType, str] = {
    "spawn": "descent.spawning",
    "power": "descent.power_cards",
    "event": "descent.event_cards",
    "trap": "descent.trap_cards",
}


def is_physical(state: State) -> bool:
    return "overlord_deck" in state.options.by_table and not state.automated


def power(state: State, card: str) -> int:
    """A power's number, for all its copies in play."""
    copies = [card_of(copy) for copy in state.overlord.powers].count(card)
    return copies and copies * state.cards.overlord[card].amount


def with_unknown(deck: Deck, cards: tuple[str, ...], shuffle: int) -> Deck:
    return Deck((Layer(tuple(sorted(cards)), shuffle),) if cards else (), deck.discard, shuffle)


def concealed(overlord: Overlord) -> Overlord:
    """The overlord with the same counts, and every face-down card unknown."""
    cards = tuple(copy for copy in OVERLORD_DECK if copy not in overlord.powers)
    return replace(
        overlord,
        deck=with_unknown(Deck(()), cards, overlord.deck.shuffles),
        hand=(),
        unnamed_in_hand=overlord.hand_size,
        unnamed_discards=overlord.unnamed_discards + len(overlord.deck.discard),
    )


def _reshuffle(transition: Transition) -> None:
    deck = transition.state.overlord.deck
    shuffled = with_unknown(Deck(()), deck.cards + deck.discard, deck.shuffles + 1)
    transition.set_overlord(deck=shuffled, unnamed_discards=0, shown=())


def unseen(overlord: Overlord) -> Counter[str]:
    """The deck, the hand and the face-down discards together. It uses only what the whole table has seen."""
    return Counter(card_of(copy) for copy in OVERLORD_DECK if copy not in overlord.powers) - Counter(overlord.shown)


def return_to_unseen(transition: Transition, card: str) -> None:
    """A card that was played goes back among the unseen."""
    transition.set_overlord(shown=tuple((Counter(transition.state.overlord.shown) - Counter([card])).elements()))


def ask_card(state: State, _: tasks.DrawCard) -> Chance | str | None:
    overlord = state.overlord
    if not overlord.deck_size:
        return UNNAMED if overlord.deck.discard or overlord.unnamed_discards else None
    if is_physical(state):
        return UNNAMED
    text = message("descent.ask.overlord_card", "descent.overlord_cards")
    shuffle, cards = str(overlord.deck.shuffles), overlord.deck.cards
    return Chance("overlord_deck", shuffle, "top", cards, text, by_table=False, face_down=state.automated)


def draw_card(transition: Transition, task: tasks.DrawCard, copy: str) -> None:
    overlord = transition.state.overlord
    if not overlord.deck_size:
        # Only a correction leaves the deck empty, and the heroes do not pay for that.
        _reshuffle(transition)
        transition.then(task)
        return
    if copy == UNNAMED:
        transition.set_overlord(unnamed_in_hand=overlord.unnamed_in_hand + 1)
    else:
        transition.set_overlord(deck=overlord.deck.without(copy), hand=(*overlord.hand, copy))
    if copy != UNNAMED and not transition.state.automated:
        transition.confide(OVERLORD, message("descent.say.drawn", card=names.card(transition.state, copy)))
    if not transition.state.overlord.deck_size:
        _reshuffle(transition)
        key = "descent.say.reshuffle_yours" if is_physical(transition.state) else "descent.say.reshuffled"
        transition.say(key, "descent.overlord_cards", "descent.conquest", count=RESHUFFLE_CONQUEST)
        conquest.change(transition, -RESHUFFLE_CONQUEST)


def ask_name(state: State, _: tasks.NameCards) -> Chance | None:
    overlord = state.overlord
    if is_physical(state) or not (overlord.unnamed_in_hand or overlord.unnamed_discards):
        return None
    key = "descent.ask.name_hand" if overlord.unnamed_in_hand else "descent.ask.name_discard"
    text = message(key, "descent.overlord_cards", count=overlord.unnamed_in_hand or overlord.unnamed_discards)
    return Chance("overlord_deck", str(overlord.deck.shuffles), "top", overlord.deck.cards, text, by_table=True)


def name_card(transition: Transition, task: tasks.NameCards, copy: str) -> None:
    overlord = transition.state.overlord
    if overlord.unnamed_in_hand:
        hand = (*overlord.hand, copy)
        transition.set_overlord(
            deck=overlord.deck.without(copy), hand=hand, unnamed_in_hand=overlord.unnamed_in_hand - 1
        )
    else:
        transition.set_overlord(deck=overlord.deck.discarding(copy), unnamed_discards=overlord.unnamed_discards - 1)
    transition.say("descent.fixed.named_card")
    transition.then(task)


def _copy_among(copies: tuple[str, ...], card: str) -> str | None:
    return next((copy for copy in copies if card_of(copy) == card), None)


def _copy_held(overlord: Overlord, card: str) -> str | None:
    return _copy_among(overlord.hand + (overlord.deck.cards if overlord.unnamed_in_hand else ()), card)


def holding_refusal(state: State, card: str) -> Refusal | None:
    overlord = state.overlord
    if card not in state.cards.overlord:
        return impossible("descent.no.option")
    if _copy_held(overlord, card):
        return None
    if is_physical(state) and _copy_held(concealed(overlord), card):
        return forbidden("descent.no.all_copies_seen", "descent.overlord_cards")
    return impossible("descent.no.not_in_hand", "descent.overlord_cards")


def take_from_hand(transition: Transition, card: str, stays: bool = False) -> None:
    overlord = transition.state.overlord
    if not _copy_held(overlord, card):
        overlord = concealed(overlord)
    copy = _copy_held(overlord, card)
    assert copy
    overlord = replace(
        overlord,
        hand=tuple(other for other in overlord.hand if other != copy),
        unnamed_in_hand=overlord.unnamed_in_hand - (copy not in overlord.hand),
        deck=overlord.deck.without(copy) if stays else overlord.deck.discarding(copy),
        powers=(*overlord.powers, copy) if stays else overlord.powers,
    )
    transition.set(overlord=overlord)


def discard_refusal(state: State, command: c.Discard) -> Refusal | None:
    return holding_refusal(state, command.card)


def discard(transition: Transition, command: c.Discard) -> None:
    take_from_hand(transition, command.card)
    _gain(transition, transition.state.cards.overlord[command.card].discard)


def unseen_refusal(state: State, _: c.DiscardUnseen) -> Refusal | None:
    if is_physical(state) and state.overlord.hand_size:
        return None
    return impossible("descent.no.not_in_hand", "descent.overlord_cards")


def discard_unseen(transition: Transition, command: c.DiscardUnseen) -> None:
    overlord = concealed(transition.state.overlord) if transition.state.overlord.hand else transition.state.overlord
    transition.set(overlord=overlord)
    transition.set_overlord(
        unnamed_in_hand=overlord.unnamed_in_hand - 1, unnamed_discards=overlord.unnamed_discards + 1
    )
    _gain(transition, command.threat)


def _gain(transition: Transition, threat: int) -> None:
    transition.add_threat(threat)
    transition.say("descent.say.discarded", "descent.threat", threat=threat)


def card_text(state: State, name: str) -> Message:
    """What a card does, with this game's numbers."""
    card = state.cards.overlord[name]
    if card.type == "spawn":
        return message("descent.card.spawn", "descent.spawning", monsters=spawned_by(state, name))
    return message(
        f"descent.card.{name}",
        CARD_TOPICS[card.type],
        count=card.amount or card.dice,
        wounds=trap_wounds(state, name),
        per_surge=card.per_surge,
    )


def spawn_counts(state: State, card: OverlordCard) -> dict[Rank, int]:
    """Thin Ranks takes away a normal monster first and then the master, but never the last."""
    counts: dict[Rank, int] = {"normal": card.normals, "master": card.masters}
    for rank in RANKS[: MOST_HEROES - len(state.heroes) if state.options.thin_ranks else 0]:
        if counts[rank] and sum(counts.values()) > 1:
            counts[rank] -= 1
    return counts


def spawned_by(state: State, name: str) -> tuple[Message, ...]:
    card = state.cards.overlord[name]
    counts = spawn_counts(state, card).items()
    return tuple(names.times(names.kind(state.cards, card.monster, rank), count) for rank, count in counts if count)


def refund(transition: Transition, card: str, threat: int) -> None:
    """The automated overlord cannot see the board, so it takes back a card that turns out to have no use."""
    overlord = transition.state.overlord
    if copy := _copy_among(overlord.deck.discard[::-1], card):
        transition.set_overlord(deck=overlord.deck.without(copy), hand=(*overlord.hand, copy))
        return_to_unseen(transition, card)
    transition.add_threat(threat)
    transition.say("descent.say.refunded", card=names.card(transition.state, card), threat=threat)


def trap_wounds(state: State, name: str) -> int:
    wounds = state.cards.overlord[name].wounds
    return wounds and wounds + power(state, "trapmaster")
