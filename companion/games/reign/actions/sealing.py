"""Sealing a gate (p. 7), and the cure that it brings (p. 9)."""

from collections.abc import Iterator, Sequence

from companion.engine.frozen import replace
from companion.engine.messages import Check, Refusal, forbidden, impossible, message
from companion.engine.prompts import Option, Question
from companion.games.reign.actions.turn import cost_refusal
from companion.games.reign.model import names, tasks
from companion.games.reign.model.board import GATE_TOWNS, places_in
from companion.games.reign.model.commands import SealGate
from companion.games.reign.model.data import BOARD, BOX, TOWNS, Town
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition
from companion.games.reign.mythos.sanity import regain_sanity


def clues_needed(state: State, seal: SealGate) -> int:
    """The clues needed of the gate's town. The Eye saves one card: Yig's if that is not paid, or else one of these."""
    waives_yig = state.in_force("yig") and seal.extra is None
    return state.active.side.seal_cost - (state.mi_go_eye and not waives_yig)


def seal_checks(state: State, seal: SealGate) -> tuple[Check, ...]:
    hand = state.active.hand
    label = message("reign.check.clues", town=names.town(seal.town))
    own = Check(label, hand.count(seal.town), clues_needed(state, seal))
    if not state.in_force("yig") or (state.mi_go_eye and seal.extra is None):
        return (own,)
    connected = BOARD.towns[seal.town].connected
    label = message("reign.check.yig", first=names.town(connected[0]), second=names.town(connected[1]))
    return own, Check(label, int(seal.extra in connected and seal.extra in hand), 1)


def seal_topics(state: State) -> tuple[str, ...]:
    modifiers = {
        "reign.detective": state.active.investigator == "detective",
        "reign.yig": state.in_force("yig"),
        "reign.mi_go_eye": state.mi_go_eye,
    }
    return ("reign.seal_gate", *(topic for topic, applies in modifiers.items() if applies))


def seal_refusal(state: State, seal: SealGate) -> Refusal | None:
    town, gate = names.town(seal.town), BOARD.towns[seal.town].gate
    if seal.town in state.sealed:
        return impossible("reign.no.sealed", "reign.seal_gate", town=town)
    if not state.full:
        return None
    if seal.extra and not state.in_force("yig"):
        return impossible("reign.no.extra_clue", "reign.yig")
    if state.active.place != gate:
        return forbidden("reign.no.not_at_gate", "reign.seal_gate", town=town, place=names.place(gate))
    checks = seal_checks(state, seal)
    if any(check.have < check.need for check in checks):
        reason = message("reign.no.clues", *seal_topics(state), player=state.active.called, town=town)
        return Refusal(reason, True, checks)
    return cost_refusal(state, 1, "reign.seal_gate")


def payments(state: State, town: Town) -> list[SealGate]:
    """The ways to try, the likeliest to succeed first. There is always at least one."""
    if not state.in_force("yig"):
        return [SealGate(town=town)]
    ways = [SealGate(town=town, extra=extra) for extra in BOARD.towns[town].connected if extra in state.active.hand]
    return [*ways, SealGate(town=town)] if state.mi_go_eye or not ways else ways


def seals(state: State) -> Iterator[SealGate]:
    town = GATE_TOWNS.get(state.active.place)
    # The Eye can save one clue at most, and the refusal for too few is costly to word.
    if town and state.active.hand.count(town) >= state.active.side.seal_cost - 1:
        yield from (seal for seal in payments(state, town) if not seal_refusal(state, seal))


def seal_gate(transition: Transition, seal: SealGate) -> None:
    state = transition.state
    seat, town = state.turn.seat, names.town(seal.town)
    transition.state = replace(state, sealed=(*state.sealed, seal.town), mi_go_eye=False)
    transition.say("reign.say.seal", *seal_topics(state), player=state.active.called, town=town)
    if state.full:
        transition.add_actions(-1)
        _pay(transition, [seal.town] * clues_needed(state, seal) + ([seal.extra] if seal.extra else []))
    if len(transition.state.sealed) == len(TOWNS):
        transition.end("sealed")
        return
    _thin_cultists(transition, seal.town)
    if not state.active.sane:
        regain_sanity(transition, seat, BOX.sanity)
        transition.then(tasks.Cure(seat))


def _pay(transition: Transition, cards: Sequence[Town]) -> None:
    paid = []
    for card in cards:
        if card in transition.state.active.hand:
            transition.discard(transition.state.turn.seat, card)
            paid.append(card)
    for card in dict.fromkeys(paid):
        transition.say("reign.say.seal_paid", "reign.seal_gate", count=paid.count(card), town=names.town(card))


def _thin_cultists(transition: Transition, town: Town) -> None:
    if not transition.state.full:
        transition.say("reign.say.thin_town", "reign.seal_gate", town=names.town(town))
    elif places := [place for place in places_in(town) if transition.state.cultists_at(place)]:
        for place in places:
            transition.add_cultists(place, -1)
        transition.say("reign.say.thin_places", "reign.seal_gate", places=tuple(map(names.place, places)))


def ask_cure(state: State, task: tasks.Cure) -> Question | str:
    if not state.full:
        return "table"
    text = message("reign.ask.cure", "reign.regain_sanity", player=state.players[task.seat].called)
    return Question(text, tuple(Option(place, names.place(place)) for place in BOARD.cures))


def cure(transition: Transition, task: tasks.Cure, place: str) -> None:
    player = transition.state.players[task.seat].called
    if transition.state.full:
        transition.say("reign.say.moved", "reign.regain_sanity", player=player, to=names.place(place))
        transition.then(tasks.Enter(task.seat, place))
    else:
        transition.say("reign.say.cure_light", "reign.regain_sanity", player=player)
