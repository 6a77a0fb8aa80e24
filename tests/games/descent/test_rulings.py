"""Where the Romanian booklet is wrong or silent, or the FAQ changed it.

What only the reference can say, since the app cannot see the board, is in tests/reference/test_descent_entries.py.
"""

import pytest

from companion.engine.game import settle
from companion.games.descent.game import GAME
from companion.games.descent.model import commands as c
from companion.games.descent.model import stats
from companion.games.descent.model.cards import HEROES, ITEMS, MONSTERS, SKILLS, Skill
from companion.games.descent.model.options import Setup
from companion.games.descent.model.state import Sighting
from companion.games.descent.sight.line_of_sight import in_pit
from tests.games.descent.scene import SEED, Scene, newcomer
from tests.games.descent.sight.room import FAQ, PRINTED, Room

SHOVE = Skill(id="shove", name="Shove", deck="fighting", effects={"knockback": 1})


def charmed(*cards):
    return Scene().has(*cards).overlords_turn().play("dark_charm").choose("h0").tell(0)


# Translation errors and omissions


def test_potion_costs_one_movement_point():
    assert Scene().has("healing_potion").turn("advance").use("healing_potion", "heals").points == 4


@pytest.mark.parametrize(("coins", "left"), [(125, 75), (25, 25), (50, 25), (75, 50), (300, 150), (0, 0)])
def test_money_at_death_rounds_the_loss_down(coins, left):
    assert Scene().set(coins=coins).do(c.HeroDies(hero="h0")).me.coins == left


def test_guard_makes_an_attack_and_the_survivor_carries_on():
    table = Scene().ordered("guard").facing("ogre").activate().attack().hit(6, by="h0").deal(3)
    assert (table["m1"].wounds, table.me.wounds) == (2, 3)


def test_guard_needs_no_monster_attack():
    table = Scene().ordered("guard").facing("ogre").overlords_turn().hit(6, by="h0")
    assert (table["m1"].wounds, table.why_not_attack(by="h0")) == (2, "no_guard")


def test_command_helps_friends_only_itself_included_and_stacks():
    table = Scene().facing("master beastman").turn()
    assert table.attack().roll("2r 2d").result.damage == 2
    assert table.apply().activate().attack(command=2).roll("2r 2d", "3d").result.damage == 5 + 2 + 3


def test_sweep_hits_all_enemies_in_melee_range_so_two_spaces_with_reach():
    table = Scene().facing("master giant").activate().hit(4, "h0", "h1", distance=2)
    assert [hero.wounds for hero in table.state.heroes] == [4, 3]


@pytest.mark.parametrize(("damage", "applies"), [(1, True), (0, False)])
def test_stun_web_and_knockback_need_one_damage_before_armor(damage, applies):
    table = Scene().has("plate_mail").facing("giant", "master bane_spider", "ogre")
    for monster in ("m1", "m2", "m3"):
        table.activate(monster).hit(damage)
    assert (table.me.wounds, table.me.stun, table.me.web, "knockback" in table.said) == (0, applies, applies, applies)


def test_area_attack_on_a_large_monster_affects_it_once():
    assert Scene().has("ice_storm").facing("dragon").turn().why_not_attack("m1", "m1") == "no_figure"


def test_poison_example_adds_two_poison_tokens():
    me = Scene().facing("bane_spider").activate().hit(2).me
    assert (me.wounds, me.poison) == (2, 2)


def test_trading_is_giving_at_one_point_an_item_and_never_money():
    give = c.Give(hero="h0", slot=0, to="h1")
    table = Scene().has("soulbiter", "healing_potion").turn("advance").do(give, give)
    assert (table.points, len(table["h1"].gear)) == (3, 2)
    assert table.why_not(c.Give(hero="h1", slot=0, to="h0")) == "not_their_turn"


