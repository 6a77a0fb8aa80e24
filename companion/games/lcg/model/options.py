"""What the players choose before a game."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from companion.engine.frozen import Model, Name
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import CORE_FACTIONS, CORE_SET, OPENING_HAND, SMALLEST_DECK, Faction, Mode, Side

LARGEST_DECK = 999


class Options(Model):
    own_story_deck: bool = False
    """The table deals the stories, and names them only if it wants to."""
    unhurried: bool = False
    """Stop in every phase and before every struggle, for cards that act there."""
    packs: tuple[str, ...] = (CORE_SET,)


class Entrant(Model):
    name: Name = ""
    factions: tuple[Faction, ...] = ()
    """The two of a first-game deck, or none for the player's own deck."""
    deck_size: Annotated[int, Field(gt=OPENING_HAND, le=LARGEST_DECK)] = SMALLEST_DECK
    deck_name: str = Field("", exclude=True)
    """The name of the saved deck that gave the size. Only the form shows it, since it may give the deck away."""

    @model_validator(mode="after")
    def _a_pair_or_none(self) -> Self:
        if self.factions and not len(self.factions) == len(set(self.factions) & set(CORE_FACTIONS)) == 2:
            raise ValueError("a first-game deck has two of the core set's factions")
        return self


class Setup(Model):
    mode: Mode = "light"
    players: tuple[Entrant, Entrant] = (
        Entrant(factions=("agency", "miskatonic")),
        Entrant(factions=("cthulhu", "hastur")),
    )
    first: Side | None = None
    """The first player. None leaves that to chance."""
    options: Options = Options()
    cards: tuple[Card, ...] = ()
    """The cards that the players have corrected or typed in."""
