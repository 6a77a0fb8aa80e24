"""An attack on its own: just the figures that it needs, under the same rules as in a quest."""

from pydantic import Field

from companion.engine.decks import Deck
from companion.engine.frozen import Model
from companion.engine.match import Match
from companion.games.descent.combat.profile import type_of, usual_weapon
from companion.games.descent.heroes import equipment
from companion.games.descent.model.cards import OVERLORD_DECK, Catalogue
from companion.games.descent.model.commands import AdjustAttack, Newcomer
from companion.games.descent.model.data import MOST, Order, Small
from companion.games.descent.model.ids import hero_id
from companion.games.descent.model.options import MOST_HEROES, Options
from companion.games.descent.model.state import Aim, Attack, Hero, Overlord, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import roster

ADJUSTMENT = AdjustAttack.model_fields["kind"].default


class Fighter(Model):
    sheet: str
    cards: tuple[str, ...] = ()
    """The ids of the hero's items and skills."""
    order: Order | None = None


class AttackSetup(Model):
    """The first figure of one side attacks all those of the other."""

    heroes: tuple[Fighter, ...] = Field(min_length=1, max_length=MOST_HEROES)
    monsters: tuple[Newcomer, ...] = Field(min_length=1)
    hero_attacks: bool = True
    overlord_rerolls: bool = False
    """The overlord has played Aim for the monster, or Dodge."""
    players: int = Field(default=4, ge=2, le=5)
    distance: Small = 3
    aim: Aim | None = None
    """What the table said of the last attack by this same line-up: its weapon, targets, distance and modifiers."""
    options: Options = Options()
    cards: Catalogue = Catalogue()


def lay_out(setup: AttackSetup) -> Transition:
    heroes = tuple(
        Hero(
            hero_id(seat),
            fighter.sheet,
            skills=tuple(card for card in fighter.cards if card in setup.cards.skills),
            has_pico=bool(setup.cards.heroes[fighter.sheet].effects.get("pico")),
        )
        for seat, fighter in enumerate(setup.heroes)
    )
    overlord = Overlord(Deck.shuffled(OVERLORD_DECK))
    transition = Transition(
        State("full", setup.options, setup.cards, setup.players, MOST, overlord, heroes, phase="calculator")
    )
    for hero, fighter in zip(heroes, setup.heroes, strict=True):
        for item in (card for card in fighter.cards if card in setup.cards.items):
            equipment.hold(transition, hero.id, item)
        transition.change(hero.id, order=fighter.order)
    monsters = tuple(roster.add(transition, newcomer).id for newcomer in setup.monsters)
    if setup.hero_attacks:
        attacker, targets, weapon = heroes[0].id, monsters, usual_weapon(transition.state, transition.state.heroes[0])
    else:
        attacker, targets, weapon = monsters[0], tuple(hero.id for hero in heroes), None
    melee = type_of(transition.state, transition.state.figure(attacker), weapon) == "melee"
    aim = setup.aim or Aim(weapon=weapon, targets=targets, distance=1 if melee else setup.distance)
    cards = ("dodge" if setup.hero_attacks else "aim",) * setup.overlord_rerolls
    transition.set(attack=Attack(attacker, aim, cards=cards))
    return transition


def as_adjusted(setup: AttackSetup, match: Match[State]) -> AttackSetup:
    """The set-up with what the table has said of its attack since, which the state forgets once the attack is over."""
    commands = (match.history[index].command for index in reversed(range(match.history.cursor)))
    adjustment = next((command for command in commands if command["kind"] == ADJUSTMENT), None)
    if adjustment is None:
        return setup
    aim = AdjustAttack.model_validate(adjustment).aim
    card = setup.cards.weapon(aim.weapon) if aim.weapon else setup.cards.monsters[setup.monsters[0].card]
    distance = setup.distance if card.attack_type == "melee" else aim.distance
    return setup.replace(aim=aim, distance=distance)
