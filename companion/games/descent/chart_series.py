"""The heroes' conquest and the overlord's threat, both of which lie in the open."""

from typing import Any

from companion.engine.chart_series import ChartSeries, Reading


def _read(state: dict[str, Any]) -> Reading:
    # Time runs out as the counter moves on to a round that is never played.
    played = state["round"] - (state["ending"] == "out_of_time")
    return Reading(played, (state["conquest"], state["overlord"]["threat"]))


SERIES = ChartSeries(("round", "ending", "conquest", "overlord"), _read)
