"""The order in which the automated overlord's monsters act, and the one order for all that only advance."""

from companion.engine.messages import Refusal, impossible, message
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.state import Monster, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import deck, roster


def in_order(state: State, monsters: list[Monster]) -> list[Monster]:
    """Monsters that need a space next to a hero take one first. Masters go before their kind, to lend it Command."""
    kinds = list(state.cards.monsters)

    def place(monster: Monster) -> tuple[object, ...]:
        shoots = state.cards.monsters[monster.card].attack_type != "melee"
        reaches = stats.effects_of(state, monster)["reach"] > 0
        kind = kinds.index(monster.card), monster.named is None, monster.rank == "normal"
        return shoots, roster.area_order(monster), reaches, kind, monster.number

    return sorted(monsters, key=place)


def still_to_act(state: State) -> list[Monster]:
    idle = [monster for monster in state.monsters if not monster.activated]
    return in_order(state, idle) if state.phase == "overlord" else []


def acting_now(state: State) -> list[Monster]:
    """The active monster in full mode, and in light mode all that share its orders."""
    activation = state.activation
    group = (activation.monster, *activation.followers) if activation else ()
    return in_order(state, [state.monster(who) for who in group])


def advancing(state: State, area: int | None = None) -> list[Monster]:
    return [monster for monster in (*acting_now(state), *still_to_act(state)) if area in (None, monster.area)]


def advance_refusal(state: State, command: c.AdvanceAll) -> Refusal | None:
    if state.phase != "overlord":
        return impossible("descent.no.not_overlords_turn", "descent.round_order")
    return None if advancing(state, command.area) else impossible("descent.no.option")


def _speed(state: State, monster: Monster) -> int:
    """The spaces that a monster can still move. A stunned monster stands still unless it is a master."""
    activation = state.activation
    if activation and activation.monster == monster.id:
        return 0 if activation.has_attacked else activation.speed
    if monster.stun and monster.rank == "normal":
        return 0
    return stats.stats_of(state, monster).speed + stats.effects_of(state, monster)["speed"]


def give_order(transition: Transition, task: tasks.OrderAdvance) -> None:
    state = transition.state
    alive = [(monster, speed) for who, speed in task.speeds if (monster := state.find(who))]
    movers = tuple(
        message("descent.name.with_speed", name=names.called(state, monster), speed=speed)
        for monster, speed in alive
        if speed and not monster.web
    )
    if movers:
        key = "descent.direction.advance" if state.in_dungeon else "descent.direction.all_in_town"
        transition.say(key, "descent.monster_activation", monsters=movers)
    elif alive:
        transition.say("descent.direction.none_moves", "descent.monster_activation")


def advance(transition: Transition, command: c.AdvanceAll) -> None:
    state, monsters = transition.state, advancing(transition.state, command.area)
    hero_turn.forget_extra_attacks(transition)
    order = tasks.OrderAdvance(tuple((monster.id, _speed(state, monster)) for monster in monsters))
    if state.activation and state.monster(state.activation.monster) in monsters:
        transition.set(activation=None)
        for paid in () if state.full else state.activation.cards:
            deck.refund(transition, paid.card, paid.threat)
    idle = [monster for monster in monsters if not monster.activated]
    for monster in idle:
        transition.change(monster.id, activated=True, stun=max(0, monster.stun - 1))
        if monster.stun and monster.rank == "normal":
            transition.say("descent.say.monster_stunned", "descent.stun", who=names.called(state, monster))
    transition.set_overlord(activating=True)
    transition.then(*(task for m in idle for task in (tasks.RollOff(m.id, "burn"), tasks.RollOff(m.id, "web"))), order)
