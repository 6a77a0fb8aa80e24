"""Descent's screens without a browser."""

from random import Random

import pytest

from companion.games.descent.game import GAME
from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import OVERLORD_CARDS
from companion.table.library import Library
from tests.games.descent import quests
from tests.games.descent.overlord.automated.test_fairness import redealt
from tests.games.descent.scene import Scene
from tests.ui.screen import Screen


def showing(library, scene):
    return Screen(library, f"/play/{scene.open_in(library).id}")


def test_the_hand_shows_only_behind_its_button(library):
    screen = showing(library, Scene(mode="light").hand("mimic", "rage")).tap("main")
    drawn = [OVERLORD_CARDS[copy.partition("/")[0]].name for copy in screen.state.overlord.hand]
    assert set(drawn) <= set(screen.tap("hand").words.split(" | "))
    screen.tap(next(id for id in screen.buttons if id.startswith("discard-mimic")), "cover")
    for words in (screen.words, screen.tap("last-step").words, screen.tap("close", "undo").words):
        assert not [name for name in drawn if name in words]


def test_a_physical_card_is_discarded_by_its_value_and_named_only_when_played(library):
    screen = showing(library, Scene(mode="light", by_table=("overlord_deck",)))
    screen.tap("main", "hand", "discard-2", "play-skeleton_patrol")
    assert "Master Skeleton × 1" in screen.words
    assert (screen.state.overlord.hand_size, screen.state.overlord.threat) == (0, 0)


@pytest.mark.parametrize("mode", ["light", "full"])
def test_no_screen_against_the_automated_overlord_depends_on_its_hand(library, mode):
    screen, random = showing(library, Scene(mode=mode, automated="hard")), Random(0)
    states = [result.state for seed in range(3) for _, _, result in quests.steps(seed, mode)]
    for state in random.sample(states, 40):
        seen = []
        for screen.session.router.access.match.state in (state, redealt(state, random, keep_hand=False)):
            screen.draw()
            seen.append((screen.words, sorted(screen.buttons)))
        assert seen[0] == seen[1]
        assert "hand" not in screen.buttons


def test_the_overlords_reasons_open_only_after_the_game(library):
    screen = showing(library, Scene(mode="light", automated="hard").hand("explosive_door")).tap("door")
    assert "reasons" not in screen.buttons
    assert "Explosive Door" not in screen.tap("last-step").words
    assert "Held Explosive Door: it could not pay" in screen.tap("close", "menu", "quest-done", "reasons").words


def test_an_attack_shows_its_odds_then_takes_the_tables_result(library):
    screen = showing(library, Scene("mordrog").has("axe").facing("giant").turn()).tap("m1")
    assert "Before the roll: 83% to hit" in screen.words
    screen.tap("main", "fatigue-more", "damage-9")
    assert "9 damage − 5 armor" in screen.words
    assert (screen.tap("main").state.monsters[0].wounds, screen.state.heroes[0].fatigue_spent) == (4, 1)


def test_a_refused_card_can_be_played_anyway(library):
    screen = showing(library, Scene(mode="light").hand("doom").overlords_turn()).tap("hand", "play-doom-0")
    assert "needs 20 more threat" in screen.words
    assert screen.tap("allow").state.overlord.powers == ("doom/1",)


def test_a_corrected_card_holds_in_this_game_and_in_the_next(library):
    screen = showing(library, Scene()).tap("menu", "cards", "shelf-shop", "pick-axe", "cost-more", "cost-more", "save")
    assert screen.state.cards.items["axe"].cost == 150
    later = Screen(Library(library.games_dir.parent)).tap("new-descent", "start")
    assert later.state.cards.items["axe"].cost == 150
    assert later.tap("menu", "cards", "shelf-shop", "pick-axe", "forget").state.cards.items["axe"].cost == 100


def test_a_hero_of_the_players_own_can_be_chosen(library):
    screen = Screen(library).tap("new-descent", "cards", "own-card", "wounds-more", "save")
    assert "Give the card a name" in screen.words
    screen.tap("ok").type("Name", "Ilinca").tap("save", "close", "hero-0")
    screen.tap(next(id for id in screen.buttons if id.startswith("pick-own_")), "start")
    assert screen.state.cards.heroes[screen.state.heroes[0].card].wounds == 13


