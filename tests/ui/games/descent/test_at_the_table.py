"""What whole games of Descent turned up on the screens: lost taps, lost buttons, and cards left unexplained."""

from random import Random

import pytest

from companion.games.descent.model import commands as c
from companion.games.descent.model.options import Setup
from companion.i18n import translator
from tests.games.descent.overlord.automated.test_fairness import redealt
from tests.games.descent.overlord.automated.test_play import PARTY, full, its_turn, light, reaches
from tests.games.descent.scene import Scene, newcomer
from tests.table.access.lan import Lan
from tests.table.access.test_seats import staged
from tests.ui.games.descent.test_screens import showing
from tests.ui.platforms.lan.test_phones import phone
from tests.ui.screen import Screen


@pytest.fixture
def finger(monkeypatch):
    """Taps through the guards, each so many seconds after the last. A button that has gone is not tapped."""
    now = [100.0]
    monkeypatch.setattr("companion.ui.widgets.taps.monotonic", lambda: now[0])

    def tap(screen, id, after=5.0):
        now[0] += after
        screen.buttons.get(id, lambda: None)()
        return screen.draw()

    return tap


def steps(screen):
    return screen.session.router.access.match.history.cursor


@pytest.mark.parametrize(
    ("scene", "way"),
    [
        (lambda: Scene(mode="light"), "glyph"),
        (lambda: Scene(mode="light"), "dies-h0"),
        (lambda: Scene(mode="light"), "curse"),
        (lambda: Scene(mode="light", by_table=("overlord_deck",)), "main hand discard-2"),
        (lambda: Scene().has("axe").turn(None), "gear equip-0"),
        (lambda: full().turn("run"), "moved-2"),
        (lambda: its_turn(full(by_table=()).facing("ogre", "ogre")), "reach-h0"),
        (light, "moved"),
    ],
)
def test_a_double_tap_counts_once(library, finger, scene, way):
    *before, button = way.split()
    screen = showing(library, scene()).tap(*before)
    done = steps(screen)
    assert steps(finger(finger(screen, button), button, 0.1)) == done + 1


@pytest.mark.parametrize("size", [(390, 844), (360, 640)])
@pytest.mark.parametrize("button", ["surges", "wound-h0", "wound-m1"])
@pytest.mark.parametrize("automated", [None, "hard"])
def test_quick_taps_on_a_counter_all_count(library, finger, automated, button, size):
    open_match = Scene(mode="light", automated=automated, wound_counters=True).facing("giant").open_in(library)
    screen = finger(Screen(library, f"/play/{open_match.id}", size=size), button)
    for _ in range(3):
        finger(screen, button, 0.15)
    assert steps(screen) == 4


def test_the_question_after_a_last_wound_is_not_answered_by_the_counting_finger(library, finger):
    screen = showing(library, Scene(mode="light", wound_counters=True).do(*[c.CountWound(figure="h0")] * 11))
    assert finger(finger(screen, "wound-h0"), "option-dead", 0.6).state.conquest == 20
    assert finger(screen, "option-dead", 0.6).state.conquest == 18


def test_a_trap_is_not_waved_away_by_the_tap_for_the_next_heros_move(library, finger):
    screen = showing(library, light().hand("spiked_pit").with_threat(70))
    assert finger(finger(screen, "moved"), "option-cannot", 0.6).state.agenda[0].card == "spiked_pit"


def test_a_shield_is_not_passed_up_by_the_tap_for_the_next_monster(library, finger):
    screen = showing(library, its_turn(full(by_table=()).has("iron_shield", hero="h1").facing("ogre", "ogre")))
    assert finger(finger(screen, "reach-h1"), "option-take", 0.6).state.hero("h1").wounds == 0
    assert finger(screen, "option-take", 0.6).state.hero("h1").wounds > 0


def test_rage_is_the_first_thing_on_the_screen_and_done_names_it(library):
    scene = its_turn(light().facing("giant").hand("doom", "rage").with_threat(70))
    words = showing(library, scene).words
    assert words.index("Rage: the first of them") < words.index("plays DOOM!")
    assert "Done, with Rage" in words


def test_three_skeletons_are_three_different_targets(library):
    words = showing(library, Scene().has("axe").facing("skeleton", "skeleton", "skeleton").turn()).words
    assert [f"Skeleton no. {number}" in words for number in (1, 2, 3)] == [True] * 3


def test_an_order_says_which_figure_goes_first_and_of_which_area(library):
    areas = (
        c.RevealArea(monsters=tuple(map(newcomer, kinds))) for kinds in (["ogre"], ["beastman", "master beastman"])
    )
    assert "Area 2 · in this order: master no. 1, no. 1" in showing(library, its_turn(light().do(*areas))).words


