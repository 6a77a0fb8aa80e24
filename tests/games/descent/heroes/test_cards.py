"""Hero abilities, skills and items."""

import pytest

from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.cards import HEROES
from companion.i18n import translator
from tests.games.descent.scene import Scene

PLAIN_WEAPONS = {"melee": "sword", "ranged": "crossbow", "magic": "immolation"}
ATTACKERS = {"melee": "ogre", "ranged": "skeleton", "magic": "sorcerer"}
NO_SURGE = {"red": "2r 2d", "blue": "2r 2d", "white": "2r 2d", "green": "1r 2d", "yellow": "1r 1d", "black": "blank"}

# Dice, Pierce, free surges, and for each surge option its cost, damage, range and Pierce.
WEAPONS = {
    "axe": ("red green", 0, 0, [(1, 1, 0, 0)]),
    "sword": ("red green", 0, 0, [(2, 1, 0, 0)]),
    "dagger": ("red yellow", 0, 0, [(2, 1, 0, 0)]),
    "bow": ("blue yellow", 1, 0, [(2, 0, 1, 0), (3, 1, 0, 0)]),
    "crossbow": ("blue green", 0, 0, [(2, 1, 0, 0), (3, 0, 1, 0)]),
    "immolation": ("white green", 0, 0, [(2, 1, 0, 0), (2, 0, 1, 0)]),
    "mage_staff": ("white yellow", 0, 0, [(2, 1, 0, 0), (2, 0, 1, 0)]),
    "bane": ("white green", 0, 0, [(2, 0, 0, 0)]),
    "bone_blade": ("red green", 0, 0, [(1, 1, 0, 0)]),
    "crystalize": ("white green", 0, 0, [(1, 0, 0, 2)]),
    "dragontooth_hammer": ("red green", 2, 0, [(1, 1, 0, 0)]),
    "dwarven_fire_bombs": ("blue green", 0, 0, [(1, 1, 0, 0), (2, 0, 1, 0)]),
    "great_bow": ("blue yellow", 2, 0, [(1, 0, 1, 0), (2, 1, 0, 0)]),
    "pacify": ("white yellow", 0, 0, [(2, 1, 0, 0)]),
    "staff_of_punishment": ("white green", 0, 0, [(1, 1, 0, 0), (1, 0, 1, 0)]),
    "bow_of_bone": ("blue green yellow", 3, 0, [(1, 0, 1, 0), (1, 1, 0, 0)]),
    "drain_life": ("white green yellow", 2, 0, [(1, 0, 0, 2), (1, 1, 0, 0)]),
    "flying_death": ("blue green yellow", 0, 0, [(1, 1, 0, 0), (2, 3, 0, 0), (2, 0, 1, 0)]),
    "grinding_axe": ("red green green", 0, 1, [(1, 1, 0, 0), (1, 0, 0, 2)]),
    "ice_storm": ("white green green", 0, 0, [(2, 0, 0, 0)]),
    "petrify": ("white yellow yellow", 0, 0, [(1, 1, 0, 0), (2, 0, 0, 0)]),
    "serpent_blade": ("red green green", 0, 0, [(1, 1, 0, 0)]),
    "staff_of_fire": ("white green yellow", 0, 2, [(1, 1, 0, 0), (1, 0, 1, 0)]),
    "curse_of_rot": ("white green green yellow", 4, 0, [(1, 1, 0, 1)]),
    "elven_bow": ("blue green yellow yellow", 4, 0, [(1, 0, 2, 0), (1, 1, 0, 0)]),
    "flame_strike": ("white green green yellow", 0, 0, [(2, 0, 0, 0), (2, 0, 0, 0)]),
    "frost_axe": ("red green green yellow", 0, 2, [(1, 1, 0, 0), (1, 0, 0, 3)]),
    "rage_blade": ("red green green yellow", 0, 0, [(1, 2, 0, 0)]),
    "scarab_of_death": ("blue green green yellow", 0, 0, [(1, 2, 0, 0), (1, 0, 1, 0)]),
    "staff_of_knowledge": ("white green yellow yellow", 0, 2, [(1, 1, 0, 0), (1, 0, 1, 0), (2, 0, 0, 0)]),
    "word_of_vaal": ("white green yellow yellow", 0, 0, [(1, 1, 0, 0)]),
    "blade_of_light": ("red green green yellow yellow", 0, 0, [(1, 1, 0, 0), (1, 0, 0, 10)]),
    "touch_of_death": ("white green green yellow yellow", 0, 0, [(3, 0, 0, 0)]),
}


