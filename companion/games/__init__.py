"""The registry of games. A game's code and data load when it is first asked for."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, cast

from companion.engine.game import Game
from companion.engine.judge import RulesQuestion
from companion.engine.seating import Seating

GAME_IDS = ("reign", "descent", "lcg")


def load_game(game_id: str) -> Game[Any]:
    game: Game[Any] = import_module(f"{__name__}.{game_id}.game").GAME
    return game


def load_questions(game_id: str) -> Mapping[str, type[RulesQuestion]]:
    questions: Mapping[str, type[RulesQuestion]] = import_module(f"{__name__}.{game_id}.judge").QUESTIONS
    return questions


def load_seating(game_id: str) -> Seating:
    return cast(Seating, import_module(f"{__name__}.{game_id}.seating"))
