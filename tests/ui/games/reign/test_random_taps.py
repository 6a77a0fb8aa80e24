"""A player who taps anything: no screen fails to draw, shows a raw key, or has no way on."""

import re
from random import Random

import pytest

from companion.i18n import LANGUAGES
from tests.games.reign import meddling
from tests.ui.screen import Screen

RARELY = ("back", "rules", "drop", "no-cultists", "end-as-lost", "undo", "delete-for-good")
MANY = ("place-", "reign.", "step-", "related-", "why-", "entry-")


@pytest.mark.parametrize("seed", range(12))
def test_random_taps(library, seed):
    random = Random(seed)
    open_match = library.start("reign", meddling.any_setup(random), seed)
    screen = Screen(library, f"/play/{open_match.id}", LANGUAGES[seed % 3], random.choice([(390, 844), (320, 568)]))
    for _ in range(150):
        # The taps may have gone home and begun another game.
        in_reign = (open_match := screen.session.router.access) and open_match.match.game.id == "reign"
        if in_reign and not screen.session.sheets and random.random() < 0.5:
            game, state = open_match.match.game, open_match.match.state
            command = random.choice(
                [*random.sample(game.legal(state) or [None], 1), meddling.any_command(state, random)]
            )
            if command:
                open_match.submit(command, open_match.match.revision, overrule=True)
            screen.draw()
        ids = sorted(screen.buttons)
        weights = [0.05 if id in RARELY else 0.15 if id.startswith(MANY) else 1 for id in ids]
        screen.tap(*random.choices(ids, weights))
        assert not re.search(r"\b(app|reign)\.\w|[{}]|\*\*", screen.words), screen.words


OFF_THE_PATH = (
    "back",
    "rules",
    "menu",
    "undo",
    "gauge-",
    "last-step",
    "about-",
    "why",
    "entry-",
    "odds",
    "team",
    "player-",
    "correct",
    "setup-",
    "edit-",
    "shoggoths",
)


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_can_be_played_by_tapping(library, seed):
    random = Random(seed)
    setup = meddling.any_setup(random).replace(mode="light" if seed < 2 else "full")
    screen = Screen(library, f"/play/{library.start('reign', setup, seed).id}", LANGUAGES[seed % 3])
    for _ in range(3000):
        if screen.state.ending:
            break
        ids = [id for id in sorted(screen.buttons) if not id.startswith(OFF_THE_PATH)]
        weights = [{"main": 4, "again": 9, "allow": 0.2}.get(id, 0.1 if id.startswith("place-") else 1) for id in ids]
        screen.tap(*random.choices(ids, weights))
        assert not re.search(r"\b(app|reign)\.\w|[{}]|\*\*", screen.words), screen.words
    assert screen.session.t(f"reign.ending.{screen.state.ending}") in screen.words