def test_one_tap_declares_an_advance_and_reports_its_move(library):
    turn = showing(library, full().turn(None)).tap("advanced-3").state.turn
    assert (turn.action, turn.points_spent) == ("advance", 3)


def test_a_familiars_reminder_is_not_skipped_on_the_way_to_the_next_hero(library):
    screen = showing(library, full("mordrog", "lyssa").has("boggs_the_rat").turn("run")).tap("main")
    assert "Boggs" in screen.words
    assert screen.state.turn is None


def test_a_curse_can_be_told_after_the_contents(library):
    screen = showing(library, Scene(by_table=()).turn("run")).tap("chest", "contents", "take", "curse")
    assert screen.state.overlord.threat == 2
    assert showing(library, light()).tap("chest", "chest-2", "curse").state.overlord.threat == 3


@pytest.mark.parametrize("hero", ["h0", "h1"])
def test_a_free_equip_after_a_chest_outlasts_the_openers_potion(library, hero):
    scene = Scene().has("axe", "healing_potion").has("axe", hero="h1").set(wounds=3).turn("run")
    weapons = [copy for copy in scene.state.cards.treasures["copper"] if scene.state.cards.items[copy[:-2]].hands]
    scene.do(c.OpenChest(), c.TakeContents(tier="copper", treasures=1)).tell(*weapons[:2])
    screen = showing(library, scene).tap("use-healing_potion-None", f"equip-{hero}-1")
    assert (screen.state.hero(hero).gear[1].equipped, screen.state.turn.points_spent) == (True, 3)


def blasting():
    scene = Scene("runewitch_astarra", "mordrog", "lyssa").has("bane").facing("skeleton", "skeleton")
    return scene.turn().attack("m1", "m2", distance=3)


@pytest.mark.parametrize(("answer", "left"), [("blast-yes", 0), ("blast-no", 1)])
def test_a_result_from_the_table_asks_whether_blast_was_bought(library, answer, left):
    screen = showing(library, blasting()).tap("main", "damage-5")
    assert "Was Blast bought?" in screen.words
    assert len(screen.tap(answer, "main").state.monsters) == left


def test_the_real_cards_go_to_the_box_when_the_app_takes_the_deck(library):
    screen = showing(library, Scene(mode="light", by_table=("overlord_deck",)))
    screen.tap("menu", "options", "overlord_deck", "close", "close")
    assert "put all the real overlord cards in the box" in screen.words


def test_the_hand_can_be_looked_up_again_after_the_deck_has_gone_to_the_table(library):
    screen = showing(library, Scene(mode="light").hand("rage")).tap("menu", "options", "overlord_deck")
    assert "shuffles the rest" in screen.tap("close", "close", "close").words
    assert "In the hand: Rage" in screen.tap("menu", "handover", "show").words


def test_skill_decks_that_go_to_the_table_leave_out_the_cards_that_are_held(library):
    screen = showing(library, Scene(by_table=()).has("mighty")).tap("menu", "options", "skills", "close", "close")
    assert "take out the cards already drawn (Mighty)" in screen.words


def test_a_card_that_the_app_draws_for_a_real_deck_is_to_be_taken_out_of_it(library):
    open_match = library.start("descent", Setup(heroes=PARTY, mode="full"), seed=1)
    screen = Screen(library, f"/play/{open_match.id}").tap("main")
    drawn = screen.state.cards.skills[screen.state.heroes[0].skills[0]].name
    assert f"The app drew {drawn}. Take that card out of the real deck" in screen.words


def test_giving_up_is_a_lost_quest_that_can_be_undone(library):
    screen = showing(library, light()).tap("menu", "give-up")
    assert screen.state.ending is None
    assert "The overlord wins" in screen.tap("end-as-lost").words
    assert screen.tap("undo").state.ending is None


def test_a_hero_joins_and_another_leaves_from_the_menu(library):
    screen = showing(library, light()).tap("menu", "party", "add-hero", "pick-lyssa")
    assert "use the monster cards marked 5" in screen.words
    assert [hero.id for hero in screen.tap("menu", "party", "member-h1", "drop-hero").state.heroes] == [
        "h0",
        "h2",
        "h3",
    ]


def test_the_overlords_strength_shows_during_a_turn_and_the_handicaps_in_the_menu(library):
    screen = showing(library, full(thin_ranks=True).turn())
    assert "Round 1 · Battle · Hard" in screen.words
    assert "Overlord: Hard · Thin Ranks" in screen.tap("menu").words


def test_the_deck_lists_what_has_not_been_played(library):
    scene = Scene(mode="light").overlords_turn().play("skeleton_patrol").play("doom").hand("skeleton_patrol")
    words = showing(library, scene).tap("gauge-deck").words
    assert "Skeleton Patrol | 1/2" in words
    assert "DOOM! | 0/1" in words