def test_town_heroes_are_adjacent_to_each_other_and_to_nobody_else():
    table = Scene("ispher", "lyssa", "mordrog").has("sword").in_town("h0", "h1").turn("run")
    assert [table.why_not(c.Give(hero="h0", slot=0, to=to)) for to in ("h1", "h2")] == [None, "not_adjacent"]


def test_stunned_hero_has_no_ability_tied_to_run_either():
    table = Scene("steelhorns").facing("ogre").set(stun=1).turn(None)
    assert table.why_not(c.Declare(action="run")) == "stunned"
    assert table.do(c.Declare(action="stunned"), c.Move()).why_not_attack() == "attacks"


def test_familiars_take_no_movement_actions_and_pico_no_slot():
    table = Scene("ronan_of_the_wild").has("belt_of_strength", "ring_of_quickness", "axe", "bow", "sword", "dagger")
    assert (table.me.has_pico, len(table.equipped), len(table.pack), table.asked) == (True, 3, 3, None)


def test_fatigue_dice_are_bought_one_at_a_time():
    table = Scene().facing("giant").turn().attack().roll("4d").do(c.BuyDie())
    assert table.why_not(c.BuyDie()) == "answer_first"
    assert (table.show("1e").result.damage, table.fatigue, table.why_not(c.BuyDie())) == (5, 4, None)


def test_chest_items_come_with_a_free_reequip():
    table = Scene().has("axe").has("bow", hero="h1").turn("advance")
    table.do(c.OpenChest(), c.TakeContents(tier="copper", treasures=1)).tell("great_bow/1", "bane/1")
    table.do(c.Equip(hero="h0", slot=1), c.Equip(hero="h1", slot=1))
    assert (table.equipped, table.points, table["h1"].gear[1].equipped) == (["great_bow"], 3, True)


def test_surges_one_is_enough():
    assert Scene().has("axe").facing("giant").turn().attack().roll("1r 3d 1s", "3d").result.damage == 7


@pytest.mark.parametrize(("item", "coins"), [("axe", 50), ("sword", 25), ("crossbow", 75), ("dagger", 0)])
def test_selling_gives_half_rounded_down_to_25(item, coins):
    assert Scene().has(item).in_town().turn("run").do(c.Sell(hero="h0", slot=0)).me.coins == 300 + coins


def test_blast_sight_from_the_centre_ignores_figures():
    room = Room("MHM")
    assert (room.range("A1", "C1"), room.blast("A1", 2)) == (None, {"A1", "B1", "C1"})


# Faults that the English rulebook has too


def test_attack_steps_test_the_range_after_spending():
    table = Scene().has("bow").facing("ogre").turn().attack(distance=7).roll("3r 1d 1s", "2r 1s")
    assert table.result.failure == "range"
    assert (table.buy_die("1e").result.failure, table.result.range) == (None, 7)


def test_overlords_start_is_three_cards_and_no_threat():
    overlord = settle(GAME, GAME.start(Setup(heroes=("ispher", "lyssa"))), SEED)[0].state.overlord
    assert (len(overlord.hand), overlord.threat) == (3, 0)


def test_other_items_are_limited_to_two():
    table = Scene().has("belt_of_strength", "ring_of_quickness", "mana_weave").turn(None)
    assert table.why_not(c.Equip(hero="h0", slot=2)) == "limit.other"


def test_discarding_for_threat_is_allowed_in_a_heros_turn():
    assert Scene().hand("doom").facing("ogre").turn().attack().do(c.Discard(card="doom")).threat == 5


def test_monsters_spawn_on_an_unactivated_glyph_but_not_on_an_activated_one():
    room = Room("HR..").lay("activated_glyph", "C1").lay("glyph", "D1")
    assert (room.objections("C1"), room.spawns()) == (["activated_glyph"], {"D1"})


def test_monsters_that_wait_for_the_heroes_are_told_to_stop_short_of_the_activated_glyph():
    table = Scene(automated="hard").in_town("h0", "h1").facing("ogre").overlords_turn().with_threat(0)
    assert "towards the nearest activated glyph and stop next to it" in table.report


