"""Putting monsters on the board and taking them off."""

from collections.abc import Iterable

from companion.engine.frozen import replace
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.data import Rank
from companion.games.descent.model.ids import FigureId, monster_id
from companion.games.descent.model.state import Activation, Attack, Monster, State
from companion.games.descent.model.transition import Transition


def add(transition: Transition, newcomer: c.Newcomer, area: int = 0) -> Monster:
    serial = transition.state.progress.monsters_seen + 1
    rank: Rank = "master" if newcomer.named else newcomer.rank
    monster = Monster(monster_id(serial), newcomer.card, rank=rank, named=newcomer.named, area=area)
    transition.set(monsters=(*transition.state.monsters, monster))
    transition.set_progress(monsters_seen=serial)
    return monster


def figures_left(state: State, card: str, rank: Rank) -> int:
    """A Mimic is the chest's own marker."""
    used = sum(not monster.is_chest for monster in state.on_board(card, rank))
    return max(0, state.cards.monsters[card].stats(rank).figures - used)


def number_newcomers(transition: Transition) -> None:
    """Each figure takes the lowest number that is free among its kind and rank."""
    # This runs after every command, and nearly always finds none.
    for monster in transition.state.monsters:
        if not (monster.number or monster.named or monster.is_chest):
            _number_all(transition)
            return


def _number_all(transition: Transition) -> None:
    fresh = [
        monster for monster in transition.state.monsters if not (monster.number or monster.named or monster.is_chest)
    ]
    kinds: dict[tuple[str, Rank], list[int]] = {}
    for monster in fresh:
        taken = {other.number for other in transition.state.on_board(monster.card, monster.rank)}
        number = min(set(range(1, len(taken) + 1)) - taken)
        transition.change(monster.id, number=number)
        kinds.setdefault((monster.card, monster.rank), []).append(number)
    for (card, rank), numbers in kinds.items() if transition.state.phase != "calculator" else ():
        who = names.kind(transition.state.cards, card, rank)
        if len(numbers) > 1:
            transition.say("descent.say.numbered_all", who=who, numbers=tuple(map(str, numbers)))
        elif len(stats.alike(transition.state, card, rank)) > 1:
            transition.say("descent.say.numbered", who=who, number=numbers[0])


def by_area(monsters: Iterable[Monster]) -> dict[int, list[Monster]]:
    """The spawned ones and then the newest area come first, since those stand nearest the heroes."""
    areas: dict[int, list[Monster]] = {}
    for monster in sorted(monsters, key=area_order):
        areas.setdefault(monster.area, []).append(monster)
    return areas


def area_order(monster: Monster) -> tuple[bool, int]:
    return monster.area > 0, -monster.area


def without(attack: Attack | None, who: FigureId) -> Attack | None:
    if attack is None or attack.attacker == who:
        return None
    targets = tuple(target for target in attack.aim.targets if target != who)
    return replace(attack, aim=attack.aim.replace(targets=targets)) if targets else None


def _going_on(activation: Activation | None, who: FigureId) -> Activation | None:
    left = [other for other in (activation.monster, *activation.followers) if other != who] if activation else []
    return replace(activation, monster=left[0], followers=tuple(left[1:])) if activation and left else None


def remove(transition: Transition, who: FigureId) -> None:
    """Take a monster off the board, with everything that was waiting on it."""
    state = transition.state
    if state.monster(who).is_chest:
        transition.set_progress(open_chests=state.progress.open_chests + state.takes_reports)
        transition.say("descent.say.chest_freed", "descent.chests")
    attack, interrupted = without(state.attack, who), without(state.interrupted, who)
    resumes = state.attack is not None and attack is None
    transition.set(
        monsters=tuple(monster for monster in state.monsters if monster.id != who),
        heroes=tuple(replace(hero, grappled_by=None) if hero.grappled_by == who else hero for hero in state.heroes),
        activation=_going_on(state.activation, who),
        trigger=None if state.trigger and state.trigger.monster == who else state.trigger,
        attack=interrupted if resumes else attack,
        interrupted=None if resumes else interrupted,
        agenda=tuple(
            task
            for task in state.agenda
            if not (isinstance(task, tasks.FigureTask) and task.who == who)
            and not (resumes and isinstance(task, tasks.RollDie))
        ),
    )
