"""Which struggles a story has, and who is ahead in one."""

from collections import Counter
from functools import lru_cache

from companion.engine.frozen import frozen
from companion.games.lcg.model import stats
from companion.games.lcg.model.cards import PRINTED
from companion.games.lcg.model.data import STRUGGLES, Side, Struggle, other
from companion.games.lcg.model.state import Piece, Stat, State, Story

Slot = tuple[str, Struggle]
"""A struggle with a label that stays the same when boosters come or go in mid-resolution."""
_PRINTED_BOOSTERS = frozenset(card.id for card in PRINTED.values() if card.boosters)


def printed_order(state: State, story: Story) -> tuple[Struggle, ...]:
    if story.struggles is not None:
        return story.struggles
    printed = state.card(story.card).struggles if story.card else None
    return STRUGGLES if printed is None else printed


def boosting(state: State, story: Story) -> list[Piece]:
    """The cards with boosters that are committed to the story, attached to it, or carried there."""
    if not state.own_cards and _PRINTED_BOOSTERS.isdisjoint([piece.card for piece in state.pieces]):
        return []
    there = {story.id, *[piece.id for piece in state.pieces if piece.story == story.id]}
    present = [piece for piece in state.pieces if piece.id in there or piece.host in there]
    return [piece for piece in present if not piece.insane and state.card(piece.card).boosters]


@lru_cache
def _labelled(printed: tuple[Struggle, ...]) -> tuple[Slot, ...]:
    return tuple((str(index), struggle) for index, struggle in enumerate(printed))


def order(state: State, story: Story) -> list[Slot]:
    slots, boosted_by = list(_labelled(printed_order(state, story))), boosting(state, story)
    if not boosted_by and not story.adjustments:
        return slots
    extra = Counter[str](booster for piece in boosted_by for booster in state.card(piece.card).boosters)
    for adjustment in story.adjustments:
        extra[adjustment.what] += adjustment.amount
    for rank, struggle in enumerate(STRUGGLES):
        places = [index for index, (_, kind) in enumerate(slots) if kind == struggle]
        if extra[struggle] < 0:
            slots = [slot for index, slot in enumerate(slots) if index not in places[extra[struggle] :]]
        elif extra[struggle]:
            # Straight after the first of its kind, or else where that kind usually comes (FAQ 2.27).
            later = (index for index, (_, kind) in enumerate(slots) if STRUGGLES.index(kind) > rank)
            at = places[0] + 1 if places else next(later, len(slots))
            slots[at:at] = [(f"{struggle}+{number}", struggle) for number in range(extra[struggle])]
    return slots


@frozen
class Count:
    attack: int
    defence: int
    ahead: Side | None
    by_speed: bool = False


def count(state: State, story: str, stat: Stat) -> Count:
    attacker, defender = state.active, other(state.active)
    totals = [0, 0]
    for piece in state.pieces:
        if piece.story == story:
            totals[piece.controller] += stats.value(state, piece, stat)
    attack, defence = totals[attacker], totals[defender]
    if attack != defence:
        return Count(attack, defence, attacker if attack > defence else defender)
    if not attack:
        return Count(attack, defence, None)
    sides = state.committed(story, attacker), state.committed(story, defender)
    fast_attack, fast_defence = (sum(stats.has(state, piece, "fast") for piece in side) for side in sides)
    if fast_attack == fast_defence:
        return Count(attack, defence, None)
    return Count(attack, defence, attacker if fast_attack > fast_defence else defender, by_speed=True)
