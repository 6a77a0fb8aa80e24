"""The death of a monster or a hero (pp. 16, 18), and Undying (p. 23)."""

from companion.engine.frozen import replace
from companion.engine.messages import message
from companion.engine.prompts import Chance
from companion.games.descent import conquest
from companion.games.descent.combat import power_dice
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.data import MASTER_BOUNTY, SMALLEST_COIN
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Hero, Monster, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import roster


def coins_lost(coins: int) -> int:
    return coins // (2 * SMALLEST_COIN) * SMALLEST_COIN


def bring_down(transition: Transition, figure: Hero | Monster, excess: tasks.Harm) -> None:
    if stats.effects_of(transition.state, figure)["undying"] and not excess.effects.get("kill"):
        transition.then(tasks.RollUndying(figure.id, excess))
    else:
        _die_of(transition, figure, excess)


def ask_undying(state: State, task: tasks.RollUndying) -> Chance:
    text = message("descent.ask.undying", "descent.undying", who=names.who(state, task.who))
    return power_dice.count_of(state, task.who, "undying", 1, "surge", text)


def roll_undying(transition: Transition, task: tasks.RollUndying, surges: str) -> None:
    power_dice.rolled(transition, task.who, "undying")
    figure = transition.state.figure(task.who)
    who = names.called(transition.state, figure)
    if surges == "0":
        transition.say("descent.say.stays_dead", "descent.undying", who=who)
        _die_of(transition, figure, task.excess)
        return
    transition.say("descent.say.rises", "descent.undying", who=who)
    transition.change(figure.id, wounds=0)
    transition.then(tasks.Suffer(figure.id, task.excess))


def _die_of(transition: Transition, figure: Hero | Monster, harm: tasks.Harm) -> None:
    kill(transition, figure, harm.by)
    killer = transition.state.find(harm.by)
    # Only an attack's wounds have had to get past armor.
    if isinstance(figure, Monster) and isinstance(killer, Hero) and not killer.in_town and not harm.ignores_armor:
        _allow_cleaving(transition, killer)


def kill(transition: Transition, figure: Hero | Monster, by: FigureId | None) -> None:
    if isinstance(figure, Hero):
        _kill_hero(transition, figure, by)
    else:
        _kill_monster(transition, figure, by)


def _kill_monster(transition: Transition, monster: Monster, by: FigureId | None) -> None:
    killer = transition.state.find(by)
    transition.say("descent.say.monster_dies", "descent.damage", who=names.called(transition.state, monster))
    roster.remove(transition, monster.id)
    if isinstance(killer, Hero) and not killer.in_town:
        hero_turn.recover(transition, killer.id, stats.effects_of(transition.state, killer)["fatigue_on_kill"])
    if monster.rank == "master" and isinstance(killer, Hero):
        transition.add_coins(killer.id, MASTER_BOUNTY)
        who = names.called(transition.state, killer)
        transition.say("descent.say.bounty", "descent.master_monsters", who=who, coins=MASTER_BOUNTY)
    elif monster.rank == "master" and not transition.state.full:
        transition.say("descent.say.bounty_due", "descent.master_monsters", coins=MASTER_BOUNTY)
    if monster.named and monster.named.conquest:
        conquest.change_for(transition, "named", monster.named.conquest)
    if monster.named and monster.named.goal:
        transition.end("quest_done")


def _allow_cleaving(transition: Transition, killer: Hero) -> None:
    effects = stats.effects_of(transition.state, killer)
    if effects["cleaving"] and killer.weapon and transition.state.cards.weapon(killer.weapon).attack_type == "melee":
        transition.change(killer.id, melee_kills=killer.melee_kills + 1)


def report_death(transition: Transition, command: c.HeroDies) -> None:
    _kill_hero(transition, transition.state.hero(command.hero), None)


def _kill_hero(transition: Transition, hero: Hero, by: FigureId | None) -> None:
    state, who = transition.state, names.called(transition.state, hero)
    value, lost = stats.sheet_of(state, hero).conquest, coins_lost(hero.coins)
    reach = stats.effects_of(state, hero)["retribution"]
    transition.say("descent.say.hero_dies", "descent.hero_death", "descent.conquest", who=who, count=value)
    if state.full:
        transition.say("descent.say.revived", "descent.hero_death", who=who, lost=lost, coins=hero.coins - lost)
        healthy = replace(hero, wounds=0, fatigue_spent=0, burn=0, poison=0, stun=0, web=0, monkey_turns=0)
        transition.put(replace(healthy, coins=hero.coins - lost, in_town=True, order=None, grappled_by=None))
        hero_turn.cut_short(transition, hero.id)
        transition.set(attack=roster.without(state.attack, hero.id))
    else:
        transition.say("descent.say.revive", "descent.hero_death", who=who)
        transition.change(hero.id, wounds=0, in_town=hero.in_town or state.automated, reviving=state.automated)
    if reach and by and not isinstance(state.find(by), Hero):
        transition.then(tasks.ChooseNearby(hero.id, "retribution", amount=reach))
    conquest.change(transition, -value)
