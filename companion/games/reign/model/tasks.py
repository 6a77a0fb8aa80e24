"""Work still to do, as data, so that a game can be saved or undone in the middle of any effect."""

from typing import Annotated, Literal

from pydantic import Field

from companion.engine.frozen import frozen
from companion.games.reign.model.data import Count, Face, Place, Relic, Seat

Cause = Literal["opening", "summoning", "sanity_die", "hunter", "atlach_nacha", "dagon", "shub_niggurath"]


@frozen
class Begin:
    """Wait while the table is laid."""

    kind: Literal["begin"] = "begin"


@frozen
class Pause:
    """A moment at which relics may be played."""

    before: Literal["card", "evil_stirs"]
    kind: Literal["pause"] = "pause"


@frozen
class EndTurn:
    kind: Literal["end_turn"] = "end_turn"


@frozen
class Walking:
    """What is left of a walk. An overruled one does not stop short."""

    route: Annotated[tuple[Place, ...], Field(min_length=1)]
    overruled: bool
    kind: Literal["walking"] = "walking"


@frozen
class Enter:
    seat: Seat
    place: Place
    kind: Literal["enter"] = "enter"


@frozen
class Cure:
    seat: Seat
    kind: Literal["cure"] = "cure"


@frozen
class DrawCards:
    purpose: Literal["deal", "turn", "peek"]
    seat: Seat
    count: Count
    kind: Literal["draw_cards"] = "draw_cards"


@frozen
class DrawRelic:
    seat: Seat
    kind: Literal["draw_relic"] = "draw_relic"


@frozen
class HandLimit:
    seat: Seat
    kind: Literal["hand_limit"] = "hand_limit"


@frozen
class EvilStirs:
    kind: Literal["evil_stirs"] = "evil_stirs"


@frozen
class Regroup:
    """The last step of Evil Stirs."""

    kind: Literal["regroup"] = "regroup"


@frozen
class DrawSummoning:
    """A card that places no cultists places a Shoggoth."""

    purpose: Literal["opening", "summoning", "evil_stirs", "hastur", "shub_niggurath"]
    cultists: Count
    kind: Literal["draw_summoning"] = "draw_summoning"

    @property
    def from_top(self) -> bool:
        return self.purpose in ("opening", "summoning")


@frozen
class DrawInstead:
    """The app makes the draw of the next task, though that deck is on the table."""

    kind: Literal["draw_instead"] = "draw_instead"


@frozen
class PlaceCultists:
    """A seat stands for wherever that investigator is."""

    where: Place | Seat
    count: Count
    cause: Cause
    kind: Literal["place_cultists"] = "place_cultists"


@frozen
class OwedCultists:
    """The cultists that the supply was short of, in case the table plays on."""

    placement: PlaceCultists
    kind: Literal["owed_cultists"] = "owed_cultists"


@frozen
class OwedShoggoth:
    """The Shoggoth that the supply was short of, in case the table plays on."""

    place: Place
    kind: Literal["owed_shoggoth"] = "owed_shoggoth"


@frozen
class AdvanceShoggoths:
    kind: Literal["advance_shoggoths"] = "advance_shoggoths"


@frozen
class StepShoggoth:
    at: Place
    kind: Literal["step_shoggoth"] = "step_shoggoth"


@frozen
class ShoggothEnters:
    place: Place
    kind: Literal["shoggoth_enters"] = "shoggoth_enters"


@frozen
class Awaken:
    kind: Literal["awaken"] = "awaken"


@frozen
class AtlachChoice:
    seat: Seat
    kind: Literal["atlach_choice"] = "atlach_choice"


@frozen
class SanityToll:
    """Shudde M'ell's toll, a token at a time."""

    left: Count
    kind: Literal["sanity_toll"] = "sanity_toll"


@frozen
class CardToll:
    """Tsathoggua's toll, a card at a time."""

    left: Count
    kind: Literal["card_toll"] = "card_toll"


@frozen
class Roll:
    seat: Seat
    purpose: Literal["gate", "relic", "shoggoth", "evil_stirs", "hunter", "reported"]
    face: Face | None = None
    by_app: bool = False
    kind: Literal["roll"] = "roll"


@frozen
class AimRelic:
    """The choices that a relic needs, with those made so far."""

    seat: Seat
    relic: Relic
    chosen: tuple[str, ...] = ()
    kind: Literal["aim_relic"] = "aim_relic"


@frozen
class ArrangeTop:
    placed: Count
    kind: Literal["arrange_top"] = "arrange_top"


Task = Annotated[
    Begin
    | Pause
    | EndTurn
    | Walking
    | Enter
    | Cure
    | DrawCards
    | DrawRelic
    | HandLimit
    | EvilStirs
    | Regroup
    | DrawSummoning
    | DrawInstead
    | PlaceCultists
    | OwedCultists
    | OwedShoggoth
    | AdvanceShoggoths
    | StepShoggoth
    | ShoggothEnters
    | Awaken
    | AtlachChoice
    | SanityToll
    | CardToll
    | Roll
    | AimRelic
    | ArrangeTop,
    Field(discriminator="kind"),
]

ForSeat = Enter | Cure | DrawCards | DrawRelic | HandLimit | AtlachChoice | Roll | AimRelic
