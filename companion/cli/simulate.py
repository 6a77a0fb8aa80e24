"""`companion simulate`."""

import json
from argparse import Namespace
from collections import Counter
from contextlib import nullcontext
from random import Random
from time import perf_counter

from companion.cli.errors import UsageError
from companion.cli.ownership import Ownership
from companion.engine.commands import Command
from companion.engine.game import Outcome
from companion.engine.players import Player
from companion.engine.selfplay import RandomPlayer, play_out, play_unrecorded
from companion.engine.transition import S
from companion.games import rules_manifest
from companion.i18n import Translator
from companion.table.library import SEED_BITS, Library
from companion.table.open_match import OpenMatch


def simulate(args: Namespace, t: Translator) -> int:
    manifest, random = rules_manifest(args.game), Random(args.seed)
    game, self_play = manifest.game(), manifest.self_play()
    player = RandomPlayer(self_play, random)
    results: list[tuple[Outcome, int]] = []
    with Ownership(args.data_dir) if args.data_dir else nullcontext() as owner:
        library = Library(args.data_dir, claim=owner.claim) if owner else None
        started = perf_counter()
        for _ in range(args.games):
            setup, seed = self_play.setup(random), random.getrandbits(SEED_BITS)
            if library:
                results.append(_play_saved(library, library.start(game.id, setup, seed), player))
            else:
                results.append(play_unrecorded(game, setup, seed, player))
        seconds = perf_counter() - started
    steps = sum(count for _, count in results)
    outcomes = dict(Counter(outcome.name for outcome, _ in results).most_common())
    if args.json:
        print(json.dumps({"games": args.games, "steps": steps, "seconds": round(seconds, 4), "outcomes": outcomes}))
        return 0
    print(t("app.cli.simulated", games=args.games, steps=steps, seconds=f"{seconds:.2f}"))
    texts = {outcome.name: outcome.text for outcome, _ in results}
    for name, count in outcomes.items():
        print(f"{count:>7}  {t.text(texts[name])}")
    return 0


def _play_saved(library: Library, open_match: OpenMatch[S], player: Player[S]) -> tuple[Outcome, int]:
    def step(state: S, command: Command) -> S:
        open_match.submit(command, open_match.match.revision)
        if problem := library.pending.problem:
            raise UsageError("app.cli.not_saved", reason=problem.args["reason"])
        return open_match.match.state

    return play_out(open_match.match.game, open_match.match.state, player, step)
