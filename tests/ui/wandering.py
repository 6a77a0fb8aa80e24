"""A player who taps anything, anywhere in a game, and so comes past most of its screens."""

from importlib import import_module
from random import Random

from companion.games import GAME_IDS
from tests.ui.screen import Screen

RARELY = ("back", "rules", "undo", "export", "settings", "drop", "delete", "why", "entry-", "related-", "step-")
TOOLS = (
    "shoggoth_calculator",
    "summoning_calculator",
    "seal_calculator",
    "attack_calculator",
    "sight_board",
    "story_calculator",
    "pay_calculator",
)
OUTSIDE_A_GAME = [(), ("settings",), ("saved",), ("deck_shelf",), ("rules-lcg", "lcg.steadfast")]
OUTSIDE_A_GAME += [("rulings", tool) for tool in TOOLS] + [(f"new-{game_id}",) for game_id in GAME_IDS]


def wander(library, game_id, seed, taps, **look):
    """Yields the screen after each tap. Between taps the game also moves on by itself."""
    random = Random(seed)
    open_match = library.start(game_id, import_module(f"tests.games.{game_id}.meddling").any_setup(random), seed)
    route, game = f"/play/{open_match.id}", open_match.match.game
    screen = Screen(library, route, **look)
    for _ in range(taps):
        if not screen.session.router.access or random.random() < 0.2:
            screen.session.router.arrive(route)
        if not screen.session.sheets and (moves := game.legal(open_match.match.state)):
            open_match.submit(random.choice(moves), open_match.match.revision)
        screen.draw()
        ids = sorted(screen.buttons)
        yield screen.tap(*random.choices(ids, [0.05 if id.startswith(RARELY) else 1 for id in ids]))
