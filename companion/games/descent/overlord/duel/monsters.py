"""How the simulated table carries out an overlord's orders."""

from companion.games.descent.model import commands as c
from companion.games.descent.model import stats
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Activation, Attack, Sighting
from companion.games.descent.narration import Role, role_of
from companion.games.descent.overlord import monster_order
from companion.games.descent.overlord.automated.strategy import Orders, Strategy
from companion.games.descent.overlord.duel import heroes
from companion.games.descent.overlord.duel.board import Board

BREATH_LENGTH = 4
"""This length is made up, as the template's shape is not known."""
LONGEST_SIGHT, COMMAND_RADIUS, KNOCKBACK = 7, 3, 3


def _detour(board: Board, monster: FigureId, target: FigureId) -> int:
    """Each hero in the way costs a space, unless the monster flies."""
    if stats.effects_of(board.state, board.state.figure(monster))["fly"]:
        return 0
    low, high = sorted((board.places[monster], board.places[target]))
    return sum(low < board.places[hero] < high for hero in board.in_dungeon())


def _plan(board: Board, monster: FigureId, orders: Orders, speed: int) -> tuple[FigureId, int] | None:
    """The target, and how many spaces nearer to it the monster gets. A shooter may back away."""
    present = board.in_dungeon()
    ranked = [hero for hero in orders.targets if hero in present]
    ranked = ranked or sorted(present, key=lambda hero: board.distance(monster, hero))
    breathes = stats.effects_of(board.state, board.state.figure(monster))["breath"]
    closes_to, farthest = (BREATH_LENGTH, BREATH_LENGTH) if breathes else (orders.closes_to, orders.farthest)
    for limit in (closes_to, farthest):
        for hero in ranked:
            distance = board.distance(monster, hero)
            backwards = -speed if orders.keeps_distance else 0
            spaces = max(backwards, min(max(0, speed - _detour(board, monster, hero)), distance - closes_to))
            if distance - spaces <= min(limit, LONGEST_SIGHT):
                return hero, spaces
    return None


def _complete_aim(board: Board, attack: Attack) -> None:
    """The table adds the others in an area, and the Command that reaches the attacker."""
    state, monster, target = board.state, attack.attacker, attack.aim.targets[0]
    effects = stats.effects_of(state, state.figure(monster))
    others = [hero for hero in board.in_dungeon() if hero != target]
    caught = [hero for hero in others if effects["breath"] and board.places[hero] == board.places[target]]
    caught += [hero for hero in others if effects["sweep"] and board.distance(monster, hero) <= 1 + effects["reach"]]
    near = (
        other for other in state.monsters if other.id != monster and board.distance(monster, other.id) <= COMMAND_RADIUS
    )
    command = sum(stats.effects_of(state, other)["command"] for other in near)
    if caught or command != attack.aim.command:
        board.do(c.AdjustAttack(aim=attack.aim.replace(targets=(target, *caught), command=command)))


def _resolve(board: Board, attack: Attack) -> None:
    if not attack.charmed:
        _complete_aim(board, attack)
    for hero in board.state.heroes:
        if hero.order == "guard" and board.state.attack and board.state.attack.attacker == attack.attacker:
            heroes.attack(board, hero.id)
    if board.state.ending or not board.state.attack or board.state.attack.attacker != attack.attacker:
        return
    board.do(c.Roll())
    heroes.use_reroll(board)
    said = len(board.narration)
    board.do(c.ApplyAttack())
    if any(role_of(line) is Role.KNOCKBACK for line in board.narration[said:]):
        board.step(attack.aim.targets[0], board.places[attack.attacker], -KNOCKBACK)


def _retreat(board: Board, monster: FigureId, target: FigureId, spaces: int) -> None:
    """With a hero behind it, it goes no farther than halfway to them."""
    place = board.places[monster]
    away = -1 if board.places[target] >= place else 1
    behind = [gap for hero in board.in_dungeon() if (gap := (board.places[hero] - place) * away) > 0]
    board.step(monster, board.places[target], -max(0, min([spaces, *(gap // 2 for gap in behind)])))


def _report(board: Board, strategy: Strategy, activation: Activation, spent: dict[FigureId, int]) -> None:
    monster = activation.monster
    orders = strategy.orders(board.state, board.state.monster(monster))
    speed = activation.speed - spent.get(monster, 0)
    if plan := _plan(board, monster, orders, 0 if activation.stunned else speed):
        target, spaces = plan
        board.step(monster, board.places[target], spaces)
        spent[monster] = spent.get(monster, 0) + abs(spaces) + (_detour(board, monster, target) if spaces > 0 else 0)
        sighting = Sighting(target=target, distance=board.distance(monster, target), step_by_step=True)
        board.do(c.ReportReach(sighting=sighting))
        going_on = board.state.activation
        if board.state.attack:
            _resolve(board, board.state.attack)
        if orders.retreats and going_on and going_on.attacks == 1 and not activation.stunned:
            _retreat(board, monster, target, going_on.speed - spent[monster])
        return
    nearly = _plan(board, monster, orders, speed + activation.speed) is not None
    board.do(c.ReportReach(sighting=Sighting(at_double_speed=nearly)))
    charging = board.state.activation is not None and board.state.activation.monster == monster
    if not charging and (present := board.in_dungeon()):
        nearest = min(present, key=lambda hero: board.distance(monster, hero))
        board.step(monster, board.places[nearest], max(0, min(speed, board.distance(monster, nearest) - 1)))


def obey(board: Board, strategy: Strategy) -> None:
    """Carry out orders until the overlord has nothing more for the table to do."""
    spent: dict[FigureId, int] = {}
    while not board.state.ending:
        if board.state.attack:
            _resolve(board, board.state.attack)
        elif board.state.activation:
            _report(board, strategy, board.state.activation, spent)
        elif to_act := monster_order.still_to_act(board.state):
            # These heroes follow no guard's attack with another.
            board.do(c.Activate(monster=to_act[0].id))
        else:
            return
