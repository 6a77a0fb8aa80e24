"""The death of a monster or a hero (pp. 16, 18), and Undying (p. 23)."""

from companion.engine.messages import message
from companion.engine.prompts import Chance
from companion.engine.records import replace
from companion.games.descent import commands as c
from companion.games.descent import conquest, figures, hero_turn, names, power_dice, roster, tasks
from companion.games.descent.data import MASTER_BOUNTY, SMALLEST_COIN
from companion.games.descent.play import Play
from companion.games.descent.state import Hero, Monster, State

SOME_MONSTER = "m"
"""Stands for the dealer of an Aura's wound."""


def coins_lost(coins: int) -> int:
    return coins // (2 * SMALLEST_COIN) * SMALLEST_COIN


def strike_down(play: Play, figure: Hero | Monster, excess: tasks.Harm) -> None:
    if figures.effects_of(play.state, figure)["undying"] and not excess.effects.get("kill"):
        play.then(tasks.RollUndying(figure.id, excess))
    else:
        _die_of(play, figure, excess)


def ask_undying(state: State, task: tasks.RollUndying) -> Chance:
    text = message("descent.ask.undying", "descent.undying", who=names.who(state, task.who))
    return power_dice.count_of(state, task.who, "undying", 1, "surge", text)


def roll_undying(play: Play, task: tasks.RollUndying, surges: str) -> None:
    power_dice.rolled(play, task.who, "undying")
    figure = play.state.figure(task.who)
    who = names.called(play.state, figure)
    if surges == "0":
        play.say("descent.say.stays_dead", "descent.undying", who=who)
        _die_of(play, figure, task.excess)
        return
    play.say("descent.say.rises", "descent.undying", who=who)
    play.change(figure.id, wounds=0)
    play.then(tasks.Suffer(figure.id, task.excess))


def _die_of(play: Play, figure: Hero | Monster, harm: tasks.Harm) -> None:
    kill(play, figure, harm.by)
    killer = play.state.find(harm.by)
    # Only an attack's wounds have had to get past armor.
    if isinstance(figure, Monster) and isinstance(killer, Hero) and not killer.in_town and not harm.ignores_armor:
        _allow_cleaving(play, killer)


def kill(play: Play, figure: Hero | Monster, by: str | None) -> None:
    if isinstance(figure, Hero):
        _kill_hero(play, figure, by)
    else:
        _kill_monster(play, figure, by)


def _kill_monster(play: Play, monster: Monster, by: str | None) -> None:
    killer = play.state.find(by)
    play.say("descent.say.monster_dies", "descent.damage", who=names.called(play.state, monster))
    roster.remove(play, monster.id)
    if isinstance(killer, Hero) and not killer.in_town:
        hero_turn.recover(play, killer.id, figures.effects_of(play.state, killer)["fatigue_on_kill"])
    if monster.rank == "master" and isinstance(killer, Hero):
        play.add_coins(killer.id, MASTER_BOUNTY)
        who = names.called(play.state, killer)
        play.say("descent.say.bounty", "descent.master_monsters", who=who, coins=MASTER_BOUNTY)
    elif monster.rank == "master" and not play.state.full:
        play.say("descent.say.bounty_due", "descent.master_monsters", coins=MASTER_BOUNTY)
    if monster.named and monster.named.conquest:
        conquest.change_for(play, "named", monster.named.conquest)
    if monster.named and monster.named.goal:
        play.end("quest_done")


def _allow_cleaving(play: Play, killer: Hero) -> None:
    effects = figures.effects_of(play.state, killer)
    if effects["cleaving"] and killer.weapon and play.state.cards.weapon(killer.weapon).attack_type == "melee":
        play.change(killer.id, melee_kills=killer.melee_kills + 1)


def report_death(play: Play, command: c.HeroDies) -> None:
    _kill_hero(play, play.state.hero(command.hero), None)


def _kill_hero(play: Play, hero: Hero, by: str | None) -> None:
    state, who = play.state, names.called(play.state, hero)
    value, lost = figures.sheet_of(state, hero).conquest, coins_lost(hero.coins)
    reach = figures.effects_of(state, hero)["retribution"]
    play.say("descent.say.hero_dies", "descent.hero_death", "descent.conquest", who=who, count=value)
    if state.full:
        play.say("descent.say.revived", "descent.hero_death", who=who, lost=lost, coins=hero.coins - lost)
        healthy = replace(hero, wounds=0, fatigue_spent=0, burn=0, poison=0, stun=0, web=0, monkey_turns=0)
        play.put(replace(healthy, coins=hero.coins - lost, in_town=True, order=None, grappled_by=None))
        hero_turn.cut_short(play, hero.id)
        play.set(attack=roster.without(state.attack, hero.id))
    else:
        play.say("descent.say.revive", "descent.hero_death", who=who)
        play.change(hero.id, wounds=0, in_town=hero.in_town or state.automated, reviving=state.automated)
    if reach and by and by.startswith(SOME_MONSTER):
        play.then(tasks.Nearby(hero.id, "retribution", amount=reach))
    conquest.change(play, -value)
