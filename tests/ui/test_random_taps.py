"""A player who taps anything: no screen fails to draw, shows a raw key, or has no way on."""

import re
from random import Random

import pytest

from companion.i18n import LANGUAGES
from tests.games.reign import meddling
from tests.ui.screen import Screen

RARELY = ("back", "rules", "drop", "no-cultists", "undo", "delete-for-good")


@pytest.mark.parametrize("seed", range(12))
def test_random_taps(library, seed):
    random = Random(seed)
    table = library.start("reign", meddling.any_setup(random), seed)
    screen = Screen(library, f"/play/{table.id}", LANGUAGES[seed % 3], random.choice([(390, 844), (320, 568)]))
    for _ in range(150):
        if (table := screen.session.table) and not screen.session.sheets and random.random() < 0.5:
            game, state = table.match.game, table.match.state
            command = random.choice(
                [*random.sample(game.legal(state) or [None], 1), meddling.any_command(state, random)]
            )
            if command:
                table.submit(command, table.match.revision, overrule=True)
            screen.draw()
        ids = sorted(screen.buttons)
        weights = [0.05 if id in RARELY else 0.15 if id.startswith(("place-", "reign.", "step-")) else 1 for id in ids]
        screen.tap(*random.choices(ids, weights))
        assert not re.search(r"\b(app|reign)\.\w|[{}]|\*\*", screen.words), screen.words
