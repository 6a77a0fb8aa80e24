"""Whole rounds of full mode against the automated overlord, counted in taps on the screens."""

from random import Random

import pytest

from companion.games.descent.model import commands as c
from companion.games.descent.model import stats
from companion.games.descent.model.cards import HEROES
from companion.games.descent.model.data import STRENGTHS
from companion.games.descent.model.options import Options, Setup
from tests.games.descent.scene import newcomer
from tests.ui.screen import Screen

BUDGET, ROUNDS = 35, 3
KIT = {"melee": ("sword", "iron_shield"), "ranged": ("crossbow",), "magic": ("immolation",)}
FIVE = ("ogre", "master beastman", "beastman", "skeleton", "skeleton")


class Players:
    """Every hero advances, reports the move and attacks. Every monster, spawned ones too, finds a target.

    Every tap counts, the answers to traps, spawns and shields included. Only the dice and the deck are the app's.
    """

    def __init__(self, library, seed):
        self.random = Random(seed)
        options = Options(by_table=(), automated=STRENGTHS[seed % 3])
        setup = Setup(heroes=tuple(self.random.sample(sorted(HEROES), 3)), mode="full", conquest=50, options=options)
        self.open_match = library.start("descent", setup, seed)
        for hero in self.state.heroes:
            for item in ("leather_armor", *KIT[stats.best_trait(self.state, hero)]):
                self.arrange(c.SetHolding(hero=hero.id, card=item, holds=True))
        self.arrange(c.Begin())
        self.screen = Screen(library, f"/play/{self.open_match.id}")
        self.taps = []

    @property
    def state(self):
        return self.open_match.match.state

    def arrange(self, command):
        assert self.open_match.submit(command, self.open_match.match.revision) is None

    def tap(self, *ids):
        self.screen.tap(*ids)
        self.taps += ids

    def offered(self, start):
        return [id for id in self.screen.buttons if id.startswith(start)]

    def play_round(self):
        """It starts with the five monsters and with everyone in the dungeon, whatever the last round left."""
        for monster in self.state.monsters:
            self.arrange(c.RemoveMonster(monster=monster.id))
        for name in FIVE:
            self.arrange(c.AddMonster(newcomer=newcomer(name)))
        for hero in self.state.heroes:
            self.arrange(c.SetFlag(figure=hero.id, what="in_town", value=False))
        self.screen.draw()
        self.taps, number = [], self.state.round
        while self.state.round == number:
            assert len(self.taps) < 200, self.taps
            self.go_on()
        return self.taps

    def go_on(self):
        state = self.state
        if state.agenda:
            self.answer(state.agenda[0])
        elif state.attack:
            self.tap("main")
        elif state.activation:
            self.monster_attacks()
        elif state.turn:
            self.hero_acts(state.turn)
        else:
            waiting = [hero.id for hero in state.heroes if not hero.acted]
            self.tap(waiting[0] if waiting else "main")

    def answer(self, task):
        """A shield is always used, and a card that reaches nearby figures finds two."""
        options = self.offered("option-")
        if "main" in self.screen.buttons:
            self.tap("main")
        else:
            self.tap(options[-1] if task.kind == "nearby" and len(task.chosen) == 2 else options[0])

    def hero_acts(self, turn):
        if not turn.action:
            self.tap(self.random.choice(self.offered("advanced-") or self.offered("declare-")[:1]))
        elif not turn.points_spent and self.offered("moved-"):
            self.tap(self.random.choice(self.offered("moved-")))
        elif not turn.attacks and turn.action == "advance" and not self.state.hero(turn.hero).in_town:
            # They go for the toughest, so that as a rule all five live to attack.
            self.tap(max(self.state.monsters, key=lambda monster: stats.wounds_left(self.state, monster)).id)
            if self.offered("distance-"):
                self.tap(f"distance-{self.random.randint(2, 5)}")
        else:
            self.tap(*self.offered("next-")[:1] or ["main"])

    def monster_attacks(self):
        hero, shoots = self.random.choice(self.state.in_dungeon).id, " away |" in self.screen.words
        if "command-more" in self.screen.buttons and not self.state.overlord.command_lent:
            self.tap("command-more")
        elif shoots and self.random.random() < 0.5:
            self.tap("otherwise", f"distance-{hero}-{self.random.randint(1, 6)}")
        else:
            self.tap(f"reach-{hero}")


@pytest.mark.parametrize("seed", range(12))
def test_three_heroes_against_five_monsters_take_at_most_35_taps_a_round(library, seed):
    players = Players(library, seed)
    rounds = [players.play_round() for _ in range(ROUNDS)]
    rolls = players.state.rolls
    assert rolls["overlord attack"] >= 3 * ROUNDS
    assert sum(rolls[f"{hero.id} attack"] for hero in players.state.heroes) >= 3 * ROUNDS - 1
    assert max(map(len, rounds)) <= BUDGET
