"""Correcting the counters, the figures and the options."""

from companion.engine.frozen import replace, toggled
from companion.engine.messages import Refusal, forbidden, impossible, term
from companion.games.descent.combat.rolling import turn_die
from companion.games.descent.heroes import equipment
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.cards import copies_of
from companion.games.descent.model.data import MOST, TIERS
from companion.games.descent.model.state import Hero, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import deck_transfer, roster, spawning

_MONSTER_VALUES = ("wounds", "burn", "stun", "web", "activated")


def set_counter(transition: Transition, command: c.SetCounter) -> None:
    if command.counter == "threat":
        transition.set_overlord(threat=command.value)
    elif command.counter == "conquest":
        transition.set(conquest=command.value)
    else:
        transition.set(round=command.value)
    transition.say("descent.fixed.counter", counter=term(f"descent.counter.{command.counter}"), value=command.value)


def value_refusal(state: State, command: c.SetValue | c.SetFlag) -> Refusal | None:
    figure = state.figure(command.figure)
    if not state.full and command.what != "in_town":
        return impossible("descent.no.full_only")
    if command.what == "activated" if isinstance(figure, Hero) else command.what not in _MONSTER_VALUES:
        return impossible("descent.no.option")
    if command.what == "wounds" and command.value >= stats.most_wounds(state, figure):
        return impossible("descent.no.last_wound", "descent.hero_death")
    most = stats.most_fatigue(state, figure) if isinstance(figure, Hero) and command.what == "fatigue_spent" else MOST
    return None if command.what == "coins" or command.value <= most else impossible("descent.no.option")


def set_value(transition: Transition, command: c.SetValue) -> None:
    match command.what:
        case "wounds":
            transition.change(command.figure, wounds=command.value)
        case "fatigue_spent":
            transition.change(command.figure, fatigue_spent=command.value)
        case "coins":
            transition.change(command.figure, coins=command.value)
        case "monkey_turns":
            transition.change(command.figure, monkey_turns=command.value)
        case token:
            transition.set_tokens(command.figure, token, command.value)
    who, what = names.who(transition.state, command.figure), term(f"descent.value.{command.what}")
    transition.say("descent.fixed.value", who=who, what=what, value=command.value)


def set_flag(transition: Transition, command: c.SetFlag) -> None:
    match command.what:
        case "in_town":
            transition.change(command.figure, in_town=command.value)
        case "acted":
            transition.change(command.figure, acted=command.value)
        case "activated":
            transition.change(command.figure, activated=command.value)
        case "has_pico":
            if command.value:
                transition.set(heroes=tuple(replace(hero, has_pico=False) for hero in transition.state.heroes))
            transition.change(command.figure, has_pico=command.value)
    who, what = names.who(transition.state, command.figure), term(f"descent.flag.{command.what}")
    transition.say(
        "descent.fixed.value", who=who, what=what, value=term("descent.ui.yes" if command.value else "descent.ui.no")
    )


def set_order(transition: Transition, command: c.SetOrder) -> None:
    transition.change(command.hero, order=command.order)
    order = names.order(command.order) if command.order else term("app.none")
    transition.say(
        "descent.fixed.value", who=names.who(transition.state, command.hero), what=term("descent.ui.order"), value=order
    )


def set_training(transition: Transition, command: c.SetTraining) -> None:
    others = (trait for trait in transition.state.hero(command.hero).training if trait != command.trait)
    transition.change(command.hero, training=(*others, *[command.trait] * command.tokens))
    who = names.who(transition.state, command.hero)
    transition.say("descent.fixed.training", who=who, trait=names.attack_type(command.trait), value=command.tokens)


def holding_refusal(state: State, command: c.SetHolding) -> Refusal | None:
    hero, item = state.hero(command.hero), state.cards.items.get(command.card)
    if command.card in state.cards.skills:
        possible = command.holds != (command.card in hero.skills)
    else:
        held = any(held.item == command.card for held in hero.gear)
        possible = item is not None and (item.kind != "cache" if command.holds else held)
    return None if possible else impossible("descent.no.option")


def set_holding(transition: Transition, command: c.SetHolding) -> None:
    hero, card = transition.state.hero(command.hero), command.card
    if card in transition.state.cards.skills:
        transition.change(hero.id, skills=toggled(hero.skills, card, command.holds))
    elif command.holds:
        _count_treasure(transition, card, drawn=True)
        equipment.hold(transition, hero.id, card)
        transition.change(hero.id, may_equip=True)
    else:
        _count_treasure(transition, card, drawn=False)
        equipment.lose(transition, hero.id, [held.item for held in hero.gear].index(card))
    key = "descent.fixed.holds" if command.holds else "descent.fixed.holds_not"
    transition.say(key, who=names.called(transition.state, hero), card=names.card(transition.state, card))


def _count_treasure(transition: Transition, card: str, drawn: bool) -> None:
    """A treasure that a hero turns out to hold has left its deck, and one held by mistake has not."""
    item, gone = transition.state.cards.items[card], transition.state.progress.treasures_drawn
    copies = copies_of(item) if item.deck in TIERS else ()
    if copy := next((copy for copy in copies if (copy in gone) != drawn), None):
        transition.set_progress(treasures_drawn=toggled(gone, copy, drawn))


