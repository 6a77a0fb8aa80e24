"""A guest's phone in Descent offers only what it may do, and says whom the game waits for."""

import pytest

from companion.games.descent.model import commands as c
from tests.games.descent.overlord.automated.test_play import full, its_turn
from tests.games.descent.scene import Scene
from tests.table.access.lan import Lan
from tests.table.access.test_seats import staged
from tests.ui.platforms.lan.test_phones import phone
from tests.ui.wandering import RandomGame

ONLY_THE_QUEST = {
    "back* rules* undo* redo* export* settings* why* entry-* related-* step-* report*": 0,
    "sight_board* attack_calculator* give-up*": 0,
}


def guest(library, scene, seat):
    return phone(Lan(library), staged(library, "descent", scene), seat)


def test_another_heros_shield_is_theirs_to_answer_for(library):
    screen = guest(library, Scene().has("iron_shield").facing("ogre").activate().hit(5), "h1")
    assert [id for id in screen.buttons if id.startswith("option-")] == []
    assert "Waiting for: Runewitch Astarra" in screen.words


def test_and_so_is_their_dodge(library):
    def offered(seat):
        scene = Scene(by_table=()).ordered("dodge").facing("ogre").activate().attack().do(c.Roll())
        return {"choose-dice", "keep-dice", "die-0"} & set(guest(library, scene, seat).buttons)

    assert (offered("h0"), offered("h1")) == ({"choose-dice", "keep-dice", "die-0"}, set())


def test_in_light_mode_a_hero_reports_only_their_own_death(library):
    assert {"dies-h0", "dies-h1", "surges"} & set(guest(library, Scene(mode="light"), "h1").buttons) == {"dies-h1"}


def test_a_dropped_heros_phone_no_longer_moves_the_monsters(library):
    open_match = staged(library, "descent", its_turn(full().facing("ogre")))
    screen = phone(Lan(library), open_match, "h2")
    open_match.submit(c.DropHero(hero="h2"), open_match.match.revision)
    assert {"reach-h0", "no-target", "otherwise"} & set(screen.draw().buttons) == set()
    assert "Waiting for: Mordrog, Mad Carthos" in screen.words


@pytest.mark.parametrize("seed", range(8))
def test_a_guest_who_taps_at_random_is_never_refused_as_another_phone(library, seed):
    game, lan = RandomGame(library, "descent", seed), Lan(library)
    guests = [phone(lan, game.open_match, seat) for seat in lan.host.open(game.open_match.id).seat_names()]
    for screen in game.bursts_of_taps(50, guests, ONLY_THE_QUEST):
        assert "another phone" not in screen.notice + screen.words
