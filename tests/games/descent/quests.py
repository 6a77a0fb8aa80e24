"""Whole quests against the automated overlord, with a table that reports at random."""

from random import Random

from companion.engine.game import play, settle
from companion.games.descent.game import GAME
from companion.games.descent.model import commands as c
from companion.games.descent.model.data import STRENGTHS
from tests.games.descent import meddling

LONGEST_QUEST = 5000
WEIGHTS = {
    "start_overlord_turn": 0.7,
    "hero_dies": 0.1,
    "give": 0.1,
    "travel": 0.2,
    "declare_attack": 5,
    "advance_all": 0.1,
}


def any_setup(random, mode):
    setup = meddling.any_setup(random, mode)
    rounds = random.randint(3, 20) if mode == "light" else random.randint(2, 8)
    options = setup.options.model_copy(update={"automated": random.choice(STRENGTHS), "round_limit": rounds})
    return setup.model_copy(update={"options": options, "conquest": 30})


def report(state, random):
    if (
        state.phase != "overlord"
        and not state.agenda
        and not state.attack
        and random.random() < 0.3 / (1 + len(state.monsters)) ** 2
    ):
        return c.RevealArea(monsters=tuple(meddling.any_newcomer(random) for _ in range(random.randint(1, 3))))
    offered = GAME.legal(state)
    assert offered, "the table has nothing that it can do"
    kinds = sorted({command.kind for command in offered})
    [kind] = random.choices(kinds, [WEIGHTS.get(kind, 1) for kind in kinds])
    return random.choice([command for command in offered if command.kind == kind])


def opening(seed, mode, random):
    return settle(GAME, GAME.start(any_setup(random, mode)), seed)[0].state


def steps(seed, mode):
    """Each step as the state before it, the table's command, and the result. An illegal play raises."""
    random = Random(seed)
    state = opening(seed, mode, random)
    for _ in range(LONGEST_QUEST):
        if state.ending:
            return
        command = report(state, random)
        result, _ = play(GAME, state, command, seed)
        GAME.audit(result.state)
        yield state, command, result
        state = result.state
    raise AssertionError("the quest does not end")
