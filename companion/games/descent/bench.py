"""An attack on its own: just the figures that it needs, under the same rules as in a quest."""

from pydantic import Field

from companion.engine.decks import Deck
from companion.engine.match import Match
from companion.engine.records import Model
from companion.games.descent import equipment, roster
from companion.games.descent.attack_profile import type_of, usual_weapon
from companion.games.descent.cards import OVERLORD_DECK, Catalogue
from companion.games.descent.commands import AdjustAttack, Newcomer
from companion.games.descent.data import MOST, Order, Small
from companion.games.descent.options import MOST_HEROES, Options
from companion.games.descent.play import Play
from companion.games.descent.state import Aim, Attack, Hero, Overlord, State

ADJUSTMENT = AdjustAttack.model_fields["kind"].default


class Fighter(Model):
    sheet: str
    cards: tuple[str, ...] = ()
    """Items and skills."""
    order: Order | None = None


class Bout(Model):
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


def lay_out(bout: Bout) -> Play:
    heroes = tuple(
        Hero(
            f"h{seat}",
            fighter.sheet,
            skills=tuple(card for card in fighter.cards if card in bout.cards.skills),
            has_pico="pico" in bout.cards.heroes[fighter.sheet].effects,
        )
        for seat, fighter in enumerate(bout.heroes)
    )
    overlord = Overlord(Deck.shuffled(OVERLORD_DECK))
    play = Play(State("full", bout.options, bout.cards, bout.players, MOST, overlord, heroes, phase="bench"))
    for hero, fighter in zip(heroes, bout.heroes, strict=True):
        for item in (card for card in fighter.cards if card in bout.cards.items):
            equipment.hold(play, hero.id, item)
        play.change(hero.id, order=fighter.order)
    monsters = tuple(roster.add(play, newcomer).id for newcomer in bout.monsters)
    if bout.hero_attacks:
        attacker, targets, weapon = heroes[0].id, monsters, usual_weapon(play.state, play.state.heroes[0])
    else:
        attacker, targets, weapon = monsters[0], tuple(hero.id for hero in heroes), None
    melee = type_of(play.state, play.state.figure(attacker), weapon) == "melee"
    aim = bout.aim or Aim(weapon=weapon, targets=targets, distance=1 if melee else bout.distance)
    cards = ("dodge" if bout.hero_attacks else "aim",) * bout.overlord_rerolls
    play.set(attack=Attack(attacker, aim, cards=cards))
    return play


def as_adjusted(bout: Bout, match: Match[State]) -> Bout:
    """The bout with what the table has said of its attack since, which the state forgets once the attack is over."""
    commands = (match.history[index].command for index in reversed(range(match.history.cursor)))
    adjustment = next((command for command in commands if command["kind"] == ADJUSTMENT), None)
    if adjustment is None:
        return bout
    aim = AdjustAttack.model_validate(adjustment).aim
    card = bout.cards.weapon(aim.weapon) if aim.weapon else bout.cards.monsters[bout.monsters[0].card]
    distance = bout.distance if card.attack_type == "melee" else aim.distance
    return bout.model_copy(update={"aim": aim, "distance": distance})
