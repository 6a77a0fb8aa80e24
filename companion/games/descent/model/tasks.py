"""Work still to do, as data, so that a game can be saved or undone in the middle of any effect."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.frozen import record
from companion.games.descent.model.data import Count, Rank, SkillDeck, Tier


@record
class DrawCard:
    kind: Literal["draw_card"] = "draw_card"


@record
class NameCards:
    """The app takes over a physical deck, so it must learn the hand and the discards."""

    kind: Literal["name_cards"] = "name_cards"


@record
class NextRound:
    kind: Literal["next_round"] = "next_round"


@record
class DealSkill:
    who: str
    deck: SkillDeck
    replacing: str | None = None
    kind: Literal["deal_skill"] = "deal_skill"


@record
class DrawTreasure:
    who: str
    tier: Tier
    from_chest: bool
    kind: Literal["draw_treasure"] = "draw_treasure"


@record
class KeepTreasure:
    who: str
    item: str
    from_chest: bool
    kind: Literal["keep_treasure"] = "keep_treasure"


@record
class MakeRoom:
    who: str
    kind: Literal["make_room"] = "make_room"


@record
class RollDie:
    index: Count
    again: bool = False
    kind: Literal["roll_die"] = "roll_die"


@record
class Harm:
    """Wounds that have got past armor, and the abilities that come with them."""

    wounds: Count
    by: str | None = None
    ignores_armor: bool = True
    effects: dict[str, int] = field(default_factory=dict)


@record
class RollCloak:
    who: str
    harm: Harm
    kind: Literal["roll_cloak"] = "roll_cloak"


@record
class Suffer:
    who: str
    harm: Harm
    kind: Literal["suffer"] = "suffer"


@record
class RollUndying:
    who: str
    excess: Harm
    kind: Literal["roll_undying"] = "roll_undying"


@record
class RollOff:
    who: str
    token: Literal["burn", "web"]
    kind: Literal["roll_off"] = "roll_off"


@record
class Advance:
    """The one order for all that only advance. It comes after their Burn and Web rolls, which may stop some."""

    speeds: tuple[tuple[str, Count], ...]
    kind: Literal["advance"] = "advance"


@record
class RollSave:
    who: str
    card: str
    kind: Literal["roll_save"] = "roll_save"


@record
class Charm:
    kind: Literal["charm"] = "charm"


@record
class Nearby:
    """Which figures are close enough to `who` for a card to affect them too."""

    who: str
    purpose: Literal["trap", "battle_cry", "heal_party", "lullaby", "retribution"]
    card: str = ""
    amount: Count = 0
    chosen: tuple[str, ...] = ()
    kind: Literal["nearby"] = "nearby"


@record
class Place:
    monster: str
    rank: Rank
    mimic: bool = False
    area: Count = 0
    kind: Literal["place"] = "place"


@record
class Promote:
    """Brilliant Commander, among the monsters that came with an area: those from this serial number on."""

    first: Count
    kind: Literal["promote"] = "promote"


@record
class Horde:
    kind: Literal["horde"] = "horde"


@record
class Heed:
    """The table carries out a card of the automated overlord's, or says that it cannot be."""

    card: str
    threat: Count
    first: Count
    """The serial number of the first monster that it brought."""
    kind: Literal["heed"] = "heed"


@record
class ConfirmKill:
    who: str
    dodge_paid: Count | None
    kind: Literal["confirm_kill"] = "confirm_kill"


@record
class LastWound:
    """Light mode does not know a hero's skills and items, which may give more wounds than the sheet."""

    who: str
    kind: Literal["last_wound"] = "last_wound"


Task = Annotated[
    DrawCard
    | NameCards
    | NextRound
    | DealSkill
    | DrawTreasure
    | KeepTreasure
    | MakeRoom
    | RollDie
    | RollCloak
    | Suffer
    | RollUndying
    | RollOff
    | Advance
    | RollSave
    | Charm
    | Nearby
    | Place
    | Promote
    | Horde
    | Heed
    | ConfirmKill
    | LastWound,
    Field(discriminator="kind"),
]
