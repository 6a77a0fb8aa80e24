"""What the automated overlord does at the table."""

import pytest

from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import OVERLORD_CARDS
from companion.games.descent.model.data import STRENGTHS
from companion.games.descent.model.state import Sighting
from companion.games.descent.overlord.automated.order_text import order_lines
from companion.games.descent.overlord.automated.strengths import STRATEGIES
from companion.i18n import translator
from tests.games.descent.scene import Scene, newcomer

PARTY = ("mordrog", "mad_carthos", "silhouette")
NEARLY = c.ReportReach(sighting=Sighting(at_double_speed=True))


def light(*heroes, strength="hard", **options):
    return Scene(*(heroes or PARTY), mode="light", automated=strength, **options)


def full(*heroes, strength="hard", **options):
    return Scene(*(heroes or PARTY), automated=strength, **options)


def its_turn(table):
    """With the hand as the test laid it out. Any command gives the overlord its cue."""
    return table.overlords_turn().with_threat(table.threat)


def reaches(hero, distance=1):
    return c.ReportReach(sighting=Sighting(target=hero, distance=distance))


def orders(table):
    state = table.state
    return STRATEGIES[state.options.automated].orders(state, state.monster(state.activation.monster))


def order_text(table):
    return " ".join(
        translator("en").text(line) for _, line in order_lines(table.state, table.state.activation, orders(table))
    )


def bring_about(table, card):
    full_mode = table.state.full
    if card.trigger in ("move", "door", "chest"):
        table = table.turn("run") if full_mode else table
        table.do({"move": c.Move(), "door": c.UseDoor(), "chest": c.OpenChest()}[card.trigger])
    elif card.trigger == "hero_attack":
        table.turn().attack().do(c.TellResult(told={"damage": 30})) if full_mode else table.do(
            c.ReportHit(monster="m1", kills=True)
        )
    elif its_turn(table).state.activation and table.asked is None:
        table.do(NEARLY) if card.id == "charge" else table.do(reaches("h1")) if full_mode else None


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("scene", [light, full])
@pytest.mark.parametrize("card", OVERLORD_CARDS.values(), ids=OVERLORD_CARDS)
def test_each_card_is_played_when_its_moment_comes_and_threat_is_plentiful(card, scene, strength):
    table = scene(strength=strength).facing("master ogre", "skeleton" if card.id == "gust_of_wind" else "ogre")
    table = table.has("immolation", hero="h1") if scene is full else table
    bring_about(table.hand(card.id).with_threat(70), card)
    assert table.held == []
    assert table.threat == 70 - card.cost


def test_it_discards_a_poor_card_to_pay_for_a_spawn_and_keeps_the_good_one():
    table = its_turn(light().hand("beastman_war_party", "brilliant_commander", "skeleton_patrol"))
    assert table.held == ["skeleton_patrol"]
    assert table.board == ["beastman", "beastman", "master beastman"]


def test_the_easy_overlord_never_discards_to_pay():
    assert len(its_turn(light(strength="easy").hand("beastman_war_party", "brilliant_commander")).held) == 2


def test_the_hard_overlord_passes_up_a_small_trap_to_save_for_a_power():
    def springs(*hand):
        return "plays" in light().hand("spiked_pit", *hand).with_threat(20).do(c.Move()).said

    assert springs()
    assert not springs("evil_genius")


def test_no_power_is_bought_in_the_last_round():
    assert its_turn(light(round_limit=1).hand("doom").with_threat(70)).held == ["doom"]


def test_no_spawn_is_played_when_the_box_has_no_figures_for_it():
    table = light().facing(*["hell_hound"] * 4).hand("hell_hound_pack").with_threat(70)
    assert its_turn(table).held == ["hell_hound_pack"]


def test_it_discards_down_to_eight_and_keeps_its_spawns():
    spawns = ("skeleton_patrol", "skeleton_patrol", "beastman_war_party", "beastman_war_party")
    table = light().hand(*spawns, "gust_of_wind", "gust_of_wind", "paralyzing_gas", "mimic", "brilliant_commander")
    assert len(table.held) == 8
    assert set(spawns) <= set(table.held)


def test_a_report_with_no_answer_is_told_so():
    assert light().do(c.Move()).report == "A hero has moved (move 1 of this round). The overlord plays no card."


def test_a_floor_trap_waits_for_the_table_and_is_refunded_if_no_space_will_do():
    table = full().hand("crushing_block").with_threat(70).turn("run").do(c.Move(points=3))
    assert (table.asked, table.me.wounds) == ("heed", 0)
    table.choose("cannot")
    assert (table.held, table.threat, table.asked) == (["crushing_block"], 70, None)
    assert table.do(c.Move()).choose("done").tell(1).me.wounds == 3


