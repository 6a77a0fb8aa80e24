"""Setting up (pp. 6–7)."""

from companion.engine.decks import Deck
from companion.engine.messages import Refusal, impossible
from companion.games.descent import commands as c
from companion.games.descent import figures, hero_turn, overlord_deck, tasks
from companion.games.descent.cards import OVERLORD_DECK, HeroSheet
from companion.games.descent.data import OPENING_HAND, SKILL_DECKS, STARTING_COINS
from companion.games.descent.options import Setup
from companion.games.descent.play import Play
from companion.games.descent.state import Hero, Overlord, State


def new_hero(seat: int, sheet: HeroSheet) -> Hero:
    return Hero(f"h{seat}", sheet.id, coins=STARTING_COINS, has_pico="pico" in sheet.effects)


def skills_due(hero: Hero, sheet: HeroSheet) -> list[tasks.DealSkill]:
    return [tasks.DealSkill(hero.id, deck) for deck in SKILL_DECKS for _ in range(sheet.skills.get(deck, 0))]


def lay_out(setup: Setup) -> Play:
    sheets = [setup.cards.heroes[hero] for hero in setup.heroes]
    heroes = tuple(new_hero(seat, sheet) for seat, sheet in enumerate(sheets))
    overlord = Overlord(Deck.shuffled(OVERLORD_DECK))
    play = Play(State(setup.mode, setup.options, setup.cards, setup.players, setup.conquest, overlord, heroes))
    if play.state.automated:
        play.say("descent.setup.reader", "descent.setup_overlord", "descent.exploration")
        play.say("descent.setup.standing_orders", "descent.monster_activation")
        play.say("descent.setup.house_rule", "descent.trap_cards")
    else:
        play.say("descent.setup.quest", "descent.setup_overlord")
    play.say("descent.setup.monster_cards", "descent.monster_cards", players=setup.players)
    key = "descent.setup.deck_yours" if overlord_deck.is_physical(play.state) else "descent.setup.deck"
    play.say(key, "descent.setup_overlord", count=OPENING_HAND)
    if not play.state.full:
        play.say("descent.setup.heroes", "descent.setup_heroes", coins=STARTING_COINS)
    play.say("descent.setup.figures", "descent.setup_heroes", "descent.conquest", count=setup.conquest)
    skills = [task for hero, sheet in zip(heroes, sheets, strict=True) for task in skills_due(hero, sheet)]
    play.then(*[tasks.DrawCard()] * OPENING_HAND, *(skills if play.state.full else ()))
    return play


def begin_refusal(state: State, _: c.Begin) -> Refusal | None:
    return None if state.phase == "setup" else impossible("descent.no.option")


def begin(play: Play, _: c.Begin) -> None:
    play.set(phase="heroes")
    hero_turn.settle_equipment(play)
    play.say("descent.say.round", "descent.round_order", number=play.state.round)
    if any(figures.party_effect(play.state, familiar) for familiar in hero_turn.FAMILIARS):
        play.say("descent.say.familiars", "descent.familiars")