def exhausted_refusal(state: State, command: c.SetExhausted) -> Refusal | None:
    hero = state.hero(command.hero)
    ready = stats.ready_copies(state, hero, command.card) > 0
    return None if (ready if command.exhausted else command.card in hero.exhausted) else impossible("descent.no.option")


def set_exhausted(transition: Transition, command: c.SetExhausted) -> None:
    hero = transition.state.hero(command.hero)
    kept = hero.exhausted if command.exhausted else toggled(hero.exhausted, command.card, False)
    transition.change(hero.id, exhausted=(*kept, *[command.card] * command.exhausted))
    key = "descent.fixed.exhausted" if command.exhausted else "descent.fixed.refreshed"
    transition.say(key, card=names.card(transition.state, command.card))


def face_refusal(state: State, command: c.SetFace) -> Refusal | None:
    return None if state.attack and command.die < len(state.attack.dice) else impossible("descent.no.option")


def set_face(transition: Transition, command: c.SetFace) -> None:
    assert transition.state.attack
    turn_die(transition, command.die, command.face)
    transition.say("descent.fixed.face", colour=names.colour(transition.state.attack.dice[command.die].colour))


def add_refusal(state: State, command: c.AddMonster) -> Refusal | None:
    return spawning.newcomer_refusal(state, command.newcomer)


def add_monster(transition: Transition, command: c.AddMonster) -> None:
    monster = roster.add(transition, command.newcomer, transition.state.progress.areas)
    transition.say("descent.fixed.added", who=names.called(transition.state, monster))


def remove_monster(transition: Transition, command: c.RemoveMonster) -> None:
    transition.say("descent.fixed.removed", who=names.who(transition.state, command.monster))
    roster.remove(transition, command.monster)


def set_named(transition: Transition, command: c.SetNamed) -> None:
    transition.change(command.monster, named=command.named, rank="master", number=0)
    transition.say("descent.fixed.card", card=names.who(transition.state, command.monster))


def set_dungeon(transition: Transition, command: c.SetDungeon) -> None:
    transition.set_progress(keys=command.keys, tiers_opened=command.tiers_opened)
    transition.say("descent.fixed.dungeon")


def options_refusal(state: State, command: c.SetOptions) -> Refusal | None:
    changes_hands = state.automated != (command.options.automated is not None)
    if changes_hands and (state.phase == "overlord" or state.turn or state.agenda):
        return forbidden("descent.no.between_turns", "descent.round_order")
    return None


def set_options(transition: Transition, command: c.SetOptions) -> None:
    before = transition.state
    transition.set(options=command.options)
    transition.say("descent.fixed.options")
    deck_transfer.announce(transition, before)
    if before.takes_reports and not transition.state.takes_reports:
        _stop_reports(transition)
    elif transition.state.takes_reports and not before.takes_reports:
        transition.set(trigger=None)
    if not transition.state.full:
        _keep_only_what_is_tracked(transition)
    if transition.state.has_roster and not before.has_roster:
        transition.say("descent.say.roster_needed")
    if transition.state.agenda[:1] != (tasks.NameCards(),):
        transition.then(tasks.NameCards())


_OVERLORDS_TASKS = (tasks.DrawCard, tasks.NameCards, tasks.NextRound)


def _keep_only_what_is_tracked(transition: Transition) -> None:
    """Light mode keeps at most which monsters there are, and everyone's wounds."""
    state = transition.state
    if not state.has_roster:
        transition.set(monsters=(), agenda=tuple(task for task in state.agenda if isinstance(task, _OVERLORDS_TASKS)))
    for figure in transition.state.figures:
        transition.change(figure.id, wounds=figure.wounds * state.has_counters, burn=0, poison=0, stun=0, web=0)


def _stop_reports(transition: Transition) -> None:
    state = transition.state
    transition.set(turn=None, activation=None, trigger=None, attack=None, interrupted=None)
    transition.set(agenda=tuple(task for task in state.agenda if isinstance(task, _OVERLORDS_TASKS)))
    transition.set_progress(open_chests=state.progress.open_chests * state.takes_reports)


def drop_to_light(transition: Transition, _: c.DropToLight) -> None:
    """Skills stay, so one that changes the overlord's threat goes on doing so."""
    heroes = (Hero(h.id, h.card, h.wounds, skills=h.skills, in_town=h.in_town) for h in transition.state.heroes)
    transition.set(mode="light", heroes=tuple(heroes))
    _stop_reports(transition)
    _keep_only_what_is_tracked(transition)
    transition.say("descent.fixed.light")


def play_on_refusal(state: State, _: c.PlayOn) -> Refusal | None:
    return None if state.ending else impossible("descent.no.option")


def play_on(transition: Transition, _: c.PlayOn) -> None:
    if transition.state.ending == "out_of_time":
        transition.set(options=transition.state.options.replace(round_limit=min(MOST, transition.state.round)))
    transition.set(ending=None, conquest=max(1, transition.state.conquest))
    transition.say("descent.fixed.play_on")


def review(transition: Transition) -> None:
    """After any correction: the end of the game follows the conquest tokens, and a spending is worked out anew."""
    if transition.state.attack:
        transition.set_attack(spending=None)
    if transition.state.ending == "no_conquest" and transition.state.conquest:
        transition.set(ending=None)
    elif not transition.state.conquest:
        transition.end("no_conquest")