def test_conquest_table_leaves_out_the_deck_cycle():
    table = Scene(mode="light", by_table=("overlord_deck",)).do(c.CountCards(hand=0, deck=2), c.StartOverlordTurn())
    assert table.state.conquest == 17


def test_examples_differ_from_cards_and_the_cards_win():
    table = Scene("battlemage_jaes").facing("razorwing").activate().attack()
    assert (table.dice, table.deal(6).me.wounds) == ("red yellow", 4)
    assert not any("Kellos" in item.name for item in ITEMS.values())


# Rules that the FAQ changed


def test_faq_chest_treasure_cannot_be_cashed_at_once():
    table = Scene().turn("run").do(c.OpenChest(), c.TakeContents(tier="copper", treasures=1)).tell("bane/1")
    assert (table.asked, table.equipped) == ("treasure", ["bane"])


@pytest.mark.parametrize(
    ("tier", "card", "coins"), [("copper", "bane/1", 250), ("silver", "petrify/1", 500), ("gold", "deflect/1", 750)]
)
def test_printed_chest_treasure_can_be_cashed_at_once(tier, card, coins):
    table = Scene(printed_rules=True).turn("run").do(c.OpenChest(), c.TakeContents(tier=tier, treasures=1))
    assert (table.tell(card).choose("cash").me.coins, table.me.gear) == (300 + coins, ())


def test_faq_a_treasure_colour_is_sold_only_after_its_chest_was_opened():
    table = Scene().set(coins=900).turn("run").do(c.OpenChest(), c.TakeContents(tier="silver"), c.Travel())
    refusals = [table.why_not(c.BuyCard(hero="h0", deck=tier)) for tier in ("copper", "silver", "gold")]
    assert refusals == ["tier_unopened", None, "tier_unopened"]


def test_printed_any_treasure_colour_can_be_bought():
    table = Scene(printed_rules=True).set(coins=750).in_town().turn("run").do(c.BuyCard(hero="h0", deck="gold"))
    assert (table.tell("deflect/1").equipped, table.asked) == (["deflect"], None)


@pytest.mark.parametrize(("printed", "refusal"), [(False, "one_potion"), (True, None)])
def test_faq_one_potion_a_turn_and_printed_no_limit(printed, refusal):
    table = Scene(printed_rules=printed).has("healing_potion", "vitality_potion").turn("run")
    assert table.use("healing_potion", "heals").why_not_use("vitality_potion", "refreshes") == refusal
    assert table.next_round().turn("run").why_not_use("vitality_potion", "refreshes") is None


def test_faq_touching_pits_are_one_and_printed_no_sight_out_of_a_pit():
    room = Room("PPP..").put("hero", "A1")
    assert (room.seen("A1", FAQ), room.seen("A1", PRINTED)) == ({"B1", "C1"}, set())


@pytest.mark.parametrize("printed", [False, True])
def test_stairs_cost_a_hero_one_point_by_either_rules_and_the_step_cites_who_else_may_use_them(printed):
    table = Scene(printed_rules=printed).turn("advance").do(c.Move(way="stairs"))
    assert (table.points, table.cited) == (4, {"stairs"})


@pytest.mark.parametrize("printed", [False, True])
def test_a_rune_door_needs_its_key_by_either_rules_and_the_refusal_cites_who_else_may_work_it(printed):
    refusal = Scene(printed_rules=printed).turn("run").refusal(c.UseDoor(rune="red"), "locked")
    assert (refusal.overrulable, refusal.reason.rules) == (True, ("descent.rune_doors",))


