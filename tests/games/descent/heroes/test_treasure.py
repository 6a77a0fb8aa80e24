import pytest

from companion.games.descent.heroes.treasure import treasures_left
from companion.games.descent.model import commands as c
from tests.games.descent.scene import Scene


def chest(table=None, tier="copper", **contents):
    return (table or Scene()).turn("run").do(c.OpenChest(), c.TakeContents(tier=tier, **contents))


def test_a_coin_pile_gives_every_hero_100_even_in_town():
    assert [hero.coins for hero in Scene().in_town("h1").turn("run").do(c.FindCoins()).state.heroes] == [400, 400]


@pytest.mark.parametrize(("wounds", "after"), [(5, 2), (2, 0)])
def test_a_healing_potion_heals_three_up_to_the_maximum(wounds, after):
    table = Scene().has("healing_potion").set(wounds=wounds).turn("run").use("healing_potion", "heals")
    assert (table.me.wounds, table.me.gear) == (after, ())


def test_a_vitality_potion_restores_all_fatigue_even_that_spent_to_drink_it():
    table = Scene().has("vitality_potion").set(fatigue_spent=4).turn("battle").use("vitality_potion", "refreshes")
    assert (table.fatigue, table.me.gear) == (5, ())


def test_a_found_potion_is_equipped_if_there_is_room():
    table = Scene().has("healing_potion", "healing_potion").turn("run")
    table.do(*[c.PickUp(hero="h0", item="vitality_potion")] * 2)
    assert (len(table.equipped), table.pack) == (3, ["vitality_potion"])


def test_a_chest_gives_its_conquest_once_and_its_coins_and_treasures_to_every_hero():
    table = chest(Scene().in_town("h1"), conquest=2, coins=50, treasures=1).tell("bane/1", "great_bow/1")
    assert [(hero.coins, hero.gear[0].item) for hero in table.state.heroes] == [(350, "bane"), (350, "great_bow")]
    assert (table.state.conquest, table.why_not(c.TakeContents(tier="copper"))) == (22, "no_chest")


def test_each_curse_gives_a_threat_for_each_hero_which_can_pay_for_a_chest_trap():
    table = Scene("ispher", "lyssa", "mordrog", "grey_ker").hand("mimic").turn("run")
    table.do(c.OpenChest(), c.Curse(), c.Curse())
    assert (table.threat, table.why_not(c.PlayCard(card="mimic"))) == (8, None)


def test_a_chest_is_shared_out_even_if_its_trap_ends_the_turn():
    table = Scene().turn("run").do(c.OpenChest()).play("curse_of_the_monkey_god").tell(0)
    assert table.do(c.TakeContents(tier="copper", coins=50)).me.coins == 350


@pytest.mark.parametrize(("tier", "cards"), [("copper", 22), ("silver", 18), ("gold", 16)])
def test_the_treasure_decks_have_their_cards(tier, cards):
    assert len(chest(tier=tier, treasures=1).prompt("treasure").outcomes) == cards


def test_an_empty_treasure_deck_is_not_reshuffled():
    table = chest(Scene(by_table=()), "gold", treasures=9)
    while table.asked == "make_room":
        table.choose(table.options("make_room")[0])
    assert (treasures_left(table.state, "gold"), len(table.state.progress.treasures_drawn)) == ((), 16)
    assert "is not reshuffled" in table.report
    assert table.why_not(c.BuyCard(hero="h0", deck="gold")) == "deck_empty"


@pytest.mark.parametrize(
    ("cache", "coins", "potions"),
    [
        ("copper_coins", 50, []),
        ("copper_healing", 0, ["healing_potion"]),
        ("copper_vitality", 0, ["vitality_potion"]),
        ("silver_coins", 100, []),
        ("silver_healing", 50, ["healing_potion"]),
        ("silver_vitality", 50, ["vitality_potion"]),
        ("gold_healing", 150, ["healing_potion"]),
        ("gold_vitality", 150, ["vitality_potion"]),
    ],
)
def test_a_treasure_cache_pays_out_and_its_finder_draws_again(cache, coins, potions):
    table = chest(tier=cache.partition("_")[0], treasures=1).tell(f"cache_{cache}/1")
    assert (table.me.coins - 300, table.equipped) == (coins, potions)
    assert table.prompt("treasure").text.args["who"] == "Runewitch Astarra"


def test_a_relic_is_never_sold():
    assert Scene().has("soulbiter").in_town().turn("run").why_not(c.Sell(hero="h0", slot=0)) == "relic_sale"


def test_a_dropped_relic_can_be_picked_up_again():
    pick_up = c.PickUp(hero="h0", item="soulbiter")
    table = Scene().turn("run").do(pick_up)
    assert table.why_not(pick_up) == "relic_held"
    assert "Put its marker on that space" in table.do(c.Drop(hero="h0", slot=0)).report
    assert table.do(pick_up).equipped == ["soulbiter"]
