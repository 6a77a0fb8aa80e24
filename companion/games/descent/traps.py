"""What the traps do, and the heroes' saves against them. In light mode the card's text is the instruction."""

from companion.engine.messages import message
from companion.engine.prompts import Chance, Option, Question, ask
from companion.games.descent import attack_profile, figures, hero_turn, names, power_dice, tasks, wounds
from companion.games.descent.cards import OverlordCard
from companion.games.descent.data import MONKEY_TURNS
from companion.games.descent.overlord_deck import trap_wounds
from companion.games.descent.play import Play
from companion.games.descent.state import Aim, Attack, Hero, State, Trigger

BLASTS = ("explosive_door", "explosive_rune")
MIMIC_MONSTER = "beastman"


def spring(play: Play, card: OverlordCard) -> None:
    state = play.state
    if card.id == "mimic":
        _wake_chest(play)
    elif card.id == "dark_charm" and state.takes_reports:
        play.then(tasks.Charm())
    elif not state.turn:
        return
    elif card.id in BLASTS:
        play.then(tasks.Nearby(state.acting[1].id, "trap", card.id))
    else:
        hero = state.acting[1]
        if card.trigger == "move":
            hero_turn.lose_order(play, hero.id, "aim")
        play.then(tasks.RollSave(hero.id, card.id))


def _wake_chest(play: Play) -> None:
    if play.state.has_roster:
        play.then(tasks.Place(MIMIC_MONSTER, "normal", mimic=True))
    if not play.state.takes_reports:
        play.set(trigger=Trigger("activation"))


def ask_charm(state: State, _: tasks.Charm) -> Question | str | None:
    heroes = [hero for hero in state.heroes if not hero.in_town] or state.heroes
    options = (Option(hero.id, names.plain(names.called(state, hero))) for hero in heroes)
    return ask(message("descent.ask.charm", "descent.trap_cards"), options)


def charm(play: Play, _: tasks.Charm, hero: str) -> None:
    if play.state.full:
        play.then(tasks.RollSave(hero, "dark_charm"))
    else:
        play.say("descent.say.charm_falls_on", "descent.trap_cards", who=names.who(play.state, hero))
        play.say("descent.direction.dark_charm")


def save_dice(state: State, hero: Hero, card: OverlordCard) -> int:
    return card.dice + figures.effects_of(state, hero)["trap_dice"]


def ask_save(state: State, task: tasks.RollSave) -> Chance | str:
    card, hero = state.cards.overlord[task.card], state.hero(task.who)
    dice, who = save_dice(state, hero, card), names.called(state, hero)
    key = "descent.ask.save_surges" if card.per_surge else "descent.ask.save_blanks"
    text = message(key, "descent.trap_cards", who=who, card=names.of(card), count=dice)
    return (
        power_dice.count_of(state, hero.id, "save", dice, "surge" if card.per_surge else "blank", text) if dice else "0"
    )


def wounds_after_save(state: State, hero: Hero, card: OverlordCard, successes: int) -> int:
    prevented = successes * card.per_surge + figures.effects_of(state, hero)["trap_wounds"]
    return 0 if successes and not card.per_surge else max(0, trap_wounds(state, card.id) - prevented)


def save(play: Play, task: tasks.RollSave, answer: str) -> None:
    power_dice.rolled(play, task.who, "save")
    state, successes = play.state, int(answer)
    card, hero = state.cards.overlord[task.card], state.hero(task.who)
    who = names.called(state, hero)
    if card.per_surge:
        play.say("descent.say.save_surges", "descent.trap_cards", who=who, count=successes)
    else:
        play.say("descent.say.saved" if successes else "descent.say.not_saved", "descent.trap_cards", who=who)
    if dealt := wounds_after_save(state, hero, card, successes):
        wounds.harm(play, hero.id, tasks.Harm(dealt))
    if not successes:
        _fail(play, hero, card)


def _fail(play: Play, hero: Hero, card: OverlordCard) -> None:
    state, who = play.state, names.called(play.state, hero)
    if card.id == "paralyzing_gas":
        wounds.give_tokens(play, hero.id, "stun", 1)
        hero_turn.cut_short(play, hero.id)
    elif card.id == "curse_of_the_monkey_god":
        play.change(hero.id, monkey_turns=MONKEY_TURNS)
        play.say("descent.say.monkey", "descent.monkey", who=who, count=MONKEY_TURNS)
        hero_turn.cut_short(play, hero.id)
    elif card.id == "dark_charm" and hero.monkey_turns:
        play.say("descent.no.monkey", "descent.monkey", who=who)
    elif card.id == "dark_charm":
        aim = Aim(weapon=attack_profile.usual_weapon(state, hero), targets=(hero.id,))
        play.set(attack=Attack(hero.id, aim, charmed=True), trigger=Trigger("own_attack"))
        play.say("descent.say.self_attack" if state.automated else "descent.say.charmed", "descent.trap_cards", who=who)
