"""The registry of games. A game's code and data load when it is first asked for."""

from importlib import import_module
from typing import Any

from companion.engine.game import Game
from companion.engine.manifest import RulesManifest

GAME_IDS = ("reign", "descent", "lcg")


def rules_manifest(game_id: str) -> RulesManifest[Any]:
    manifest = import_module(f"{__name__}.{game_id}.manifest").MANIFEST
    assert isinstance(manifest, RulesManifest)
    return manifest


def load_game(game_id: str) -> Game[Any]:
    return rules_manifest(game_id).game()
