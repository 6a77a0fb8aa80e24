"""Counting every card and checking every reference, so that a damaged save is caught before anyone plays on it."""

from collections.abc import Callable

from companion.engine.game import require
from companion.games.descent.corrections.cards import cards_in_use
from companion.games.descent.dispatch import AGENDA
from companion.games.descent.model import tasks
from companion.games.descent.model.cards import BUILT_IN, OVERLORD_DECK
from companion.games.descent.model.ids import FigureId, hero_id, monster_id, number_in
from companion.games.descent.model.state import ANY_WEAPON, Hero, Monster, State


def audit(state: State) -> None:
    overlord, cards = state.overlord, state.cards
    everywhere = overlord.deck.cards + overlord.deck.discard + overlord.hand + overlord.powers
    require(tuple(sorted(everywhere)) == OVERLORD_DECK and overlord.deck_size >= 0, "the overlord's cards")
    require(all(card in cards.overlord for card in overlord.shown), "the overlord's cards")
    require(len({figure.id for figure in state.figures}) == len(state.figures), "the figures")
    require(all(_has_id(h, hero_id) and h.card in cards.heroes for h in state.heroes), "the heroes")
    require(all(skill in cards.skills for hero in state.heroes for skill in hero.skills), "the skills")
    require(all(held.item in cards.items for hero in state.heroes for held in hero.gear), "the items")
    require(all(_has_id(m, monster_id) and m.card in cards.monsters for m in state.monsters), "the monsters")
    require(cards_in_use(state) <= {*cards.by_id, *BUILT_IN, ANY_WEAPON, None}, "the cards")
    _audit_references(state)
    require(bool(state.ending or not state.agenda or AGENDA.pending(state)), "the agenda")


def _has_id(figure: Hero | Monster, id_for: Callable[[int], FigureId]) -> bool:
    try:
        return figure.id == id_for(abs(number_in(figure.id)))
    except ValueError:
        return False


def _audit_references(state: State) -> None:
    require(not state.turn or isinstance(state.find(state.turn.hero), Hero), "the turn")
    require(not state.activation or isinstance(state.find(state.activation.monster), Monster), "the activation")
    named: list[FigureId | None] = [hero.grappled_by for hero in state.heroes]
    named += (task.who for task in state.agenda if isinstance(task, tasks.FigureTask))
    if activation := state.activation:
        named += activation.followers
    named.append(state.trigger.monster if state.trigger else None)
    for attack in filter(None, (state.attack, state.interrupted)):
        named += (attack.attacker, *attack.aim.targets)
    require(all(state.find(who) for who in named if who is not None), "the figures")
    dice = len(state.attack.dice) if state.attack else 0
    require(all(task.index < dice for task in state.agenda if isinstance(task, tasks.RollDie)), "the dice")
