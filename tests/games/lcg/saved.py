"""A scene as a saved game with no history, for the tests of the screens."""

from datetime import UTC, datetime

from companion.engine.match import Match
from companion.games.lcg.game import GAME
from companion.storage.exchange import export
from tests.games.lcg.scene import SEED


def saved(scene, library):
    return library.import_game(export(Match(GAME, SEED, {}, datetime.now(UTC), (), scene.state)).content)
