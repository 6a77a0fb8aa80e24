"""`make bench-rules`: Descent's exact odds, and how long the automated overlord takes to decide."""

import statistics
import time
from collections.abc import Callable
from typing import Any

from companion.games.descent import odds
from companion.games.descent.automated import player
from companion.games.descent.cards import SurgeOption
from companion.games.descent.duel.quest import Quest, play_out, quest_seeds
from companion.games.descent.strike import Strike, Target

ODDS_TARGET_MS, DECISION_TARGET_MS = 30, 50
RUNS, QUESTS = 21, 20
OPTIONS = tuple(SurgeOption(surges=1, gains=gains) for gains in ({"damage": 1}, {"range": 1}, {"pierce": 2}))
# The box has two green dice, two yellow and five black, and an attack takes one of the other three.
POOLS = [(main, "green", "green", "yellow", "yellow", *["black"] * 5) for main in ("red", "blue", "white")]


def milliseconds(work: Callable[..., Any], *args: Any) -> float:
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def odds_from_nothing(strike: Strike) -> float:
    odds.odds_of.cache_clear()
    odds._sums.cache_clear()
    return milliseconds(odds.odds_of, strike, Target(6))


def replies() -> list[float]:
    """The overlord's whole reply to a command, which may be several decisions. The first find nothing cached."""
    times: list[float] = []
    reply = player.reply

    def timed(play: Any, mind: Any) -> None:
        said = len(play.narration)
        elapsed = milliseconds(reply, play, mind)
        if len(play.narration) > said:
            times.append(elapsed)

    player.reply = timed
    for seed in quest_seeds(0, QUESTS):
        play_out(Quest("hard", 4, seed))
    return times


def report(what: str, times: list[float], judged: float, target: int) -> None:
    spread = f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms of {len(times)}"
    print(f"{what}: {spread}; target {target} ms: {'met' if judged < target else 'MISSED'}")


def main() -> None:
    strikes = [Strike(pool, distance, surges=2, options=OPTIONS) for pool in POOLS for distance in (0, 6, 12)]
    slowest = max(([odds_from_nothing(strike) for _ in range(RUNS)] for strike in strikes), key=statistics.median)
    report("odds for ten dice and three surge options", slowest, statistics.median(slowest), ODDS_TARGET_MS)
    times = replies()
    report("the hard overlord's reply", times, max(times), DECISION_TARGET_MS)


if __name__ == "__main__":
    main()
