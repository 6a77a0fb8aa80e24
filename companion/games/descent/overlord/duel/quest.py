"""Playing the duel's quests, and summing them up."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from companion.engine.frozen import frozen
from companion.games.descent.game import Descent
from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import HEROES
from companion.games.descent.model.data import GLYPH_CONQUEST, STRENGTHS
from companion.games.descent.model.options import Options, Setup
from companion.games.descent.overlord.automated.mind import Mind
from companion.games.descent.overlord.automated.strengths import MINDS
from companion.games.descent.overlord.duel import heroes, monsters
from companion.games.descent.overlord.duel.baselines import GreedyMind, RandomMind
from companion.games.descent.overlord.duel.board import Board
from companion.games.descent.overlord.duel.dungeons import DUNGEONS, DungeonSet

OVERLORDS = ("random", "greedy", *STRENGTHS)
ROUND_LIMIT = 30
CONQUEST = 999
"""So many that no quest is cut short by the overlord's success."""
NORMAL_95 = 1.96


@frozen
class Quest:
    """The same seed gives every overlord the same party, dungeon and deck."""

    overlord: str
    heroes: int
    seed: int
    dungeons: DungeonSet = "held_out"
    thin_ranks: bool = False


@frozen
class Tally:
    conquest: int
    rounds: int
    finished: bool = False


def mind_for(quest: Quest) -> Mind:
    baselines: dict[str, Mind] = {"random": RandomMind(Random(quest.seed)), "greedy": GreedyMind()}
    return baselines.get(quest.overlord) or MINDS[quest.overlord]


def play_out(quest: Quest, mind: Mind | None = None) -> Board:
    random, mind = Random(quest.seed), mind or mind_for(quest)
    options = Options(by_table=(), round_limit=ROUND_LIMIT, automated="hard", thin_ranks=quest.thin_ranks)
    setup = Setup(heroes=tuple(random.sample(sorted(HEROES), quest.heroes)), mode="full", options=options)
    board = Board(Descent(mind), setup, random.choice(list(DUNGEONS[quest.dungeons].values())), quest.seed)
    board.do(c.SetCounter(counter="conquest", value=CONQUEST))
    heroes.shop(board)
    board.reveal_area()
    board.do(c.Begin())
    while not board.state.ending:
        _play_round(board, mind)
    return board


def _play_round(board: Board, mind: Mind) -> None:
    for hero in board.state.heroes:
        if not board.state.ending:
            heroes.act(board, hero.id)
            monsters.obey(board, mind)
            heroes.share_out(board)
            board.attempt(c.EndTurn())
    if not board.state.ending:
        board.do(c.StartOverlordTurn())
        monsters.obey(board, mind)
    if not board.state.ending and board.state.phase == "overlord":
        board.do(c.EndRound())


def tally(quest: Quest, mind: Mind | None = None) -> Tally:
    state = play_out(quest, mind).state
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
