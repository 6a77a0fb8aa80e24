"""What a hero can wield, wear and carry, and handing it on (pp. 12–13, 18–19)."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, impossible, message
from companion.engine.prompts import Option, Question
from companion.games.descent.heroes import movement
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.cards import Item
from companion.games.descent.model.effects import Totals
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import HeldItem, Hero, State
from companion.games.descent.model.transition import Transition

PACK, HANDS = 3, 2
LIMITS = {"armor": 1, "potion": 3, "other": 2}


def item_at(state: State, who: FigureId, slot: int) -> Item:
    return state.cards.items[state.hero(who).gear[slot].item]


def _class_of(item: Item) -> str:
    return "hands" if item.hands else item.kind if item.kind in LIMITS else "other"


def _own_effects(state: State, hero: Hero) -> Totals:
    return stats.effects_of(state, replace(hero, monkey_turns=0) if hero.monkey_turns else hero)


def hands_of(state: State, hero: Hero) -> int:
    return HANDS - min(1, _own_effects(state, hero)["one_hand"])


def limit_refusal(state: State, hero: Hero) -> Refusal | None:
    """Whether all that is equipped can be."""
    items, who = stats.equipped(state, hero), names.called(state, hero)
    if sum(item.hands for item in items) > (hands := hands_of(state, hero)):
        return forbidden("descent.no.hands", "descent.equipment", who=who, count=hands)
    classes = list(map(_class_of, items))
    for kind, limit in LIMITS.items():
        if classes.count(kind) > limit:
            return forbidden(f"descent.limit.{kind}", "descent.equipment", limit=limit)
    effects = _own_effects(state, hero)
    if effects["no_runes"] and not effects["runes_in_armor"] and any(item.rune for item in items):
        return forbidden("descent.no.runes", "descent.heavy_armor", who=who)
    return None


def _with(hero: Hero, slots: list[int], equipped: bool) -> Hero:
    gear = tuple(replace(held, equipped=equipped) if slot in slots else held for slot, held in enumerate(hero.gear))
    return replace(hero, gear=gear)


def _after_equipping(state: State, hero: Hero, slot: int) -> Hero:
    """What the item displaces goes into the pack, where there is no doubt what that is."""
    item = item_at(state, hero.id, slot)
    rivals = [
        other
        for other, held in enumerate(hero.gear)
        if held.equipped and _class_of(state.cards.items[held.item]) == _class_of(item)
    ]
    hands, in_hand = hands_of(state, hero), sum(item_at(state, hero.id, other).hands for other in rivals)
    crowded = item.hands and in_hand + item.hands > hands and (item.hands >= hands or len(rivals) == 1)
    return _with(_with(hero, rivals if crowded or _class_of(item) == "armor" else [], False), [slot], True)


def _is_free(state: State, hero: Hero, slot: int) -> bool:
    return hero.may_equip or hero.gear[slot].new or state.phase in ("setup", "calculator")


def equip_refusal(state: State, command: c.Equip) -> Refusal | None:
    hero = state.hero(command.hero)
    if hero.gear[command.slot].equipped == command.equipped:
        return impossible("descent.no.option")
    if command.equipped and (refusal := limit_refusal(state, _after_equipping(state, hero, command.slot))):
        return refusal
    return (
        None
        if _is_free(state, hero, command.slot)
        else movement.own_points_refusal(state, hero.id, movement.COSTS["equip"])
    )


def equip(transition: Transition, command: c.Equip) -> None:
    who, item = command.hero, names.of(item_at(transition.state, command.hero, command.slot))
    if not _is_free(transition.state, transition.state.hero(who), command.slot):
        transition.say("descent.say.reequips", "descent.movement_actions", count=movement.COSTS["equip"])
        movement.spend_points(transition, who, movement.COSTS["equip"])
        transition.change(who, may_equip=True)
    hero = transition.state.hero(who)
    transition.put(
        _after_equipping(transition.state, hero, command.slot)
        if command.equipped
        else _with(hero, [command.slot], False)
    )
    key = "descent.say.equips" if command.equipped else "descent.say.stows"
    transition.say(key, "descent.equipment", who=names.called(transition.state, hero), item=item)
    hero_turn.lose_order(transition, who, "aim")
    _check_pack(transition, who)


def _check_pack(transition: Transition, who: FigureId) -> None:
    if tasks.MakeRoom(who) not in transition.state.agenda[:1]:
        transition.then(tasks.MakeRoom(who))


def hold(transition: Transition, who: FigureId, item: str) -> None:
    """A new item is equipped if it fits, unless that would cost the hero an Aim order."""
    hero = transition.state.hero(who)
    wearing = replace(hero, gear=(*hero.gear, HeldItem(item, True, new=True)))
    fits = not limit_refusal(transition.state, wearing) and hero.order != "aim"
    transition.put(wearing if fits else replace(hero, gear=(*hero.gear, HeldItem(item, False, new=True))))


def gain(transition: Transition, who: FigureId, item: str) -> None:
    hold(transition, who, item)
    if not transition.state.hero(who).gear[-1].equipped:
        transition.say("descent.say.into_pack", "descent.equipment", item=names.card(transition.state, item))
    _check_pack(transition, who)


def lose(transition: Transition, who: FigureId, slot: int) -> None:
    hero = transition.state.hero(who)
    transition.change(who, gear=hero.gear[:slot] + hero.gear[slot + 1 :])


def part_with(transition: Transition, who: FigureId, slot: int) -> None:
    if transition.state.hero(who).gear[slot].equipped:
        hero_turn.lose_order(transition, who, "aim")
    lose(transition, who, slot)


def ask_room(state: State, task: tasks.MakeRoom) -> Question | None:
    hero = state.hero(task.who)
    packed = {held.item: slot for slot, held in enumerate(hero.gear) if not held.equipped}
    if sum(not held.equipped for held in hero.gear) <= PACK:
        return None
    text = message("descent.ask.make_room", "descent.equipment", who=names.called(state, hero), limit=PACK)
    options = (
        Option(str(slot), message("descent.ask.drop", item=names.card(state, item))) for item, slot in packed.items()
    )
    return Question(text, tuple(options))


def make_room(transition: Transition, task: tasks.MakeRoom, slot: str) -> None:
    drop(transition, c.Drop(hero=task.who, slot=int(slot)))
    transition.then(task)


def drop(transition: Transition, command: c.Drop) -> None:
    item, who = item_at(transition.state, command.hero, command.slot), names.who(transition.state, command.hero)
    if item.deck == "relic":
        transition.say("descent.say.relic_dropped", "descent.relics", who=who, item=names.of(item))
    else:
        transition.say("descent.say.dropped", "descent.equipment", who=who, item=names.of(item))
    if item.deck == "shop" and item.kind != "potion":
        transition.set_progress(items_lost=(*transition.state.progress.items_lost, item.id))
    part_with(transition, command.hero, command.slot)


def give_refusal(state: State, command: c.Give) -> Refusal | None:
    giver, taker = state.hero(command.hero), state.hero(command.to)
    if giver is taker or (command.slot is None and not giver.has_pico):
        return impossible("descent.no.option")
    if giver.in_town != taker.in_town:
        return forbidden("descent.no.not_adjacent", "descent.give_items", "descent.town")
    return movement.own_points_refusal(state, giver.id, movement.COSTS["pico" if command.slot is None else "give"])


def give(transition: Transition, command: c.Give) -> None:
    state = transition.state
    who, to = names.who(state, command.hero), names.who(state, command.to)
    movement.spend_points(transition, command.hero, movement.COSTS["pico" if command.slot is None else "give"])
    if command.slot is None:
        transition.say("descent.say.gives", "descent.familiars", who=who, to=to, item="Pico")
        transition.change(command.hero, has_pico=False)
        transition.change(command.to, has_pico=True)
        return
    item = item_at(state, command.hero, command.slot)
    transition.say("descent.say.gives", "descent.give_items", who=who, to=to, item=names.of(item))
    part_with(transition, command.hero, command.slot)
    gain(transition, command.to, item.id)
