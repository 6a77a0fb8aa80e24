"""The investigators' sanity, added up, and the summoning level."""

from typing import Any

from companion.engine.chart_series import ChartSeries, Reading
from companion.games.reign.model.data import SLOTS_BEFORE_CTHULHU


def _read(state: dict[str, Any]) -> Reading:
    level = state["options"]["levels"][min(len(state["old_ones"]), SLOTS_BEFORE_CTHULHU)]
    return Reading(state["turn"]["number"], (sum(player["sanity"] for player in state["players"]), level))


SERIES = ChartSeries(("turn", "players", "options", "old_ones"), _read)
