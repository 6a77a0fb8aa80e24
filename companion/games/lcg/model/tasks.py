"""Work still to do, as data, so that a game can be saved or undone in the middle of any effect."""

from typing import Annotated, Literal

from pydantic import Field

from companion.engine.frozen import frozen
from companion.games.lcg.model.data import Side, Struggle


@frozen
class PickFirst:
    kind: Literal["pick_first"] = "pick_first"


@frozen
class Announce:
    """Say how to lay out the game, once the first player and the stories are known."""

    kind: Literal["announce"] = "announce"


@frozen
class Deal:
    story: str
    avoiding: str | None = None
    """A story that has just gone back to the deck cannot replace itself."""
    kind: Literal["deal"] = "deal"


@frozen
class Restore:
    side: Side
    kind: Literal["restore"] = "restore"


@frozen
class Advance:
    """Go on to the next phase."""

    kind: Literal["advance"] = "advance"


@frozen
class ConfirmEmpty:
    side: Side
    kind: Literal["confirm_empty"] = "confirm_empty"


@frozen
class AskHost:
    piece: str
    kind: Literal["ask_host"] = "ask_host"


@frozen
class AskStruggles:
    story: str
    told: tuple[Struggle, ...] = ()
    kind: Literal["ask_struggles"] = "ask_struggles"


@frozen
class Purge:
    """A player controls both Heroic and Villainous characters."""

    side: Side
    kind: Literal["purge"] = "purge"


@frozen
class Fight:
    """The next struggle at a story, or the skill check once none is left."""

    story: str
    fought: tuple[str, ...] = ()
    pausing: bool = False
    kind: Literal["fight"] = "fight"


@frozen
class Casualty:
    story: str
    side: Side
    struggle: Literal["terror", "combat"]
    pausing: bool = False
    kind: Literal["casualty"] = "casualty"


@frozen
class Rally:
    story: str
    side: Side
    kind: Literal["rally"] = "rally"


@frozen
class Claim:
    """Hand over the next story that has been won."""

    kind: Literal["claim"] = "claim"


@frozen
class OfferEffect:
    story: str
    kind: Literal["offer_effect"] = "offer_effect"


@frozen
class Identify:
    """An effect was chosen for a story that has no name yet."""

    story: str
    kind: Literal["identify"] = "identify"


@frozen
class Replace:
    story: str
    kind: Literal["replace"] = "replace"


@frozen
class Undergo:
    """One player's share of a story's effect."""

    card: str
    side: Side
    kind: Literal["undergo"] = "undergo"


@frozen
class Freeze:
    side: Side
    kind: Literal["freeze"] = "freeze"


@frozen
class ReturnStory:
    story: str
    side: Side
    kind: Literal["return_story"] = "return_story"


@frozen
class OtherPath:
    side: Side
    kind: Literal["other_path"] = "other_path"


Task = Annotated[
    PickFirst | Announce | Deal | Restore | Advance | ConfirmEmpty | AskHost | AskStruggles | Purge | Fight | Casualty
    | Rally | Claim | OfferEffect | Identify | Replace | Undergo | Freeze | ReturnStory | OtherPath,
    Field(discriminator="kind"),
]  # fmt: skip

AtStory = Deal | AskStruggles | Fight | Casualty | Rally | OfferEffect | Identify | Replace | ReturnStory
ForSide = Restore | ConfirmEmpty | Purge | Casualty | Rally | Undergo | Freeze | ReturnStory | OtherPath
