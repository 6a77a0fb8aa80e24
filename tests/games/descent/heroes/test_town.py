import pytest

from companion.games.descent.model import commands as c
from tests.games.descent.scene import Scene


def shopper(*cards, coins=1000, **options):
    return Scene(**options).has(*cards).set(coins=coins).in_town().turn("run")


def buy(item):
    return c.Buy(hero="h0", item=item)


def test_a_glyph_is_used_once_a_turn():
    table = Scene().turn("run").do(c.Travel())
    assert (table.me.in_town, table.why_not(c.Travel())) == (True, "one_glyph")


def test_three_points_pay_for_a_whole_visit_to_the_market():
    table = shopper("axe").do(buy("healing_potion"), buy("leather_armor"), c.Sell(hero="h0", slot=0))
    assert (table.points, table.me.coins) == (7, 950)


def test_there_is_no_shopping_from_the_dungeon_or_out_of_turn():
    assert Scene().turn("run").why_not(buy("sword")) == "not_in_town"
    assert Scene().in_town().turn("run", "h1").why_not(buy("sword")) == "not_their_turn"


@pytest.mark.parametrize(
    ("deck", "card", "price"),
    [("copper", "bane/1", 250), ("silver", "petrify/1", 500), ("gold", "deflect/1", 750)],
)
def test_a_treasure_is_bought_unseen(deck, card, price):
    table = shopper().do(c.SetDungeon(keys=(), tiers_opened=(deck,)), c.BuyCard(hero="h0", deck=deck)).tell(card)
    assert (table.me.coins, table.equipped) == (1000 - price, [card.removesuffix("/1")])


@pytest.mark.parametrize(("item", "coins"), [("bane", 125), ("petrify", 250), ("deflect", 375)])
def test_a_treasure_sells_for_half(item, coins):
    assert shopper(item, coins=0).do(c.Sell(hero="h0", slot=0)).me.coins == coins


def test_a_sold_item_is_for_sale_again():
    assert shopper("ghost_armor").do(c.Sell(hero="h0", slot=0)).why_not(buy("ghost_armor")) is None


def test_a_skill_costs_1000_and_is_drawn_from_the_chosen_deck():
    table = shopper("mighty").do(c.BuyCard(hero="h0", deck="fighting"))
    assert {"tough", "mighty", "swift"} & set(table.prompt("skill").outcomes) == {"tough"}
    assert (table.tell("tough").me.skills, table.me.coins) == (("mighty", "tough"), 0)


def test_training_costs_500_and_stops_at_five():
    train = c.Train(hero="h0", trait="magic")
    table = shopper("immolation", coins=1500).do(train, train)
    assert (table.me.coins, table.why_not(train)) == (500, "trait_limit")
    assert table.facing("ogre").next_round().turn().do(c.Travel()).attack().dice.count("black") == 5


def test_the_overlords_cards_cannot_touch_a_hero_in_town():
    assert shopper().why_not_play("spiked_pit") == "town_is_safe"
    assert Scene().in_town("h0", "h1").overlords_turn().why_not_play("dark_charm") == "town_is_safe"
    assert Scene().in_town("h0").overlords_turn().play("dark_charm").tell(0).state.attack.attacker == "h1"


def test_no_attack_passes_between_town_and_dungeon():
    table = shopper().facing("ogre")
    assert (table.why_not_attack(), table.activate().why_not_attack()) == ("in_town", "in_town")
