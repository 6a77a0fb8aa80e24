"""Making the app agree with the table."""

from companion.engine.messages import Refusal, forbidden, impossible, term
from companion.engine.records import replace, toggled
from companion.games.descent import commands as c
from companion.games.descent import equipment, figures, handover, names, roster, spawning, tasks
from companion.games.descent.cards import copies_of
from companion.games.descent.data import MOST, TIERS
from companion.games.descent.play import Play
from companion.games.descent.rolling import turn_die
from companion.games.descent.state import Hero, State

_MONSTER_VALUES = ("wounds", "burn", "stun", "web", "activated")


def set_counter(play: Play, command: c.SetCounter) -> None:
    if command.counter == "threat":
        play.set_overlord(threat=command.value)
    else:
        play.set(**{command.counter: command.value})
    play.say("descent.fixed.counter", counter=term(f"descent.counter.{command.counter}"), value=command.value)


def value_refusal(state: State, command: c.SetValue | c.SetFlag) -> Refusal | None:
    figure = state.figure(command.figure)
    if not state.full and command.what != "in_town":
        return impossible("descent.no.full_only")
    if not hasattr(figure, command.what) or not (isinstance(figure, Hero) or command.what in _MONSTER_VALUES):
        return impossible("descent.no.option")
    if command.what == "wounds" and command.value >= figures.most_wounds(state, figure):
        return impossible("descent.no.last_wound", "descent.hero_death")
    most = figures.most_fatigue(state, figure) if isinstance(figure, Hero) and command.what == "fatigue_spent" else MOST
    return None if command.what == "coins" or command.value <= most else impossible("descent.no.option")


def set_value(play: Play, command: c.SetValue) -> None:
    play.change(command.figure, **{command.what: command.value})
    who, what = names.who(play.state, command.figure), term(f"descent.value.{command.what}")
    play.say("descent.fixed.value", who=who, what=what, value=command.value)


def set_flag(play: Play, command: c.SetFlag) -> None:
    if command.what == "has_pico" and command.value:
        play.set(heroes=tuple(replace(hero, has_pico=False) for hero in play.state.heroes))
    play.change(command.figure, **{command.what: command.value})
    who, what = names.who(play.state, command.figure), term(f"descent.flag.{command.what}")
    play.say(
        "descent.fixed.value", who=who, what=what, value=term("descent.ui.yes" if command.value else "descent.ui.no")
    )


def set_order(play: Play, command: c.SetOrder) -> None:
    play.change(command.hero, order=command.order)
    order = names.order(command.order) if command.order else term("app.none")
    play.say("descent.fixed.value", who=names.who(play.state, command.hero), what=term("descent.ui.order"), value=order)


def set_training(play: Play, command: c.SetTraining) -> None:
    others = (trait for trait in play.state.hero(command.hero).training if trait != command.trait)
    play.change(command.hero, training=(*others, *[command.trait] * command.tokens))
    who = names.who(play.state, command.hero)
    play.say("descent.fixed.training", who=who, trait=names.attack_type(command.trait), value=command.tokens)


def holding_refusal(state: State, command: c.SetHolding) -> Refusal | None:
    hero, item = state.hero(command.hero), state.cards.items.get(command.card)
    if command.card in state.cards.skills:
        possible = command.holds != (command.card in hero.skills)
    else:
        held = any(held.item == command.card for held in hero.gear)
        possible = item is not None and (item.kind != "cache" if command.holds else held)
    return None if possible else impossible("descent.no.option")


def set_holding(play: Play, command: c.SetHolding) -> None:
    hero, card = play.state.hero(command.hero), command.card
    if card in play.state.cards.skills:
        play.change(hero.id, skills=toggled(hero.skills, card, command.holds))
    elif command.holds:
        _count_treasure(play, card, drawn=True)
        equipment.hold(play, hero.id, card)
        play.change(hero.id, may_equip=True)
    else:
        _count_treasure(play, card, drawn=False)
        equipment.lose(play, hero.id, [held.item for held in hero.gear].index(card))
    key = "descent.fixed.holds" if command.holds else "descent.fixed.holds_not"
    play.say(key, who=names.called(play.state, hero), card=names.card(play.state, card))


def _count_treasure(play: Play, card: str, drawn: bool) -> None:
    """A treasure that a hero turns out to hold has left its deck, and one held by mistake has not."""
    item, gone = play.state.cards.items[card], play.state.progress.treasures_drawn
    copies = copies_of(item) if item.deck in TIERS else ()
    if copy := next((copy for copy in copies if (copy in gone) != drawn), None):
        play.set_progress(treasures_drawn=toggled(gone, copy, drawn))


def exhausted_refusal(state: State, command: c.SetExhausted) -> Refusal | None:
    hero = state.hero(command.hero)
    ready = figures.ready_copies(state, hero, command.card) > 0
    return None if (ready if command.exhausted else command.card in hero.exhausted) else impossible("descent.no.option")


