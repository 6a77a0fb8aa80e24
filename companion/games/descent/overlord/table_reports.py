"""What passes between the table and an overlord who cannot see the board: reports one way, directions the other."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, impossible, message, term
from companion.engine.prompts import Option, Question
from companion.games.descent.combat import death
from companion.games.descent.heroes import movement
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.cards import OverlordCard
from companion.games.descent.model.ids import number_in
from companion.games.descent.model.state import Hero, State, Trigger
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import deck, roster, traps

DONE, CANNOT, DEAD, ALIVE = "done", "cannot", "dead", "alive"
_DIRECTED = ("crushing_block", "spiked_pit", "mimic")


def give_directions(transition: Transition, card: OverlordCard, threat: int) -> bool:
    """Say what a person would have chosen on the board. True if the card must wait for the table's word."""
    state = transition.state
    told = state.attack is not None and state.attack.told is not None
    if card.type == "spawn":
        transition.say("descent.direction.spawn", "descent.spawning")
    elif card.id in _DIRECTED or (card.id == "dodge" and (told or not state.full)):
        transition.say(f"descent.direction.{card.id}")
    if told and card.id == "dodge":
        transition.set_attack(told=None, rerolled=True)
    asks_anyway = card.id == "mimic" or (state.trigger is not None and state.trigger.kills)
    on_the_table = not state.full and (card.type == "trap" or card.id == "dodge") and not asks_anyway
    if card.type == "spawn" or card.trigger == "move" or on_the_table:
        transition.then(tasks.ConfirmCard(card.id, threat, state.progress.monsters_seen + 1))
    return card.trigger == "move"


def ask_card_carried_out(state: State, task: tasks.ConfirmCard) -> Question:
    card = state.cards.overlord[task.card]
    options = [Option(DONE, term("descent.ui.done"))]
    if card.type == "spawn" or card.trigger == "move":
        options.append(Option(CANNOT, term("descent.ask.no_space")))
    elif card.id in ("dodge", "dark_charm"):
        options.append(Option(CANNOT, term("descent.ask.no_reroll" if card.id == "dodge" else "descent.ask.in_town")))
    return Question(message("descent.ask.heed", card=names.of(card)), tuple(options))


def confirm_card(transition: Transition, task: tasks.ConfirmCard, answer: str) -> None:
    card = transition.state.cards.overlord[task.card]
    if not transition.state.full or answer == CANNOT or card.type == "spawn":
        transition.set(report=())
    if answer == CANNOT:
        for monster in transition.state.monsters:
            if card.type == "spawn" and number_in(monster.id) >= task.first:
                roster.remove(transition, monster.id)
        deck.refund(transition, card.id, task.threat)
        return
    transition.say("descent.fixed.heeded", card=names.of(card))
    if card.trigger == "move":
        traps.spring(transition, card)


def pass_on(transition: Transition, _: c.Pass) -> None:
    trigger, activation = transition.state.trigger, transition.state.activation
    if not trigger or trigger.closed:
        if transition.state.phase == "overlord":
            transition.set_overlord(activating=True)
        return
    transition.set(trigger=replace(trigger, closed=True))
    reported = trigger.kind not in ("activation", "own_attack") or (activation and activation.sighting)
    if reported and not trigger.answered:
        transition.say("descent.say.no_reply")
    if trigger.monster and trigger.kills:
        transition.then(tasks.ConfirmKill(trigger.monster, trigger.paid if trigger.answered else None))


def hit_refusal(state: State, _: c.ReportHit) -> Refusal | None:
    return impossible("descent.no.option") if state.full else None


def report_hit(transition: Transition, command: c.ReportHit) -> None:
    key = "descent.say.lethal_hit" if command.kills else "descent.say.hit"
    transition.say(key, "descent.attack", who=names.who(transition.state, command.monster))
    transition.set(trigger=Trigger("hero_attack", monster=command.monster, kills=command.kills))


def ask_kill(state: State, task: tasks.ConfirmKill) -> Question | str:
    monster = state.figure(task.who)
    who, undying = names.called(state, monster), stats.effects_of(state, monster)["undying"]
    options = (Option(DEAD, term("descent.ask.dead")), Option(ALIVE, term("descent.ask.alive")))
    if task.dodge_paid is not None:
        text = message("descent.ask.still_dead", "descent.rerolls", who=who)
        return Question(text, (*options, Option(CANNOT, term("descent.ask.no_reroll"))))
    return Question(message("descent.ask.stays_dead", "descent.undying", who=who), options) if undying else DEAD


def confirm_kill(transition: Transition, task: tasks.ConfirmKill, answer: str) -> None:
    if answer == CANNOT:
        deck.refund(transition, "dodge", task.dodge_paid or 0)
    if answer == ALIVE:
        if task.dodge_paid is None:
            transition.change(task.who, wounds=0)
        transition.say("descent.say.survives", who=names.who(transition.state, task.who))
    elif task.dodge_paid is not None:
        transition.say("descent.fixed.heeded", card=names.card(transition.state, "dodge"))
        transition.then(tasks.ConfirmKill(task.who, None))
    else:
        death.kill(transition, transition.state.figure(task.who), None)


def reach_refusal(state: State, command: c.ReportReach) -> Refusal | None:
    target = command.sighting.target
    if not state.activation:
        return impossible("descent.no.no_activation", "descent.monster_activation")
    if target is None:
        return None
    if not state.full or not isinstance(state.find(target), Hero):
        return impossible("descent.no.no_figure")
    in_town = movement.in_dungeon_refusal(state, target)
    return in_town and replace(in_town, overrulable=False)


def report_reach(transition: Transition, command: c.ReportReach) -> None:
    activation, sighting = transition.state.activation, command.sighting
    assert activation
    transition.set_activation(sighting=sighting)
    hero_turn.forget_follow_ups(transition)
    who = names.who(transition.state, activation.monster)
    if sighting.target:
        transition.say("descent.say.in_reach", who=who, target=names.who(transition.state, sighting.target))
    elif transition.state.full and not activation.speed:
        transition.say("descent.say.stays_put", "descent.web", who=who)
    elif activation.followers:
        transition.say("descent.say.one_nearly")
    else:
        transition.say("descent.say.nearly" if sighting.at_double_speed else "descent.say.out_of_reach", who=who)
    # In a group, each monster's activation is a trigger of its own.
    if not transition.state.full:
        answers = sum(transition.state.cards.overlord[paid.card].trigger == "activation" for paid in activation.cards)
        transition.set(trigger=Trigger("activation", answered=answers > len(activation.followers)))


def refund_refusal(state: State, command: c.Refund) -> Refusal | None:
    cards = state.activation.cards if state.activation and not state.full else ()
    return None if any(paid.card == command.card for paid in cards) else impossible("descent.no.option")


def refund(transition: Transition, command: c.Refund) -> None:
    assert transition.state.activation
    cards = list(transition.state.activation.cards)
    paid = next(paid for paid in cards if paid.card == command.card)
    cards.remove(paid)
    transition.set_activation(cards=tuple(cards))
    deck.refund(transition, paid.card, paid.threat)


def report_command(transition: Transition, command: c.ReportCommand) -> None:
    transition.set_overlord(command_lent=command.ranks)
    transition.say("descent.fixed.counter", counter=term("descent.ui.commanders"), value=command.ranks)
