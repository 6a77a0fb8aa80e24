"""`make bench-rules`: Descent's exact odds, the automated overlord's decisions, and the rules search.

`QUESTIONS=FILE` adds the search's hit rate on JSON Lines of `{game, lang, query, accept}`.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from companion.games import GAME_IDS
from companion.games.descent.combat import odds
from companion.games.descent.combat.arithmetic import AttackSpec, Target
from companion.games.descent.judge import AttackOdds
from companion.games.descent.model.cards import SurgeOption
from companion.games.descent.model.data import Colour
from companion.games.descent.overlord.automated import player
from companion.games.descent.overlord.duel.quest import Quest, play_out, quest_seeds
from companion.i18n import LANGUAGES, Language, translator
from companion.reference import topics_of
from companion.reference.index import index_of
from companion.reference.search import search
from companion.reference.stems import stem

ODDS_TARGET_MS, DECISION_TARGET_MS, QUERY_TARGET_MS, HARDEST_TARGET_MS = 30, 50, 10, 1000
RUNS, QUESTS = 21, 20
OPTIONS = tuple(SurgeOption(surges=1, gains=gains) for gains in ({"damage": 1}, {"range": 1}, {"pierce": 2}))
# The box has two green dice, two yellow and five black, and an attack takes one of the other three.
ADDED_DICE: tuple[Colour, ...] = ("green", "green", "yellow", "yellow", "black", "black", "black", "black", "black")
POOLS: list[tuple[Colour, ...]] = [("red", *ADDED_DICE), ("blue", *ADDED_DICE), ("white", *ADDED_DICE)]
# Every limit of `companion judge` at once, with the options that a search for the slowest question ended on.
HARDEST = AttackOdds.model_validate(
    {
        "type": "ranged",
        "dice": [*["red", "white", "blue", "green", "yellow"] * 2, "red", "white", *["black"] * 5],
        "distance": 50,
        "armor": 50,
        "sorcery": 10,
        "free_surges": 50,
        "surge_options": [
            {"surges": 1, "damage": 1},
            {"surges": 1, "range": 1},
            {"surges": 1, "pierce": 4},
            {"surges": 1, "damage_multiplier": 2},
            {"surges": 3, "range": 5, "pierce": 1},
            {"surges": 3, "range": 2, "damage": 2},
            {"surges": 3, "pierce": 2, "damage": 2},
            {"surges": 3, "range": 2, "damage": 1, "pierce": 3, "damage_multiplier": 2},
        ],
    }
)


def milliseconds(work: Callable[..., Any], *args: Any) -> float:
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def from_nothing(work: Callable[..., Any], *args: Any) -> float:
    odds.odds_of.cache_clear()
    odds._sums.cache_clear()
    return milliseconds(work, *args)


def replies() -> list[float]:
    """The overlord's whole reply to a command, which may be several decisions. The first find nothing cached."""
    times: list[float] = []
    reply = player.reply

    def timed(game: Any, transition: Any, overlord: Any) -> None:
        said = len(transition.narration)
        elapsed = milliseconds(reply, game, transition, overlord)
        if len(transition.narration) > said:
            times.append(elapsed)

    player.reply = timed
    for seed in quest_seeds(0, QUESTS):
        play_out(Quest("hard", 4, seed))
    return times


def typed_queries(game_id: str, language: Language) -> Iterator[str]:
    """Each title, half of it, and the opening of each answer as a long question with a typo."""
    t = translator(language)
    for topic in topics_of(game_id).values():
        title, opening = t.text(topic.title), " ".join(t.text(topic.text).split()[:12])
        longest = max(opening.split(), key=len)
        yield from (title, title[: len(title) // 2], opening.replace(longest, longest[:2] + longest[3:]))


def query_from_nothing(query: str, game_ids: tuple[str, ...], language: Language) -> float:
    """With no stem remembered. The best of three, so that the slowest query is not just the unluckiest."""

    def once() -> float:
        stem.cache_clear()
        return milliseconds(search, query, game_ids, language)

    return min(once() for _ in range(3))


def index_from_nothing(game_ids: tuple[str, ...], language: Language) -> float:
    index_of.cache_clear()
    return sum(milliseconds(index_of, game_id, language) for game_id in game_ids)


def bench_search() -> None:
    for what, scopes in (("one game", [(game_id,) for game_id in GAME_IDS]), ("all games", [GAME_IDS])):
        built = [index_from_nothing(scope, language) for scope in scopes for language in LANGUAGES]
        print(f"the search index of {what}: median {statistics.median(built):.1f} ms, slowest {max(built):.1f} ms")
        times = [
            query_from_nothing(query, scope, language)
            for scope in scopes
            for language in LANGUAGES
            for game_id in scope
            for query in typed_queries(game_id, language)
        ]
        report(f"a query in {what}", times, max(times), QUERY_TARGET_MS)


def hit_rates(file: Path) -> None:
    questions = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
    for language in LANGUAGES:
        own = [asked for asked in questions if asked["lang"] == language]
        for what, everywhere in (("its game", False), ("all games", True)) if own else ():
            found = [search(q["query"], GAME_IDS if everywhere else [q["game"]], language, limit=3) for q in own]
            right = [[topic.id in q["accept"] for topic in topics] for q, topics in zip(own, found, strict=True)]
            three, first = sum(map(any, right)), sum(any(marks[:1]) for marks in right)
            print(f"a right topic, {language}, in {what}: {three} of {len(own)} in the first three, {first} first")


def report(what: str, times: list[float], judged: float, target: int) -> None:
    spread = f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms of {len(times)}"
    verdict = "met" if judged < target else f"MISSED by {sum(taken >= target for taken in times)} of them"
    print(f"{what}: {spread}; target {target} ms: {verdict}")


def main() -> None:
    specs = [AttackSpec(pool, distance, surges=2, options=OPTIONS) for pool in POOLS for distance in (0, 6, 12)]
    runs = ([from_nothing(odds.odds_of, spec, Target(6)) for _ in range(RUNS)] for spec in specs)
    slowest = max(runs, key=statistics.median)
    report("odds for ten dice and three surge options", slowest, statistics.median(slowest), ODDS_TARGET_MS)
    times = [from_nothing(HARDEST.rule) for _ in range(5)]
    report("judge's hardest attack: 17 dice, eight surge options", times, statistics.median(times), HARDEST_TARGET_MS)
    times = replies()
    report("the hard overlord's reply", times, max(times), DECISION_TARGET_MS)
    bench_search()
    for file in sys.argv[1:]:
        hit_rates(Path(file))


if __name__ == "__main__":
    main()
