"""Each player's success tokens: those on the stories, and five for every story won."""

from typing import Any

from companion.engine.chart_series import ChartSeries, Reading
from companion.games.lcg.model.data import SIDES, TOKENS_TO_WIN


def _read(state: dict[str, Any]) -> Reading:
    # A story that has been awarded stays in its place, tokens and all, until its effect is done.
    awarded = [task["story"] for task in state["agenda"] if task["kind"] == "replace"]
    contested = [story["tokens"] for story in state["stories"] if story["id"] not in awarded]
    won = [TOKENS_TO_WIN * len(player["won"]) for player in state["players"]]
    totals = tuple(won[side] + sum(tokens[side] for tokens in contested) for side in SIDES)
    # The set-up is turn 0, and has no place of its own on the chart.
    return Reading(max(1, state["turn"]), totals)


SERIES = ChartSeries(("turn", "players", "stories", "agenda"), _read)
