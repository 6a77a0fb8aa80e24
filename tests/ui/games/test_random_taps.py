"""A player who taps anything: no screen fails to draw, shows a raw key, or has no way on."""

from random import Random

import pytest

from companion.i18n import LANGUAGES
from tests.ui.screen import Screen
from tests.ui.wandering import RandomGame, random_taps

WEIGHTS = {
    "reign": {
        "back rules drop no-cultists end-as-lost undo delete-for-good": 0.05,
        "place-* reign.* step-* related-* why-* entry-*": 0.15,
    },
    "descent": {
        "back rules drop undo quest-done give-up delete-for-good sight_board settings export": 0.05,
        "descent.* step-* copy-* effect-* pick-* add-* related-* why-* entry-*": 0.1,
        "save": 3,
    },
    "lcg": {
        "back rules rules-0 rules-1 drop undo settings export deck-out close": 0.1,
        "step-* card-* pair-* set-* result-* topic-* related-* entry-*": 0.1,
    },
}
TAPS = {"reign": 150, "descent": 150, "lcg": 200}


def language_of(seed):
    return LANGUAGES[seed % len(LANGUAGES)]


@pytest.mark.parametrize(
    ("game_id", "seed"),
    [(game_id, seed) for game_id, seeds in {"reign": 12, "descent": 8, "lcg": 8}.items() for seed in range(seeds)],
)
def test_in_a_game_that_others_meddle_with(library, game_id, seed):
    game = RandomGame(library, game_id, seed, "full" if seed % 4 else "light")
    screen = Screen(library, game.route, language_of(seed), game.random.choice([(390, 844), (320, 568)]))

    def others_act():
        for _ in range(game.random.randint(0, 3)):
            game.random.choice([game.play_on if game.over else game.play_as_in_a_simulation, game.meddle])()

    walk = random_taps(game.random, TAPS[game_id], lambda: game.keeping_up(screen, others_act, 0.1), WEIGHTS[game_id])
    assert len(list(walk)) == TAPS[game_id]


@pytest.mark.parametrize(
    ("game_id", "way_in", "seed"),
    [("reign", "new-reign", seed) for seed in range(2)]
    + [("descent", way, seed) for way in ("new-descent", "rulings attack_calculator") for seed in range(3)]
    + [
        ("lcg", way, seed)
        for way in ("new-lcg", "rulings story_calculator", "rulings pay_calculator")
        for seed in range(2)
    ],
)
def test_outside_a_game(library, game_id, way_in, seed):
    screen, way = Screen(library, language=language_of(seed)), way_in.split()

    def led_back_in():
        if screen.session.router.route == "/" and len(screen.session.sheets) < len(way):
            screen.session.router.arrive("/")
            screen.draw().tap(*way)
        return screen

    assert len(list(random_taps(Random(seed), TAPS[game_id], led_back_in, WEIGHTS[game_id]))) == TAPS[game_id]


STRAIGHT_ON = {
    "back* rules* menu* undo* gauge-* last-step* about-* why* entry-* odds* team* player-* correct* setup-*": 0,
    "edit-* shoggoths*": 0,
    "main": 4,
    "again": 9,
    "allow": 0.2,
    "place-*": 0.1,
}


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_of_reign_can_be_played_by_tapping(library, seed):
    game = RandomGame(library, "reign", seed, "light" if seed < 2 else "full")
    screen = Screen(library, game.route, language_of(seed))
    *_, last = random_taps(game.random, 3000, lambda: None if game.over else screen, STRAIGHT_ON)
    assert last.session.t(f"reign.ending.{last.state.ending}") in last.words
