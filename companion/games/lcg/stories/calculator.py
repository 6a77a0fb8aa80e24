"""One story on its own, under the same rules as in a game."""

from typing import Annotated

from pydantic import Field

from companion.engine.frozen import Model
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import SIDES, TOKENS_TO_WIN, Struggles
from companion.games.lcg.model.options import Options
from companion.games.lcg.model.state import Piece, Player, State, Story
from companion.games.lcg.model.transition import Transition

Tokens = Annotated[int, Field(ge=0, lt=TOKENS_TO_WIN)]


class StorySetup(Model):
    """Side 0 attacks."""

    parties: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    tokens: tuple[Tokens, Tokens] = (0, 0)
    struggles: Struggles | None = None
    cards: tuple[Card, ...] = ()


def lay_out(setup: StorySetup) -> Transition:
    nobody = Player("", (), 0)
    transition = Transition(
        State("full", Options(), (nobody, nobody), setup.cards, turn=2, phase="showdown", one_story=True)
    )
    story = Story(transition.new_id("s"), tokens=setup.tokens, struggles=setup.struggles)
    pieces = [
        Piece(transition.new_id("c"), card, side, exhausted=True, story=story.id)
        for side, party in zip(SIDES, setup.parties, strict=True)
        for card in party
    ]
    transition.set(stories=(story,), pieces=tuple(pieces))
    return transition
