"""A player who taps anything in Descent: no screen fails to draw, shows a raw key, or has no way on."""

import re
from random import Random

import pytest

from companion.i18n import LANGUAGES
from tests.games.descent import meddling
from tests.ui.screen import Screen

RARELY = (
    "back",
    "rules",
    "drop",
    "undo",
    "quest-done",
    "give-up",
    "delete-for-good",
    "sight_board",
    "settings",
    "export",
)
MANY = ("descent.", "step-", "copy-", "effect-", "pick-", "add-", "related-", "why-", "entry-")


def tap_at_random(screen, random):
    ids = sorted(screen.buttons)
    weights = [0.05 if id in RARELY else 0.1 if id.startswith(MANY) else 3 if id == "save" else 1 for id in ids]
    screen.tap(*random.choices(ids, weights))
    assert not re.search(r"\b(app|descent)\.\w|[{}]|\*\*", screen.words), screen.words


@pytest.mark.parametrize("seed", range(8))
def test_random_taps_in_a_game(library, seed):
    random = Random(seed)
    open_match = library.start("descent", meddling.any_setup(random), seed)
    route = f"/play/{open_match.id}"
    screen = Screen(library, route, LANGUAGES[seed % 3], random.choice([(390, 844), (320, 568)]))
    for _ in range(150):
        if not screen.session.router.access or random.random() < 0.1:
            screen.session.router.arrive(route)
        for _ in range(0 if screen.session.sheets else random.randint(0, 3)):
            game, state = open_match.match.game, open_match.match.state
            command = random.choice(
                [*random.sample(game.legal(state) or [None], 1), meddling.any_command(state, random)]
            )
            if command:
                open_match.submit(command, open_match.match.revision, overrule=True)
        screen.draw()
        tap_at_random(screen, random)


@pytest.mark.parametrize(
    ("way_in", "seed"), [(way, seed) for way in ("new-descent", "rulings attack_calculator") for seed in range(3)]
)
def test_random_taps_outside_a_game(library, way_in, seed):
    random, screen = Random(seed), Screen(library, language=LANGUAGES[seed % 3])
    for _ in range(150):
        if screen.session.router.route == "/" and not screen.session.sheets:
            screen.tap(*way_in.split())
        tap_at_random(screen, random)
