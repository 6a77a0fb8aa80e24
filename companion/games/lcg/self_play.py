"""Random games with the usual order of a turn, and every choice in it made at random."""

from collections.abc import Iterator
from random import Random

from companion.engine.commands import Command, shared
from companion.engine.selfplay import SelfPlay
from companion.games.lcg import setup
from companion.games.lcg.dispatch import DISPATCHER
from companion.games.lcg.legal_moves import USUAL_X, factions_of, legal
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import first_game_deck
from companion.games.lcg.model.data import CORE_FACTIONS, other
from companion.games.lcg.model.options import Entrant, Setup
from companion.games.lcg.model.state import State
from companion.games.lcg.stories import committing
from companion.games.lcg.turn import paying, phases


def _setup(random: Random) -> Setup:
    factions = random.sample(CORE_FACTIONS, 4)
    return Setup(mode="full", players=(Entrant(factions=tuple(factions[:2])), Entrant(factions=tuple(factions[2:]))))


def _move(state: State, random: Random) -> Command:
    for move in _in_usual_order(state, random):
        if not DISPATCHER.refusal(state, move):
            return move
    # As in a turn that stops at every phase.
    return random.choice(legal(state))


def _in_usual_order(state: State, random: Random) -> Iterator[Command]:
    """The moves to try for the next part of a turn, with every choice in it made at random."""
    if state.agenda or not state.full:
        yield random.choice(legal(state))
    side = state.active
    if bare := state.phase == "setup" and setup.bare_domain(state):
        yield shared(c.AddResource, side=bare[0], domain=bare[1], faction=random.choice(factions_of(state, bare[0])))
    if state.phase == "resource" and not state.resourced and (domains := state.players[side].domains):
        domain, faction = random.randrange(len(domains)), random.choice(factions_of(state, side))
        yield shared(c.AddResource, side=side, domain=domain, faction=faction)
    if state.phase == "operations":
        for card in random.sample(first_game_deck(factions_of(state, side), side), 3):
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


SELF_PLAY = SelfPlay(_setup, _move)
