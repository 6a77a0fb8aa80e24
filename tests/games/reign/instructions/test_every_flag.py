"""Whichever placement finds no room, a table that does what is marked as new ends with full mode's board."""

from random import Random

import pytest

from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.frozen import replace
from companion.engine.game import play, settle
from companion.engine.prompts import Chance
from companion.games.reign.game import GAME
from companion.games.reign.instructions.narration import Role
from companion.games.reign.instructions.report import cleared, instructions
from companion.games.reign.model import commands as c
from companion.games.reign.model import tasks
from companion.games.reign.model.board import PLACES
from companion.games.reign.model.data import INVESTIGATORS, TOWNS
from companion.games.reign.model.options import Entrant, Options, Setup
from tests.games.reign.instructions.cardboard import Cardboard, board_of

GAMES, BATCH = 500, 50


class Game:
    def __init__(self, seed):
        self.seed, self.random = seed, Random(seed)
        self.flags = self.compared = 0

    def do(self, state, command):
        return play(GAME, state, command, self.seed)[0].state

    def answer(self, state):
        return self.do(state, Choose(option=self.random.choice(GAME.pending(state).options).id))

    def sweep(self):
        random = self.random
        chosen = random.sample(INVESTIGATORS, random.randint(2, 4))
        options = Options((), random.random() < 0.2, two_rituals_for_paranoia=random.random() < 0.7)
        setup = Setup(players=tuple(Entrant(investigator=name, name=name) for name in chosen), options=options)
        state = self.answer(settle(GAME, GAME.start(setup), self.seed)[0].state)
        while not state.ending:
            opening, command = cleared(self.players_act(state)), self.next_phase(state)
            run = [self.do(opening, command)]
            while GAME.pending(run[-1]):
                run.append(self.answer(run[-1]))
            flagged = list(self.try_every_flag(opening, command, run))
            state = random.choice(flagged) if flagged and random.random() < 0.4 else run[-1]

    def players_act(self, state):
        random = self.random
        if state.shoggoths and random.random() < 0.2:
            state = self.do(state, c.DefeatShoggoth(at=random.choice(state.shoggoths)))
        if len(state.sealed) < 3 and random.random() < 0.08:
            state = self.do(state, c.SetSeal(town=random.choice(TOWNS), seal=random.choice(["sealed", "elder_sign"])))
        return state

    def next_phase(self, state):
        if self.random.random() < 0.15:
            return c.ReportRoll(seat=self.random.choice(state.seats))
        evil = not GAME.refusal(state, c.ReportEvilStirs()) and self.random.random() < 0.3
        return c.ReportEvilStirs() if evil or GAME.refusal(state, c.Summon()) else c.Summon()

    def try_every_flag(self, opening, command, run):
        """Each is tried on a board of its own, whose other full locations bring further flags. Yields where it led."""
        random, screens = self.random, [instructions(state) for state in run]
        going_on = [index for index, state in enumerate(run) if not state.ending]
        for first in going_on:
            for line in (line for line, new in screens[first] if new and line.role == Role.CULTISTS):
                for standing in range(4 - line.args["count"], 4):
                    cultists = {place: random.choice([1, 2, 2, 3]) for place in random.sample(PLACES, 5)}
                    pawns = random.choices(PLACES, k=len(opening.players))
                    table = Cardboard(opening, cultists, pawns)
                    table.cultists[table.where(line)] = standing
                    full = self.in_full_mode(opening, table.cultists, pawns)
                    # The table notices at once, or only some answers later.
                    noticed = random.choice(going_on[first:])
                    for screen in screens[: noticed + 1]:
                        table.follow(screen)
                    light = self.finish(table, run[noticed])
                    self.compare(table, light, full, command)
                    yield light

    def finish(self, table, state):
        while not state.ending:
            if flag := table.flag(state):
                self.flags += 1
                state = self.do(state, flag)
            elif GAME.pending(state):
                state = self.answer(state)
            else:
                break
            table.read(state)
        return state

    def in_full_mode(self, opening, cultists, pawns):
        players = tuple(replace(player, place=place) for player, place in zip(opening.players, pawns, strict=True))
        options = replace(opening.options, by_table=("die",))
        return replace(opening, mode="full", players=players, cultists=dict(cultists), options=options)

    def compare(self, table, light, full, command):
        if light.ending and table.no_room:
            # The game ended before the table could flag all that it had seen.
            return
        full = self.play_in_full_mode(full, command, light)
        if full.ending == "no_cultists":
            # Light mode does not count the supply: the table reports this defeat itself.
            return
        assert light.ending == full.ending
        if not light.ending:
            assert table.board == board_of(full)
            assert board_of(light)[1:] == board_of(full)[1:]
            assert (light.summoning, table.no_room) == (full.summoning, {})
        self.compared += 1

    def play_in_full_mode(self, state, command, light):
        """With the table's own choices. Light mode leaves the rolls for Shoggoths to the table, so these are blank."""
        choices = (entry.command for entry in light.recap.inputs if isinstance(entry.command, Choose))
        if isinstance(command, c.ReportEvilStirs):
            state = self.do(replace(state, agenda=(tasks.EvilStirs(),)), c.Rename(seat=0, name=state.players[0].name))
        else:
            state = self.do(state, command)
        while prompt := GAME.pending(state):
            if isinstance(prompt, Chance):
                state = self.do(
                    state, Tell(outcome="blank") if state.agenda[0].purpose == "shoggoth" else LetAppDecide()
                )
            else:
                state = self.do(state, next(choices))
        return state


@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
def test_a_table_that_does_what_is_marked_as_new_ends_with_full_modes_board(first, record_property):
    games = [Game(seed) for seed in range(first, first + BATCH)]
    for game in games:
        game.sweep()
    record_property("flags", sum(game.flags for game in games))
    assert sum(game.compared for game in games) > 10 * BATCH
