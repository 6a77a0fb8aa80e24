"""The overlord's side of the game, played through a person's commands. A `Strategy` makes the choices."""

from collections.abc import Iterator

from companion.engine.commands import Choose
from companion.engine.game import Game
from companion.engine.messages import AFTERWARDS, Message, message
from companion.engine.players import Move, moves_of
from companion.engine.prompts import Question
from companion.games.descent import dispatch
from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.combat import rerolls
from companion.games.descent.dispatch import AGENDA
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, tasks
from companion.games.descent.model.data import HAND_LIMIT, OVERLORD, TriggerKind
from companion.games.descent.model.state import Activation, Aim, Attack, Monster, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import monster_order
from companion.games.descent.overlord.automated import interrupts
from companion.games.descent.overlord.automated.strategy import Decision, Strategy
from companion.games.descent.overlord.cards import timing_refusal

_OWN_QUESTIONS = (tasks.Charm, tasks.PlaceMonster, tasks.Promote, tasks.Horde)


class IllegalPlayError(Exception):
    """A fault in the automated overlord. The step that provoked it is not kept."""


class AutomatedOverlord:
    """The `Player` in the overlord's seat."""

    seat = OVERLORD

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    def decide(self, view: State, /) -> list[Move]:
        return list(_moves(view, self._strategy))

    def falling_back(self, view: State) -> Monster | None:
        """The active monster, if it has attacked and is to fall back as its activation ends."""
        activation = view.activation
        if not (activation and activation.has_attacked and activation.speed and view.in_dungeon) or activation.stunned:
            return None
        monster = view.monster(activation.monster)
        return monster if self._strategy.orders(view, monster).retreats else None


def reply(game: Game[State], transition: Transition, overlord: AutomatedOverlord) -> None:
    """Do all that the overlord does before the table is needed again. It is all part of the table's step."""
    while moves := moves_of(overlord, game, transition.state):
        for move in moves:
            if isinstance(move, Message):
                transition.confide(AFTERWARDS, move)
                continue
            if refusal := game.refusal(transition.state, move):
                raise IllegalPlayError(f"{move!r}: {refusal.reason.key}")
            if isinstance(move, c.EndActivation):
                _order_retreat(transition, overlord.falling_back(game.view(transition.state, overlord.seat)))
            dispatch.carry_out(transition, move, as_reply=True)
            if isinstance(move, c.PlayCard):
                # Undoing this step would leave the heroes knowing a card, which the history should show.
                transition.confide(OVERLORD, message("descent.say.shown", card=names.card(transition.state, move.card)))


def _order_retreat(transition: Transition, monster: Monster | None) -> None:
    """A monster's orders have left the screen by the time that its attack is over, so this one is repeated."""
    if monster:
        said, who = len(transition.narration), names.called(transition.state, monster)
        transition.say("descent.direction.falls_back", "descent.monster_activation", who=who)
        dispatch.follow_through(transition, said)


def _moves(view: State, strategy: Strategy) -> Iterator[Move]:
    trigger = view.trigger
    if view.ending:
        return
    if view.agenda:
        yield from _answer(view, strategy)
    elif view.phase == "setup":
        return
    elif view.overlord.hand_size > HAND_LIMIT:
        yield from _carry_out(strategy.discard(view))
    elif trigger and not trigger.closed and trigger.kind != "activation":
        yield from _play_or_pass(view, strategy, trigger.kind)
    elif view.attack:
        yield from _with_attack(view, view.attack)
    elif view.activation:
        yield from (_with_monster if view.full else _with_group)(view, strategy, view.activation)
    elif view.phase == "overlord":
        yield from _in_turn(view, strategy)


def _answer(view: State, strategy: Strategy) -> Iterator[Move]:
    if isinstance(view.agenda[0], _OWN_QUESTIONS) and isinstance(question := AGENDA.pending(view), Question):
        option, reason = strategy.choose(view, question)
        yield from filter(None, (reason, Choose(option=option)))


