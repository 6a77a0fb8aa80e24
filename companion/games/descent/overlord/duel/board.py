"""One simulated quest: the real game's state, and the places that only a table would know."""

from itertools import accumulate
from random import Random
from typing import Literal

from companion.engine.commands import Choose, Command
from companion.engine.game import Game, play, settle
from companion.engine.messages import Message
from companion.engine.prompts import Question
from companion.games.descent.combat import area_effects
from companion.games.descent.model import commands as c
from companion.games.descent.model import tasks
from companion.games.descent.model.cards import MONSTERS, NamedMonster
from companion.games.descent.model.ids import FigureId, monster_id
from companion.games.descent.model.options import Setup
from companion.games.descent.model.state import State
from companion.games.descent.overlord import table_reports
from companion.games.descent.overlord.duel.dungeons import Area

NO_SPACE = 0.1
"""How often a spawn or a floor trap finds no legal space."""
NAMED_WOUNDS = 6
"""What a quest's last monster has beyond a master of its kind."""


def _newcomer(listed: str) -> c.Newcomer:
    card = listed.rstrip("+!")
    if not listed.endswith("!"):
        return c.Newcomer(card=card, rank="master" if listed.endswith("+") else "normal")
    master = MONSTERS[card].master
    two, three, four, five = (wounds + NAMED_WOUNDS for wounds in master.wounds)
    stats = master.replace(wounds=(two, three, four, five))
    return c.Newcomer(card=card, named=NamedMonster(name="", stats=stats, goal=True))


class Board:
    """A figure's place is one number: how far into the dungeon it stands."""

    def __init__(self, game: Game[State], setup: Setup, areas: tuple[Area, ...], seed: int) -> None:
        self.game, self.areas, self.seed, self.random = game, areas, seed, Random(seed)
        self.state = settle(game, game.start(setup), seed)[0].state
        self.doors = list(accumulate(area.length for area in areas))
        self.places = {hero.id: 0 for hero in self.state.heroes}
        self.glyph = 0
        self.errands: list[tuple[int, Literal["glyph", "chest"]]] = []
        """The glyphs and chests still to be reached, with their places."""
        self.narration: list[Message] = []

    @property
    def area(self) -> Area:
        return self.areas[self.state.progress.areas - 1]

    @property
    def far_end(self) -> int:
        return self.doors[self.state.progress.areas - 1]

    def distance(self, one: FigureId, other: FigureId) -> int:
        return max(1, abs(self.places[one] - self.places[other]))

    def step(self, who: FigureId, towards: int, spaces: int) -> None:
        """A negative number of spaces is a retreat."""
        place = self.places[who] + (spaces if towards >= self.places[who] else -spaces)
        self.places[who] = max(0, min(self.far_end, place))

    def in_dungeon(self) -> list[FigureId]:
        return [hero.id for hero in self.state.heroes if not hero.in_town]

    def attempt(self, command: Command) -> bool:
        """Carries out a legal command, and answers whatever the table is asked as a result."""
        if self.game.refusal(self.state, command):
            return False
        result, _ = play(self.game, self.state, command, self.seed)
        self.state = result.state
        self.narration += result.narration
        self._place_newcomers()
        if isinstance(question := self.game.pending(self.state), Question):
            self.do(Choose(option=self._answer(question)))
        return True

    def do(self, command: Command) -> None:
        if not self.attempt(command):
            raise RuntimeError(f"{command!r}: {self.game.refusal(self.state, command)}")

    def reveal_area(self) -> None:
        index = self.state.progress.areas
        area, start = self.areas[index], self.doors[index - 1] if index else 0
        self.errands += [(start + area.length // 3, "glyph")] * area.glyph
        self.errands += [(start + 2 * area.length // 3, "chest")] * bool(area.chest)
        first = self.state.progress.monsters_seen + 1
        # Hordes of the Things can add some, and they stand among the rest.
        for serial in range(first, first + len(area.monsters) + 4):
            self.places[monster_id(serial)] = start + self.random.randint(3, area.length - 1)
        self.do(c.RevealArea(monsters=tuple(map(_newcomer, area.monsters))))
        for serial in range(self.state.progress.monsters_seen + 1, first + len(area.monsters) + 4):
            del self.places[monster_id(serial)]

    def _place_newcomers(self) -> None:
        state = self.state
        for monster in (monster for monster in state.monsters if monster.id not in self.places):
            if monster.is_chest and state.turn:
                self.places[monster.id] = self.places[state.turn.hero] + 1
                continue
            party = [self.places[hero] for hero in self.in_dungeon()] or [self.glyph]
            away = self.area.cover + self.random.randint(-1, 2)
            if state.overlord.gust:
                away = min(away, state.cards.overlord["gust_of_wind"].amount + 1)
            ahead = max(party) + away <= self.far_end and (min(party) < away or self.random.random() < 0.5)
            self.places[monster.id] = max(party) + away if ahead else min(party) - away

    def _answer(self, question: Question) -> str:
        task, options = self.state.agenda[0], [option.id for option in question.options]
        if isinstance(task, tasks.ConfirmCard):
            return table_reports.CANNOT if self.random.random() < NO_SPACE else table_reports.DONE
        if isinstance(task, tasks.ChooseNearby):
            reach = task.amount if task.purpose in ("lullaby", "retribution") else 1
            return next(
                (who for who in options[:-1] if self.distance(FigureId(who), task.who) <= reach), area_effects.DONE
            )
        # Shields come first among the defences, and the oldest item first among those to drop.
        return options[0]
