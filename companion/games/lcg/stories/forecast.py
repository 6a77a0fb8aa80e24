"""How a story would resolve, worked out by resolving a copy of it."""

from collections.abc import Mapping
from typing import Literal

from companion.engine.commands import Choose
from companion.engine.frozen import frozen, replace
from companion.engine.messages import Message
from companion.engine.prompts import Question
from companion.games.lcg.dispatch import AGENDA
from companion.games.lcg.model import stats, tasks
from companion.games.lcg.model.commands import Resolve
from companion.games.lcg.model.data import Side, other
from companion.games.lcg.model.state import Piece, State
from companion.games.lcg.model.transition import Transition
from companion.games.lcg.stories import resolution

Fate = Literal["unharmed", "wounded", "insane", "destroyed"]
_LOSS: dict[Fate, int] = {"unharmed": 0, "wounded": 1, "insane": 3, "destroyed": 6}
MOST_BRANCHES = 150
"""Beyond this many ways to choose casualties, the later choices take the least skilled character."""


@frozen
class Forecast:
    tokens: tuple[int, int]
    won_by: Side | None
    fates: dict[str, Fate]
    narration: tuple[Message, ...]
    depends_on_choices: bool = False
    """Another choice of casualty would give other tokens."""


def fate(before: Piece, after: State) -> Fate:
    if not (piece := after.find_piece(before.id)):
        return "destroyed"
    return "insane" if piece.insane else "wounded" if piece.wounds > before.wounds else "unharmed"


def _started(state: State, story: str) -> Transition:
    options = state.options.replace(unhurried=False)
    transition = Transition(replace(state, options=options, agenda=()))
    resolution.begin(transition, Resolve(story=story, attacker=state.active))
    return transition


def _next_choice(transition: Transition) -> list[str]:
    """Plays on to the next choice of a casualty, and gives the candidates. None are left at the end."""
    while True:
        # What follows a win, such as the story's effect, is no part of the forecast.
        AGENDA.work_through(transition, until=tasks.Claim)
        question = AGENDA.pending(transition.state)
        if not isinstance(question, Question) or isinstance(transition.state.agenda[0], tasks.Claim):
            return []
        if isinstance(transition.state.agenda[0], tasks.Casualty):
            return [option.id for option in question.options if option.id not in question.barred]
        AGENDA.answer(transition, Choose(option=question.options[0].id))


def _result(before: State, transition: Transition, story: str) -> Forecast:
    after = transition.state.story(story)
    fates = {piece.id: fate(piece, transition.state) for piece in before.pieces if piece.story == story}
    return Forecast(after.tokens, after.won_by, fates, tuple(transition.narration))


def giving_up_the_first(state: State, story: str) -> Forecast:
    transition = _started(state, story)
    while candidates := _next_choice(transition):
        AGENDA.answer(transition, Choose(option=candidates[0]))
    return _result(state, transition, story)


def with_best_choices(state: State, story: str, joining: Mapping[str, str]) -> Forecast:
    """Each loser gives up the character that costs it the fewest tokens, and then the least in characters."""
    sent = (replace(p, story=joining[p.id], exhausted=True) if p.id in joining else p for p in state.pieces)
    state = replace(state, pieces=tuple(sent))
    return _explore(state, _started(state, story), story, MOST_BRANCHES)


def _explore(before: State, transition: Transition, story: str, branches: int) -> Forecast:
    candidates = [transition.state.piece(piece) for piece in _next_choice(transition)]
    if not candidates:
        return _result(before, transition, story)
    candidates.sort(key=lambda piece: stats.value(transition.state, piece, "skill"))
    results = []
    for piece in candidates[:branches]:
        branch = Transition(transition.state)
        branch.narration += transition.narration
        AGENDA.answer(branch, Choose(option=piece.id))
        results.append(_explore(before, branch, story, max(1, branches // len(candidates))))
    best = max(results, key=lambda result: _merit(before, result, candidates[0].controller))
    varies = branches < len(candidates) or any(r.depends_on_choices or r.tokens != best.tokens for r in results)
    return replace(best, depends_on_choices=varies)


def _merit(before: State, result: Forecast, side: Side) -> tuple[int, ...]:
    material = 0
    for piece in map(before.piece, result.fates):
        loss = _LOSS[result.fates[piece.id]] * (1 + stats.value(before, piece, "cost"))
        material += -loss if piece.controller == side else loss
    won = 0 if result.won_by is None else 1 if result.won_by == side else -1
    return won, result.tokens[side] - result.tokens[other(side)], material
