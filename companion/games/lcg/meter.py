"""Each player's success tokens: those on the stories, and five for every story won."""

from typing import Any

from companion.engine.meter import Meter, Reading
from companion.games.lcg.data import SIDES, TOKENS_TO_WIN


def _read(state: dict[str, Any]) -> Reading:
    # A story that has been awarded stays in its place, tokens and all, until its effect is done.
    awarded = [task["story"] for task in state["agenda"] if task["kind"] == "replace"]
    contested = [story["tokens"] for story in state["stories"] if story["id"] not in awarded]
    won = [TOKENS_TO_WIN * len(player["won"]) for player in state["players"]]
    return Reading(state["turn"], tuple(won[side] + sum(tokens[side] for tokens in contested) for side in SIDES))


METER = Meter(("turn", "players", "stories", "agenda"), _read)
