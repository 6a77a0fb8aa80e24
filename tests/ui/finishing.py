"""Games played to their end, at random or by hand."""

from random import Random

from companion.games import load_game
from companion.games.lcg import commands as lcg
from companion.games.lcg.options import Entrant, Setup


def send(table, *commands):
    for command in commands:
        assert table.submit(command, table.match.revision) is None
    return table


def played_out(library, game_id, seed):
    """The table, and every state that it went through."""
    game, random = load_game(game_id), Random(seed)
    table = library.start(game_id, game.sample_setup(random), seed)
    match, states = table.match, [table.match.state]
    while not game.outcome(match.state):
        assert match.submit(game.sample_move(match.state, random), match.revision) is None
        states.append(match.state)
    table.save()
    return table, states


def card_game(library, first="Ana", second="Radu"):
    table = library.start("lcg", Setup(players=(Entrant(name=first), Entrant(name=second))), 1)
    return send(table, lcg.Begin()) if table.match.state.phase == "setup" else table


def add_tokens(table, side, story, count):
    for _ in range(count):
        send(table, lcg.AddToken(story=table.match.state.stories[story].id, side=side))


def decline_effect(table):
    if moves := table.match.game.legal(table.match.state):
        send(table, next(move for move in reversed(moves) if move.kind == "choose"))


def won_on_tokens(library, first="Ana", second="Radu"):
    """The first player takes three stories, and the second has two tokens on the first and three on another."""
    table = card_game(library, first, second)
    add_tokens(table, 1, 0, 2)
    add_tokens(table, 1, 1, 3)
    for _ in range(3):
        add_tokens(table, 0, 0, 5)
        if not table.match.state.ending:
            decline_effect(table)
    return table
