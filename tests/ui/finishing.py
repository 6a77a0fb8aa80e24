"""Games played to their end, at random or by hand."""

from random import Random

from companion.games import load_game
from companion.games.lcg.model import commands as lcg
from companion.games.lcg.model.options import Entrant, Setup
from tests.sampling import sample_move, sample_setup


def send(open_match, *commands):
    for command in commands:
        assert open_match.submit(command, open_match.match.revision) is None
    return open_match


def played_out(library, game_id, seed):
    """The table, and every state that it went through."""
    game, random = load_game(game_id), Random(seed)
    open_match = library.start(game_id, sample_setup(game, random), seed)
    match, states = open_match.match, [open_match.match.state]
    while not game.outcome(match.state):
        assert match.submit(sample_move(game, match.state, random), match.revision) is None
        states.append(match.state)
    open_match.save()
    return open_match, states


def card_game(library, first="Ana", second="Radu"):
    open_match = library.start("lcg", Setup(players=(Entrant(name=first), Entrant(name=second))), 1)
    return send(open_match, lcg.Begin()) if open_match.match.state.phase == "setup" else open_match


def add_tokens(open_match, side, story, count):
    for _ in range(count):
        send(open_match, lcg.AddToken(story=open_match.match.state.stories[story].id, side=side))


def decline_effect(open_match):
    if moves := open_match.match.game.legal(open_match.match.state):
        send(open_match, next(move for move in reversed(moves) if move.kind == "choose"))


def won_on_tokens(library, first="Ana", second="Radu"):
    """The first player takes three stories, and the second has two tokens on the first and three on another."""
    open_match = card_game(library, first, second)
    add_tokens(open_match, 1, 0, 2)
    add_tokens(open_match, 1, 1, 3)
    for _ in range(3):
        add_tokens(open_match, 0, 0, 5)
        if not open_match.match.state.ending:
            decline_effect(open_match)
    return open_match
