"""Descent in Chromium at 390 x 844, within the design's tap budgets."""

from tests.browser.test_reign import saved_state
from tests.games.descent.scene import Scene

PARTY = ("silhouette", "mordrog", "mad_carthos")


def resumed(scene, library, server, phone_at, locale="en-GB"):
    scene.open_in(library)
    phone = phone_at(server.url, locale)
    phone.tap("resume")
    phone.taps = 0
    return phone


def test_light_mode_sets_up_within_five_taps(server, phone_at, library):
    phone = phone_at(server.url, "it-IT")
    phone.tap("new-descent", "players-5", "start", "main")
    phone.sees("Round 1")
    assert phone.taps <= 5
    assert (len(saved_state(library).heroes), saved_state(library).overlord.hand_size) == (4, 3)


def test_a_light_round_with_a_discard_a_spawn_and_a_glyph_takes_at_most_ten_taps(server, phone_at, library):
    scene = Scene(*PARTY, mode="light", conquest=5).hand("mimic", "beastman_war_party", "rage")
    phone = resumed(scene, library, server, phone_at, "ro-RO")
    phone.tap("main")
    assert "Mimic" not in phone.words()
    phone.tap("hand", "discard-rage*", "play-beastman_war_party*")
    phone.sees("Beastman × 2")
    phone.tap("main", "glyph")
    assert phone.taps <= 10
    state = saved_state(library)
    assert (state.round, state.conquest, state.overlord.threat, state.overlord.hand_size) == (2, 8, 0, 3)


def test_a_full_round_takes_at_most_eight_taps_a_hero_and_45_in_all(server, phone_at, library):
    scene = Scene(*PARTY, by_table=()).has("crossbow").has("axe", hero="h1").has("immolation", hero="h2")
    scene.facing("giant", "skeleton", "skeleton", "beastman", "beastman")
    phone = resumed(scene, library, server, phone_at)
    phone.tap("h0", "declare-advance", "m1", "distance-4")
    phone.sees("to hit", "to kill")
    phone.tap("main", "main", "main")
    assert phone.taps <= 8
    assert saved_state(library).heroes[0].acted
    phone.tap("h1", "declare-advance", "m1", "main", "main", "main")
    phone.tap("main", "declare-advance", "m1", "distance-2", "main", "main", "main", "main")
    for monster in saved_state(library).monsters:
        target = next(hero.id for hero in saved_state(library).heroes[1:] if not hero.in_town)
        phone.tap(monster.id, target, *["distance-3"] * (monster.card == "skeleton"), "main", "main")
    phone.tap("main")
    assert phone.taps <= 45
    state = saved_state(library)
    assert (state.round, state.rolls["overlord attack"]) == (2, len(state.monsters))
    assert len(state.monsters) == 5


def test_two_rounds_against_the_automated_overlord_take_at_most_14_taps_each(server, phone_at, library):
    scene = Scene(*PARTY, mode="light", automated="hard", conquest=5).facing(*["beastman"] * 5, "skeleton")
    scene.hand("spiked_pit", "skeleton_patrol", "dodge").with_threat(12)
    phone = resumed(scene, library, server, phone_at)

    def report(button):
        phone.tap(button)
        while state := saved_state(library).agenda:
            phone.tap("main" if state[0].kind == "heed" else "option-dead")

    for number in (1, 2):
        phone.taps = 0
        for button in ("moved", "moved", "moved", "door", f"kill-m{2 * number}", f"kill-m{2 * number + 1}", "main"):
            report(button)
        while activation := saved_state(library).activation:
            group = saved_state(library).monster(activation.monster).card.title()
            phone.sees(group, "Target: the first that it can attack", "1. ", "Equal spaces")
            report("main")
        assert phone.taps <= 14
        assert (saved_state(library).round, saved_state(library).phase) == (number + 1, "heroes")
    phone.tap("menu", "quest-done", "reasons")
    phone.sees("Played Skeleton Patrol")


def test_one_attack_and_a_card_of_the_players_own_typed_in(server, phone_at, library):
    phone = phone_at(server.url)
    phone.tap("new-descent", "cards", "shelf-monster", "own-card")
    phone.type("Name", "Șobolan {uriaș}")
    phone.tap("save", "close", "back", "rulings", "attack_calculator", "lineup", "monster-0")
    phone.control("pick-own_*").scroll_into_view_if_needed()
    phone.tap("pick-own_*", "done", "calculator-main")
    phone.sees("Șobolan {uriaș}", "Before the roll")


def test_a_reload_covers_the_hand(server, phone_at, library):
    phone = resumed(Scene(*PARTY, mode="light").hand("mimic"), library, server, phone_at)
    phone.tap("hand")
    phone.sees("Mimic")
    phone.reload()
    phone.control("glyph").wait_for()
    assert "Mimic" not in phone.words()
