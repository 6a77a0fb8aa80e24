"""A table on which a test lays out a situation and plays it, telling every die itself.

Heroes are "h0", "h1"... in the order given, and monsters "m1", "m2"... in the order they appear.
A face is written as what it shows: "1r 3d 1s" (range, damage, surges), "1e" (enhancement), "blank" or "X".
"""

import re
from datetime import UTC, datetime

from companion.engine.commands import Choose, Tell
from companion.engine.frozen import replace
from companion.engine.game import play
from companion.engine.match import Match
from companion.games.descent.combat import rerolls
from companion.games.descent.combat.arithmetic import Spending
from companion.games.descent.combat.profile import profile_of, result_in, usual_weapon
from companion.games.descent.game import GAME
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import stats
from companion.games.descent.model.cards import MONSTERS, Catalogue, NamedMonster, card_of, copies_of
from companion.games.descent.model.data import DICE, Face
from companion.games.descent.model.options import Options, Setup
from companion.games.descent.model.state import Aim, Hero, Told
from companion.games.descent.overlord.cards import cost_of
from companion.games.descent.setup import lay_out
from companion.i18n import translator
from companion.storage.exchange import export
from tests.games.named import Named

PLAIN_HEROES = ("runewitch_astarra", "vyrah_the_falconer")
"""Their abilities change no number. Astarra has 12 wounds, 5 fatigue, no armor, speed 5, and only a magic trait."""
SEED = 7
_SYMBOLS = {"r": "range", "d": "damage", "s": "surges", "e": "enhancements"}


def face(shown):
    return Face(miss=shown == "X", **{_SYMBOLS[symbol]: int(n) for n, symbol in re.findall(r"(\d)(\w)", shown)})


def newcomer(name):
    """From "ogre" or "master ogre"."""
    rank, _, card = name.rpartition(" ")
    return c.Newcomer(card=card, rank=rank or "normal")


def _name_of(refusal):
    return refusal and Named(refusal.reason.key.removeprefix("descent.").removeprefix("no."))


