"""What the table chooses before a game, and the options that it can change during one."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from companion.engine.frozen import Model
from companion.games.descent.model.cards import Catalogue
from companion.games.descent.model.data import USUAL_CONQUEST, Mode, Positive, Small, Source, Strength

FEWEST_HEROES, MOST_HEROES, MOST_MODIFIER = 2, 4, 9
Modifier = Annotated[int, Field(ge=-MOST_MODIFIER, le=MOST_MODIFIER)]


class Options(Model):
    by_table: tuple[Source, ...] = ("skills", "treasures")
    """The decks and dice that stay physical. The app runs the others."""
    printed_rules: bool = False
    """Play by the booklet, without the official FAQ's changes."""
    threat_on_hits_only: bool = False
    threat_modifier: Modifier = 0
    round_limit: Small = 0
    """The heroes lose when this round ends. 0 is no limit."""
    automated: Strength | None = None
    """How well the app plays the overlord, if no person does."""
    thin_ranks: bool = False
    """A handicap: spawn cards bring a monster fewer for each hero short of four."""
    wound_counters: bool = False
    """Light mode counts the wounds of heroes and monsters too."""


class Setup(Model):
    heroes: tuple[str, ...] = Field(min_length=FEWEST_HEROES, max_length=MOST_HEROES)
    lone_player: bool = False
    """One player runs both heroes."""
    conquest: Positive = USUAL_CONQUEST
    mode: Mode = "light"
    options: Options = Options()
    cards: Catalogue = Catalogue()

    @model_validator(mode="after")
    def _heroes_are_in_the_box(self) -> Self:
        if len(set(self.heroes) & set(self.cards.heroes)) < len(self.heroes):
            raise ValueError("each hero needs a sheet of their own")
        return self

    @property
    def players(self) -> int:
        """The overlord counts (p. 20)."""
        return 2 if self.lone_player and len(self.heroes) == FEWEST_HEROES else len(self.heroes) + 1
