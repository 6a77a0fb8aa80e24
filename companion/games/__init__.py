"""The registry of games. A game's code and data load when it is first asked for."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from companion.engine.game import Game
from companion.engine.rulings import RulesQuestion

GAME_IDS = ("reign", "descent", "lcg")


def load_game(game_id: str) -> Game[Any]:
    game: Game[Any] = import_module(f"{__name__}.{game_id}.game").GAME
    return game


def load_questions(game_id: str) -> Mapping[str, type[RulesQuestion]]:
    questions: Mapping[str, type[RulesQuestion]] = import_module(f"{__name__}.{game_id}.judge").QUESTIONS
    return questions
