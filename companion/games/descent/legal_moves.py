"""The moves on offer. Of the reports that take any number, a typical one stands for the rest."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from companion.engine.commands import Choose, Command, LetAppDecide, Tell, shared
from companion.engine.prompts import Chance, Question
from companion.games.descent.combat import attacks, rerolls
from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.dispatch import AGENDA, DISPATCHER
from companion.games.descent.heroes import abilities
from companion.games.descent.heroes.turn import actions_open_to
from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import card_of
from companion.games.descent.model.data import ATTACK_TYPES, ORDERS, RUNE_KEYS, SKILL_DECKS, TIERS
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Aim, Hero, Monster, Sighting, State, Told
from companion.games.descent.model.stats import effects_of
from companion.games.descent.overlord import cards as overlord_cards

USUAL_DISTANCE = 3
Kind = type[Command]


def legal(state: State) -> list[Command]:
    if state.ending:
        return []
    prompt = AGENDA.pending(state)
    if isinstance(prompt, Chance):
        return [LetAppDecide(), *(Tell(outcome=outcome) for outcome in prompt.outcomes)]
    if isinstance(prompt, Question):
        return [shared(Choose, option=option.id) for option in prompt.options]
    return [move for kind in kinds(state) for move in candidates(state, kind) if not DISPATCHER.refusal(state, move)]


def kinds(state: State) -> list[Kind]:
    """The kinds of command worth trying while nothing is pending. The refusals have the last word."""
    full, automated = state.full, state.automated
    if state.phase == "setup":
        return [c.Begin, c.RedrawSkill, c.Buy] if full else [c.Begin]
    found: list[Kind] = [c.PlayCard, c.Discard] if state.overlord.hand_size and not automated else []
    if state.attack:
        return found + ([c.ApplyAttack, c.BuyDie, c.Reroll] if state.attack.rolled else [c.Roll, c.TellResult])
    if state.phase == "heroes":
        found += [] if full and not all(hero.acted for hero in state.heroes) else [c.StartOverlordTurn]
    elif not (automated and state.activation):
        found.append(c.EndRound)
    if automated:
        # What the table can tell the automated overlord. None of it depends on the hand.
        found += [c.ReportReach, c.AdvanceAll] if state.activation else []
        found += [] if full else [c.Move, c.UseDoor, c.OpenChest, c.TakeContents, c.EndActivation, c.ReportHit]
    if not full:
        return [*found, c.ActivateGlyph, c.Curse, c.RolledSurges, c.RevealArea, c.ChangeConquest, c.HeroDies]
    if state.progress.open_chests:
        found += c.Curse, c.TakeContents
    if state.turn:
        found += _kinds_in_turn(state)
    else:
        found.append(c.StartTurn if state.phase == "heroes" else c.Activate)
    if state.activation and not automated:
        found.append(c.EndActivation)
    return [*found, c.Use, c.DeclareAttack]


def _kinds_in_turn(state: State) -> list[Kind]:
    turn, hero = state.acting
    if not turn.action:
        return [c.Declare, c.Equip]
    anywhere: list[Kind] = [c.Declare, c.Equip, c.EndTurn, c.Exert, c.Travel, c.PlaceOrder]
    if hero.in_town:
        return [*anywhere, c.Buy, c.Sell, c.BuyCard, c.Train]
    return [*anywhere, c.Move, c.UseDoor, c.OpenChest, c.ActivateGlyph, c.FindCoins, c.FindKey, c.Give]


def candidates(state: State, kind: Kind) -> list[Command]:
    """The moves to try, of one of the state's `kinds`."""
    listing = _CANDIDATES.get(kind)
    return list(listing(state)) if listing else [shared(kind)]


def _actor(state: State) -> Hero:
    return state.acting[1]


def _hand(state: State) -> Iterable[str]:
    overlord = state.overlord
    return dict.fromkeys(map(card_of, overlord.hand + (overlord.deck.cards if overlord.unnamed_in_hand else ())))


def _plays(state: State) -> list[Command]:
    cards = state.cards.overlord
    return [shared(c.PlayCard, card=card) for card in _hand(state) if overlord_cards.may_be_due(state, cards[card])]


def _purchases(state: State) -> list[Command]:
    shoppers = state.heroes if state.phase == "setup" else [_actor(state)]
    shop = state.cards.shop
    return [shared(c.Buy, hero=hero.id, item=item.id) for hero in shoppers for item in shop if item.cost <= hero.coins]


def _equips(state: State) -> list[Command]:
    hero = _actor(state)
    return [shared(c.Equip, hero=hero.id, slot=slot) for slot, held in enumerate(hero.gear) if not held.equipped]


def _declarations(state: State) -> list[Command]:
    turn, hero = state.acting
    if turn.action and not effects_of(state, hero)["switch_action"]:
        return []
    return [shared(c.Declare, action=action) for action in actions_open_to(hero, turn)]