@pytest.mark.parametrize(("monster", "by_faq"), [("sorcerer", 3), ("hell_hound", 2), ("ogre", 0), ("dragon", 0)])
def test_faq_knockback_is_less_for_large_targets_and_printed_always_three(monster, by_faq):
    def thrown(printed):
        table = Scene(own=(SHOVE,), printed_rules=printed).has("shove").facing(monster).turn().hit(1)
        return sum(line.args["count"] for line in table.narration if line.name == "knockback")

    assert (thrown(False), thrown(True)) == (by_faq, 3)


def test_faq_blast_and_breath_are_optional():
    table = Scene().has("ice_storm").facing("hell_hound").turn()
    assert table.why_not_attack("m1") is None
    assert table.activate().why_not_attack("h0", "h1", uses_breath=False) == "one_target"
    assert table.attack(uses_breath=False, distance=5).roll("1r 2d", "3r").result.failure == "range"


def test_printed_blast_and_breath_always_apply():
    table = Scene(printed_rules=True).facing("hell_hound").activate()
    assert table.why_not_attack(uses_breath=False) == "must_breathe"


def test_faq_aura_wounds_flyers_and_those_who_stay_and_printed_only_on_entering():
    assert Scene().facing("razorwing").do(c.Hazard(figure="m1", cause="aura"))["m1"].wounds == 1


def test_faq_a_floor_trap_needs_an_empty_space_and_goes_back_if_the_table_finds_none():
    table = (
        Scene("mordrog", "mad_carthos", automated="easy")
        .hand("spiked_pit")
        .with_threat(70)
        .turn("run")
        .do(c.Move(points=3))
    )
    assert "under the last empty space entered" in table.report
    assert ("trap_cards" in table.cited, table.options("heed")) == (True, ["done", "cannot"])
    assert (table.choose("cannot").held, table.me.wounds) == (["spiked_pit"], 0)


def test_large_monsters_fall_only_when_wholly_in_a_pit_despite_the_later_faq():
    half, whole = (Room(row).put("monster", "A1", (2, 1)) for row in ("P.", "PP"))
    assert [in_pit(room.sketch, room.figure("A1")) for room in (half, whole)] == [False, True]


def test_errata_vitality_potion_costs_50():
    assert Scene().in_town().turn("run").do(c.Buy(hero="h0", item="vitality_potion")).me.coins == 250


def test_errata_landrec_has_two_free_surges_on_all_attacks():
    assert Scene("landrec_the_wise").has("axe").facing("giant").turn().attack().roll("4d", "3d").result.damage == 9


def test_the_order_to_lay_out_the_quest_cites_the_entry_with_the_guides_errata():
    first = GAME.start(Setup(heroes=("ispher", "lyssa"))).narration[0]
    assert (first.name, first.rules) == ("quest", ("descent.setup_overlord",))


def test_errata_stand_ins_when_a_quest_needs_more_figures_than_exist():
    assert Scene().do(c.RevealArea(monsters=(newcomer("giant"),) * 3)).board == ["giant"] * 3


def test_printings_differ_so_the_revised_cards_are_marked():
    cards = {**MONSTERS, **SKILLS, **ITEMS, **Scene().state.cards.overlord}
    marked = {name for name, card in cards.items() if "printing" in card.doubts}
    assert marked == {"beastman", "skeleton", "acrobat", "divine_retribution", "explosive_rune", "bow"}


# Other answers


def test_a_guard_waits_for_the_step_under_way_and_never_acts_in_a_heros_turn():
    table = Scene().ordered("guard").facing("beastman").turn(hero="h1")
    assert table.why_not_attack(by="h0") == "no_guard"
    assert table.activate().attack("h1").roll("4d", "3d").why_not_attack(by="h0") == "attack_under_way"
    assert table.apply().why_not_attack(by="h0") is None


def test_a_guard_does_not_answer_a_mimic():
    table = Scene().ordered("guard", "h1").turn("run").do(c.OpenChest()).play("mimic")
    assert table.why_not_attack(by="h1") == "no_guard"


