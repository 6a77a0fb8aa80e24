"""Cards and figures as things that can be said in any language. Printed names stay as printed."""

from collections.abc import Mapping

from companion.engine.messages import Message, message, term
from companion.games.descent.model import stats
from companion.games.descent.model.cards import BLANK_SKILLS, AnyCard, Catalogue, ItemKind, card_of
from companion.games.descent.model.data import Action, AttackType, Colour, Order, Rank, RuneKey, Source, Token
from companion.games.descent.model.effects import Effect
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero, Monster, State

Name = str | Message

_UNRANKED = ("burn", "stun", "web", "double_damage")
_NOT_CARDS = ("fists", "hook", "healing_potion", "vitality_potion")


def of(card: AnyCard) -> Name:
    if card.name.strip():
        return card.name
    if card.id in _NOT_CARDS:
        return term(f"descent.item.{card.id}")
    if card.id in BLANK_SKILLS:
        return message("descent.name.unlisted", number=card.id.rpartition("_")[2])
    return term("descent.name.nameless")


def card(state: State, name: str) -> Name:
    name = card_of(name)
    return of(state.cards.by_id.get(name) or state.cards.weapon(name))


def kind(cards: Catalogue, monster: str, rank: Rank) -> Name:
    name = of(cards.monsters[monster])
    return message("descent.name.master", name=name) if rank == "master" else name


def called(state: State, figure: Hero | Monster) -> Name:
    if isinstance(figure, Hero):
        return of(state.cards.heroes[figure.card])
    if figure.named and figure.named.name.strip():
        return figure.named.name
    if figure.is_chest:
        return card(state, "mimic")
    name = kind(state.cards, figure.card, figure.rank)
    if figure.number > 1 or (figure.number and _has_a_double(state, figure)):
        return message("descent.name.numbered", name=name, number=figure.number)
    return name


def _has_a_double(state: State, monster: Monster) -> bool:
    for other in state.monsters:
        if other.card == monster.card and other.id != monster.id:
            return any(other.id != monster.id for other in stats.alike(state, monster.card, monster.rank))
    return False


def who(state: State, figure: FigureId) -> Name:
    return called(state, state.figure(figure))


def area(number: int) -> Message:
    return message("descent.name.area", number=number) if number else term("descent.name.no_area")


def effects(ranks: Mapping[Effect, int]) -> tuple[Message, ...]:
    return tuple(_effect(effect, rank) for effect, rank in ranks.items() if rank)


def _effect(effect: Effect, rank: int) -> Message:
    text = message(f"descent.effect.{effect}", count=rank)
    return times(text, rank) if rank > 1 and effect in _UNRANKED else text


def times(name: Name, number: int) -> Message:
    return message("descent.name.times", name=name, number=number)


def plain(name: Name) -> Message:
    """A name as a message, for where one is needed, such as an option's label."""
    return message("descent.name.plain", name=name)


def order(name: Order) -> Message:
    return term(f"descent.order.{name}")


def action(name: Action) -> Message:
    return term(f"descent.action.{name}")


def deck(name: str) -> Message:
    return term(f"descent.deck.{name}")


def source(name: Source) -> Message:
    return term(f"descent.source.{name}")


def item_kind(name: ItemKind) -> Message:
    return term(f"descent.kind.{name}")


def token(name: Token) -> Message:
    return term(f"descent.token.{name}")


def colour(name: Colour | RuneKey) -> Message:
    return term(f"descent.colour.{name}")


def attack_type(name: AttackType) -> Message:
    return term(f"descent.attack_type.{name}")