def test_a_spawn_with_no_legal_space_is_refunded_and_not_tried_again():
    table = its_turn(light().hand("skeleton_patrol").with_threat(4)).choose("cannot")
    assert (table.held, table.threat, table.board, table.asked) == (["skeleton_patrol"], 4, [], None)


def test_a_kill_takes_the_monster_off_the_roster_and_a_hit_does_not():
    table = light().facing("ogre", "ogre").do(c.ReportHit(monster="m2", kills=False))
    assert table.board == ["ogre", "ogre"]
    assert table.do(c.ReportHit(monster="m2", kills=True)).board == ["ogre"]


@pytest.mark.parametrize(("answer", "board"), [("dead", []), ("alive", ["giant"])])
def test_a_dodge_names_the_dice_and_then_asks_whether_the_monster_is_still_dead(answer, board):
    table = light().facing("giant").hand("dodge").with_threat(20).do(c.ReportHit(monster="m1", kills=True))
    assert "the red, blue or white die" in table.report
    assert table.asked == "still_dead"
    assert table.choose(answer).board == board


def test_a_kill_on_an_undying_monster_asks_for_its_roll():
    assert light().facing("master skeleton").do(c.ReportHit(monster="m1", kills=True)).asked == "stays_dead"


def test_no_dodge_is_wasted_on_a_roll_that_armor_stops():
    table = full().has("axe").facing("giant").hand("dodge").with_threat(70).turn().attack().roll("2r 2d", "1r 1d")
    assert table.held == ["dodge"]


@pytest.mark.parametrize(("monster", "held"), [("master dragon", []), ("bane_spider", ["dodge"])])
def test_a_hit_that_does_not_kill_is_dodged_only_for_a_monster_worth_it(monster, held):
    assert light().facing(monster).hand("dodge").with_threat(8).do(c.ReportHit(monster="m1", kills=False)).held == held


def test_a_dodge_on_an_attack_that_was_already_rerolled_is_taken_back():
    table = light().facing("giant").hand("dodge").with_threat(20).do(c.ReportHit(monster="m1", kills=True))
    assert (table.choose("cannot").board, table.held, table.threat) == ([], ["dodge"], 20)


def test_a_hero_who_has_just_died_is_in_town_and_safe_until_the_next_round():
    table = light().hand("dark_charm").with_threat(70).do(c.HeroDies(hero="h0"), c.HeroDies(hero="h1"))
    assert "Silhouette" in its_turn(table).report
    assert not any(hero.in_town for hero in table.choose("done").do(c.EndRound()).state.heroes)


@pytest.mark.parametrize("monster", ["beastman", "ogre", "master giant"])
def test_the_hard_overlord_finishes_off_a_dying_hero(monster):
    assert orders(its_turn(full().set("h1", wounds=7).facing(monster))).targets[0] == "h1"


def test_a_card_played_on_a_group_stays_in_its_orders():
    table = its_turn(light().facing("giant", "master giant").hand("rage").with_threat(20)).do(c.HeroDies(hero="h0"))
    assert "Rage: the first of them with a target" in order_text(table)


def test_a_second_attack_brings_no_second_move():
    table = its_turn(full().facing("manticore"))
    assert "up to 4" in order_text(table)
    assert "up to 4" not in order_text(table.do(reaches("h0")).deal(1))


def test_a_master_keeps_its_own_speed_in_a_group():
    assert "6 (master: 8)" in order_text(its_turn(light().facing("razorwing", "master razorwing")))


def test_in_full_mode_it_dodges_a_killing_roll_and_picks_the_dice_itself():
    table = full().has("axe").facing("master ogre").set("m1", wounds=4).hand("dodge").with_threat(70)
    table.turn().attack().do(c.Roll()).show("4d", "3d", "1e", "blank", "blank")
    assert table.held == []
    assert table.prompt("face").source == "red"


def test_a_curse_pays_for_a_trap_on_the_same_chest():
    table = light(strength="easy").hand("explosive_rune").with_threat(10).do(c.OpenChest())
    assert table.held == ["explosive_rune"]
    assert table.do(c.Curse()).held == []


def test_a_mimic_gets_its_orders_at_once_and_holds_the_chest_until_it_is_killed():
    table = light().hand("mimic").with_threat(70).do(c.OpenChest())
    assert (table.state.activation.monster, table.state.progress.open_chests) == ("m1", 0)
    table.do(c.EndActivation(), c.ReportHit(monster="m1", kills=True))
    assert (table.state.phase, table.state.progress.open_chests) == ("heroes", 1)


def test_it_answers_its_own_powers_when_an_area_is_revealed():
    table = light().powers("brilliant_commander", "hordes_of_the_things").do(c.RevealArea(monsters=(newcomer("ogre"),)))
    assert table.asked is None
    assert (len(table.board), sum("master" in monster for monster in table.board)) == (3, 1)


