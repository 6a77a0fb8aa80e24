"""The market: before the quest (p. 6) and during it (p. 18)."""

from companion.engine.frozen import replace
from companion.engine.messages import Check, Refusal, forbidden, impossible, term
from companion.games.descent.heroes import equipment, movement, skills, treasure
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.cards import Item
from companion.games.descent.model.data import (
    MOST_TRAIT,
    SKILL_DECKS,
    SKILL_PRICE,
    SMALLEST_COIN,
    TIERS,
    TRAINING_PRICE,
    TREASURE_PRICES,
)
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.state import State
from companion.games.descent.model.transition import Transition


def stock_of(state: State, item: Item) -> int | None:
    """The copies left in the shop, or None for potions, which do not run out."""
    if item.kind == "potion":
        return None
    held = sum(held.item == item.id for hero in state.heroes for held in hero.gear)
    return max(0, item.copies - held - state.progress.items_lost.count(item.id))


def sale_price(state: State, item: Item) -> int:
    """Before the quest begins, a purchase can simply be put back."""
    price = TREASURE_PRICES.get(item.deck, item.cost)
    return price if state.phase == "setup" else price // (2 * SMALLEST_COIN) * SMALLEST_COIN


def price_of(deck: str) -> int:
    return TREASURE_PRICES.get(deck, SKILL_PRICE)


def _is_at_market(state: State, who: FigureId) -> bool:
    return state.phase == "setup" or bool(state.turn and state.turn.hero == who and state.turn.has_done("market"))


def _market_refusal(state: State, who: FigureId, price: int = 0) -> Refusal | None:
    hero = state.hero(who)
    if state.phase != "setup" and not hero.in_town:
        return forbidden("descent.no.not_in_town", "descent.town", who=names.called(state, hero))
    if not _is_at_market(state, who) and (refusal := movement.own_points_refusal(state, who, movement.COSTS["market"])):
        return refusal
    if hero.coins >= price:
        return None
    short = forbidden("descent.no.coins", "descent.shopping", who=names.called(state, hero))
    return replace(short, checks=(Check(term("descent.ui.coins"), hero.coins, price),))


def _pay(transition: Transition, who: FigureId, price: int) -> None:
    """The first deal of a visit costs the walk to the market."""
    if not _is_at_market(transition.state, who):
        transition.say("descent.say.market", "descent.town", count=movement.COSTS["market"])
        movement.spend_points(transition, who, movement.COSTS["market"])
        if transition.state.turn_of(who):
            transition.mark_done("market")
    transition.add_coins(who, -price)


def buy_refusal(state: State, command: c.Buy) -> Refusal | None:
    item = state.cards.items.get(command.item)
    if item is None or item.deck != "shop":
        return impossible("descent.no.option")
    if stock_of(state, item) == 0:
        return forbidden("descent.no.sold_out", "descent.shopping", item=names.of(item))
    return _market_refusal(state, command.hero, item.cost)


def buy(transition: Transition, command: c.Buy) -> None:
    item, who = transition.state.cards.items[command.item], names.who(transition.state, command.hero)
    _pay(transition, command.hero, item.cost)
    transition.say("descent.say.buys", "descent.shopping", who=who, item=names.of(item), coins=item.cost)
    equipment.gain(transition, command.hero, item.id)


def _later_refusal(state: State) -> Refusal | None:
    return forbidden("descent.no.not_at_setup", "descent.setup_heroes") if state.phase == "setup" else None


def card_refusal(state: State, command: c.BuyCard) -> Refusal | None:
    deck = names.deck(command.deck)
    tier = next((tier for tier in TIERS if tier == command.deck), None)
    if not (treasure.treasures_left(state, tier) if tier else skills.left_in(state, command.deck)):
        return impossible("descent.no.deck_empty", "descent.chests" if tier else "descent.skills", deck=deck)
    if refusal := _later_refusal(state):
        return refusal
    if tier and tier not in state.progress.tiers_opened and not state.options.printed_rules:
        return forbidden("descent.no.tier_unopened", "descent.shopping", deck=deck)
    return _market_refusal(state, command.hero, price_of(command.deck))


def buy_card(transition: Transition, command: c.BuyCard) -> None:
    who, price = names.who(transition.state, command.hero), price_of(command.deck)
    _pay(transition, command.hero, price)
    transition.say("descent.say.buys_card", "descent.shopping", who=who, deck=names.deck(command.deck), coins=price)
    transition.then(
        *(tasks.DrawTreasure(command.hero, tier, from_chest=False) for tier in TIERS if tier == command.deck),
        *(tasks.DealSkill(command.hero, deck) for deck in SKILL_DECKS if deck == command.deck),
    )


def train_refusal(state: State, command: c.Train) -> Refusal | None:
    if stats.trait_of(state, state.hero(command.hero), command.trait) >= MOST_TRAIT:
        return impossible("descent.no.trait_limit", "descent.training", limit=MOST_TRAIT)
    return _later_refusal(state) or _market_refusal(state, command.hero, TRAINING_PRICE)


def train(transition: Transition, command: c.Train) -> None:
    _pay(transition, command.hero, TRAINING_PRICE)
    transition.change(command.hero, training=(*transition.state.hero(command.hero).training, command.trait))
    who, trait = names.who(transition.state, command.hero), names.attack_type(command.trait)
    transition.say("descent.say.trains", "descent.training", who=who, trait=trait, coins=TRAINING_PRICE)


def sell_refusal(state: State, command: c.Sell) -> Refusal | None:
    if equipment.item_at(state, command.hero, command.slot).deck == "relic":
        return forbidden("descent.no.relic_sale", "descent.relics")
    return _market_refusal(state, command.hero)


def sell(transition: Transition, command: c.Sell) -> None:
    item, who = (
        equipment.item_at(transition.state, command.hero, command.slot),
        names.who(transition.state, command.hero),
    )
    coins = sale_price(transition.state, item)
    _pay(transition, command.hero, -coins)
    transition.say("descent.say.sells", "descent.shopping", who=who, item=names.of(item), coins=coins)
    equipment.part_with(transition, command.hero, command.slot)