def hero_with(card, *more):
    return Scene(card).has(*more) if card in HEROES else Scene().has(card, *more)


def rolled(table, **aim):
    """An attack on a giant, with no surge rolled and none spent."""
    table.facing("giant").turn().attack(**aim)
    return table.roll(*(NO_SURGE[die] for die in table.dice.split())).spend()


def difference(result, plain):
    parts = {"damage": "damage", "range": "range", "pierce": "pierce", "surges": "surges_left"}
    return {name: gain for name, part in parts.items() if (gain := getattr(result, part) - getattr(plain, part))}


def bonus(table, kind, **aim):
    plain = rolled(Scene().has(PLAIN_WEAPONS[kind]), **aim).result
    return difference(rolled(table.has(PLAIN_WEAPONS[kind]), **aim).result, plain)


def wounds_from(table, monster, damage=9):
    return table.facing(monster).activate().hit(damage).me.wounds


@pytest.mark.parametrize(
    ("card", "kinds", "gives"),
    [
        ("andira_runehand", "magic", {"pierce": 2}),
        ("landrec_the_wise", "melee ranged magic", {"surges": 2}),
        ("mad_carthos", "magic", {"damage": 2}),
        ("mighty", "melee", {"damage": 2}),
        ("weapon_mastery", "melee", {"surges": 2}),
        ("master_archer", "ranged", {"surges": 2}),
        ("marksman", "ranged magic", {"range": 3}),
        ("prodigy", "magic", {"surges": 2}),
        ("inner_fire", "ranged magic", {"range": 2, "damage": 1}),
        ("blessing", "melee ranged magic", {"range": 1, "damage": 1}),
        ("wild_talent", "melee ranged magic", {"damage": 1}),
        ("belt_of_strength", "melee", {"damage": 1}),
        ("mana_weave", "magic", {"surges": 1}),
        ("scorpion_helmet", "ranged", {"range": 2, "damage": 1}),
        ("ring_of_the_arcane", "magic", {"range": 2, "damage": 2}),
    ],
)
def test_a_card_adds_to_its_own_kinds_of_attack_only(card, kinds, gives):
    for kind in PLAIN_WEAPONS:
        assert bonus(hero_with(card), kind) == (gives if kind in kinds else {}), kind


@pytest.mark.parametrize(
    ("card", "against", "armor"),
    [
        ("parry", "melee", 1),
        ("deflect_arrows", "ranged", 1),
        ("willpower", "magic", 1),
        ("enduring", "melee ranged magic", 1),
    ],
)
def test_a_skill_adds_armor_against_its_own_kinds_of_attack_only(card, against, armor):
    for kind, monster in ATTACKERS.items():
        stopped = wounds_from(Scene("lyssa"), monster, 6) - wounds_from(Scene("lyssa").has(card), monster, 6)
        assert stopped == (armor if kind in against else 0), kind


@pytest.mark.parametrize(
    ("item", "armor", "speed", "takes_runes"),
    [
        ("leather_armor", 1, 5, True),
        ("chain_mail", 2, 4, False),
        ("plate_mail", 3, 3, False),
        ("golden_armor", 3, 3, False),
        ("dragon_scale_mail", 4, 3, False),
        ("rune_plate", 4, 5, True),
    ],
)
def test_armor(item, armor, speed, takes_runes):
    table = Scene().has(item, "immolation").turn("advance")
    assert (table.points, "immolation" in table.equipped, wounds_from(table, "ogre")) == (speed, takes_runes, 9 - armor)


