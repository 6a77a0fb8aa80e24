"""How the scripted heroes shop, fight and press on."""

from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.combat import rerolls
from companion.games.descent.heroes import abilities
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import stats
from companion.games.descent.model.cards import Item
from companion.games.descent.model.data import AttackType
from companion.games.descent.model.effects import Usable
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import Aim, Monster, State
from companion.games.descent.overlord.duel.board import Board

SHOPPING: dict[AttackType, tuple[tuple[str, ...], ...]] = {
    "melee": (("axe", "sword"), ("chain_mail", "leather_armor"), ("iron_shield",)),
    "ranged": (("crossbow", "bow"), ("leather_armor", "chain_mail"), ("iron_shield",)),
    "magic": (("immolation", "mage_staff"), ("leather_armor",)),
}
DECK_ORDER = ("shop", "copper", "silver", "gold", "relic")
SHOOTS_FROM, LONGEST_SHOT, PARTY_SPREAD, DRINKS_AT = 3, 5, 6, 5


def shop(board: Board) -> None:
    for hero in board.state.heroes:
        for choices in SHOPPING[stats.best_trait(board.state, hero)]:
            hands = sum(item.hands for item in stats.equipped(board.state, board.state.hero(hero.id)))
            fitting = (item for item in choices if hands + board.state.cards.items[item].hands <= 2)
            any(board.attempt(c.Buy(hero=hero.id, item=item)) for item in fitting)
        while board.attempt(c.Buy(hero=hero.id, item="healing_potion")):
            pass


def _equip_best(board: Board, who: FigureId) -> None:
    state, hero = board.state, board.state.hero(who)
    style = stats.best_trait(state, hero)

    def grade(item: Item) -> int:
        suits = (
            item.attack_type == style if item.kind == "weapon" else style != "magic" or not item.effects.get("no_runes")
        )
        return DECK_ORDER.index(item.deck) if suits else -1

    for kind in ("weapon", "armor"):
        held = {
            slot: item for slot, gear in enumerate(hero.gear) if (item := state.cards.items[gear.item]).kind == kind
        }
        if held:
            best = max(held, key=lambda slot: grade(held[slot]))
            spare = (
                slot for slot in held if slot != best and hero.gear[slot].equipped and not hero.gear[best].equipped
            )
            for slot in spare:
                board.attempt(c.Equip(hero=who, slot=slot, equipped=False))
            board.attempt(c.Equip(hero=who, slot=best))
        hero = board.state.hero(who)


def _weapon(state: State, who: FigureId) -> Item:
    hero = state.hero(who)
    weapons = [item for item in attack_profile.weapons_of(state, hero) if item.id != "hook"]
    return max(weapons, key=lambda item: (item.attack_type == stats.best_trait(state, hero), len(item.dice)))


def _reach(state: State, who: FigureId, longest: bool = False) -> int:
    return 1 if _weapon(state, who).attack_type == "melee" else LONGEST_SHOT if longest else SHOOTS_FROM


def _easiest(board: Board, who: FigureId, within: int) -> Monster | None:
    state = board.state
    near = (monster for monster in state.monsters if board.distance(who, monster.id) <= within)

    def effort(monster: Monster) -> float:
        return stats.wounds_left(state, monster) + stats.armor_of(state, monster) + board.distance(who, monster.id) / 2

    return min(near, key=effort, default=None)


def attack(board: Board, who: FigureId, weapon: str | None = None) -> bool:
    """Fatigue buys a die when that could turn the attack into a kill."""
    target = _easiest(board, who, 1 if weapon else _reach(board.state, who, longest=True))
    if not target:
        return False
    aim = Aim(
        weapon=weapon or _weapon(board.state, who).id, targets=(target.id,), distance=board.distance(who, target.id)
    )
    if not board.attempt(c.DeclareAttack(figure=who, aim=aim)):
        return False
    board.do(c.Roll())
    use_reroll(board)
    while made := board.state.attack:
        profile = attack_profile.profile_of(board.state, made)
        result, victim = attack_profile.result_in(made, profile), profile.targets[0]
        short = (
            aim.distance - result.range
            if result.failure == "range"
            else (victim.wounds_left or 0) - result.wounds_to(victim)
        )
        if not (result.failure != "miss" and (short == 1 or result.failure == "fear") and board.attempt(c.BuyDie())):
            board.do(c.ApplyAttack())
            break
    return True


def use_reroll(board: Board) -> None:
    made = board.state.attack
    if made and (right := rerolls.open_reroll(board.state, made)):
        board.do(c.Reroll(dice=rerolls.suggestion(board.state, made, right)))


def _is_acting(board: Board, who: FigureId) -> bool:
    return not board.state.ending and board.state.turn is not None and board.state.turn.hero == who


