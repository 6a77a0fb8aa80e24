"""A table on which a test lays out a position and plays it.

Cards go by their titles, and stories by their places: 0, 1 and 2, then any conspiracies.
A domain is written as its resources: "agency agency hastur*", where a star marks a Transient one.
"""

from companion.engine.commands import Choose, Tell
from companion.engine.frozen import replace
from companion.engine.game import play
from companion.games.lcg.game import GAME
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import stats
from companion.games.lcg.model.cards import PRINTED
from companion.games.lcg.model.options import Options, Setup
from companion.games.lcg.model.state import Resource
from companion.games.lcg.stories import struggles
from companion.i18n import translator
from tests.games.named import Named

ME, YOU = 0, 1
SEED = 7
STORIES = ("The Shadow out of Time", "The Call of Cthulhu", "Nowhere to Hide", "Rotting Away")
CONSPIRACY = "The Bootleg Whiskey Cover-Up"
_IDS = {card.title: card.id for card in sorted(PRINTED.values(), key=lambda card: card.id.startswith("core-"))}


def card(title):
    """Its id. Of several cards with one title, the core set's. An id stands for itself."""
    return _IDS.get(title, title)


def resources(written):
    return tuple(Resource(word.removesuffix("*"), word.endswith("*")) for word in written.split())


class Scene:
    """My operations phase in the third turn, with nothing in play and three bare domains each."""

    def __init__(self, story=STORIES[0], mode="full", begun=True, first=ME, **options):
        self.state = GAME.start(Setup(mode=mode, first=first, options=Options(**options))).state
        self.narration = ()
        for title in () if options.get("own_story_deck") else list(dict.fromkeys((story, *STORIES)))[:3]:
            self.state = GAME.apply(self.state, Tell(outcome=card(title))).state
        if begun:
            self.state = replace(self.state, phase="operations", turn=3, report=())

    def do(self, *commands):
        for command in commands:
            assert self.why_not(command) is None
            self._play(command)
        return self

    def overrule(self, reason, command):
        """Plays a command that a rule forbids for this reason."""
        assert (self.why_not(command), self.can_overrule(command)) == (reason, True)
        return self._play(command)

    def _play(self, command):
        result, _ = play(GAME, self.state, command, SEED)
        self.state, self.narration = result.state, result.narration
        GAME.audit(self.state)
        return self

    def choice(self, option):
        """By its id, the title of a card in play, or the place of a story."""
        if isinstance(option, int):
            return Choose(option=self.story(option).id)
        return Choose(option=self[option].id if self[option] else option)

    def choose(self, *options):
        for option in options:
            self.do(self.choice(option))
        return self

    # Laying out

    def mine(self, *titles):
        return self.do(*(c.PutIntoPlay(side=ME, card=card(title)) for title in titles))

    def yours(self, *titles):
        return self.do(*(c.PutIntoPlay(side=YOU, card=card(title)) for title in titles))

    def domains(self, *written, side=ME):
        for index, held in enumerate(written):
            self.do(c.SetDomain(side=side, domain=index, resources=resources(held), drained=False))
        return self

    def discarded(self, *titles, side=ME):
        return self.do(c.SetDiscard(side=side, cards=tuple(map(card, titles))))

    def score(self, mine=0, yours=0, at=0):
        story = self.story(at).id
        return self.do(*[c.AddToken(story=story, side=YOU)] * yours, *[c.AddToken(story=story, side=ME)] * mine)

    def has_won(self, mine=0, yours=0):
        return self.do(c.SetWon(side=ME, count=mine), c.SetWon(side=YOU, count=yours))

    # Playing

    def playing(self, title, domain=0, side=ME, **details):
        return c.PlayCard(side=side, card=card(title), domain=domain, **details)

    def play(self, title, domain=0, side=ME, **details):
        return self.do(self.playing(title, domain, side, **details))

    def affecting(self, title, effect):
        return c.Affect(piece=self[title].id, effect=effect)

    def affect(self, title, *effects):
        return self.do(*(self.affecting(title, effect) for effect in effects))

    def adjusting(self, title, what, amount=1, lasts="turn", source=None):
        return c.Adjust(piece=self[title].id, what=what, amount=amount, lasts=lasts, source=source and self[source].id)

    def adjust(self, *details, **named):
        return self.do(self.adjusting(*details, **named))

    def committing(self, side, places):
        return c.Commit(side=side, stories={self[title].id: self.story(at).id for title, at in places.items()})

    def attack(self, *titles, at=0):
        return self.do(self.committing(self.state.active, dict.fromkeys(titles, at)))

    def defend(self, *titles, at=0):
        return self.do(self.committing(1 - self.state.active, dict.fromkeys(titles, at)))

    def resolving(self, at=0, attacker=None):
        return c.Resolve(story=self.story(at).id, attacker=self.state.active if attacker is None else attacker)

    def resolve(self, at=0, attacker=None):
        return self.do(self.resolving(at, attacker))

    def face(self, attackers, defenders=(), at=0):
        """Both sides commit, with those not yet in play put there first."""
        self.mine(*(title for title in attackers if not self[title]))
        self.yours(*(title for title in defenders if not self[title]))
        return self.attack(*attackers, at=at).defend(*defenders, at=at)

    def fight(self, attackers, defenders=(), at=0):
        return self.face(attackers, defenders, at).resolve(at)

    def next_phase(self):
        return self.do(c.NextPhase())

    def next_turn(self):
        return self.do(c.StartTurn())

    # Looking

    def why_not(self, command):
        refusal = GAME.refusal(self.state, command)
        return refusal and Named(refusal.reason.key.removeprefix("lcg.").removeprefix("no."))

    def can_overrule(self, command):
        return GAME.refusal(self.state, command).overrulable

    def why_not_play(self, title, domain=0, side=ME, **details):
        return self.why_not(self.playing(title, domain, side, **details))

    def __getitem__(self, title):
        """The first copy in play, or None."""
        return next((piece for piece in self.state.pieces if piece.card == card(title)), None)

    def value(self, title, stat):
        return stats.value(self.state, self[title], stat)

    def story(self, at=0):
        return self.state.stories[at]

    def tokens(self, at=0):
        return self.story(at).tokens

    def struggles(self, at=0):
        return [struggle for _, struggle in struggles.order(self.state, self.story(at))]

    def in_play(self, side=ME):
        return [self.state.card(piece.card).title for piece in self.state.controlled(side)]

    def discard(self, side=ME):
        return [self.state.card(found).title for found in self.state.players[side].discard]

    def domain(self, index=0, side=ME):
        return self.state.players[side].domains[index]

    @property
    def won(self):
        return tuple(len(player.won) for player in self.state.players)

    @property
    def decks(self):
        return tuple(player.deck for player in self.state.players)

    @property
    def options(self):
        """The ids of the answers that the rules allow."""
        prompt = GAME.pending(self.state)
        return [option.id for option in prompt.options if option.id not in prompt.barred]

    @property
    def asked(self):
        prompt = GAME.pending(self.state)
        return prompt and Named(prompt.text.key.removeprefix("lcg.").removeprefix("ask."))

    @property
    def question(self):
        """In English, where I am Player 1 and you are Player 2."""
        return translator("en").text(GAME.pending(self.state).text)

    @property
    def report(self):
        """What the table is being told, in English."""
        return " ".join(map(translator("en").text, self.state.report))

    @property
    def counted(self):
        """The struggles and skill checks that the last command counted, in order."""
        return [line.args["what"].name for line in self.narration if line.key.startswith("lcg.count.")]
