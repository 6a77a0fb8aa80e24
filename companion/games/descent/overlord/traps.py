"""What the traps do, and the heroes' saves against them. In light mode the card's text is the instruction."""

from companion.engine.messages import message
from companion.engine.prompts import Chance, Option, Question, ask
from companion.games.descent.combat import power_dice, wounds
from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.cards import OverlordCard
from companion.games.descent.model.data import MONKEY_TURNS
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Aim, Attack, Hero, State, Trigger
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord.deck import trap_wounds

BLASTS = ("explosive_door", "explosive_rune")
MIMIC_MONSTER = "beastman"


def spring(transition: Transition, card: OverlordCard) -> None:
    state = transition.state
    if card.id == "mimic":
        _wake_chest(transition)
    elif card.id == "dark_charm" and state.takes_reports:
        transition.then(tasks.Charm())
    elif not state.turn:
        return
    elif card.id in BLASTS:
        transition.then(tasks.ChooseNearby(state.acting[1].id, "trap", card.id))
    else:
        hero = state.acting[1]
        if card.trigger == "move":
            hero_turn.lose_order(transition, hero.id, "aim")
        transition.then(tasks.RollSave(hero.id, card.id))


def _wake_chest(transition: Transition) -> None:
    if transition.state.has_roster:
        transition.then(tasks.PlaceMonster(MIMIC_MONSTER, "normal", mimic=True))
    if not transition.state.takes_reports:
        transition.set(trigger=Trigger("activation"))


def ask_charm(state: State, _: tasks.Charm) -> Question | str | None:
    heroes = [hero for hero in state.heroes if not hero.in_town] or state.heroes
    options = (Option(hero.id, names.plain(names.called(state, hero))) for hero in heroes)
    return ask(message("descent.ask.charm", "descent.trap_cards"), options)


def charm(transition: Transition, _: tasks.Charm, answer: str) -> None:
    hero = FigureId(answer)
    if transition.state.full:
        transition.then(tasks.RollSave(hero, "dark_charm"))
    else:
        transition.say("descent.say.charm_falls_on", "descent.trap_cards", who=names.who(transition.state, hero))
        transition.say("descent.direction.dark_charm")


def _save_dice(state: State, hero: Hero, card: OverlordCard) -> int:
    return card.dice + stats.effects_of(state, hero)["trap_dice"]


def _saving_face(card: OverlordCard) -> power_dice.Wanted:
    return "surge" if card.per_surge else "blank"


def ask_save(state: State, task: tasks.RollSave) -> Chance | str:
    card, hero = state.cards.overlord[task.card], state.hero(task.who)
    dice, who = _save_dice(state, hero, card), names.called(state, hero)
    key = "descent.ask.save_surges" if card.per_surge else "descent.ask.save_blanks"
    text = message(key, "descent.trap_cards", who=who, card=names.of(card), count=dice)
    return power_dice.count_of(state, hero.id, "save", dice, _saving_face(card), text) if dice else "0"


def save_chances(state: State, hero: Hero, card: OverlordCard) -> tuple[float, ...]:
    """The chance of each number of successes in the hero's save, from none up."""
    return power_dice.chances(_save_dice(state, hero, card), _saving_face(card))


def wounds_after_save(state: State, hero: Hero, card: OverlordCard, successes: int) -> int:
    prevented = successes * card.per_surge + stats.effects_of(state, hero)["trap_wounds"]
    return 0 if successes and not card.per_surge else max(0, trap_wounds(state, card.id) - prevented)


def save(transition: Transition, task: tasks.RollSave, answer: str) -> None:
    power_dice.rolled(transition, task.who, "save")
    state, successes = transition.state, int(answer)
    card, hero = state.cards.overlord[task.card], state.hero(task.who)
    who = names.called(state, hero)
    if card.per_surge:
        transition.say("descent.say.save_surges", "descent.trap_cards", who=who, count=successes)
    else:
        transition.say("descent.say.saved" if successes else "descent.say.not_saved", "descent.trap_cards", who=who)
    if dealt := wounds_after_save(state, hero, card, successes):
        wounds.inflict(transition, hero.id, tasks.Harm(dealt))
    if not successes:
        _fail(transition, hero, card)


def _fail(transition: Transition, hero: Hero, card: OverlordCard) -> None:
    state, who = transition.state, names.called(transition.state, hero)
    if card.id == "paralyzing_gas":
        wounds.give_tokens(transition, hero.id, "stun", 1)
        hero_turn.cut_short(transition, hero.id)
    elif card.id == "curse_of_the_monkey_god":
        transition.change(hero.id, monkey_turns=MONKEY_TURNS)
        transition.say("descent.say.monkey", "descent.monkey", who=who, count=MONKEY_TURNS)
        hero_turn.cut_short(transition, hero.id)
    elif card.id == "dark_charm" and hero.monkey_turns:
        transition.say("descent.no.monkey", "descent.monkey", who=who)
    elif card.id == "dark_charm":
        aim = Aim(weapon=attack_profile.usual_weapon(state, hero), targets=(hero.id,))
        transition.set(attack=Attack(hero.id, aim, charmed=True), trigger=Trigger("own_attack"))
        transition.say(
            "descent.say.self_attack" if state.automated else "descent.say.charmed", "descent.trap_cards", who=who
        )
