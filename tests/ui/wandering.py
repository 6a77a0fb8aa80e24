"""A player who taps anything, and so comes past most screens, while the game also moves on by itself."""

import re
from functools import cache, partial
from importlib import import_module
from random import Random

from companion.games import GAME_IDS
from companion.ui.manifest import ui_manifest
from tests.sampling import sample_move
from tests.ui.screen import Screen

RAW_TEXT = re.compile(rf"\b(app|recap|seats|{'|'.join(GAME_IDS)})\.\w|[{{}}]|\*\*")
"""A key, a placeholder or a bold mark that has reached the screen."""

RARELY_AWAY = {"back* rules* undo* export* settings* drop* delete* why* entry-* related-* step-*": 0.05}
OUTSIDE_A_GAME = [(), ("settings",), ("saved",), ("deck_shelf",), ("rules-lcg", "lcg.steadfast")]
OUTSIDE_A_GAME += [("rulings", tool) for game_id in GAME_IDS for tool in ui_manifest(game_id).calculators]
OUTSIDE_A_GAME += [(f"new-{game_id}",) for game_id in GAME_IDS]


def random_taps(random, count, next_screen, weights):
    """Yields the screen after each tap, and fails if one shows raw text.

    Before each tap, `next_screen()` gives the screen as it is drawn now, or None to stop. `weights` maps buttons' ids,
    with spaces between them and * for any letters, to their weight. The first that fits counts, and the others weigh 1.
    """
    patterns = [
        (re.compile("|".join(map(re.escape, ids.split())).replace(r"\*", ".*")), n) for ids, n in weights.items()
    ]
    weight = cache(lambda id: next((n for pattern, n in patterns if pattern.fullmatch(id)), 1))
    for _ in range(count):
        if not (screen := next_screen()):
            return
        assert screen.buttons, screen.words
        # A guest may have been left nothing to tap but what the test avoids.
        if ids := [id for id in sorted(screen.buttons) if weight(id)]:
            (id,) = random.choices(ids, list(map(weight, ids)))
            assert not RAW_TEXT.search(screen.tap(id).words), (id, screen.words)
            yield screen


class RandomGame:
    """A game with any set-up, in which the other players act at random."""

    def __init__(self, library, game_id, seed, mode=None):
        self.random, self._meddling = Random(seed), import_module(f"tests.games.{game_id}.meddling")
        self.open_match = library.start(game_id, self._meddling.any_setup(self.random, mode), seed)
        self.match, self.route = self.open_match.match, f"/play/{self.open_match.id}"

    @property
    def over(self):
        return self.match.game.outcome(self.match.state) is not None

    def make_an_offered_move(self):
        if moves := self.match.game.legal(self.match.state):
            self._submit(self.random.choice(moves))

    def play_as_in_a_simulation(self):
        """This also plays cards and makes reports, which the rules cannot list."""
        if not self.over:
            self._submit(sample_move(self.match.game, self.match.state, self.random))

    def play_on(self):
        self._submit(import_module(f"companion.games.{self.match.game.id}.model.commands").PlayOn())

    def meddle(self):
        """A correction or a forbidden move, which the table allows if it can."""
        self._submit(self._meddling.any_command(self.match.state, self.random), overrule=True)

    def _submit(self, command, overrule=False):
        self.open_match.submit(command, self.match.revision, overrule)

    def keeping_up(self, screen, moves, returns=0):
        """The screen after `moves()`, which wait for its sheets to close. `returns` is the chance that it reopens."""
        drawn_for = self.match.revision
        if afresh := not screen.session.router.access or self.random.random() < returns:
            screen.session.router.arrive(self.route)
        if not screen.session.sheets:
            moves()
        return screen.draw() if afresh or self.match.revision != drawn_for else screen

    def bursts_of_taps(self, count, screens, weights):
        """After each move, one of these phones makes three taps. None may be shown a button that is another's."""
        for _ in range(count):
            self.play_as_in_a_simulation()
            screen = self.random.choice(screens)
            screen.session.router.arrive(self.route)
            assert waiting_buttons(screen.draw()) == []
            for _ in random_taps(self.random, 3, partial(_while_in_the_game, screen), weights):
                assert waiting_buttons(screen) == []
                yield screen


def _while_in_the_game(screen):
    return screen if screen.session.router.access else None


def waiting_buttons(screen):
    return [id for id, button in screen.buttons.items() if button.__self__.waiting]


def wander(library, game_id, seed, taps, **look):
    """Yields the screen after each tap in a game that is played by the rules."""
    game = RandomGame(library, game_id, seed)
    screen = Screen(library, game.route, **look)
    return random_taps(game.random, taps, lambda: game.keeping_up(screen, game.make_an_offered_move, 0.2), RARELY_AWAY)