def test_dark_charm_lets_the_overlord_spend_surges_and_play_aim():
    table = charmed("axe").play("aim").roll("X", "2d 1s").reroll({0: "1r 3d 1s"})
    assert table.spend(1).apply().me.wounds == 6


def test_dark_charm_cannot_move_the_hero_or_use_their_fatigue_or_orders():
    table = charmed().ordered("aim")
    table.do(table.adjusting(targets=("h1",))).roll("4d")
    refusals = [table.why_not(move) for move in (c.BuyDie(), c.Reroll(dice=(0,)), c.Move())]
    assert (refusals, table.apply().me.order) == (["heroes_only", "reroll", "attack_under_way"], "aim")


def test_dark_charm_gives_threat_for_unspent_pairs_of_surges():
    assert [charmed("axe").roll("1r 3d 1s", "2d 1s").spend(buys).apply().threat for buys in (0, 1)] == [1, 0]


def test_crushing_block_cannot_land_next_to_rubble_or_water():
    assert "Not next to rubble or water" in Scene().turn("run").play("crushing_block").report


def test_a_stunned_hero_may_still_spend_fatigue_for_movement():
    table = Scene().facing("giant").set(stun=1).turn("stunned").hit(1).do(c.Move(points=2))
    assert table.fatigue == 3


def test_the_overlord_gains_a_threat_for_two_surges_in_one_attack_and_nothing_carries_over():
    table = Scene().facing("manticore").activate()
    assert table.attack().roll("4r 1s", "2d 1s", "2r 1s").apply().threat == 1
    assert table.attack().roll("4r 1s", "1r 1d", "3r").apply().threat == 1


def test_a_monster_cards_player_count_includes_the_overlord():
    table = Scene("ispher", "lyssa", "mordrog").facing("beastman")
    assert (table.state.players, stats.most_wounds(table.state, table["m1"])) == (4, 3)


def test_a_lone_hero_player_runs_two_heroes():
    table = Scene(lone_player=True).do(c.StartOverlordTurn(), overrule="heroes_to_act")
    assert (table.state.players, table.threat) == (2, 2)
    with pytest.raises(ValueError, match="at least 2"):
        Setup(heroes=("ispher",))


# Readings


@pytest.mark.parametrize(
    ("blue", "distance", "hits_only", "threat"),
    [("X", 1, False, 0), ("1r 2d", 9, False, 1), ("1r 2d", 9, True, 0), ("1r 2d", 1, True, 1)],
)
def test_threat_from_surges_on_a_failed_attack(blue, distance, hits_only, threat):
    table = Scene(threat_on_hits_only=hits_only).facing("manticore").activate().attack(distance=distance)
    assert table.roll(blue, "2d 1s", "2r 1s").apply().threat == threat


@pytest.mark.parametrize(("ranks", "damage"), [(0, 6), (1, 7)])
def test_command_through_walls_and_doors_is_the_tables_to_say(ranks, damage):
    table = Scene(automated="hard").facing("master beastman", "beastman").overlords_turn().with_threat(0)
    table.do(c.ReportReach(sighting=Sighting()), c.ReportCommand(ranks=ranks))
    table.do(c.ReportReach(sighting=Sighting(target="h0", step_by_step=True)))
    assert table.roll("2r 2d", "3d").result.damage == damage


def test_trapmasters_extra_wounds_come_only_with_traps_that_deal_wounds():
    table = Scene().powers("trapmaster").turn("run")
    assert table.play("spiked_pit").tell(1).me.wounds == 0
    assert table.do(c.UseDoor()).play("paralyzing_gas").tell(0).me.wounds == 0
    assert table.turn("run", "h1").play("crushing_block").tell(1)["h1"].wounds == 5


def test_missing_facts_are_marked_and_not_invented():
    from_one_source = [skill.deck for skill in SKILLS.values() if "effects" in skill.doubts]
    assert from_one_source == ["fighting"] * 4 + ["wizardry"] * 3
    assert "conquest" in HEROES["lyssa"].doubts