def test_light_mode_gives_one_order_for_each_kind_melee_first_and_then_ends_the_round():
    table = its_turn(light().facing("beastman", "master beastman", "skeleton", "skeleton"))
    assert (table.state.activation.monster, table.state.activation.followers) == ("m2", ("m1",))
    table.do(c.EndActivation())
    assert (table.state.activation.monster, table.state.activation.followers) == ("m3", ("m4",))
    assert (table.do(c.EndActivation()).state.phase, table.state.round) == ("heroes", 2)


def test_a_guards_kill_leaves_the_rest_of_the_group_its_orders():
    table = its_turn(light().facing("skeleton", "skeleton")).do(c.ReportHit(monster="m1", kills=True))
    assert table.state.activation.monster == "m2"


def test_a_card_in_an_order_that_no_monster_could_use_is_taken_back():
    table = its_turn(light().facing("giant").hand("rage").with_threat(20))
    assert table.held == []
    table.do(c.Refund(card="rage"))
    assert (table.held, table.threat) == (["rage"], 20)


def test_charge_is_played_only_when_the_table_says_that_it_would_help():
    table = its_turn(full().facing("ogre", "ogre").hand("charge").with_threat(20))
    assert table.do(c.ReportReach(sighting=Sighting())).held == ["charge"]
    assert (table.do(NEARLY).held, table.state.activation.speed) == ([], 6)
    assert table.do(reaches("h0")).state.attack.aim.targets == ("h0",)


def test_full_mode_targets_follow_the_conquest_to_be_expected():
    table = its_turn(full().has("chain_mail").facing("beastman"))
    assert orders(table).targets[-1] == "h0"
    assert orders(table.set("h0", wounds=15)).targets[0] == "h0"


def test_the_strengths_choose_targets_differently():
    def first(strength):
        return orders(its_turn(full(strength=strength).set("h0", wounds=15).facing("beastman"))).targets[:1]

    assert [first(strength) for strength in STRENGTHS] == [(), ("h1",), ("h0",)]


def test_a_hero_in_town_is_no_target():
    assert "h1" not in orders(its_turn(full().in_town("h1").facing("skeleton"))).targets


def test_a_sorcerer_keeps_farther_off_than_a_spider():
    spider, sorcerer = (orders(its_turn(light().facing(monster))) for monster in ("bane_spider", "sorcerer"))
    assert spider.closes_to < sorcerer.closes_to <= sorcerer.farthest


@pytest.mark.parametrize(
    ("monster", "words"),
    [
        ("hell_hound", "Breath covers the target"),
        ("master giant", "Sweep:"),
        ("giant", "from 2 or less"),
        ("master beastman", "Command:"),
        ("razorwing", "Fly:"),
        ("manticore", "Quick Shot:"),
        ("ogre", "Knockback:"),
        ("naga", "Grapple:"),
        ("demon", "Aura:"),
        ("sorcerer", "Sorcery"),
    ],
)
def test_the_orders_use_the_monsters_abilities_and_always_have_a_fallback_and_a_tie_break(monster, words):
    text = order_text(its_turn(light().facing(monster)))
    assert words in text
    assert "No target?" in text
    assert "north, then west" in text


def test_it_rerolls_its_own_aimed_miss():
    table = its_turn(full().facing("giant").hand("aim").with_threat(20)).do(reaches("h1"), c.Roll())
    assert table.show("X", "3d", "3d", "1r 1d").prompt("face").source == "red"
    assert "rerolled" in table.said


@pytest.mark.parametrize(
    ("heroes", "board"),
    [(2, ["skeleton"]), (3, ["skeleton", "master skeleton"]), (4, ["skeleton", "skeleton", "master skeleton"])],
)
def test_thin_ranks_brings_a_monster_fewer_for_each_hero_short_of_four(heroes, board):
    table = light(*(*PARTY, "lyssa")[:heroes], thin_ranks=True).hand("skeleton_patrol").with_threat(70)
    assert its_turn(table).board == board


def handing_to(table, strength):
    return c.SetOptions(options=table.state.options.replace(automated=strength))


def test_it_takes_over_a_persons_hand_between_turns_and_hands_it_back():
    table = Scene(mode="light").hand("explosive_door", "rage").with_threat(60)
    assert table.do(handing_to(table, "normal")).facing("ogre").do(c.UseDoor()).choose("done").held == ["rage"]
    table.do(handing_to(table, None))
    assert (table.held, table.board) == (["rage"], [])
    assert table.overlords_turn().why_not(handing_to(table, "easy")) == "between_turns"


def test_it_takes_over_a_physical_deck_once_the_hand_has_been_named():
    table = Scene(mode="light", by_table=("overlord_deck",)).do(c.CountCards(hand=1, deck=35))
    assert table.do(handing_to(table, "easy")).asked == "name_hand"
    assert table.tell("rage/1").held == ["rage"]


def test_dropping_to_light_mode_keeps_its_roster():
    assert full().facing("ogre").set("m1", wounds=2).do(c.DropToLight()).board == ["ogre"]
