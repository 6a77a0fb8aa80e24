"""The moves on offer. No hand is known, so any card of a player's factions may be in it."""

from collections.abc import Iterator
from random import Random

from companion.engine.commands import Choose, Command, Tell, shared
from companion.engine.prompts import Chance, Question
from companion.games.lcg import agenda, dispatch, setup
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import first_game_deck
from companion.games.lcg.model.data import CORE_FACTIONS, SIDES, Faction, Side, other
from companion.games.lcg.model.options import Entrant, Setup
from companion.games.lcg.model.state import State
from companion.games.lcg.stories import committing
from companion.games.lcg.turn import paying, phases

USUAL_X = 1


def _factions(state: State, side: Side) -> tuple[Faction, ...]:
    return state.players[side].factions or CORE_FACTIONS


def legal(state: State) -> list[Command]:
    if state.ending:
        return []
    prompt = agenda.pending(state)
    if isinstance(prompt, Chance):
        return [Tell(outcome=outcome) for outcome in prompt.outcomes]
    if isinstance(prompt, Question):
        return [shared(Choose, option=option.id) for option in prompt.options if option.id not in prompt.barred]
    return [command for command in _candidates(state) if not dispatch.refusal(state, command)]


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
        for card in first_game_deck(_factions(state, state.active), state.active):
            yield from _payments(state, state.active, card)
    side = other(state.active) if state.phase == "defend" else state.active
    free = [piece.id for piece in committing.free_characters(state, side)]
    yield c.Commit(side=side)
    for story in state.stories:
        for party in (*([piece] for piece in free), *([free] if len(free) > 1 else [])):
            yield c.Commit(side=side, stories=dict.fromkeys(party, story.id))


def _resources(state: State, side: Side) -> Iterator[Command]:
    for domain in range(len(state.players[side].domains)):
        for faction in (*_factions(state, side), "neutral"):
            yield c.AddResource(side=side, domain=domain, faction=faction)


def _payments(state: State, side: Side, card: str) -> list[c.PlayCard]:
    bill = paying.bill_for(state.card(card), USUAL_X)
    domains = paying.payers(bill, state.players[side].domains) if bill.cost else [None]
    return [shared(c.PlayCard, side=side, card=card, domain=domain, x=USUAL_X) for domain in domains]


def sample_setup(random: Random) -> Setup:
    factions = random.sample(CORE_FACTIONS, 4)
    return Setup(mode="full", players=(Entrant(factions=tuple(factions[:2])), Entrant(factions=tuple(factions[2:]))))


def sample_move(state: State, random: Random) -> Command:
    for move in _in_usual_order(state, random):
        if not dispatch.refusal(state, move):
            return move
    # As in a turn that stops at every phase.
    return random.choice(legal(state))


def _in_usual_order(state: State, random: Random) -> Iterator[Command]:
    """The moves to try for the next part of a turn, with every choice in it made at random."""
    if state.agenda or not state.full:
        yield random.choice(legal(state))
    side = state.active
    if bare := state.phase == "setup" and setup.bare_domain(state):
        yield shared(c.AddResource, side=bare[0], domain=bare[1], faction=random.choice(_factions(state, bare[0])))
    if state.phase == "resource" and not state.resourced and (domains := state.players[side].domains):
        domain, faction = random.randrange(len(domains)), random.choice(_factions(state, side))
        yield shared(c.AddResource, side=side, domain=domain, faction=faction)
    if state.phase == "operations":
        for card in random.sample(first_game_deck(_factions(state, side), side), 3):
            bill = paying.bill_for(state.card(card), USUAL_X)
            payers = paying.worth_trying(bill, state.players[side].domains)
            random.shuffle(payers)
            for payer in payers if bill.cost else [None]:
                yield shared(c.PlayCard, side=side, card=card, domain=payer, x=USUAL_X)
    if state.phase == "defend" or (state.phase in ("operations", "attack") and state.turn > 1):
        yield _any_commitment(state, random)
    if waiting := phases.unresolved(state):
        yield shared(c.Resolve, story=random.choice(waiting).id, attacker=side)
    yield shared(c.Begin) if state.phase == "setup" else shared(c.StartTurn)


def _any_commitment(state: State, random: Random) -> c.Commit:
    defending = state.phase == "defend"
    side = other(state.active) if defending else state.active
    places = [None, *(story.id for story in (phases.unresolved(state) if defending else state.stories))]
    chosen = {piece.id: random.choice(places) for piece in committing.free_characters(state, side)}
    return c.Commit(side=side, stories={piece: story for piece, story in chosen.items() if story})
