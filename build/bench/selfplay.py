"""`make bench-selfplay`: random games of each game, beside random games of python-chess.

They take turns in short rounds and are timed in CPU time, so a busy machine slows all of them alike.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random

import chess

from companion.engine.selfplay import RandomPlayer, play_unrecorded
from companion.games import GAME_IDS, rules_manifest
from companion.table.library import SEED_BITS

TARGET = 0.5
ROUND_SECONDS, PARTS = 0.04, 5
"""A shared machine's speed changes within a second, so a round is only a few games."""
BASELINE = "python-chess"


def chess_game(random: Random) -> int:
    board = chess.Board()
    while not board.is_game_over():
        board.push(random.choice(list(board.legal_moves)))
    return len(board.move_stack)


def simulated_game(game_id: str, random: Random) -> int:
    """What `companion simulate` does for each game."""
    manifest = rules_manifest(game_id)
    self_play = manifest.self_play()
    setup, seed = self_play.setup(random), random.getrandbits(SEED_BITS)
    _, steps = play_unrecorded(manifest.game(), setup, seed, RandomPlayer(self_play, random))
    return steps


class Runner:
    def __init__(self, play_one: Callable[[Random], int], seed: int) -> None:
        self.play_one, self.random = play_one, Random(seed)
        self.lengths: list[int] = []
        self.rounds: list[tuple[int, float]] = []
        # The first game loads the rules and their data.
        play_one(self.random)

    def run_round(self) -> None:
        """Whole games until the round's time is up."""
        started, lengths = time.process_time(), []
        while (seconds := time.process_time() - started) < ROUND_SECONDS:
            lengths.append(self.play_one(self.random))
        self.lengths += lengths
        self.rounds.append((sum(lengths), seconds))

    def speed(self, part: slice = slice(None)) -> float:
        steps, seconds = zip(*self.rounds[part], strict=True)
        return sum(steps) / sum(seconds)

    def __str__(self) -> str:
        games = f"{len(self.lengths):,} games of {statistics.mean(self.lengths):.0f} steps"
        return f"{self.speed():,.0f} steps a second ({games})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=250)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    runners = {BASELINE: Runner(chess_game, args.seed)}
    runners |= {game_id: Runner(partial(simulated_game, game_id), args.seed) for game_id in GAME_IDS}
    for _ in range(args.rounds):
        for runner in runners.values():
            runner.run_round()
    parts = [slice(first, None, PARTS) for first in range(min(PARTS, args.rounds))]
    print(f"{BASELINE} {chess.__version__}: {runners[BASELINE]}")
    for game_id in GAME_IDS:
        ratio, *each = (runners[game_id].speed(part) / runners[BASELINE].speed(part) for part in (slice(None), *parts))
        spread = f"{ratio:.2f} of the baseline (fifths of the run {min(each):.2f} to {max(each):.2f})"
        print(f"{game_id}: {runners[game_id]}, {spread}; target {TARGET}: {'met' if ratio >= TARGET else 'MISSED'}")


if __name__ == "__main__":
    main()
