"""Work still to do, as data, so that a game can be saved or undone in the middle of any effect."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.frozen import frozen
from companion.games.descent.model.data import Count, Rank, SkillDeck, Tier
from companion.games.descent.model.effects import Effect
from companion.games.descent.model.ids import FigureId


@frozen
class FigureTask:
    """A task about one figure. It is dropped if that figure leaves the board."""

    who: FigureId


@frozen
class DrawCard:
    kind: Literal["draw_card"] = "draw_card"


@frozen
class NameCards:
    """The app takes over a physical deck, so it must learn the hand and the discards."""

    kind: Literal["name_cards"] = "name_cards"


@frozen
class NextRound:
    kind: Literal["next_round"] = "next_round"


@frozen
class DealSkill(FigureTask):
    deck: SkillDeck
    replacing: str | None = None
    kind: Literal["deal_skill"] = "deal_skill"


@frozen
class DrawTreasure(FigureTask):
    tier: Tier
    from_chest: bool
    kind: Literal["draw_treasure"] = "draw_treasure"


@frozen
class KeepTreasure(FigureTask):
    item: str
    from_chest: bool
    kind: Literal["keep_treasure"] = "keep_treasure"


@frozen
class MakeRoom(FigureTask):
    kind: Literal["make_room"] = "make_room"


@frozen
class RollDie:
    index: Count
    again: bool = False
    kind: Literal["roll_die"] = "roll_die"


@frozen
class Harm:
    """Wounds that have got past armor, and the abilities that come with them."""

    wounds: Count
    by: FigureId | None = None
    ignores_armor: bool = True
    effects: dict[Effect, int] = field(default_factory=dict)


@frozen
class RollCloak(FigureTask):
    harm: Harm
    kind: Literal["roll_cloak"] = "roll_cloak"


@frozen
class Suffer(FigureTask):
    harm: Harm
    kind: Literal["suffer"] = "suffer"


@frozen
class RollUndying(FigureTask):
    excess: Harm
    kind: Literal["roll_undying"] = "roll_undying"


@frozen
class RollOff(FigureTask):
    token: Literal["burn", "web"]
    kind: Literal["roll_off"] = "roll_off"


@frozen
class OrderAdvance:
    """The one order for all that only advance. It comes after their Burn and Web rolls, which may stop some."""

    speeds: tuple[tuple[FigureId, Count], ...]
    kind: Literal["advance"] = "advance"


@frozen
class RollSave(FigureTask):
    card: str
    kind: Literal["roll_save"] = "roll_save"


@frozen
class Charm:
    kind: Literal["charm"] = "charm"


@frozen
class ChooseNearby(FigureTask):
    """Which figures are close enough to `who` for a card to affect them too."""

    purpose: Literal["trap", "battle_cry", "heal_party", "lullaby", "retribution"]
    card: str = ""
    amount: Count = 0
    chosen: tuple[FigureId, ...] = ()
    kind: Literal["nearby"] = "nearby"


@frozen
class PlaceMonster:
    monster: str
    """The id of its card."""
    rank: Rank
    mimic: bool = False
    area: Count = 0
    kind: Literal["place"] = "place"


@frozen
class Promote:
    """Brilliant Commander, among the monsters that came with an area: those from this serial number on."""

    first: Count
    kind: Literal["promote"] = "promote"


@frozen
class Horde:
    kind: Literal["horde"] = "horde"


@frozen
class ConfirmCard:
    """The table carries out a card of the automated overlord's, or says that it cannot be."""

    card: str
    threat: Count
    first: Count
    """The serial number of the first monster that it brought."""
    kind: Literal["heed"] = "heed"


@frozen
class ConfirmKill(FigureTask):
    dodge_paid: Count | None
    kind: Literal["confirm_kill"] = "confirm_kill"


@frozen
class LastWound(FigureTask):
    """Light mode does not know a hero's skills and items, which may give more wounds than the sheet."""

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
    | OrderAdvance
    | RollSave
    | Charm
    | ChooseNearby
    | PlaceMonster
    | Promote
    | Horde
    | ConfirmCard
    | ConfirmKill
    | LastWound,
    Field(discriminator="kind"),
]
