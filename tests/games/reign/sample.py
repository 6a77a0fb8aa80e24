"""Games of Reign for the tests of everything around the rules."""

from random import Random

from companion.games.reign.model.commands import SetSanity
from companion.games.reign.model.options import Entrant, Setup

SETUP = Setup(players=(Entrant(investigator="detective", name="Ștefan"), Entrant(investigator="doctor")))


def played(library, steps, setup=SETUP, seed=1):
    """A game with that many steps, each of which changes the state."""
    table = library.start("reign", setup, seed)
    for _ in range(steps):
        step(table)
    return table


def step(table):
    sanity = table.match.state.players[0].sanity % 4 + 1
    assert table.submit(SetSanity(seat=0, sanity=sanity), table.match.revision) is None


def really_played(library, steps, mode, seed=1):
    table, random = library.start("reign", SETUP.replace(mode=mode), seed), Random(seed)
    while table.match.history.cursor < steps and (moves := table.match.game.legal(table.match.state)):
        assert table.submit(random.choice(moves), table.match.revision) is None
    return table
