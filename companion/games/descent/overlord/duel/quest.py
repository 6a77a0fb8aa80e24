"""Playing the duel's quests, and summing them up."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Literal

from companion.engine.frozen import frozen
from companion.games.descent.game import Descent
from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import HEROES
from companion.games.descent.model.data import GLYPH_CONQUEST, STRENGTHS, Strength
from companion.games.descent.model.options import Options, Setup
from companion.games.descent.overlord.automated.strategy import Strategy
from companion.games.descent.overlord.automated.strengths import STRATEGIES
from companion.games.descent.overlord.duel import heroes, monsters
from companion.games.descent.overlord.duel.baselines import GreedyStrategy, RandomStrategy
from companion.games.descent.overlord.duel.board import Board
from companion.games.descent.overlord.duel.dungeons import DUNGEONS, DungeonSet

Contender = Literal["random", "greedy", Strength]
OVERLORDS: tuple[Contender, ...] = ("random", "greedy", *STRENGTHS)
ROUND_LIMIT = 30
CONQUEST = 999
"""The heroes have so many tokens that no quest is cut short by the overlord's success."""
NORMAL_95 = 1.96


@frozen
class Quest:
    """One quest of the duel. The same seed gives every overlord the same party, dungeon and deck."""

    overlord: Contender
    heroes: int
    seed: int
    dungeons: DungeonSet = "held_out"
    thin_ranks: bool = False


@frozen
class Tally:
    conquest: int
    rounds: int
    finished: bool = False


def strategy_for(quest: Quest) -> Strategy:
    if quest.overlord == "random":
        return RandomStrategy(Random(quest.seed))
    return GreedyStrategy() if quest.overlord == "greedy" else STRATEGIES[quest.overlord]


def play_out(quest: Quest, strategy: Strategy | None = None) -> Board:
    random, strategy = Random(quest.seed), strategy or strategy_for(quest)
    options = Options(by_table=(), round_limit=ROUND_LIMIT, automated="hard", thin_ranks=quest.thin_ranks)
    setup = Setup(heroes=tuple(random.sample(sorted(HEROES), quest.heroes)), mode="full", options=options)
    board = Board(Descent(strategy), setup, random.choice(list(DUNGEONS[quest.dungeons].values())), quest.seed)
    board.do(c.SetCounter(counter="conquest", value=CONQUEST))
    heroes.shop(board)
    board.reveal_area()
    board.do(c.Begin())
    while not board.state.ending:
        _play_round(board, strategy)
    return board


def _play_round(board: Board, strategy: Strategy) -> None:
    for hero in board.state.heroes:
        if not board.state.ending:
            heroes.act(board, hero.id)
            monsters.obey(board, strategy)
            heroes.share_out(board)
            board.attempt(c.EndTurn())
    if not board.state.ending:
        board.do(c.StartOverlordTurn())
        monsters.obey(board, strategy)
    if not board.state.ending and board.state.phase == "overlord":
        board.do(c.EndRound())


def tally(quest: Quest, strategy: Strategy | None = None) -> Tally:
    state = play_out(quest, strategy).state
    taken = CONQUEST + GLYPH_CONQUEST * state.progress.glyphs - state.conquest
    return Tally(taken, min(state.round, ROUND_LIMIT), state.ending == "quest_done")


def quest_seeds(seed: int, quests: int) -> list[int]:
    random = Random(seed)
    return [random.getrandbits(52) for _ in range(quests)]


def per_round(tallies: Sequence[Tally]) -> tuple[float, float | None]:
    """All conquest over all rounds, and the half-width of its 95% interval, by the delta method."""
    rounds = sum(tally.rounds for tally in tallies)
    rate = sum(tally.conquest for tally in tallies) / rounds
    if len(tallies) < 2:
        return rate, None
    spread = sum((tally.conquest - rate * tally.rounds) ** 2 for tally in tallies) * len(tallies) / (len(tallies) - 1)
    return rate, NORMAL_95 * sqrt(spread) / rounds