def _points(board: Board, who: FigureId) -> int:
    return hero_turn.points_left(board.state.acting[0]) if _is_acting(board, who) else 0


def _walk(board: Board, who: FigureId, goal: int, stop_short: int = 0) -> None:
    spaces = min(_points(board, who), abs(goal - board.places[who]) - stop_short)
    if spaces <= 0 or board.game.refusal(board.state, c.Move(points=spaces)):
        return
    board.step(who, goal, spaces)
    board.do(c.Move(points=spaces))
    for monster in board.state.monsters:
        if stats.effects_of(board.state, monster)["aura"] and board.distance(who, monster.id) <= 1:
            board.attempt(c.Hazard(figure=who, cause="aura"))


def _heal(board: Board, who: FigureId, effects: tuple[Usable, ...]) -> None:
    hero = board.state.hero(who)
    if stats.wounds_left(board.state, hero) <= DRINKS_AT and hero.wounds:
        any(board.attempt(use) for use in abilities.uses(board.state, hero) if use.effect in effects)


def _fight(board: Board, who: FigureId, target: Monster) -> None:
    reach = _reach(board.state, who)
    if board.distance(who, target.id) > reach:
        _walk(board, who, board.places[target.id], reach)
    while _is_acting(board, who) and attack(board, who):
        pass
    if _is_acting(board, who):
        attack(board, who, "hook")


def _press_on(board: Board, who: FigureId) -> None:
    """Walk towards the next glyph, chest or door."""
    while _is_acting(board, who) and not board.state.activation:
        place, errand = board.errands[0] if board.errands else (board.far_end, "door")
        if last_area := (errand == "door" and board.state.progress.areas == len(board.areas)):
            place = max(board.places[monster.id] for monster in board.state.monsters)
        _walk(board, who, place, last_area)
        if not _is_acting(board, who) or board.places[who] != place or last_area:
            break
        if errand == "glyph":
            board.glyph = place
            board.do(c.ActivateGlyph())
        elif errand == "chest" and board.attempt(c.OpenChest()):
            for _ in range(board.area.curses if not board.state.activation else 0):
                board.attempt(c.Curse())
        else:
            together = all(place - board.places[hero] <= PARTY_SPREAD for hero in board.in_dungeon())
            if errand == "door" and together and board.attempt(c.UseDoor()) and not board.state.ending:
                board.reveal_area()
            break
        del board.errands[0]


def share_out(board: Board) -> None:
    tier = next((area.chest for area in board.areas[board.state.progress.areas - 1 :: -1] if area.chest), None)
    if board.state.progress.open_chests:
        board.attempt(c.TakeContents(tier=tier, treasures=1))


def _harrying_a_friend(board: Board) -> Monster | None:
    """A monster at the heels of a hero whom the others are waiting for."""
    behind = (who for who in board.in_dungeon() if board.far_end - board.places[who] > PARTY_SPREAD)
    return next(filter(None, (_easiest(board, who, LONGEST_SHOT) for who in behind)), None)


def act(board: Board, who: FigureId) -> None:
    """Play a hero's turn, up to its end or a Mimic."""
    board.do(c.StartTurn(hero=who))
    if not _is_acting(board, who):
        return
    _equip_best(board, who)
    _heal(board, who, ("heal_once", "heal_fully", "heal_party"))
    state, hero = board.state, board.state.hero(who)
    reach, speed = _reach(state, who), stats.speed_of(state, hero)
    if hero.in_town:
        board.places[who] = board.glyph
    at_hand = None if hero.in_town else _easiest(board, who, reach)
    target = at_hand or _easiest(board, who, _reach(state, who, longest=True) + speed - hero.in_town)
    lagging = any(board.places[other] - board.places[who] > PARTY_SPREAD for other in board.in_dungeon())
    waiting = not target and not board.errands and board.places[who] == board.far_end and not hero.in_town
    attacker = _harrying_a_friend(board) if waiting else None
    wanted = "battle" if at_hand and not lagging else "advance" if target else "run"
    wanted = "ready" if waiting and not attacker else wanted
    actions = hero_turn.actions_open_to(hero, state.acting[0])
    board.do(c.Declare(action=next((action for action in actions if action == wanted), actions[0])))
    if hero.in_town and not board.attempt(c.Travel()):
        return
    _heal(board, who, ("heals",))
    if attacker:
        _walk(board, who, board.places[attacker.id], reach)
        return
    if waiting:
        board.attempt(c.PlaceOrder(order="rest" if hero.fatigue_spent > 1 else "guard"))
    if target and not hero.monkey_turns:
        _fight(board, who, target)
    if lagging or not _easiest(board, who, reach):
        _press_on(board, who)