def _orders(state: State) -> list[Command]:
    may_order = state.acting[0].action in ("ready", "stunned")
    return [shared(c.PlaceOrder, order=order) for order in ORDERS] if may_order else []


def _contents(state: State) -> list[Command]:
    if state.full:
        return [shared(c.TakeContents, tier="copper", conquest=2, treasures=1)]
    return [shared(c.TakeContents, conquest=2)]


def _reaches(state: State) -> Iterator[Command]:
    yield c.ReportReach(sighting=Sighting(at_double_speed=True))
    if state.full:
        targets = (None, *(hero.id for hero in state.heroes))
        yield from (c.ReportReach(sighting=Sighting(target=target)) for target in targets)


def _hits(state: State) -> list[Command]:
    return [c.ReportHit(monster=monster.id, kills=kills) for monster in state.monsters for kills in (True, False)]


def _attacks(state: State) -> Iterator[Command]:
    if state.activation and state.activation.attacks and not state.automated:
        yield from _aimed(state, state.monster(state.activation.monster), None, state.heroes)
    acting = state.turn and state.turn.action and state.turn.hero
    for hero in state.heroes if state.monsters else ():
        if not hero.in_town and (hero.granted or hero.order == "guard" or hero.id == acting):
            weapon = attack_profile.usual_weapon(state, hero)
            if state.phase == "calculator" or attacks.attack_source(state, hero, weapon):
                yield from _aimed(state, hero, weapon, state.monsters)


def _aimed(state: State, attacker: Hero | Monster, weapon: str | None, foes: Iterable[Hero | Monster]) -> list[Command]:
    distance = 1 if attack_profile.type_of(state, attacker, weapon) == "melee" else USUAL_DISTANCE
    return [plain_attack(attacker.id, weapon, foe.id, distance) for foe in foes]


@lru_cache(maxsize=1024)
def plain_attack(attacker: FigureId, weapon: str | None, target: FigureId, distance: int) -> c.DeclareAttack:
    return c.DeclareAttack(figure=attacker, aim=Aim(weapon=weapon, targets=(target,), distance=distance))


def _results(state: State) -> list[Command]:
    assert state.attack
    if "dice" not in state.options.by_table and attack_profile.profile_of(state, state.attack).spec.dice:
        return []
    return [c.TellResult(told=Told(damage=damage)) for damage in (None, 3, 6)]


def _rerolls(state: State) -> list[Command]:
    assert state.attack
    right = rerolls.open_reroll(state, state.attack)
    return [shared(c.Reroll, dice=(index,)) for index in rerolls.allowed_dice(state.attack, right)] if right else []


# A kind that is not here has one candidate, with its default values.
_CANDIDATES: dict[Kind, Callable[[State], Iterable[Command]]] = {
    c.RedrawSkill: lambda s: (shared(c.RedrawSkill, hero=h.id, skill=skill) for h in s.heroes for skill in h.skills),
    c.PlayCard: _plays,
    c.Discard: lambda s: (shared(c.Discard, card=card) for card in _hand(s)),
    c.Activate: lambda s: (shared(c.Activate, monster=monster.id) for monster in s.monsters if not monster.activated),
    c.ReportReach: _reaches,
    c.ReportHit: _hits,
    c.ChangeConquest: lambda _: [shared(c.ChangeConquest, cause="chest", change=2)],
    c.HeroDies: lambda s: (shared(c.HeroDies, hero=hero.id) for hero in s.heroes),
    c.TakeContents: _contents,
    c.StartTurn: lambda s: (shared(c.StartTurn, hero=hero.id) for hero in s.heroes if not hero.acted),
    c.Declare: _declarations,
    c.PlaceOrder: _orders,
    c.Move: lambda s: [shared(c.Move, points=2 if s.full else 1)],
    c.FindKey: lambda s: (shared(c.FindKey, rune=rune) for rune in RUNE_KEYS),
    c.Use: abilities.timely_uses,
    c.Equip: _equips,
    c.Give: lambda s: (shared(c.Give, hero=_actor(s).id, slot=0, to=other.id) for other in s.heroes),
    c.Buy: _purchases,
    c.Sell: lambda s: (shared(c.Sell, hero=_actor(s).id, slot=slot) for slot in range(len(_actor(s).gear))),
    c.BuyCard: lambda s: (shared(c.BuyCard, hero=_actor(s).id, deck=deck) for deck in (*TIERS, *SKILL_DECKS)),
    c.Train: lambda s: (shared(c.Train, hero=_actor(s).id, trait=trait) for trait in ATTACK_TYPES),
    c.DeclareAttack: _attacks,
    c.TellResult: _results,
    c.Reroll: _rerolls,
}
