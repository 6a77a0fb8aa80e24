"""Players, cards and stories as things that can be said in any language. Titles stay as printed."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from companion.engine.messages import Message, message, term
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import CardType, Faction, Side, Struggle
from companion.games.lcg.model.state import STATS, Adjustment, Aspect, Phase, Piece, Resource, State, Story

Name = str | Message


@lru_cache
def seat(side: Side, name: str) -> Name:
    return name if name.strip() else message("lcg.name.player", number=side + 1)


def player(state: State, side: Side) -> Name:
    if state.one_story:
        return term("lcg.name.defender" if side else "lcg.name.attacker")
    return seat(side, state.players[side].name)


def piece(state: State, which: Piece) -> Name:
    """A player's copies of one card are numbered in the order in which they came."""
    title, side = state.card(which.card).title, which.controller
    copies = [other.id for other in state.pieces if other.card == which.card and other.controller == side]
    return message("lcg.name.copy", title=title, number=copies.index(which.id) + 1) if len(copies) > 1 else title


def story(state: State, which: Story) -> Name:
    if which.card:
        return state.card(which.card).title
    if which.played_by is not None:
        return message("lcg.name.conspiracy", player=player(state, which.played_by))
    if state.one_story:
        return term("lcg.name.the_story")
    return message("lcg.name.story", number=[other.id for other in state.stories].index(which.id) + 1)


def won(state: State, card: str | None) -> Name:
    return state.card(card).title if card else term("lcg.name.unnamed")


def host(state: State, which: str) -> Name:
    found = state.find_piece(which)
    return piece(state, found) if found else story(state, state.story(which))


@cache
def faction(which: Faction) -> Message:
    return term(f"lcg.faction.{which.replace('-', '_')}")


def card_type(which: CardType) -> Message:
    return term(f"lcg.type.{which}")


@cache
def aspect(which: Aspect | str) -> Message:
    return term(f"lcg.aspect.{which}")


def struggles(order: Iterable[Struggle]) -> tuple[Message, ...]:
    return tuple(map(aspect, order)) or (term("app.none"),)


def resource(which: Resource) -> Message:
    name = faction(which.faction)
    return message("lcg.name.transient", faction=name) if which.transient else name


def resources(held: Iterable[Resource]) -> tuple[Message, ...]:
    counted = Counter(held).items()
    return tuple(message("lcg.name.some", number=n, of=resource(kind)) for kind, n in counted) or (term("app.none"),)


def change(state: State, which: Adjustment) -> Message:
    if which.what == "control":
        return message("lcg.change.control", player=player(state, 1 if which.amount else 0))
    if which.what in STATS:
        return message("lcg.change.number", amount=signed(which.amount), of=aspect(which.what))
    return message("lcg.change.gains" if which.amount > 0 else "lcg.change.loses", keyword=aspect(which.what))


def adjustment(state: State, which: Adjustment) -> Message:
    source = state.find_piece(which.source)
    lasts = message("lcg.change.while", card=piece(state, source)) if source else term(f"lcg.lasts.{which.lasts}")
    return message("lcg.change.lasting", what=change(state, which), lasts=lasts)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def fields(doubts: Iterable[str]) -> tuple[Message, ...]:
    return tuple(term(f"lcg.field.{doubt}") for doubt in doubts)


def unconfirmed(card: Card) -> Message:
    return message("lcg.did.unconfirmed", card=card.title, values=fields(card.doubts))


def phase(which: Phase) -> Message:
    return term(f"lcg.phase.{which}")
