"""Chests, treasure cards, coins, relics and rune keys (pp. 13, 18–19)."""

from companion.engine.frozen import toggled
from companion.engine.messages import Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Chance, Option, Question
from companion.games.descent import conquest
from companion.games.descent.heroes import equipment, movement
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, tasks
from companion.games.descent.model.cards import card_of
from companion.games.descent.model.data import COIN_PILE, TREASURE_PRICES, Tier
from companion.games.descent.model.effects import Effect
from companion.games.descent.model.state import State, Trigger
from companion.games.descent.model.transition import Transition
from companion.games.descent.narration import Role, role_of

KEEP, CASH = "keep", "cash"
_POTIONS: tuple[Effect, ...] = ("healing_potion", "vitality_potion")
"""The contents of a cache that are items, each with the same id."""


def chest_refusal(state: State, _: c.OpenChest) -> Refusal | None:
    return movement.action_refusal(state, "chest")


def open_chest(transition: Transition, _: c.OpenChest) -> None:
    progress = transition.state.progress
    transition.say("descent.say.chest", "descent.chests", who=movement.actor(transition.state))
    movement.spend_own_points(transition, movement.COSTS["chest"])
    transition.set_progress(chests=progress.chests + 1, open_chests=progress.open_chests + 1)
    transition.set(trigger=Trigger("chest"))


def may_be_cursed(state: State) -> bool:
    """A chest is open, or has just been emptied and may have a curse that was not yet told."""
    emptied = (
        state.turn.has_done("contents")
        if state.turn
        else any(role_of(line) is Role.CHEST_EMPTIED for line in state.report)
    )
    return emptied or state.progress.open_chests > 0


def curse(transition: Transition, _: c.Curse) -> None:
    threat = len(transition.state.heroes)
    transition.add_threat(threat)
    transition.say("descent.say.curse", "descent.chests", "descent.threat", threat=threat)
    trigger = transition.state.trigger
    # The curse's threat may pay for a trap on the same chest (p. 19).
    if trigger and trigger.kind == "chest" and not trigger.answered:
        transition.set(trigger=Trigger("chest"))


def contents_refusal(state: State, command: c.TakeContents) -> Refusal | None:
    if (command.treasures or command.coins) and not (state.full and command.tier):
        return impossible("descent.no.full_only")
    if state.progress.open_chests:
        return None
    held = any(monster.is_chest for monster in state.monsters)
    return forbidden("descent.no.mimic_lives" if held else "descent.no.no_chest", "descent.chests")


def take_contents(transition: Transition, command: c.TakeContents) -> None:
    progress = transition.state.progress
    transition.set_progress(open_chests=max(0, progress.open_chests - 1))
    transition.say("descent.say.contents", "descent.chests")
    transition.mark_done("contents")
    if command.conquest:
        conquest.change_for(transition, "chest", command.conquest)
    if command.coins:
        _pay_everyone(transition, command.coins)
    if tier := command.tier:
        transition.set_progress(tiers_opened=toggled(progress.tiers_opened, tier, True))
        draws = tuple(tasks.DrawTreasure(hero.id, tier, from_chest=True) for hero in transition.state.heroes)
        transition.then(*draws * command.treasures)


def _pay_everyone(transition: Transition, coins: int) -> None:
    for hero in transition.state.heroes:
        transition.add_coins(hero.id, coins)
    transition.say("descent.say.coins", "descent.coins", coins=coins)


def find_coins(transition: Transition, _: c.FindCoins) -> None:
    _pay_everyone(transition, COIN_PILE)


def key_refusal(state: State, command: c.FindKey) -> Refusal | None:
    return impossible("descent.no.option") if command.rune in state.progress.keys else None


def find_key(transition: Transition, command: c.FindKey) -> None:
    transition.set_progress(keys=(*transition.state.progress.keys, command.rune))
    transition.say("descent.say.key", "descent.rune_doors", colour=names.colour(command.rune))


