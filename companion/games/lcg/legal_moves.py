"""The moves on offer. No hand is known, so any card of a player's factions may be in it."""

from collections.abc import Iterator

from companion.engine.commands import Choose, Command, Tell, shared
from companion.engine.prompts import Chance, Question
from companion.games.lcg.dispatch import AGENDA, DISPATCHER
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import first_game_deck
from companion.games.lcg.model.data import CORE_FACTIONS, SIDES, Faction, Side, other
from companion.games.lcg.model.state import State
from companion.games.lcg.stories import committing
from companion.games.lcg.turn import paying, phases

USUAL_X = 1


def factions_of(state: State, side: Side) -> tuple[Faction, ...]:
    return state.players[side].factions or CORE_FACTIONS


def legal(state: State) -> list[Command]:
    if state.ending:
        return []
    prompt = AGENDA.pending(state)
    if isinstance(prompt, Chance):
        return [Tell(outcome=outcome) for outcome in prompt.outcomes]
    if isinstance(prompt, Question):
        return [shared(Choose, option=option.id) for option in prompt.options if option.id not in prompt.barred]
    return [command for command in _candidates(state) if not DISPATCHER.refusal(state, command)]


def _candidates(state: State) -> Iterator[Command]:
    if state.phase == "setup":
        yield c.Begin()
        for side in SIDES:
            yield c.Mulligan(side=side)
            yield from _resources(state, side)
        return
    if not state.full:
        for side in SIDES:
            yield c.AddConspiracy(side=side)
            yield from (c.AddToken(story=story.id, side=side) for story in state.stories)
            yield from (c.Resolve(story=story.id, attacker=side) for story in state.stories)
        return
    yield from (c.StartTurn(), c.NextPhase())
    yield from (c.Resolve(story=story.id, attacker=state.active) for story in phases.unresolved(state))
    if state.phase == "resource":
        yield from _resources(state, state.active)
    if state.phase in ("resource", "operations"):
        for card in first_game_deck(factions_of(state, state.active), state.active):
            yield from _payments(state, state.active, card)
    side = other(state.active) if state.phase == "defend" else state.active
    free = [piece.id for piece in committing.free_characters(state, side)]
    yield c.Commit(side=side)
    for story in state.stories:
        for party in (*([piece] for piece in free), *([free] if len(free) > 1 else [])):
            yield c.Commit(side=side, stories=dict.fromkeys(party, story.id))


def _resources(state: State, side: Side) -> Iterator[Command]:
    for domain in range(len(state.players[side].domains)):
        for faction in (*factions_of(state, side), "neutral"):
            yield c.AddResource(side=side, domain=domain, faction=faction)


def _payments(state: State, side: Side, card: str) -> list[c.PlayCard]:
    bill = paying.bill_for(state.card(card), USUAL_X)
    domains = paying.payers(bill, state.players[side].domains) if bill.cost else [None]
    return [shared(c.PlayCard, side=side, card=card, domain=domain, x=USUAL_X) for domain in domains]
