"""Correcting where the overlord's cards are, and what any card says."""

from companion.engine.frozen import replace, toggled
from companion.engine.messages import Refusal, impossible
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, tasks
from companion.games.descent.model.cards import OVERLORD_DECK, PRINTED, card_of, fits_in_box
from companion.games.descent.model.state import Overlord, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import deck as overlord_deck


def place_of(overlord: Overlord, copy: str) -> c.CardPlace:
    if copy in overlord.powers:
        return "play"
    return "hand" if copy in overlord.hand else "discard" if copy in overlord.deck.discard else "deck"


def _moved(overlord: Overlord, command: c.PutCard) -> Overlord:
    copy, deck = command.copy_id, overlord.deck.without(command.copy_id)
    if command.place == "deck":
        deck = overlord_deck.with_unknown(deck, (*deck.cards, copy), deck.shuffles)
    return replace(
        overlord,
        deck=deck.discarding(copy) if command.place == "discard" else deck,
        hand=toggled(overlord.hand, copy, command.place == "hand"),
        powers=toggled(overlord.powers, copy, command.place == "play"),
    )


def put_refusal(state: State, command: c.PutCard) -> Refusal | None:
    if command.copy_id not in OVERLORD_DECK or _moved(state.overlord, command).deck_size < 0:
        return impossible("descent.no.option")
    stays = state.cards.overlord[card_of(command.copy_id)].type == "power"
    return None if stays or command.place != "play" else impossible("descent.no.option")


def put_card(transition: Transition, command: c.PutCard) -> None:
    if place_of(transition.state.overlord, command.copy_id) == "discard" and command.place != "discard":
        overlord_deck.return_to_unseen(transition, card_of(command.copy_id))
    transition.set(overlord=_moved(transition.state.overlord, command))
    transition.say("descent.fixed.overlord_cards")


def _face_down(overlord: Overlord) -> int:
    return len(OVERLORD_DECK) - len(overlord.powers)


def count_refusal(state: State, command: c.CountCards) -> Refusal | None:
    fits = overlord_deck.is_physical(state) and command.hand + command.deck <= _face_down(state.overlord)
    return None if fits else impossible("descent.no.card_count", count=_face_down(state.overlord))


def count_cards(transition: Transition, command: c.CountCards) -> None:
    overlord = overlord_deck.concealed(transition.state.overlord)
    discards = _face_down(overlord) - command.hand - command.deck
    transition.set(overlord=replace(overlord, unnamed_in_hand=command.hand, unnamed_discards=discards))
    transition.say("descent.fixed.overlord_cards")


def card_refusal(state: State, command: c.SetCard) -> Refusal | None:
    old = state.cards.by_id.get(command.card.id)
    fits = fits_in_box(command.card) and (old is None or old.family == command.card.family)
    return None if fits else impossible("descent.no.option")


def set_card(transition: Transition, command: c.SetCard) -> None:
    transition.set(cards=transition.state.cards.having(command.card))
    transition.say("descent.fixed.card", card=names.of(command.card))


def cards_in_use(state: State) -> set[str | None]:
    attacks = (attack for attack in (state.attack, state.interrupted) if attack)
    return {
        *(figure.card for figure in state.figures),
        *(card for hero in state.heroes for card in (*hero.skills, *hero.granted, *hero.exhausted, hero.weapon)),
        *(held.item for hero in state.heroes for held in hero.gear),
        *(attack.aim.weapon for attack in attacks),
        *(task.item for task in state.agenda if isinstance(task, tasks.KeepTreasure)),
    }


def reset_refusal(state: State, command: c.ResetCard) -> Refusal | None:
    if all(card.id != command.card for card in state.cards.own):
        return impossible("descent.no.option")
    if command.card not in PRINTED and command.card in cards_in_use(state):
        return impossible("descent.no.card_in_use", card=names.card(state, command.card))
    return None


def reset_card(transition: Transition, command: c.ResetCard) -> None:
    transition.say("descent.fixed.card", card=names.card(transition.state, command.card))
    transition.set(cards=transition.state.cards.without(command.card))
