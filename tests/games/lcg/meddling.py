"""Any set-up and any well-formed command, sensible or not."""

from typing import get_args

from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.games.lcg.dispatch import AGENDA
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import PRINTED, Card
from companion.games.lcg.model.data import CORE_FACTIONS, FACTIONS, KEYWORDS, SIDES, STRUGGLES, TRIGGERS
from companion.games.lcg.model.options import Entrant, Options, Setup
from companion.games.lcg.model.state import Aspect, Lasts, Phase, Resource

CARDS = sorted(PRINTED)
LIVELY = [
    card.id
    for card in PRINTED.values()
    if card.boosters or card.toughness or card.type == "conspiracy" or {"heroic", "villainous"} & set(card.keywords)
]
STORIES = [card.id for card in PRINTED.values() if card.struggles]


def any_options(random):
    return Options(own_story_deck=random.random() < 0.4, unhurried=random.random() < 0.3)


def any_setup(random, mode=None):
    players = tuple(
        Entrant(
            name=random.choice(["", "Ana", "Ștefan"]),
            factions=random.choice([(), tuple(random.sample(CORE_FACTIONS, 2))]),
            deck_size=random.choice([20, 50]),
        )
        for _ in SIDES
    )
    mode = mode or random.choice(["light", "full"])
    return Setup(mode=mode, players=players, first=random.choice([None, 0, 1]), options=any_options(random))


def any_command(state, random):
    pick, side = random.choice, random.choice(SIDES)
    pieces, stories = [piece.id for piece in state.pieces] or ["c0"], [story.id for story in state.stories]
    piece, story, domain = pick(pieces), pick([*stories * 5, "s0"]), random.randrange(4)
    card = pick([pick(CARDS), pick(LIVELY), pick(LIVELY), pick(CARDS[:40]), "own-1"])
    lasts, struggles = pick(get_args(Lasts)), tuple(random.choices(STRUGGLES, k=random.randrange(6)))
    options = [option.id for option in getattr(AGENDA.pending(state), "options", ())]
    typed = {
        "title": pick(["Zoë", " "]),
        "type": pick(["character", "support", "conspiracy"]),
        "toughness": pick([0, 2]),
    }
    often = [
        lambda: Choose(option=pick([*options, "nothing"])),
        lambda: c.PutIntoPlay(side=side, card=card),
        lambda: c.PlayCard(side=side, card=card, domain=pick([None, domain]), x=domain, trigger=pick(TRIGGERS)),
        lambda: c.Affect(piece=piece, effect=pick(get_args(c.PieceEffect))),
        lambda: c.Adjust(
            piece=piece, what=pick(get_args(Aspect)), amount=pick([-2, 0, 1]), lasts=lasts, source=pick([None, *pieces])
        ),
        lambda: c.Commit(side=side, stories={pick(pieces): story for _ in range(random.randrange(4))}),
        lambda: c.AddToken(story=story, side=side),
    ]
    sometimes = [
        lambda: Tell(outcome="core-156"),
        LetAppDecide,
        c.Begin,
        c.StartTurn,
        c.NextPhase,
        c.PlayOn,
        lambda: c.Mulligan(side=side),
        lambda: c.AddConspiracy(side=side, card=pick([None, card, "for-the-greater-good-034"])),
        lambda: c.Resolve(story=story, attacker=side),
        lambda: c.AddResource(side=side, domain=domain, faction=pick(FACTIONS), transient=pick([True, False])),
        lambda: c.PayAbility(side=side, domain=domain, cost=pick([0, 1, 3]), faction=pick([None, *FACTIONS])),
        lambda: c.Sacrifice(piece=piece, side=side),
        lambda: c.AdjustStory(story=story, what=pick(STRUGGLES), amount=pick([-1, 2]), lasts=lasts),
        lambda: c.EndAdjustment(piece=piece, index=pick([0, 1])),
        lambda: c.PutIntoPlay(side=side, card=pick([*state.players[0].discard, card]), from_discard=0),
        lambda: c.Attach(piece=piece, host=pick([None, story, *pieces])),
        lambda: c.Send(piece=piece, story=pick([None, story])),
        lambda: c.PlaceTokens(changes={pick(stories): (pick([-1, 5]), pick([0, 1, 5])) for _ in range(domain)}),
        lambda: c.RemoveStory(story=story),
        lambda: c.AddDomain(side=side),
        lambda: c.RemoveToken(story=story, side=side),
        lambda: c.NameStory(story=story, card=pick([None, pick(STORIES), pick(STORIES[:11])])),
        lambda: c.SetStruggles(story=story, struggles=struggles),
        lambda: c.SetWon(side=side, count=pick([0, 1, 1, 2, 3])),
        lambda: c.SetDomain(
            side=side, domain=domain, resources=(Resource(pick(FACTIONS)),) * domain, drained=bool(side)
        ),
        lambda: c.RemoveDomain(side=side, domain=domain),
        lambda: c.SetDeck(side=side, count=pick([0, 3, 30])),
        lambda: c.SetDiscard(side=side, cards=(card, pick(LIVELY))),
        lambda: c.SetMoment(active=side, turn=pick([1, 5]), phase=pick(get_args(Phase))),
        lambda: c.Rename(side=side, name=pick(["", "Zoë"]), takes_over=pick([True, False])),
        c.SwapPlayers,
        lambda: c.SetCard(card=Card(id=card, keywords=(pick(KEYWORDS),), **typed)),
        lambda: c.ResetCard(card=pick([card, *(own.id for own in state.own_cards)])),
        lambda: c.SetOptions(options=any_options(random)),
    ]
    rarely = [c.DropToLight, lambda: pick([c.DeckOut, c.Concede])(side=side)]
    return pick(*random.choices([often, sometimes, rarely], [60, 40, 1]))()
