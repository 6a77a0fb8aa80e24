"""Random set-ups and random commands, legal or not."""

from typing import get_args

from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.games.reign.model import commands as c
from companion.games.reign.model.board import PLACES, roads_from
from companion.games.reign.model.data import BOX, INVESTIGATORS, LESSER_OLD_ONES, RELICS, SOURCES, TOWNS, Difficulty
from companion.games.reign.model.options import Entrant, Options, Setup


def any_options(random):
    return Options(
        by_table=tuple(source for source in SOURCES if random.random() < 0.4),
        reveal_singly=random.random() < 0.3,
        two_rituals_for_paranoia=random.random() < 0.5,
        roll_for_each_shoggoth=random.random() < 0.5,
        shoggoth_icons=tuple(random.sample(PLACES, 8)),
        levels=random.choice([BOX.levels.value, (1,) * 7, (2, 2, 3, 3, 4, 5, 6)]),
    )


def any_setup(random, mode=None):
    investigators = random.sample(INVESTIGATORS, random.randint(2, 4))
    return Setup(
        players=tuple(Entrant(investigator=name, name=random.choice(["", "Ana", "Ștefan"])) for name in investigators),
        difficulty=random.choice(get_args(Difficulty)),
        mode=mode or random.choice(["light", "full", "full"]),
        options=any_options(random),
    )


def any_command(state, random):
    pick = random.choice
    seat, other, town, place = random.randrange(4), pick(state.seats), pick(TOWNS), pick(PLACES)
    holder = state.players[other]
    card = pick([*holder.hand, town, pick(RELICS)])
    shoggoth = pick([*state.shoggoths, place])
    near = pick(roads_from(state.active.place))
    zones = [other, other, seat, "deck", "deck", "discard", "relic_pile", "box"]
    awake = tuple(random.sample(LESSER_OLD_ONES, random.randint(0, 4)))
    placements = state.recap.placements if state.recap else ()
    candidates = [
        Tell(outcome=pick([place, card, "evil_stirs", pick(LESSER_OLD_ONES), "paranoia"])),
        LetAppDecide(),
        Choose(option=pick(["keep", "end", "continue", place])),
        c.Walk(route=(near, pick(roads_from(near)), place)[: random.randint(1, 3)]),
        c.TakeBus(to=place, card=pick([None, town])),
        c.UseGate(to=place),
        c.DefeatCultist(),
        c.DefeatShoggoth(at=shoggoth),
        c.Trade(giver=other, taker=seat, card=card),
        c.SealGate(town=town, extra=pick([None, None, pick(TOWNS)])),
        c.MoveCultists(moves=((pick(PLACES), place), (pick(PLACES), place))[: random.randint(1, 2)]),
        c.MoveShoggoth(origin=shoggoth, to=place),
        c.RecoverClue(),
        *[c.PlayRelic(seat=other, relic=pick(holder.relics or RELICS))] * 3,
        c.EndActions(first_card=pick([None, town, "evil_stirs"])),
        c.Summon(),
        c.ReportEvilStirs(),
        c.ReportRoll(seat=seat, face=pick([None, *BOX.die]), hunting=random.random() < 0.2),
        c.ReportRitual(),
        *[c.FlagRitual(placement=pick([*placements, "nowhere"]), standing=pick([2, 3]))] * 3,
        *[c.SetSanity(seat=seat, sanity=random.randint(0, 4))] * 2,
        *[c.SetCultists(place=place, count=pick([0, 0, 0, 2, 3]))] * 2,
        c.PutShoggoth(origin=pick([None, shoggoth]), to=pick([None, place])),
        c.PutInvestigator(seat=seat, place=pick([place, holder.place])),
        *[c.PutCard(card=card, origin=pick(zones), to=pick(zones))] * 3,
        *[c.PutCard(card=pick(RELICS), origin="relic_pile", to=other)] * 3,
        c.PutSummoningCard(card=place, to=pick(["top", "bottom", "discard"])),
        c.SetSeal(town=town, seal=pick(["open", "open", "sealed", "elder_sign"])),
        c.SetOldOnes(awake=awake, cancelled=awake[: pick([0, 0, 1])]),
        c.SetTurn(seat=seat, actions_left=random.randint(0, 5), drawn=random.random() < 0.3),
        c.SetCardsLeft(count=pick([0, 1, 2, 3, 5, 20, 50])),
        c.SetEvilStirsLeft(count=random.randint(0, 4)),
        c.SetRelicEffect(relic=pick(["mi_go_eye", "bizarre_statue", "warded_box"]), active=random.random() < 0.5),
        c.Rename(seat=seat, name=pick(["", "Niccolò"])),
        c.SetOptions(options=any_options(random)),
        c.PlayOn(),
        c.LetAppDraw(),
        c.AddPlayer(investigator=pick(INVESTIGATORS), after=seat, id=f"{random.getrandbits(32):08x}"),
        c.DropPlayer(seat=seat, heir=pick([None, other])),
        c.SwapInvestigator(seat=seat, investigator=pick(INVESTIGATORS)),
    ]
    drastic = [*[c.DropToLight()] * 4, *[c.ReportNoCultists()] * 2, c.GiveUp()]
    return pick(drastic if random.random() < 0.025 else candidates)