class Scene:
    """The heroes' first round: no skills, items, monsters, cards in hand or threat, and conquest to spare."""

    def __init__(self, *heroes, mode="full", conquest=20, lone_player=False, own=(), **options):
        party = (*heroes, *(hero for hero in PLAIN_HEROES if hero not in heroes))[: max(2, len(heroes))]
        self.setup = Setup(
            heroes=party,
            mode=mode,
            conquest=conquest,
            lone_player=lone_player,
            cards=Catalogue(own=own),
            options=Options(**{"by_table": ("dice", "skills", "treasures"), **options}),
        )
        self.state = replace(lay_out(self.setup).state, agenda=(), phase="heroes")
        self.narration = ()

    def do(self, *commands, overrule=None):
        """`overrule` names the one refusal that the table sets aside."""
        for command in commands:
            refusal = GAME.refusal(self.state, command)
            assert refusal is None or (_name_of(refusal) == overrule and refusal.overrulable), refusal
            result, _ = play(GAME, self.state, command, SEED)
            self.state, self.narration = result.state, result.narration
            GAME.audit(self.state)
        return self

    def tell(self, *outcomes):
        return self.do(*(Tell(outcome=str(outcome)) for outcome in outcomes))

    def choose(self, *options):
        return self.do(*(Choose(option=option) for option in options))

    def open_in(self, library):
        """The situation as a saved game with no history."""
        match = Match(GAME, SEED, self.setup.model_dump(mode="json"), datetime.now(UTC), (), self.state)
        return library.import_game(export(match).content)

    # Laying out

    def has(self, *cards, hero="h0"):
        """Skills and items. What cannot be equipped goes in the pack."""
        self.do(*(c.SetHolding(hero=hero, card=card, holds=True) for card in cards))
        self.state = replace(self.state, heroes=tuple(replace(one, may_equip=False) for one in self.state.heroes))
        return self

    def set(self, figure="h0", **values):
        """Wounds suffered, fatigue spent, coins, tokens."""
        return self.do(*(c.SetValue(figure=figure, what=what, value=value) for what, value in values.items()))

    def ordered(self, order, hero="h0"):
        return self.do(c.SetOrder(hero=hero, order=order))

    def in_town(self, *heroes):
        return self.do(*(c.SetFlag(figure=hero, what="in_town", value=True) for hero in heroes or ("h0",)))

    def facing(self, *monsters):
        return self.do(*(c.AddMonster(newcomer=newcomer(name)) for name in monsters))

    def facing_named(self, card, **details):
        named = NamedMonster(name="Narthak", stats=MONSTERS[card].master, **details)
        return self.do(c.AddMonster(newcomer=c.Newcomer(card=card, named=named)))

    def hand(self, *cards, place="hand"):
        for card in cards:
            copy = next(copy for copy in copies_of(self.state.cards.overlord[card]) if copy in self.overlord.deck.cards)
            self.do(c.PutCard(copy_id=copy, place=place))
        return self

    def powers(self, *cards):
        return self.hand(*cards, place="play")

    def with_threat(self, threat):
        return self.do(c.SetCounter(counter="threat", value=threat))

    def affording(self, card):
        """The card comes to hand with the threat that it costs."""
        if card not in self.held:
            self.hand(card)
        return self.with_threat(self.threat + cost_of(self.state, self.state.cards.overlord[card]))

    def overlords_turn(self):
        """Past the first step, with no threat collected and no card drawn."""
        if self.state.turn:
            self.do(c.EndTurn())
        if self.state.phase != "overlord":
            rested = tuple(replace(monster, activated=False) for monster in self.state.monsters)
            overlord = replace(self.overlord, played=(), activating=False, gust=False)
            self.state = replace(self.state, phase="overlord", monsters=rested, overlord=overlord)
        return self

    # Playing

    def turn(self, action="battle", hero="h0"):
        """With no action, the turn has only just begun."""
        self.do(c.StartTurn(hero=hero))
        return self.do(c.Declare(action=action)) if action else self

    def next_round(self):
        return self.overlords_turn().do(c.EndRound())

    def activate(self, monster="m1"):
        return self.overlords_turn().do(c.Activate(monster=monster))

    def play(self, card):
        return self.affording(card).do(c.PlayCard(card=card))

    def use(self, card, effect, hero="h0", **details):
        return self.do(c.Use(hero=hero, card=card, effect=effect, **details))

    def attack_on(self, *targets, by=None, **aim):
        """The command. Unless told: by whoever is acting, with the weapon in hand, on "m1" or "h0"."""
        state = self.state
        attacker = state.figure(by or (state.activation.monster if state.activation else state.turn.hero))
        if isinstance(attacker, Hero):
            aim = {"weapon": usual_weapon(state, attacker), "targets": targets or ("m1",), **aim}
        return c.DeclareAttack(figure=attacker.id, aim=Aim(**{"targets": targets or ("h0",), **aim}))

    def attack(self, *targets, **aim):
        return self.do(self.attack_on(*targets, **aim))

    def adjusting(self, **changes):
        return c.AdjustAttack(aim=self.state.attack.aim.replace(**changes))

    def show(self, *faces):
        for shown in faces:
            self.tell(DICE[self.prompt("face").source].index(face(shown)))
        return self

    def roll(self, *faces):
        """In the order of the card's dice, power dice last. Any power dice left over come up blank."""
        self.do(c.Roll()).show(*faces)
        while self.asked == "face":
            self.show("blank")
        return self

    def reroll(self, faces):
        """From each die's place in the roll to its new face."""
        return self.do(c.Reroll(dice=tuple(faces))).show(*(faces[die] for die in sorted(faces)))

    def buy_die(self, *faces):
        return self.do(c.BuyDie()).show(*faces)

    def spend(self, *buys, to_range=0):
        """How often each of the weapon's surge options is bought. With none, the surges are kept."""
        buys = buys or (0,) * len(self.profile.spec.options)
        return self.do(c.Spend(spending=Spending(buys, to_range)))

    def apply(self):
        return self.do(c.ApplyAttack())

    def deal(self, damage):
        """Finish the attack with a result worked out on the table. None is a miss."""
        self.do(c.TellResult(told=Told(damage=damage)))
        # The automated overlord deals its own monsters' wounds.
        return self.apply() if self.state.attack and self.state.attack.told else self

    def hit(self, damage, *targets, **aim):
        return self.attack(*targets, **aim).deal(damage)

    # Looking

    def why_not(self, command):
        return _name_of(GAME.refusal(self.state, command))

    def refusal(self, command, name):
        """The whole refusal, which must be the one named."""
        assert self.why_not(command) == name
        return GAME.refusal(self.state, command)

    def why_not_play(self, card):
        return self.affording(card).why_not(c.PlayCard(card=card))

    def why_not_attack(self, *targets, **aim):
        return self.why_not(self.attack_on(*targets, **aim))

    def why_not_use(self, card, effect, hero="h0", **details):
        return self.why_not(c.Use(hero=hero, card=card, effect=effect, **details))

    def __getitem__(self, figure):
        """None once a monster is dead."""
        return self.state.find(figure)

    @property
    def me(self):
        return self["h0"]

    @property
    def equipped(self):
        return [held.item for held in self.me.gear if held.equipped]

    @property
    def pack(self):
        return [held.item for held in self.me.gear if not held.equipped]

    @property
    def fatigue(self):
        return stats.fatigue_left(self.state, self.me)

    @property
    def points(self):
        return hero_turn.points_left(self.state.turn)

    @property
    def board(self):
        return [f"{monster.rank} {monster.card}".removeprefix("normal ") for monster in self.state.monsters]

    @property
    def overlord(self):
        return self.state.overlord

    @property
    def threat(self):
        return self.overlord.threat

    @property
    def held(self):
        return [card_of(copy) for copy in self.overlord.hand]

    @property
    def profile(self):
        return profile_of(self.state, self.state.attack)

    @property
    def dice(self):
        return " ".join(self.profile.spec.dice)

    @property
    def result(self):
        return result_in(self.state.attack, self.profile)

    @property
    def reroller(self):
        right = rerolls.open_reroll(self.state, self.state.attack)
        return right and right.holder

    def prompt(self, name):
        """The whole prompt, which must be the one named."""
        assert self.asked == name
        return GAME.pending(self.state)

    @property
    def asked(self):
        prompt = GAME.pending(self.state)
        return prompt and Named(prompt.text.name)

    def dice_asked(self, name):
        """How many power dice the named roll outside an attack takes."""
        return len(self.prompt(name).outcomes) - 1

    def options(self, name):
        return [option.id for option in self.prompt(name).options]

    @property
    def said(self):
        return [line.name for line in self.narration]

    @property
    def cited(self):
        """The rule topics that the table can open from what it is being told."""
        return {topic.removeprefix("descent.") for line in self.state.report for topic in line.rules}

    @property
    def report(self):
        """What the table is being told, in English."""
        return " ".join(map(translator("en").text, self.state.report))
