"""Random play in full mode that never ends: whatever would end a game is corrected, with real commands."""

from companion.games import load_game
from companion.games.descent.model import commands as descent
from companion.games.lcg.model import commands as lcg
from companion.games.reign.model import commands as reign
from companion.games.reign.model.data import BOX, TOWNS
from tests.sampling import sample_move, sample_setup

MOST_IN_PLAY = 20


def start(library, game_id, random):
    return library.start(game_id, sample_setup(load_game(game_id), random), random.getrandbits(32))


def next_command(match, random):
    repairs = (fix for fix in REPAIRS[match.game.id](match.state) if not match.game.refusal(match.state, fix))
    return next(repairs, None) or sample_move(match.game, match.state, random)


def play(open_match, random, steps=1):
    """On a table, or on a bare match when nothing need be saved."""
    match = getattr(open_match, "match", open_match)
    for _ in range(steps):
        assert open_match.submit(next_command(match, random), match.revision) is None


def _reign(state):
    if not state.ending:
        return
    if len(state.old_ones) > 3:
        yield reign.SetOldOnes(awake=())
    if state.cultist_supply < 12:
        yield reign.SetCultists(place=max(state.cultists, key=state.cultists.get), count=0)
    yield from (reign.PutShoggoth(origin=place, to=None) for place in state.shoggoths)
    yield from (reign.SetSanity(seat=seat, sanity=BOX.sanity) for seat, p in enumerate(state.players) if not p.sane)
    yield from (reign.SetSeal(town=town, seal="open") for town in state.sealed)
    yield from (reign.PutCard(card=town, origin="discard", to="deck") for town in TOWNS)
    if not state.deck.evil_left:
        yield reign.SetEvilStirsLeft(count=2)
    yield reign.PlayOn()


def _descent(state):
    if state.ending:
        yield descent.PlayOn()
    if state.options.round_limit:
        yield descent.SetOptions(options=state.options.replace(round_limit=0))


def _lcg(state):
    if not state.agenda:
        # Nothing in random play removes a support, and no real table holds hundreds.
        yield from (lcg.Affect(piece=piece.id, effect="withdraw") for piece in state.pieces[:-MOST_IN_PLAY])
    if not state.ending:
        return
    for side, player in enumerate(state.players):
        if player.discard:
            yield lcg.SetDiscard(side=side, cards=())
        if player.deck < 10:
            yield lcg.SetDeck(side=side, count=42)
        for index, domain in enumerate(player.domains):
            if len(domain.resources) > 3:
                yield lcg.SetDomain(side=side, domain=index, resources=domain.resources[:1], drained=False)
    yield from (lcg.SetWon(side=side, count=0) for side, player in enumerate(state.players) if len(player.won) > 2)
    yield lcg.PlayOn()


REPAIRS = {"reign": _reign, "descent": _descent, "lcg": _lcg}