@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_weapon_rolls_its_dice_and_its_surges_buy_what_it_says(weapon):
    dice, pierce, free_surges, options = WEAPONS[weapon]
    table = rolled(Scene().has(weapon), bonuses={"surges": 3})
    plain = table.result
    assert (table.dice.replace(" black", ""), plain.pierce, plain.surges_left - 3) == (dice, pierce, free_surges)
    for index, (cost, damage, reach, pierce) in enumerate(options):
        table.spend(*(int(other == index) for other in range(len(options))))
        expected = {"surges": -cost, "damage": damage, "range": reach, "pierce": pierce}
        assert difference(table.result, plain) == {name: gain for name, gain in expected.items() if gain}


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("runewitch_astarra", "glyphs from up to 6 spaces"),
        ("crack_shot", "sight from an adjacent empty space"),
        ("precision", "ignore 1 thing that blocks sight"),
        ("acrobat", "through enemies and obstacles"),
    ],
)
def test_what_happens_on_the_map_is_left_to_a_reminder(card, words):
    assert words in translator("en").text(names.effects(Scene().state.cards.by_id[card].effects))


@pytest.mark.parametrize(
    ("card", "words"),
    [("vyrah_the_falconer", "Skye may now move 5"), ("boggs_the_rat", "move 4"), ("mata_and_kata", "move 6 each")],
)
def test_a_familiar_moves_after_its_owners_turn(card, words):
    assert words in hero_with(card).turn().do(c.EndTurn()).report


# Heroes


def test_andira_pierces_only_an_adjacent_enemy():
    assert bonus(Scene("andira_runehand"), "magic", distance=2) == {}


def test_jaes_uses_runes_in_any_armor():
    assert Scene("battlemage_jaes").has("plate_mail", "immolation").pack == []


def test_bogran_hits_harder_when_unseen():
    assert [bonus(Scene("bogran_the_shadow"), "ranged", unseen=unseen) for unseen in (True, False)] == [
        {"damage": 2},
        {},
    ]


def test_grey_ker_changes_his_action_if_what_he_did_fits():
    table = Scene("grey_ker").facing("giant").turn("battle").hit(1)
    assert table.why_not(c.Declare(action="run")) == "switch"
    table.do(c.Declare(action="advance"), c.Move())
    assert (table.points, table.why_not_attack(), table.why_not(c.Declare(action="battle"))) == (3, "attacks", "switch")


def test_ispher_heals_a_wound_each_turn():
    assert Scene("ispher").set(wounds=3).turn(None).me.wounds == 2


def test_lyssa_has_one_small_die_rolled_again_unless_the_attack_is_aimed():
    table = Scene("lyssa").facing("ogre", "ogre").activate("m1").attack().roll("4d", "3d", "3d")
    assert [table.why_not(c.Reroll(dice=dice)) for dice in ((0,), (1, 2))] == ["one_small_die"] * 2
    assert table.reroll({1: "1r 1d"}).apply().me.wounds == 7
    assert table.activate("m2").attack().play("aim").roll("4d", "3d", "3d").reroller == "m2"


def test_mordrog_recovers_a_fatigue_when_wounded():
    table = Scene("mordrog").set(fatigue_spent=3).facing("ogre", "ogre")
    assert (table.activate("m1").hit(2).fatigue, table.activate("m2").hit(6).fatigue) == (0, 1)


def test_one_fist_has_one_hand_and_an_extra_melee_attack():
    table = Scene("one_fist").has("axe", "sword", "iron_shield").facing("giant").turn("run")
    assert (table.equipped, table.attack(weapon="hook").dice) == (["sword"], "red green black black")
    assert table.deal(6).why_not_attack(weapon="hook") == "attacks"
    table.next_round().turn("battle").hit(6, weapon="hook").hit(6).hit(6)
    assert (table["m1"].wounds, table.why_not_attack()) == (4, "attacks")


def test_one_fists_extra_attack_is_no_weapon_for_his_other_attacks():
    table = Scene("one_fist").facing("giant").turn("battle").hit(6, weapon="hook")
    assert table.why_not_attack(weapon="hook") == "attacks"