def test_a_stored_card_that_cannot_be_read_is_left_alone(library):
    library.shelf("cards/descent").put("later", {"family": "from a later version"})
    Screen(library).tap("new-descent", "cards", "own-card").type("Name", "Ilinca").tap("save")
    assert len(library.shelf("cards/descent").entries) == 2


def test_a_named_monster_is_entered_with_its_area_and_its_death_wins(library):
    screen = showing(library, Scene(mode="light", automated="easy"))
    screen.tap("area", "add-named", "kind-giant", "goal", "save", "reveal", "kill-m1")
    assert "The heroes win" in screen.words


def test_one_attack_needs_no_game_and_saves_none(library):
    screen = Screen(library).tap("rulings", "attack_calculator", "lineup", "master-0", "done")
    assert "Master Beastman" in screen.words
    assert "Master Beastman is killed" in screen.tap("my-dice", "damage-9", "calculator-main").words
    assert "to hit" in screen.tap("calculator-main").words
    assert library.listings() == []


def test_the_tools_open_over_a_game_and_leave_it_as_it_was(library):
    screen = showing(library, Scene(mode="light").do(c.ActivateGlyph()))
    before = screen.state
    screen.tap(
        "menu", "attack_calculator", "calculator-main", "calculator-undo", "close", "sight_board", "close", "close"
    )
    assert screen.state is before
    assert GAME.view(screen.tap("main").state, None).phase == "overlord"


def test_a_result_from_the_table_takes_what_surges_bought_and_reopens_as_it_was_entered(library):
    screen = showing(library, Scene("mordrog").has("frost_axe").facing("giant").turn()).tap("m1")
    screen.tap("main", "fatigue-more", "option-1-more", "damage-9", "my-dice", "damage-8", "main")
    assert (screen.state.monsters[0].wounds, screen.state.heroes[0].fatigue_spent) == (6, 1)


@pytest.mark.parametrize(("button", "threat"), [("miss", 0), ("short", 1)])
def test_surges_told_with_a_miss_give_threat_only_if_the_range_fell_short(library, button, threat):
    screen = showing(library, Scene().facing("skeleton").activate().attack(distance=5))
    assert screen.tap("main", "surges-more", "surges-more", button, "main").state.overlord.threat == threat


def test_no_fatigue_die_is_offered_until_the_overlord_has_used_a_dodge(library):
    scene = Scene("mordrog").has("axe").facing("giant").turn().attack().roll("4d", "3d")
    assert "buy-die" in showing(library, scene).buttons
    assert "buy-die" not in showing(library, scene.play("dodge")).buttons


def test_the_main_button_goes_through_the_monsters_before_it_ends_the_round(library):
    screen = showing(library, Scene().facing("ogre", "ogre").overlords_turn())
    assert screen.tap("main", "main").state.activation.monster == "m2"
    assert screen.tap("main").state.round == 2


def test_command_is_remembered_from_one_monsters_attack_to_the_next(library):
    scene = Scene().facing("beastman", "beastman", "master beastman").activate().hit(1, command=1).activate("m2")
    assert showing(library, scene).tap("h0").state.attack.aim.command == 1


def test_the_app_deals_only_skills_that_it_knows_and_the_table_can_name_a_blank(library):
    screen = Screen(library).tap("new-descent", "mode-full", "choose", "pick-mordrog", "pick-steelhorns", "pick-lyssa")
    screen.tap("start", "card-unlisted", "deal-all")
    skills = [skill for hero in screen.state.heroes for skill in hero.skills]
    assert [skill.startswith("unlisted") for skill in skills] == [True] + [False] * 8


def test_one_attack_from_a_game_starts_with_its_hero_and_monster(library):
    screen = showing(library, Scene("mordrog").has("axe", "mighty").facing("ogre")).tap("menu", "attack_calculator")
    assert "Axe, Mighty" in screen.words
    assert "Ogre" in screen.words


def test_the_hand_says_who_makes_its_cards_dearer(library):
    assert (
        "Spiritspeaker Mok: Overlord cards cost 1 more"
        in showing(library, Scene("spiritspeaker_mok")).tap("hand").words
    )


def test_a_power_played_just_before_an_order_with_rage_is_still_announced(library):
    scene = Scene(mode="light", automated="hard").facing("giant").hand("doom", "rage").with_threat(70)
    words = showing(library, scene.overlords_turn().with_threat(70)).words
    assert "plays DOOM!" in words
    assert "Rage: the first of them" in words
