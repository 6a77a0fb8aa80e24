"""A guest's phone in Descent offers only what it may do, and says whom the game waits for."""

from random import Random

import pytest

from companion.games.descent import commands as c
from companion.games.descent import seating
from tests.games.descent import meddling
from tests.games.descent.scene import Scene
from tests.games.descent.test_automated_play import full, its_turn
from tests.table.room import Room
from tests.table.test_seats import staged
from tests.ui.test_phones import phone

NOT_DESCENTS = ("back", "rules", "undo", "redo", "export", "settings", "why", "entry-", "related-", "step-", "report")
TOOLS = ("sight_board", "attack_bench")


def guest(library, scene, seat):
    return phone(Room(library), staged(library, "descent", scene), seat)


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
    table = staged(library, "descent", its_turn(full().facing("ogre")))
    screen = phone(Room(library), table, "h2")
    table.submit(c.DropHero(hero="h2"), table.match.revision)
    assert {"reach-h0", "no-target", "otherwise"} & set(screen.draw().buttons) == set()
    assert "Waiting for: Mordrog, Mad Carthos" in screen.words


@pytest.mark.parametrize("seed", range(8))
def test_a_guest_who_taps_at_random_is_never_refused_as_another_phone(library, seed):
    random, room = Random(seed), Room(library)
    table = library.start("descent", meddling.any_setup(random), seed)
    game = table.match.game
    screens = [phone(room, table, seat) for seat in seating.seats(table.match.state)]
    for _ in range(50):
        if move := not game.outcome(table.match.state) and game.sample_move(table.match.state, random):
            table.submit(move, table.match.revision)
        screen = random.choice(screens)
        screen.session.arrive(f"/play/{table.id}")
        for _ in range(3):
            assert [id for id, button in screen.draw().buttons.items() if button.__self__.waiting] == []
            ids = sorted(id for id in screen.buttons if not id.startswith((*NOT_DESCENTS, *TOOLS, "give-up")))
            if not screen.session.table or not ids:
                break
            screen.tap(id := random.choice(ids))
            assert "another phone" not in screen.notice + screen.words, id