@pytest.mark.parametrize(("gained", "after"), [("wound", (1, 3)), ("fatigue", (3, 1))])
def test_red_scorpion_trades_a_fatigue_and_a_wound_once_as_her_turn_starts(gained, after):
    table = Scene("red_scorpion").set(wounds=2, fatigue_spent=2).turn(None)
    table.use("red_scorpion", "convert", option=gained)
    assert (table.me.wounds, table.me.fatigue_spent) == after
    assert table.why_not_use("red_scorpion", "convert", option=gained) == "moment"


def test_ronans_pico_adds_a_power_die_for_whoever_carries_her():
    table = Scene("ronan_of_the_wild").facing("giant").turn("advance")
    assert table.attack().dice == "red black black"
    assert table.deal(0).do(c.Give(hero="h0", slot=None, to="h1")).points == 3
    assert (table.me.has_pico, table.do(c.EndTurn()).turn(hero="h1").attack().dice) == (False, "red black")


def test_pico_adds_no_sixth_power_die():
    table = Scene("ronan_of_the_wild").do(c.SetTraining(hero="h0", trait="melee", tokens=4))
    assert table.facing("giant").turn().attack().dice.count("black") == 5


def test_silhouette_swaps_a_placed_order_at_any_time_for_two_fatigue():
    table = Scene("silhouette").facing("ogre").activate().attack()
    assert table.why_not_use("silhouette", "swap_order", option="dodge") == "moment"
    table.ordered("rest").use("silhouette", "swap_order", option="dodge")
    assert (table.me.order, table.fatigue) == ("dodge", 3)


def test_sir_valadir_gets_two_power_dice_for_a_fatigue_up_to_five():
    table = Scene("sir_valadir").facing("giant").turn().attack().roll("4d").buy_die("1e", "1e").buy_die("1e")
    assert (table.asked, table.fatigue, table.result.damage) == (None, 1, 7)


def test_spiritspeaker_mok_makes_every_overlord_card_dearer():
    table = Scene("spiritspeaker_mok").hand("skeleton_patrol").with_threat(6).overlords_turn()
    assert table.do(c.PlayCard(card="skeleton_patrol")).threat == 1


def test_steelhorns_ends_a_run_with_one_melee_attack():
    table = Scene("steelhorns").has("sword", "crossbow").facing("giant").turn("run").do(c.Move(points=3))
    assert table.why_not_attack(weapon="crossbow") == "attacks"
    assert (table.hit(6).why_not(c.Move()), table.why_not_attack()) == ("stopped", "attacks")


def test_trenloe_rerolls_one_small_die_unless_the_target_dodges():
    table = Scene("trenloe_the_strong").facing("giant").turn().attack().roll("4d")
    assert table.why_not(c.Reroll(dice=(0,))) == "one_small_die"
    assert table.reroll({1: "1e"}).result.damage == 5
    assert table.apply().attack().roll("4d").play("dodge").reroller == "m1"


def test_varikas_recovers_a_fatigue_each_turn():
    assert Scene("varikas_the_dead").set(fatigue_spent=3).turn(None).fatigue == 2


def test_skye_takes_one_armor_from_a_monster_and_stops_it_aiming_or_dodging():
    table = Scene().facing("beastman").turn().attack(skye_near=True).roll("2r 2d").play("dodge")
    assert (table.reroller, table.apply()["m1"].wounds) == (None, 1)
    assert table.activate().attack(skye_near=True).play("aim").roll("X", "3d").reroller is None


# Skills


def test_able_warrior():
    assert Scene().has("able_warrior").turn("battle").why_not_use("able_warrior", "second_attack") == "moment"
    table = Scene().has("able_warrior").facing("giant").turn("advance").use("able_warrior", "second_attack")
    assert (table.hit(6).hit(6).fatigue, table.why_not_attack()) == (3, "attacks")
    assert table.why_not_use("able_warrior", "second_attack") == "moment"


