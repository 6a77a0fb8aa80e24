"""The moves on offer. Of the reports that take any number, a typical one stands for the rest."""

from collections.abc import Iterator

from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.prompts import Chance, Question
from companion.games.descent import abilities, agenda, attack_profile, rerolls, rules
from companion.games.descent import commands as c
from companion.games.descent.cards import card_of
from companion.games.descent.data import ATTACK_TYPES, ORDERS, RUNE_KEYS, SKILL_DECKS, TIERS
from companion.games.descent.figures import groups
from companion.games.descent.hero_turn import actions_open_to
from companion.games.descent.state import Aim, Attack, Hero, Monster, Sighting, State, Told

USUAL_DISTANCE = 3


def legal(state: State) -> list[Command]:
    if state.ending:
        return []
    prompt = agenda.pending(state)
    if isinstance(prompt, Chance):
        return [LetAppDecide(), *(Tell(outcome=outcome) for outcome in prompt.outcomes)]
    if isinstance(prompt, Question):
        return [Choose(option=option.id) for option in prompt.options]
    return [command for command in _candidates(state) if not rules.refusal(state, command)]


def _candidates(state: State) -> Iterator[Command]:
    if state.phase == "setup":
        yield c.Begin()
        for hero in state.heroes if state.full else ():
            yield from (c.RedrawSkill(hero=hero.id, skill=skill) for skill in hero.skills)
            yield from _market(state, hero)
        return
    if not state.automated:
        yield from _cards(state)
    if state.attack:
        yield from _in_attack(state, state.attack)
        return
    yield c.StartOverlordTurn()
    if not (state.automated and state.activation):
        yield c.EndRound()
    if state.automated:
        yield from _reports(state)
    if not state.full:
        yield from (c.ActivateGlyph(), c.Curse(), c.RolledSurges(), c.RevealArea())
        yield from (c.ChangeConquest(cause="chest", change=2), *(c.HeroDies(hero=hero.id) for hero in state.heroes))
        return
    if state.progress.open_chests:
        yield from (c.Curse(), c.TakeContents(tier="copper", conquest=2, treasures=1))
    if state.turn:
        yield from _in_turn(state)
    elif state.phase == "heroes":
        yield from (c.StartTurn(hero=hero.id) for hero in state.heroes)
    else:
        yield from (c.Activate(monster=monster.id) for monster in state.monsters if not monster.activated)
    if state.activation and not state.automated:
        yield from (c.EndActivation(), *_attacks(state, state.monster(state.activation.monster)))
    for hero in state.heroes:
        yield from abilities.uses(state, hero)
        if hero.granted or hero.order == "guard" or state.turn_of(hero.id):
            yield from _attacks(state, hero)


def _reports(state: State) -> Iterator[Command]:
    """What the table can tell the automated overlord. None of it depends on the hand."""
    if state.activation:
        yield c.ReportReach(sighting=Sighting(at_double_speed=True))
    if state.activation and state.full:
        targets = (None, *(hero.id for hero in state.heroes))
        yield from (c.ReportReach(sighting=Sighting(target=target)) for target in targets)
    if not state.full:
        yield from (c.Move(), c.UseDoor(), c.OpenChest(), c.TakeContents(conquest=2), c.EndActivation())
        yield from (c.ReportHit(monster=group[0].id, kills=kills) for group in groups(state) for kills in (True, False))


def _cards(state: State) -> Iterator[Command]:
    overlord = state.overlord
    held = overlord.hand + (overlord.deck.cards if overlord.unnamed_in_hand else ())
    for card in dict.fromkeys(map(card_of, held)):
        yield from (c.PlayCard(card=card), c.Discard(card=card))


def _market(state: State, hero: Hero) -> Iterator[Command]:
    yield from (c.Buy(hero=hero.id, item=item.id) for item in state.cards.items.values() if item.deck == "shop")
    if state.phase != "setup":
        yield from (c.Sell(hero=hero.id, slot=slot) for slot in range(len(hero.gear)))
        yield from (c.BuyCard(hero=hero.id, deck=deck) for deck in (*TIERS, *SKILL_DECKS))
        yield from (c.Train(hero=hero.id, trait=trait) for trait in ATTACK_TYPES)


def _in_turn(state: State) -> Iterator[Command]:
    turn, hero = state.acting
    yield from (c.Declare(action=action) for action in actions_open_to(hero, turn))
    yield from (c.Equip(hero=hero.id, slot=slot) for slot, held in enumerate(hero.gear) if not held.equipped)
    if not turn.action:
        return
    yield from (c.EndTurn(), c.Exert(), c.Travel(), *(c.PlaceOrder(order=order) for order in ORDERS))
    if hero.in_town:
        yield from _market(state, hero)
        return
    yield from (c.Move(points=2), c.UseDoor(), c.OpenChest(), c.ActivateGlyph(), c.FindCoins())
    yield from (c.FindKey(rune=rune) for rune in RUNE_KEYS)
    yield from (c.Give(hero=hero.id, slot=0, to=other.id) for other in state.heroes)


def _attacks(state: State, attacker: Hero | Monster) -> Iterator[Command]:
    if isinstance(attacker, Hero):
        weapon: str | None = attack_profile.usual_weapon(state, attacker)
        targets = [group[0].id for group in groups(state)]
    else:
        weapon, targets = None, [hero.id for hero in state.heroes]
    distance = 1 if attack_profile.type_of(state, attacker, weapon) == "melee" else USUAL_DISTANCE
    for target in targets:
        yield c.DeclareAttack(figure=attacker.id, aim=Aim(weapon=weapon, targets=(target,), distance=distance))


def _in_attack(state: State, attack: Attack) -> Iterator[Command]:
    if not attack.rolled:
        yield c.Roll()
        if "dice" in state.options.by_table or not attack_profile.profile_of(state, attack).strike.dice:
            yield from (c.TellResult(told=Told(damage=damage)) for damage in (None, 3, 6))
        return
    yield from (c.ApplyAttack(), c.BuyDie())
    if right := rerolls.open_right(state, attack):
        yield from (c.Reroll(dice=(index,)) for index in rerolls.allowed_dice(attack, right))