def pick_up_refusal(state: State, command: c.PickUp) -> Refusal | None:
    item = state.cards.items.get(command.item)
    if item is None or (item.kind != "potion" and item.deck != "relic"):
        return impossible("descent.no.option")
    held = sum(held.item == item.id for hero in state.heroes for held in hero.gear)
    if item.deck == "relic" and held >= item.copies:
        return forbidden("descent.no.relic_held", "descent.relics", item=names.of(item))
    who = names.who(state, command.hero)
    if not state.turn or state.turn.hero != command.hero:
        return forbidden("descent.no.not_their_turn", "descent.give_items", who=who)
    if state.hero(command.hero).monkey_turns:
        return forbidden("descent.no.monkey", "descent.monkey", who=who)
    return hero_turn.undeclared_refusal(state) or movement.in_dungeon_refusal(state, command.hero)


def pick_up(transition: Transition, command: c.PickUp) -> None:
    who, item = names.who(transition.state, command.hero), names.card(transition.state, command.item)
    transition.say("descent.say.picks_up", "descent.give_items", who=who, item=item)
    equipment.gain(transition, command.hero, command.item)


def treasures_left(state: State, tier: Tier) -> tuple[str, ...]:
    """A treasure deck is never reshuffled."""
    return tuple(copy for copy in state.cards.treasures[tier] if copy not in state.progress.treasures_drawn)


def ask_treasure(state: State, task: tasks.DrawTreasure) -> Chance | str:
    left, who, tier = treasures_left(state, task.tier), names.who(state, task.who), names.deck(task.tier)
    text = message("descent.ask.treasure", "descent.chests", who=who, tier=tier)
    return Chance("treasures", task.tier, "top", left, text, "treasures" in state.options.by_table) if left else ""


def draw_treasure(transition: Transition, task: tasks.DrawTreasure, copy: str) -> None:
    who = names.who(transition.state, task.who)
    if not copy:
        transition.say("descent.no.deck_empty", "descent.chests", deck=names.deck(task.tier))
        return
    item = transition.state.cards.items[card_of(copy)]
    transition.set_progress(treasures_drawn=(*transition.state.progress.treasures_drawn, copy))
    if item.kind != "cache":
        transition.say("descent.say.draws", "descent.chests", who=who, card=names.of(item))
        transition.then(tasks.KeepTreasure(task.who, item.id, task.from_chest))
        return
    transition.say("descent.say.cache", "descent.chests", who=who, contents=names.effects(item.effects))
    transition.add_coins(task.who, item.effects.get("coins", 0))
    potions = (name for name, count in item.effects.items() if name in _POTIONS for _ in range(count))
    transition.then(*(tasks.KeepTreasure(task.who, potion, from_chest=False) for potion in potions), task)


def ask_keep(state: State, task: tasks.KeepTreasure) -> Question | str:
    """The FAQ withdrew the booklet's offer of coins for a new treasure."""
    item = state.cards.items[task.item]
    if not (task.from_chest and state.options.printed_rules and item.deck in TREASURE_PRICES):
        return KEEP
    cash = Option(CASH, message("descent.ask.cash", coins=TREASURE_PRICES[item.deck]))
    text = message("descent.ask.keep_or_cash", "descent.chests", who=names.who(state, task.who), item=names.of(item))
    return Question(text, (Option(KEEP, term("descent.ask.keep")), cash))


def keep_treasure(transition: Transition, task: tasks.KeepTreasure, answer: str) -> None:
    item = transition.state.cards.items[task.item]
    if answer == KEEP:
        equipment.gain(transition, task.who, item.id)
        if task.from_chest:
            transition.change(task.who, may_equip=True)
        return
    coins = TREASURE_PRICES[item.deck]
    transition.add_coins(task.who, coins)
    transition.say(
        "descent.say.sells",
        "descent.chests",
        who=names.who(transition.state, task.who),
        item=names.of(item),
        coins=coins,
    )