def test_battle_cry():
    table = Scene().has("battle_cry").set(fatigue_spent=2).set("h1", fatigue_spent=2).turn("battle").choose("h1")
    assert [hero.fatigue_spent for hero in table.state.heroes] == [1, 1]


def test_enduring():
    table = Scene().has("enduring", "plate_mail").turn("advance")
    assert (table.points, wounds_from(table, "ogre")) == (5, 6)


@pytest.mark.parametrize(("action", "fatigue"), [("advance", 3), ("run", 2)])
def test_relentless(action, fatigue):
    assert Scene().has("relentless").set(fatigue_spent=3).turn(action).fatigue == fatigue


def test_tough():
    table = Scene().has("tough")
    assert (wounds_from(table, "ogre", 15), stats.wounds_left(table.state, table.me)) == (15, 1)


def test_skilled():
    assert Scene().has("skilled").fatigue == 7


def test_swift():
    assert Scene().has("swift", "plate_mail").turn("run").points == 10


def test_cautious():
    table = Scene().has("cautious").turn("run").play("spiked_pit").tell(0)
    assert (table.me.wounds, table.do(c.StartOverlordTurn(), overrule="heroes_to_act").threat) == (1, 1)


def test_rapid_fire():
    table = Scene().has("rapid_fire", "crossbow", "sword").facing("giant").turn("advance").hit(6)
    table.use("rapid_fire", "rapid_fire")
    assert table.why_not_attack(weapon="sword") == "attacks"
    table.hit(6).use("rapid_fire", "rapid_fire").hit(6)
    assert (table["m1"].wounds, table.fatigue, table.why_not_use("rapid_fire", "rapid_fire")) == (3, 1, "fatigue")


def test_rapid_fire_does_not_follow_a_melee_attack():
    assert Scene().has("rapid_fire").facing("giant").turn().hit(1).why_not_use("rapid_fire", "rapid_fire") == "moment"


def test_quick_casting():
    table = Scene().has("quick_casting", "immolation").facing("giant").turn("advance").hit(6)
    table.use("quick_casting", "quick_casting").hit(6)
    assert (table["m1"].wounds, table.fatigue, table.why_not_use("quick_casting", "quick_casting")) == (2, 3, "moment")


def test_alertness():
    table = Scene().has("alertness").facing("giant")
    assert table.why_not_use("alertness", "alertness") == "moment"
    table.activate().use("alertness", "alertness").hit(6, by="h0")
    assert (table["m1"].wounds, table.fatigue, table.why_not_attack(by="h0")) == (1, 3, "no_guard")


def test_ambidextrous():
    assert bonus(Scene().has("ambidextrous"), "melee") == {}
    assert bonus(Scene().has("ambidextrous", "sword"), "melee") == {"damage": 2}
    table = Scene().has("ambidextrous", "iron_shield").facing("ogre").activate().hit(5)
    assert table.choose("shield:iron_shield").me.wounds == 3


def test_wild_talent():
    assert Scene().has("wild_talent").turn("run").play("crushing_block").dice_asked("save_surges") == 5


def test_divine_retribution():
    table = Scene().has("divine_retribution").facing("ogre", "master skeleton", "naga").facing_named("giant")
    assert table.activate().hit(12).options("retribution") == ["m1", "m2", "m3", "done"]
    assert (table.choose("m1", "m2", "done").board, table.asked) == (["naga", "master giant"], None)


def test_divine_retribution_does_not_avenge_a_fall():
    table = Scene().has("divine_retribution").set(wounds=11).facing("ogre").do(c.Hazard(figure="h0", cause="pit"))
    assert (table.me.in_town, table.asked) == (True, None)


def test_boggs_the_rat():
    assert "where Boggs can see" in Scene().has("boggs_the_rat").overlords_turn().play("skeleton_patrol").report


# Items


@pytest.mark.parametrize(
    ("shield", "cancels"),
    [("iron_shield", 1), ("crystal_shield", 2), ("shield_of_light", 3), ("shield_of_the_warrior", 4)],
)
def test_a_shield_cancels_its_wounds(shield, cancels):
    assert Scene().has(shield).facing("ogre").activate().hit(6).choose(f"shield:{shield}").me.wounds == 6 - cancels


