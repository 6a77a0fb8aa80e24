"""Random set-ups, and random commands that are well-formed but need not make sense."""

from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.games.descent.combat.arithmetic import Spending
from companion.games.descent.heroes.abilities import uses
from companion.games.descent.heroes.turn import ACTION_TOPICS
from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import (
    HEROES,
    ITEMS,
    MONSTERS,
    OVERLORD_CARDS,
    OVERLORD_DECK,
    SKILLS,
    Item,
    NamedMonster,
)
from companion.games.descent.model.data import (
    ATTACK_TYPES,
    ORDERS,
    RANKS,
    RUNE_KEYS,
    SKILL_DECKS,
    SOURCES,
    STRENGTHS,
    TIERS,
    TOKENS,
)
from companion.games.descent.model.effects import EFFECT_GROUPS
from companion.games.descent.model.options import Options, Setup
from companion.games.descent.model.state import Aim, Sighting, Told

EFFECTS = [effect for group in EFFECT_GROUPS.values() for effect in group]


def any_options(random, round_limit):
    return Options(
        by_table=tuple(source for source in SOURCES if random.random() < 0.35),
        printed_rules=random.random() < 0.3,
        threat_on_hits_only=random.random() < 0.3,
        threat_modifier=random.choice([0, 0, -1, 6]),
        round_limit=round_limit,
        automated=random.choice([None, None, None, *STRENGTHS]),
        thin_ranks=random.random() < 0.3,
        wound_counters=random.random() < 0.4,
    )


def any_setup(random, mode=None):
    return Setup(
        heroes=tuple(random.sample(sorted(HEROES), random.randint(2, 4))),
        lone_player=random.random() < 0.5,
        conquest=random.choice([1, 5, 12]),
        mode=mode or random.choice(["light", "full", "full"]),
        options=any_options(random, random.randint(2, 5)),
    )


def any_newcomer(random):
    card = random.choice(sorted(MONSTERS))
    named = NamedMonster(
        name=random.choice(["", "Gorm"]), stats=MONSTERS[card].master, conquest=2, goal=random.random() < 0.3
    )
    return c.Newcomer(card=card, rank=random.choice(RANKS), named=named if random.random() < 0.15 else None)


def any_card(state, random):
    """One of the game's cards, or a new one, with abilities at random."""
    card = random.choice([*state.cards.by_id.values(), Item(id="own_1", name="Own", kind="weapon", deck="shop")])
    effects = {effect: random.randint(1, 3) for effect in random.sample(EFFECTS, random.randint(0, 6))}
    if card.family == "monster":
        changes = {"normal": card.normal.model_copy(update={"effects": effects, "wounds": (1, 1, 1, 1)})}
    else:
        changes = {"cost": 0} if card.family == "overlord" else {"effects": effects}
    return card.replace(**changes)


def any_aim(state, random, attacker):
    figure = state.find(attacker)
    weapons = [held.item for held in getattr(figure, "gear", ())] + ["fists", "hook", None]
    return Aim(
        weapon=random.choice(weapons) if attacker.startswith("h") else None,
        targets=tuple(f.id for f in random.sample(state.figures, random.choice([1, 1, 2]))),
        distance=random.choice([1, 1, 3, 7]),
        command=random.randint(0, 1),
        uses_breath=random.random() < 0.8,
        skye_near=random.random() < 0.2,
        bonuses={random.choice(["damage", "power_dice", "armor", "fear", "surges"]): random.randint(-3, 9)},
    )


