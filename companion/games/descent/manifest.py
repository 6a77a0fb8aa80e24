"""What the rules of Descent offer to the rest of the program."""

from typing import TYPE_CHECKING

from companion.engine.chart_series import ChartSeries
from companion.engine.game import Game
from companion.engine.manifest import Questions, RulesManifest
from companion.engine.selfplay import SelfPlay

if TYPE_CHECKING:
    from companion.games.descent.model.state import State


def _game() -> "Game[State]":
    from companion.games.descent.game import GAME

    return GAME


def _questions() -> Questions:
    from companion.games.descent.judge import QUESTIONS

    return QUESTIONS


def _chart_series() -> ChartSeries:
    from companion.games.descent.chart_series import SERIES

    return SERIES


def _self_play() -> "SelfPlay[State]":
    from companion.games.descent.self_play import SELF_PLAY

    return SELF_PLAY


MANIFEST = RulesManifest(_game, _questions, _chart_series, _self_play)
