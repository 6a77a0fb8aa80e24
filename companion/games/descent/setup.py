"""Setting up (pp. 6–7)."""

from companion.engine.decks import Deck
from companion.engine.messages import Refusal, impossible
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import stats, tasks
from companion.games.descent.model.cards import OVERLORD_DECK, HeroSheet
from companion.games.descent.model.data import OPENING_HAND, SKILL_DECKS, STARTING_COINS
from companion.games.descent.model.ids import hero_id
from companion.games.descent.model.options import Setup
from companion.games.descent.model.state import Hero, Overlord, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import deck as overlord_deck


def new_hero(seat: int, sheet: HeroSheet) -> Hero:
    return Hero(hero_id(seat), sheet.id, coins=STARTING_COINS, has_pico=bool(sheet.effects.get("pico")))


def skills_due(hero: Hero, sheet: HeroSheet) -> list[tasks.DealSkill]:
    return [tasks.DealSkill(hero.id, deck) for deck in SKILL_DECKS for _ in range(sheet.skills.get(deck, 0))]


def lay_out(setup: Setup) -> Transition:
    sheets = [setup.cards.heroes[hero] for hero in setup.heroes]
    heroes = tuple(new_hero(seat, sheet) for seat, sheet in enumerate(sheets))
    overlord = Overlord(Deck.shuffled(OVERLORD_DECK))
    transition = Transition(
        State(setup.mode, setup.options, setup.cards, setup.players, setup.conquest, overlord, heroes)
    )
    if transition.state.automated:
        transition.say("descent.setup.reader", "descent.setup_overlord", "descent.exploration")
        transition.say("descent.setup.standing_orders", "descent.monster_activation")
        transition.say("descent.setup.house_rule", "descent.trap_cards")
    else:
        transition.say("descent.setup.quest", "descent.setup_overlord")
    transition.say("descent.setup.monster_cards", "descent.monster_cards", players=setup.players)
    key = "descent.setup.deck_yours" if overlord_deck.is_physical(transition.state) else "descent.setup.deck"
    transition.say(key, "descent.setup_overlord", count=OPENING_HAND)
    if not transition.state.full:
        transition.say("descent.setup.heroes", "descent.setup_heroes", coins=STARTING_COINS)
    transition.say("descent.setup.figures", "descent.setup_heroes", "descent.conquest", count=setup.conquest)
    skills = [task for hero, sheet in zip(heroes, sheets, strict=True) for task in skills_due(hero, sheet)]
    transition.then(*[tasks.DrawCard()] * OPENING_HAND, *(skills if transition.state.full else ()))
    return transition


def begin_refusal(state: State, _: c.Begin) -> Refusal | None:
    return None if state.phase == "setup" else impossible("descent.no.option")


def begin(transition: Transition, _: c.Begin) -> None:
    transition.set(phase="heroes")
    hero_turn.settle_equipment(transition)
    transition.say("descent.say.round", "descent.round_order", number=transition.state.round)
    if any(stats.party_effect(transition.state, familiar) for familiar in hero_turn.FAMILIARS):
        transition.say("descent.say.familiars", "descent.familiars")