def test_ghost_armor():
    table = Scene().has("ghost_armor").set(fatigue_spent=3).facing("ogre").activate().hit(6)
    assert table.options("defence") == ["fatigue:1", "fatigue:2", "take"]
    assert (table.choose("fatigue:2").me.wounds, table.fatigue) == (4, 0)


@pytest.mark.parametrize(
    ("cloak", "armor", "face"),
    [("cloak_of_deception", 1, "blank"), ("cloak_of_mists", 1, "surge"), ("elven_cloak", 2, "enhancement")],
)
def test_a_cloak_rolls_a_power_die_for_each_wound(cloak, armor, face):
    table = Scene().has(cloak).facing("ogre").activate().hit(6)
    assert (table.dice_asked(f"cloak_{face}"), table.tell(2).me.wounds) == (6 - armor, 4 - armor)


@pytest.mark.parametrize(
    ("card", "monster", "token"),
    [
        ("ispher", "bane_spider", "poison"),
        ("dragon_scale_mail", "bane_spider", "poison"),
        ("dragon_scale_mail", "dragon", "burn"),
        ("rune_plate", "bane_spider", "poison"),
        ("rune_plate", "dragon", "burn"),
        ("rune_plate", "giant", "stun"),
        ("rune_plate", "master bane_spider", "web"),
    ],
)
def test_an_immune_hero_is_wounded_but_gets_no_token(card, monster, token):
    table = hero_with(card)
    assert (wounds_from(table, monster, 6) > 0, getattr(table.me, token)) == (True, 0)


@pytest.mark.parametrize("armor", ["golden_armor", "rune_plate"])
def test_some_armor_cannot_be_grappled(armor):
    assert Scene().has(armor).facing("naga").why_not(c.Grapple(hero="h0", monster="m1")) == "say.immune"


def test_rune_plate_ignores_aura_fear_and_knockback():
    table = Scene().has("rune_plate").facing("master demon", "ogre").turn()
    assert table.why_not(c.Hazard(figure="h0", cause="aura")) == "say.immune"
    assert table.attack().roll("4d").result.failure is None
    assert "Knockback has no effect" in table.apply().activate("m2").hit(6).report


def test_deflect_makes_a_monster_pay_a_surge():
    table = Scene().has("deflect").facing("beastman", "beastman")
    assert table.activate("m1").attack().roll("4d", "3d").apply().me.wounds == 0
    assert (table.activate("m2").attack().roll("1r 3d 1s", "2d 1s").apply().me.wounds, table.threat) == (6, 0)


def test_ring_of_quickness():
    assert [Scene().has("ring_of_quickness").turn(action).points for action in ("battle", "run")] == [1, 11]


@pytest.mark.parametrize(
    ("item", "effect", "wounds"), [("crystal_of_tival", "heal_once", 4), ("amulet_of_healing", "heal_fully", 0)]
)
def test_a_healing_treasure_is_discarded_at_the_start_of_a_turn(item, effect, wounds):
    assert Scene().has(item).turn("run").why_not_use(item, effect) == "moment"
    table = Scene().has(item).set(wounds=10, fatigue_spent=5).turn(None).use(item, effect)
    assert (table.me.wounds, table.fatigue, table.me.gear) == (wounds, 5, ())


def test_jinns_lamp():
    table = Scene().has("jinns_lamp").set(wounds=10, fatigue_spent=2).set("h1", wounds=9, fatigue_spent=4)
    table.turn(None).use("jinns_lamp", "heal_party").choose("h1")
    assert [(hero.wounds, hero.fatigue_spent, hero.gear) for hero in table.state.heroes] == [(2, 0, ()), (1, 0, ())]


