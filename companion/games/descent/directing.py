"""What passes between the table and an overlord who cannot see the board: reports one way, directions the other."""

from companion.engine.messages import Refusal, impossible, message, term
from companion.engine.prompts import Option, Question
from companion.engine.records import replace
from companion.games.descent import commands as c
from companion.games.descent import death, figures, hero_turn, movement, names, overlord_deck, roster, tasks, traps
from companion.games.descent.cards import OverlordCard
from companion.games.descent.play import Play
from companion.games.descent.state import Hero, State, Trigger

DONE, CANNOT, DEAD, ALIVE = "done", "cannot", "dead", "alive"
_DIRECTED = ("crushing_block", "spiked_pit", "mimic")


def direct(play: Play, card: OverlordCard, threat: int) -> bool:
    """Say what a person would have chosen on the board. True if the card must wait for the table's word."""
    state = play.state
    told = state.attack is not None and state.attack.told is not None
    if card.type == "spawn":
        play.say("descent.direction.spawn", "descent.spawning")
    elif card.id in _DIRECTED or (card.id == "dodge" and (told or not state.full)):
        play.say(f"descent.direction.{card.id}")
    if told and card.id == "dodge":
        play.set_attack(told=None, rerolled=True)
    asks_anyway = card.id == "mimic" or (state.trigger is not None and state.trigger.kills)
    on_the_table = not state.full and (card.type == "trap" or card.id == "dodge") and not asks_anyway
    if card.type == "spawn" or card.trigger == "move" or on_the_table:
        play.then(tasks.Heed(card.id, threat, state.progress.monsters_seen + 1))
    return card.trigger == "move"


def ask_heed(state: State, task: tasks.Heed) -> Question:
    card = state.cards.overlord[task.card]
    options = [Option(DONE, term("descent.ui.done"))]
    if card.type == "spawn" or card.trigger == "move":
        options.append(Option(CANNOT, term("descent.ask.no_space")))
    elif card.id in ("dodge", "dark_charm"):
        options.append(Option(CANNOT, term("descent.ask.no_reroll" if card.id == "dodge" else "descent.ask.in_town")))
    return Question(message("descent.ask.heed", card=names.of(card)), tuple(options))


def heed(play: Play, task: tasks.Heed, answer: str) -> None:
    card = play.state.cards.overlord[task.card]
    if not play.state.full or answer == CANNOT or card.type == "spawn":
        play.set(report=())
    if answer == CANNOT:
        for monster in play.state.monsters:
            if card.type == "spawn" and int(monster.id[1:]) >= task.first:
                roster.remove(play, monster.id)
        overlord_deck.refund(play, card.id, task.threat)
        return
    play.say("descent.fixed.heeded", card=names.of(card))
    if card.trigger == "move":
        traps.spring(play, card)


def pass_on(play: Play, _: c.Pass) -> None:
    trigger, activation = play.state.trigger, play.state.activation
    if not trigger or trigger.closed:
        if play.state.phase == "overlord":
            play.set_overlord(activating=True)
        return
    play.set(trigger=replace(trigger, closed=True))
    reported = trigger.kind not in ("activation", "own_attack") or (activation and activation.sighting)
    if reported and not trigger.answered:
        play.say("descent.say.no_reply")
    if trigger.monster and trigger.kills:
        play.then(tasks.ConfirmKill(trigger.monster, trigger.paid if trigger.answered else None))


def hit_refusal(state: State, _: c.ReportHit) -> Refusal | None:
    return impossible("descent.no.option") if state.full else None


def report_hit(play: Play, command: c.ReportHit) -> None:
    key = "descent.say.lethal_hit" if command.kills else "descent.say.hit"
    play.say(key, "descent.attack", who=names.who(play.state, command.monster))
    play.set(trigger=Trigger("hero_attack", monster=command.monster, kills=command.kills))


def ask_kill(state: State, task: tasks.ConfirmKill) -> Question | str:
    monster = state.figure(task.who)
    who, undying = names.called(state, monster), figures.effects_of(state, monster)["undying"]
    options = (Option(DEAD, term("descent.ask.dead")), Option(ALIVE, term("descent.ask.alive")))
    if task.dodge_paid is not None:
        text = message("descent.ask.still_dead", "descent.rerolls", who=who)
        return Question(text, (*options, Option(CANNOT, term("descent.ask.no_reroll"))))
    return Question(message("descent.ask.stays_dead", "descent.undying", who=who), options) if undying else DEAD


def confirm_kill(play: Play, task: tasks.ConfirmKill, answer: str) -> None:
    if answer == CANNOT:
        overlord_deck.refund(play, "dodge", task.dodge_paid or 0)
    if answer == ALIVE:
        if task.dodge_paid is None:
            play.change(task.who, wounds=0)
        play.say("descent.say.survives", who=names.who(play.state, task.who))
    elif task.dodge_paid is not None:
        play.say("descent.fixed.heeded", card=names.card(play.state, "dodge"))
        play.then(tasks.ConfirmKill(task.who, None))
    else:
        death.kill(play, play.state.figure(task.who), None)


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


def report_reach(play: Play, command: c.ReportReach) -> None:
    activation, sighting = play.state.activation, command.sighting
    assert activation
    play.set_activation(sighting=sighting)
    hero_turn.forget_follow_ups(play)
    who = names.who(play.state, activation.monster)
    if sighting.target:
        play.say("descent.say.in_reach", who=who, target=names.who(play.state, sighting.target))
    elif play.state.full and not activation.speed:
        play.say("descent.say.stays_put", "descent.web", who=who)
    elif activation.followers:
        play.say("descent.say.one_nearly")
    else:
        play.say("descent.say.nearly" if sighting.at_double_speed else "descent.say.out_of_reach", who=who)
    # In a group, each monster's activation is a trigger of its own.
    if not play.state.full:
        answers = sum(play.state.cards.overlord[paid.card].trigger == "activation" for paid in activation.cards)
        play.set(trigger=Trigger("activation", answered=answers > len(activation.followers)))


def refund_refusal(state: State, command: c.Refund) -> Refusal | None:
    cards = state.activation.cards if state.activation and not state.full else ()
    return None if any(paid.card == command.card for paid in cards) else impossible("descent.no.option")


def refund(play: Play, command: c.Refund) -> None:
    assert play.state.activation
    cards = list(play.state.activation.cards)
    paid = next(paid for paid in cards if paid.card == command.card)
    cards.remove(paid)
    play.set_activation(cards=tuple(cards))
    overlord_deck.refund(play, paid.card, paid.threat)


def report_command(play: Play, command: c.ReportCommand) -> None:
    play.set_overlord(command_lent=command.ranks)
    play.say("descent.fixed.counter", counter=term("descent.ui.commanders"), value=command.ranks)
