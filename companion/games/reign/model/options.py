"""What the table chooses before a game, and the options that it can change during one."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from companion.engine.frozen import Model, Name, frozen
from companion.games.reign.model.data import BOX, Difficulty, Investigator, Mode, Place, Source

MOST_LEVEL = 6
Level = Annotated[int, Field(ge=1, le=MOST_LEVEL)]


@frozen
class Options:
    by_table: tuple[Source, ...] = ("player_deck", "relic_pile")
    """The decks and dice that stay physical. The app runs the others."""
    reveal_singly: bool = False
    two_rituals_for_paranoia: bool = True
    roll_for_each_shoggoth: bool = False
    shoggoth_icons: tuple[Place, ...] = BOX.shoggoth_icons.value
    levels: Annotated[tuple[Level, ...], Field(min_length=7, max_length=7)] = BOX.levels.value
    """The summoning level by the number of Old Ones awake."""


class Entrant(Model):
    investigator: Investigator
    name: Name = ""


class Setup(Model):
    players: tuple[Entrant, ...] = Field(min_length=2, max_length=4)
    """The players in turn order, from the first player."""
    difficulty: Difficulty = "introductory"
    mode: Mode = "light"
    options: Options = Options()

    @model_validator(mode="after")
    def _one_of_each_investigator(self) -> Self:
        if len({player.investigator for player in self.players}) < len(self.players):
            raise ValueError("two players have the same investigator")
        return self
