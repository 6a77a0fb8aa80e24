"""Chests, treasure cards, coins, relics and rune keys (pp. 13, 18–19)."""

from companion.engine.messages import Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Chance, Option, Question
from companion.engine.records import toggled
from companion.games.descent import commands as c
from companion.games.descent import conquest, equipment, hero_turn, movement, names, tasks
from companion.games.descent.cards import card_of
from companion.games.descent.data import COIN_PILE, TREASURE_PRICES, Tier
from companion.games.descent.play import Play
from companion.games.descent.state import State, Trigger

KEEP, CASH = "keep", "cash"


def chest_refusal(state: State, _: c.OpenChest) -> Refusal | None:
    return movement.action_refusal(state, "chest")


def open_chest(play: Play, _: c.OpenChest) -> None:
    progress = play.state.progress
    play.say("descent.say.chest", "descent.chests", who=movement.actor(play.state))
    movement.spend_own_points(play, movement.COSTS["chest"])
    play.set_progress(chests=progress.chests + 1, open_chests=progress.open_chests + 1)
    play.set(trigger=Trigger("chest"))


def may_be_cursed(state: State) -> bool:
    """A chest is open, or has just been emptied and may have a curse that was not yet told."""
    emptied = "contents" in state.turn.done if state.turn else any(line.name == "contents" for line in state.report)
    return emptied or state.progress.open_chests > 0


def curse(play: Play, _: c.Curse) -> None:
    threat = len(play.state.heroes)
    play.add_threat(threat)
    play.say("descent.say.curse", "descent.chests", "descent.threat", threat=threat)
    trigger = play.state.trigger
    # The curse's threat may pay for a trap on the same chest (p. 19).
    if trigger and trigger.kind == "chest" and not trigger.answered:
        play.set(trigger=Trigger("chest"))


def contents_refusal(state: State, command: c.TakeContents) -> Refusal | None:
    if (command.treasures or command.coins) and not (state.full and command.tier):
        return impossible("descent.no.full_only")
    if state.progress.open_chests:
        return None
    held = any(monster.is_chest for monster in state.monsters)
    return forbidden("descent.no.mimic_lives" if held else "descent.no.no_chest", "descent.chests")


def take_contents(play: Play, command: c.TakeContents) -> None:
    progress = play.state.progress
    play.set_progress(open_chests=max(0, progress.open_chests - 1))
    play.say("descent.say.contents", "descent.chests")
    play.mark_done("contents")
    if command.conquest:
        conquest.change_for(play, "chest", command.conquest)
    if command.coins:
        _pay_everyone(play, command.coins)
    if tier := command.tier:
        play.set_progress(tiers_opened=toggled(progress.tiers_opened, tier, True))
        draws = tuple(tasks.DrawTreasure(hero.id, tier, from_chest=True) for hero in play.state.heroes)
        play.then(*draws * command.treasures)


def _pay_everyone(play: Play, coins: int) -> None:
    for hero in play.state.heroes:
        play.add_coins(hero.id, coins)
    play.say("descent.say.coins", "descent.coins", coins=coins)


def find_coins(play: Play, _: c.FindCoins) -> None:
    _pay_everyone(play, COIN_PILE)


def key_refusal(state: State, command: c.FindKey) -> Refusal | None:
    return impossible("descent.no.option") if command.rune in state.progress.keys else None


def find_key(play: Play, command: c.FindKey) -> None:
    play.set_progress(keys=(*play.state.progress.keys, command.rune))
    play.say("descent.say.key", "descent.rune_doors", colour=names.colour(command.rune))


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


def pick_up(play: Play, command: c.PickUp) -> None:
    who, item = names.who(play.state, command.hero), names.card(play.state, command.item)
    play.say("descent.say.picks_up", "descent.give_items", who=who, item=item)
    equipment.gain(play, command.hero, command.item)


def treasures_left(state: State, tier: Tier) -> tuple[str, ...]:
    """A treasure deck is never reshuffled."""
    return tuple(copy for copy in state.cards.treasures[tier] if copy not in state.progress.treasures_drawn)


def ask_treasure(state: State, task: tasks.DrawTreasure) -> Chance | str:
    left, who, tier = treasures_left(state, task.tier), names.who(state, task.who), names.deck(task.tier)
    text = message("descent.ask.treasure", "descent.chests", who=who, tier=tier)
    return Chance("treasures", task.tier, "top", left, text, "treasures" in state.options.by_table) if left else ""


def draw_treasure(play: Play, task: tasks.DrawTreasure, copy: str) -> None:
    who = names.who(play.state, task.who)
    if not copy:
        play.say("descent.no.deck_empty", "descent.chests", deck=names.deck(task.tier))
        return
    item = play.state.cards.items[card_of(copy)]
    play.set_progress(treasures_drawn=(*play.state.progress.treasures_drawn, copy))
    if item.kind != "cache":
        play.say("descent.say.draws", "descent.chests", who=who, card=names.of(item))
        play.then(tasks.KeepTreasure(task.who, item.id, task.from_chest))
        return
    play.say("descent.say.cache", "descent.chests", who=who, contents=names.effects(item.effects))
    play.add_coins(task.who, item.effects.get("coins", 0))
    potions = (name for name, count in item.effects.items() if name.endswith("_potion") for _ in range(count))
    play.then(*(tasks.KeepTreasure(task.who, potion, from_chest=False) for potion in potions), task)


def ask_keep(state: State, task: tasks.KeepTreasure) -> Question | str:
    """The FAQ withdrew the booklet's offer of coins for a new treasure."""
    item = state.cards.items[task.item]
    if not (task.from_chest and state.options.printed_rules and item.deck in TREASURE_PRICES):
        return KEEP
    cash = Option(CASH, message("descent.ask.cash", coins=TREASURE_PRICES[item.deck]))
    text = message("descent.ask.keep_or_cash", "descent.chests", who=names.who(state, task.who), item=names.of(item))
    return Question(text, (Option(KEEP, term("descent.ask.keep")), cash))


def keep_treasure(play: Play, task: tasks.KeepTreasure, answer: str) -> None:
    item = play.state.cards.items[task.item]
    if answer == KEEP:
        equipment.gain(play, task.who, item.id)
        if task.from_chest:
            play.change(task.who, may_equip=True)
        return
    coins = TREASURE_PRICES[item.deck]
    play.add_coins(task.who, coins)
    play.say(
        "descent.say.sells", "descent.chests", who=names.who(play.state, task.who), item=names.of(item), coins=coins
    )