@pytest.mark.parametrize(("rune", "heals"), [("minor_healing", 1), ("greater_healing", 2)])
def test_a_healing_rune_costs_a_point_and_a_fatigue_each_time(rune, heals):
    table = Scene().has(rune).set(wounds=5).set("h1", wounds=5).turn("advance")
    table.use(rune, "heal_for_fatigue", to="h0").use(rune, "heal_for_fatigue", to="h1")
    assert ([hero.wounds for hero in table.state.heroes], table.points, table.fatigue) == ([5 - heals] * 2, 3, 3)


def test_flute_of_repose():
    table = Scene().has("flute_of_repose").facing("ogre", "ogre", "naga").turn().use("flute_of_repose", "lullaby")
    table.choose("m1", "m2", "done")
    assert ([monster.stun for monster in table.state.monsters], table.state.turn, table.me.gear) == (
        [1, 1, 0],
        None,
        (),
    )


@pytest.mark.parametrize("weapon", ["pacify", "petrify", "word_of_vaal"])
def test_some_runes_stun_only_what_they_wound(weapon):
    table = Scene().has(weapon).facing("giant").turn()
    assert (table.hit(5)["m1"].stun, table.hit(6)["m1"].stun) == (0, 1)


def test_petrify_stuns_again_for_two_surges():
    assert rolled(Scene().has("petrify"), bonuses={"surges": 2, "damage": 2}).spend(0, 1).apply()["m1"].stun == 2


def test_word_of_vaal_hits_enemies_all_round_whatever_the_range():
    table = Scene().has("word_of_vaal").facing("ogre", "ogre").turn()
    assert table.why_not_attack("m1", "h1") == "enemies_only"
    assert (
        table.attack("m1", "m2", distance=3, bonuses={"range": -9}).roll("2r 2d", "3d", "3r", "3r").result.damage == 5
    )
    assert [monster.wounds for monster in table.apply().state.monsters] == [1, 1]


def test_staff_of_knowledge_drains_threat():
    assert rolled(Scene().has("staff_of_knowledge").with_threat(3)).spend(0, 0, 1).apply().threat == 2


@pytest.mark.parametrize(("doublings", "damage"), [(0, 8), (1, 16), (2, 32)])
def test_soulbiter_doubles_its_damage_for_every_two_surges(doublings, damage):
    result = rolled(Scene().has("soulbiter"), bonuses={"surges": 4}).spend(doublings).result
    assert (result.damage, result.surges_left) == (damage, 4 - 2 * doublings)


def test_touch_of_death_kills_even_the_undying():
    table = rolled(Scene().has("touch_of_death").facing("master ogre"), bonuses={"surges": 3}).spend(1).apply()
    assert (table.board, table.asked) == (["giant"], None)


def test_the_flute_does_not_end_a_turn_in_the_middle_of_an_attack():
    table = Scene().has("flute_of_repose").facing("giant").turn().attack().roll("4d")
    assert table.why_not_use("flute_of_repose", "lullaby") == "attack_under_way"


def test_silhouette_cannot_aim_an_attack_that_she_has_already_rolled():
    table = Scene("silhouette").facing("giant").turn("ready").do(c.PlaceOrder(order="rest")).attack().roll("X")
    assert table.use("silhouette", "swap_order", option="aim").reroller is None


def test_word_of_vaal_reaches_three_spaces():
    assert Scene().has("word_of_vaal").facing("giant").turn().why_not_attack(distance=4) == "out_of_reach"


def test_a_healing_rune_does_not_reach_from_the_dungeon_to_town():
    table = Scene().has("minor_healing").set("h1", wounds=3).in_town("h1").turn("run")
    assert table.why_not_use("minor_healing", "heal_for_fatigue", to="h1") == "not_adjacent"


def test_the_wound_that_red_scorpion_trades_for_fatigue_spoils_her_aim():
    table = Scene("red_scorpion").ordered("aim").set(fatigue_spent=1).turn(None)
    assert table.use("red_scorpion", "convert", option="fatigue").me.order is None


def test_grey_ker_cannot_take_able_warriors_attack_into_a_battle():
    table = Scene("grey_ker").has("able_warrior").facing("giant").turn("advance").use("able_warrior", "second_attack")
    assert table.why_not(c.Declare(action="battle")) == "switch"