def set_exhausted(play: Play, command: c.SetExhausted) -> None:
    hero = play.state.hero(command.hero)
    kept = hero.exhausted if command.exhausted else toggled(hero.exhausted, command.card, False)
    play.change(hero.id, exhausted=(*kept, *[command.card] * command.exhausted))
    key = "descent.fixed.exhausted" if command.exhausted else "descent.fixed.refreshed"
    play.say(key, card=names.card(play.state, command.card))


def face_refusal(state: State, command: c.SetFace) -> Refusal | None:
    return None if state.attack and command.die < len(state.attack.dice) else impossible("descent.no.option")


def set_face(play: Play, command: c.SetFace) -> None:
    assert play.state.attack
    turn_die(play, command.die, command.face)
    play.say("descent.fixed.face", colour=names.colour(play.state.attack.dice[command.die].colour))


def add_refusal(state: State, command: c.AddMonster) -> Refusal | None:
    return spawning.newcomer_refusal(state, command.newcomer)


def add_monster(play: Play, command: c.AddMonster) -> None:
    monster = roster.add(play, command.newcomer, play.state.progress.areas)
    play.say("descent.fixed.added", who=names.called(play.state, monster))


def remove_monster(play: Play, command: c.RemoveMonster) -> None:
    play.say("descent.fixed.removed", who=names.who(play.state, command.monster))
    roster.remove(play, command.monster)


def set_named(play: Play, command: c.SetNamed) -> None:
    play.change(command.monster, named=command.named, rank="master", number=0)
    play.say("descent.fixed.card", card=names.who(play.state, command.monster))


def set_dungeon(play: Play, command: c.SetDungeon) -> None:
    play.set_progress(keys=command.keys, tiers_opened=command.tiers_opened)
    play.say("descent.fixed.dungeon")


def options_refusal(state: State, command: c.SetOptions) -> Refusal | None:
    changes_hands = state.automated != (command.options.automated is not None)
    if changes_hands and (state.phase == "overlord" or state.turn or state.agenda):
        return forbidden("descent.no.between_turns", "descent.round_order")
    return None


def set_options(play: Play, command: c.SetOptions) -> None:
    before = play.state
    play.set(options=command.options)
    play.say("descent.fixed.options")
    handover.announce(play, before)
    if before.takes_reports and not play.state.takes_reports:
        _stop_reports(play)
    elif play.state.takes_reports and not before.takes_reports:
        play.set(trigger=None)
    if not play.state.full:
        _keep_only_what_is_tracked(play)
    if play.state.has_roster and not before.has_roster:
        play.say("descent.say.roster_needed")
    if play.state.agenda[:1] != (tasks.NameCards(),):
        play.then(tasks.NameCards())


_OVERLORDS_TASKS = (tasks.DrawCard, tasks.NameCards, tasks.NextRound)


def _keep_only_what_is_tracked(play: Play) -> None:
    """Light mode keeps at most which monsters there are, and everyone's wounds."""
    state = play.state
    if not state.has_roster:
        play.set(monsters=(), agenda=tuple(task for task in state.agenda if isinstance(task, _OVERLORDS_TASKS)))
    for figure in play.state.figures:
        play.change(figure.id, wounds=figure.wounds * state.has_counters, burn=0, poison=0, stun=0, web=0)


def _stop_reports(play: Play) -> None:
    state = play.state
    play.set(turn=None, activation=None, trigger=None, attack=None, interrupted=None)
    play.set(agenda=tuple(task for task in state.agenda if isinstance(task, _OVERLORDS_TASKS)))
    play.set_progress(open_chests=state.progress.open_chests * state.takes_reports)


def drop_to_light(play: Play, _: c.DropToLight) -> None:
    """Skills stay, so one that changes the overlord's threat goes on doing so."""
    heroes = (Hero(h.id, h.card, h.wounds, skills=h.skills, in_town=h.in_town) for h in play.state.heroes)
    play.set(mode="light", heroes=tuple(heroes))
    _stop_reports(play)
    _keep_only_what_is_tracked(play)
    play.say("descent.fixed.light")


def play_on_refusal(state: State, _: c.PlayOn) -> Refusal | None:
    return None if state.ending else impossible("descent.no.option")


def play_on(play: Play, _: c.PlayOn) -> None:
    if play.state.ending == "out_of_time":
        play.set(options=play.state.options.model_copy(update={"round_limit": min(MOST, play.state.round)}))
    play.set(ending=None, conquest=max(1, play.state.conquest))
    play.say("descent.fixed.play_on")


def review(play: Play) -> None:
    """After any correction: the end of the game follows the conquest tokens, and a spending is worked out anew."""
    if play.state.attack:
        play.set_attack(spending=None)
    if play.state.ending == "no_conquest" and play.state.conquest:
        play.set(ending=None)
    elif not play.state.conquest:
        play.end("no_conquest")