def any_command(state, random):
    pick, coin = random.choice, random.random() < 0.5
    holder = state.hero(state.turn.hero) if state.turn and coin else pick(state.heroes)
    hero, other, figure = holder.id, pick(state.heroes).id, pick(state.figures).id
    monster = pick([monster.id for monster in state.monsters] or ["m0"])
    item, slot = pick(sorted(state.cards.items)), random.randint(0, 3)
    held = pick([holder.card, *holder.skills, *(held.item for held in holder.gear)])
    card = pick([copy.partition("/")[0] for copy in state.overlord.hand] or sorted(OVERLORD_CARDS))
    makers = [
        lambda: Tell(outcome=pick(["0", "1", "no such"])),
        lambda: Choose(option=pick(["take", "done", "h0"])),
        LetAppDecide,
        c.Begin,
        lambda: c.RedrawSkill(hero=hero, skill=held),
        c.ActivateGlyph,
        lambda: c.ChangeConquest(cause=pick(["chest", "named", "quest"]), change=random.randint(-2, 4)),
        lambda: c.HeroDies(hero=hero),
        lambda: c.CompleteQuest() if random.random() < 0.1 else c.Curse(),
        *[lambda: c.RevealArea(monsters=tuple(any_newcomer(random) for _ in range(random.randint(0, 3))))] * 3,
        c.StartOverlordTurn,
        lambda: c.Discard(card=card),
        lambda: c.DiscardUnseen(threat=2),
        *[lambda: c.PlayCard(card=card)] * 6,
        c.RolledSurges,
        lambda: c.Activate(monster=monster),
        c.EndActivation,
        c.EndRound,
        c.Pass,
        lambda: c.ReportHit(monster=monster, kills=coin),
        lambda: c.ReportReach(sighting=Sighting(target=pick([None, figure]), distance=slot, at_double_speed=coin)),
        lambda: c.Refund(card=pick(["aim", "rage"])),
        lambda: c.StartTurn(hero=hero),
        lambda: c.Declare(action=pick(sorted(ACTION_TOPICS))),
        lambda: c.PlaceOrder(order=pick(ORDERS), to=pick([None, other])),
        c.Exert,
        lambda: c.Move(points=random.randint(1, 9), way=pick(["walk", "stairs", "jump_pit", "climb_out"])),
        lambda: c.UseDoor(opens=coin, rune=pick([None, *RUNE_KEYS])),
        c.OpenChest,
        lambda: c.TakeContents(tier=pick(TIERS), conquest=1, coins=100, treasures=random.randint(0, 3)),
        c.Travel,
        c.Encounter,
        c.FindCoins,
        lambda: c.FindKey(rune=pick(RUNE_KEYS)),
        lambda: c.Hazard(figure=figure, cause=pick(["pit", "aura"])),
        lambda: c.Grapple(hero=hero, monster=pick([monster, None])),
        *[lambda: pick([*uses(state, holder), c.Use(hero=hero, card=held, effect="heals")])] * 3,
        c.EndTurn,
        lambda: c.PickUp(hero=hero, item=pick([item, "healing_potion", "soulbiter", "touch_of_death"])),
        lambda: c.Equip(hero=hero, slot=slot, equipped=random.random() < 0.6),
        lambda: c.Drop(hero=hero, slot=slot),
        lambda: c.Give(hero=hero, slot=pick([slot, None]), to=other),
        lambda: c.Buy(hero=hero, item=item),
        lambda: c.BuyCard(hero=hero, deck=pick([*TIERS, *SKILL_DECKS])),
        lambda: c.Train(hero=hero, trait=pick(ATTACK_TYPES)),
        lambda: c.Sell(hero=hero, slot=slot),
        *[lambda: c.DeclareAttack(figure=figure, aim=any_aim(state, random, figure))] * 4,
        lambda: c.AdjustAttack(aim=any_aim(state, random, state.attack.attacker if state.attack else figure)),
        c.Roll,
        lambda: c.TellResult(told=Told(damage=pick([None, 0, 5, 30]), surges=3, fatigue=random.randint(0, 1))),
        lambda: c.Reroll(dice=tuple(random.sample(range(4), random.randint(0, 2)))),
        c.BuyDie,
        lambda: c.Spend(spending=pick([None, Spending((1,) * random.randint(0, 2), random.randint(0, 1))])),
        c.ApplyAttack,
        c.CancelAttack,
        lambda: c.SetCounter(counter=pick(["threat", "threat", "conquest"]), value=pick([0, 3, 40])),
        lambda: c.SetValue(figure=figure, what=pick(["wounds", "fatigue_spent", "monkey_turns", *TOKENS]), value=2),
        lambda: c.SetValue(figure=figure, what="coins", value=2000),
        lambda: c.SetFlag(figure=figure, what=pick(["in_town", "acted", "has_pico", "activated"]), value=coin),
        lambda: c.SetOrder(hero=hero, order=pick([None, *ORDERS])),
        lambda: c.SetTraining(hero=hero, trait=pick(ATTACK_TYPES), tokens=random.randint(0, 5)),
        *[lambda: c.SetHolding(hero=hero, card=pick([*ITEMS, *SKILLS]), holds=True)] * 3,
        lambda: c.SetHolding(hero=hero, card=held, holds=False),
        lambda: c.SetExhausted(hero=hero, card=held, exhausted=coin),
        lambda: c.SetFace(die=slot, face=random.randint(0, 5)),
        lambda: c.AddMonster(newcomer=any_newcomer(random)),
        lambda: c.RemoveMonster(monster=monster),
        lambda: c.SetNamed(monster=monster, named=any_newcomer(random).named),
        lambda: c.SetDungeon(keys=RUNE_KEYS[:slot], tiers_opened=TIERS[:slot]),
        *[lambda: c.PutCard(copy_id=pick(OVERLORD_DECK), place=pick(["deck", "hand", "hand", "discard", "play"]))] * 3,
        lambda: c.CountCards(hand=random.randint(0, 10), deck=pick([0, 1, 20, 40])),
        lambda: c.SetCard(card=any_card(state, random)),
        lambda: c.ResetCard(card=pick([card.id for card in state.cards.own] or ["axe"])),
        lambda: c.SetOptions(options=any_options(random, state.options.round_limit)),
        lambda: c.DropToLight() if random.random() < 0.1 else c.Curse(),
        c.PlayOn,
        lambda: c.GiveUp() if random.random() < 0.1 else c.Curse(),
        *[lambda: c.CountWound(figure=figure, healed=random.random() < 0.2)] * 2,
        lambda: c.AddHero(card=pick(sorted(HEROES))),
        lambda: c.DropHero(hero=hero),
        lambda: c.SwapHero(hero=hero, card=pick(sorted(HEROES))),
        lambda: c.AdvanceAll(area=pick([None, 0, 1])),
        lambda: c.ReportCommand(ranks=slot),
    ]
    return pick(makers)()
