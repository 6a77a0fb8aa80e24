"""`companion duel`."""

import json
from argparse import Namespace

from companion.engine.messages import term
from companion.i18n import Translator

DUEL_HELP = "simulate Descent quests against each automated overlord"


def duel(args: Namespace, t: Translator) -> int:
    # Every other command starts without these.
    from concurrent.futures import ProcessPoolExecutor

    from companion.games.descent.overlord.duel.quest import OVERLORDS, Quest, per_round, quest_seeds, tally

    seeds, rates, intervals, finished = quest_seeds(args.seed, args.quests), {}, {}, {}
    with ProcessPoolExecutor() as pool:
        for overlord in OVERLORDS:
            quests = [Quest(overlord, args.heroes, seed, args.dungeons, args.thin_ranks) for seed in seeds]
            tallies = list(pool.map(tally, quests))
            rate, margin = per_round(tallies)
            rates[overlord] = round(rate, 4)
            intervals[overlord] = None if margin is None else [round(max(0, rate - margin), 4), round(rate + margin, 4)]
            finished[overlord] = sum(played.finished for played in tallies)
    if args.json:
        print(json.dumps({"conquest_per_round": rates, "interval_95": intervals, "quests_finished": finished}))
        return 0
    print(t("descent.duel.title", quests=args.quests, heroes=args.heroes))
    for overlord, interval in intervals.items():
        spread = f"({interval[0]:.2f} – {interval[1]:.2f})" if interval else ""
        print(f"{t.text(term(f'descent.overlord.{overlord}')):<12}{rates[overlord]:>6.2f}  {spread}".rstrip())
    print(t("descent.duel.caveat"))
    return 0
