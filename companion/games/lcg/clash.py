"""One story on its own, under the same rules as in a game."""

from typing import Annotated

from pydantic import Field

from companion.engine.records import Model
from companion.games.lcg.cards import Card
from companion.games.lcg.data import SIDES, TOKENS_TO_WIN, Struggles
from companion.games.lcg.options import Options
from companion.games.lcg.play import Play
from companion.games.lcg.state import Piece, Player, State, Story

Tokens = Annotated[int, Field(ge=0, lt=TOKENS_TO_WIN)]


class Clash(Model):
    """Side 0 attacks."""

    parties: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    tokens: tuple[Tokens, Tokens] = (0, 0)
    struggles: Struggles | None = None
    cards: tuple[Card, ...] = ()


def lay_out(clash: Clash) -> Play:
    nobody = Player("", (), 0)
    play = Play(State("full", Options(), (nobody, nobody), clash.cards, turn=2, phase="showdown", one_story=True))
    story = Story(play.new_id("s"), tokens=clash.tokens, struggles=clash.struggles)
    pieces = [
        Piece(play.new_id("c"), card, side, exhausted=True, story=story.id)
        for side, party in zip(SIDES, clash.parties, strict=True)
        for card in party
    ]
    play.set(stories=(story,), pieces=tuple(pieces))
    return play