def _carry_out(decision: Decision) -> Iterator[Move]:
    if decision.reason:
        yield decision.reason
    yield from (c.Discard(card=card) for card in decision.discards)
    if decision.card:
        yield c.PlayCard(card=decision.card)


def _decide(view: State, strategy: Strategy, *triggers: TriggerKind, only: str = "") -> Decision:
    cards = (card for card in view.cards.overlord.values() if card.trigger in triggers and only in ("", card.id))
    timely = [card for card in cards if not timing_refusal(view, card)]
    return strategy.card(view, timely) if timely else Decision()


def _play_or_pass(view: State, strategy: Strategy, *triggers: TriggerKind) -> Iterator[Move]:
    decision = _decide(view, strategy, *triggers)
    yield from _carry_out(decision)
    if not decision.card:
        yield c.Pass()


def _in_turn(view: State, strategy: Strategy) -> Iterator[Move]:
    if not view.overlord.activating:
        yield from _play_or_pass(view, strategy, "turn_start", "spawn_step")
    elif view.full and interrupts.may_follow_up(view):
        return
    elif (idle := monster_order.still_to_act(view)) and view.in_dungeon:
        yield from filter(None, (strategy.orders(view, idle[0]).reason, c.Activate(monster=idle[0].id)))
    elif idle:
        yield c.AdvanceAll()
    elif view.monsters and not (view.full and interrupts.may_still_attack(view)):
        yield c.EndRound()


def _with_group(view: State, strategy: Strategy, activation: Activation) -> Iterator[Move]:
    """Light mode. Rage and Aim go into the orders, and Charge answers a report."""
    trigger = view.trigger
    if not trigger or trigger.closed or trigger.kind != "activation":
        return
    nearly = activation.sighting is not None
    decision = _decide(view, strategy, "activation", only="charge" if nearly else "rage")
    if not decision.card and not nearly:
        yield from filter(None, [decision.reason])
        decision = _decide(view, strategy, "own_attack")
    yield from _carry_out(decision)
    if not decision.card:
        yield c.Pass()


def _with_monster(view: State, strategy: Strategy, activation: Activation) -> Iterator[Move]:
    """Full mode. The table says whom the monster can reach, as a person would see before playing a card on it."""
    sighting, unhindered = activation.sighting, not activation.stunned
    if not activation.attacks or not view.in_dungeon:
        yield c.EndActivation()
    elif sighting and sighting.target and not view.hero(sighting.target).in_town:
        yield from _carry_out(_decide(view, strategy, "activation", only="rage") if unhindered else Decision())
        attack = Attack(activation.monster, Aim(targets=(sighting.target,), distance=sighting.distance))
        profile = attack_profile.profile_of(view, attack)
        distance = min(sighting.distance, profile.reach or sighting.distance)
        command = attack_profile.usual_command(view, view.figure(attack.attacker))
        aim = Aim(targets=attack.aim.targets, distance=distance, command=command)
        yield c.DeclareAttack(figure=attack.attacker, aim=aim, one_step=not sighting.step_by_step)
    elif sighting:
        may_charge = sighting.at_double_speed and unhindered and activation.speed > 0
        decision = _decide(view, strategy, "activation", only="charge") if may_charge else Decision()
        yield from _carry_out(decision)
        if not decision.card:
            yield c.EndActivation()


def _with_attack(view: State, attack: Attack) -> Iterator[Move]:
    right = rerolls.open_reroll(view, attack)
    if right and (isinstance(view.figure(right.holder), Monster) or (attack.charmed and right.for_attacker)):
        dice = rerolls.suggestion(view, attack, right)
        colours = tuple(names.colour(attack.dice[index].colour) for index in dice)
        yield message("descent.why.rerolled", dice=colours) if dice else message("descent.why.kept_dice")
        yield c.Reroll(dice=dice)
    elif attack.one_step and attack.rolled and not interrupts.may_reroll(view, attack):
        yield c.ApplyAttack()
    elif attack.one_step and interrupts.may_roll_unasked(view, attack):
        yield c.Roll()