def test_the_decks_list_is_the_same_whatever_is_in_the_hand_or_was_discarded(library):
    scene = Scene(mode="light").hand("rage", "mimic", "doom").do(c.Discard(card="mimic"))
    screen = showing(library, scene).tap("gauge-deck")
    words = screen.words
    for seed in range(5):
        screen.session.router.access.match.state = redealt(scene.state, Random(seed), keep_hand=False)
        assert screen.draw().words == words


def test_a_card_that_is_taken_back_is_unseen_again(library):
    scene = its_turn(light().hand("skeleton_patrol").with_threat(4)).choose("cannot")
    assert "Skeleton Patrol | 2/2" in showing(library, scene).tap("gauge-deck").words


@pytest.mark.parametrize("way", ["hand", "menu corrections overlord-cards"])
def test_the_hand_is_covered_when_the_page_is_loaded_again(library, way):
    screen = showing(library, Scene(mode="light").hand("rage")).tap(*way.split())
    assert "Rage" in screen.words
    screen.session.move_to(screen.session.page)
    assert "Rage" not in screen.draw().words


def test_a_guest_is_not_offered_to_deal_all_the_skills(library):
    open_match, lan = library.start("descent", Setup(heroes=PARTY, mode="full"), seed=1), Lan(library)
    assert ("deal-all" in phone(lan, open_match).buttons, "deal-all" in phone(lan, open_match, "h0").buttons) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("way", "hosts_only"),
    [
        ("menu", {"options", "cards", "party", "drop-to-light", "quest-done"}),
        ("menu corrections", {"threat-more", "round-more", "roster", "correct-h1", "dungeon"}),
        ("m1", {"remove", "name", "edit-card", "pit"}),
        ("menu give-up end-as-lost", {"play-on"}),
    ],
)
def test_nor_anything_else_that_is_the_hosts_or_the_overlords(library, way, hosts_only):
    def offered(seat):
        open_match = staged(library, "descent", Scene().facing("ogre"))
        return hosts_only & set(phone(Lan(library), open_match, seat).tap(*way.split()).buttons)

    assert (offered(None), offered("h0")) == (hosts_only, set())


def test_nor_another_heros_turn(library):
    guest = phone(Lan(library), staged(library, "descent", Scene()), "h1").tap("h0")
    assert (guest.notice, guest.state.turn) == ("", None)


def test_nor_the_keys_of_another_heros_turn(library):
    open_match = staged(library, "descent", full().has("axe").facing("ogre").turn("advance"))
    assert not {"moved-1", "door", "chest", "more", "main"} & set(phone(Lan(library), open_match, "h1").buttons)


def test_a_cards_name_stops_at_the_fields_limit(library):
    screen = showing(library, Scene()).tap("menu", "cards", "own-card").type("Name", "a" * 101).tap("save")
    assert screen.state.cards.own[0].name == "a" * 100


def test_a_hero_who_outlives_the_sheet_has_a_wound_left(library):
    screen = showing(library, Scene("mad_carthos", mode="light", wound_counters=True)).tap(*["wound-h0"] * 8)
    assert "Yes, the hero is killed" in screen.words
    assert "| 1/9 |" in screen.tap("option-alive").words


def test_a_monster_that_a_smaller_party_leaves_with_fewer_wounds_has_one_left(library):
    scene = Scene(*PARTY, mode="light", wound_counters=True).facing("ogre").do(*[c.CountWound(figure="m1")] * 5)
    assert "1/5" in showing(library, scene.do(c.DropHero(hero="h2"))).words


def test_after_a_guards_kill_the_screen_offers_cleaving_or_the_next_monster(library):
    scene = its_turn(full().has("axe", "cleaving").ordered("guard").facing("beastman", "ogre")).hit(9, by="h0")
    screen = showing(library, scene)
    assert "use-cleaving-None" in screen.buttons
    assert screen.tap("main").state.activation.monster == "m2"


def test_rapid_fire_is_offered_while_the_monsters_attack_waits(library):
    scene = its_turn(full().has("bow", "rapid_fire").ordered("guard").facing("ogre")).do(reaches("h1"))
    assert "use-rapid_fire-None" in showing(library, scene.hit(1, by="h0")).buttons


def test_a_webbed_monster_is_not_told_to_fall_back(library):
    def falls_back(surges):
        scene = its_turn(full().facing("beastman").set("m1", web=1)).tell(surges).do(reaches("h1"))
        return translator("en")("descent.orders.retreat").replace("**", "") in showing(library, scene).words

    assert (falls_back(1), falls_back(0)) == (True, False)
