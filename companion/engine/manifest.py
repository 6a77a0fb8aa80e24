"""All that a game's rules offer to the rest of the program."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from companion.engine.chart_series import ChartSeries
from companion.engine.game import Game
from companion.engine.judge import RulesQuestion
from companion.engine.selfplay import SelfPlay
from companion.engine.transition import S

Questions = Mapping[str, type[RulesQuestion]]


class RulesManifest(NamedTuple, Generic[S]):
    """The parts of a game's rules. Each is a function that imports it, so that only what is used is loaded."""

    game: Callable[[], Game[S]]
    questions: Callable[[], Questions]
    """What `companion judge` can be asked, by name."""
    chart_series: Callable[[], ChartSeries]
    self_play: Callable[[], SelfPlay[S]]
