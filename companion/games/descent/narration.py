"""What each line of narration is to the table, so that no screen has to read its key.

A role is found when a line is read. So it costs a save nothing, and the lines of any release have one.
"""

from enum import StrEnum, auto

from companion.engine.messages import Message


class Role(StrEnum):
    SETUP = auto()
    """A step of laying out the quest."""
    ROUND = auto()
    """The round with this `number` begins."""
    ASIDE = auto()
    """A line for the history, since the screen shows the same in another way."""
    DIRECTION = auto()
    """A choice that the automated overlord makes on the board."""
    ARRANGEMENT = auto()
    """Something to do with figures or real decks: numbering monsters, changing the party, handing a deck over."""
    THREAT_COLLECTED = auto()
    """The overlord's turn begins, and the app has drawn the cards."""
    DISCARD = auto()
    """A card is discarded for `threat`."""
    SURGE_THREAT = auto()
    """Surges give `threat`."""
    CARD_PLAYED = auto()
    """The overlord plays `card`, which is its name."""
    CARD_TEXT = auto()
    """What the overlord card that was just played does."""
    CONQUEST_LOST = auto()
    """A hero has died, or the overlord's deck has run out."""
    REVIVAL = auto()
    CHEST_EMPTIED = auto()
    KNOCKBACK = auto()
    ENDING = auto()
    PLAIN = auto()


_SAID = {
    Role.ROUND: "round",
    Role.ASIDE: "turn declares turn_over attacks adjusted rolls face_told spending activates nobody_else "
    "activation_over in_reach",
    Role.ARRANGEMENT: "numbered numbered_all joins leaves swapped party_size "
    "deck_to_app deck_to_table decks_to_app decks_to_table decks_to_table_without",
    Role.THREAT_COLLECTED: "collect",
    Role.DISCARD: "discarded",
    Role.SURGE_THREAT: "surge_threat",
    Role.CARD_PLAYED: "plays",
    Role.CONQUEST_LOST: "hero_dies reshuffled reshuffle_yours",
    Role.REVIVAL: "revive revived",
    Role.CHEST_EMPTIED: "contents",
    Role.KNOCKBACK: "knockback",
}
ROLES = {f"descent.say.{name}": role for role, said in _SAID.items() for name in said.split()}
_FAMILIES = {"setup": Role.SETUP, "direction": Role.DIRECTION, "card": Role.CARD_TEXT, "ending": Role.ENDING}


def role_of(line: Message) -> Role:
    return ROLES.get(line.key) or _FAMILIES.get(line.key.removeprefix("descent.").partition(".")[0], Role.PLAIN)


def is_about_card(line: Message, card: str, name: str | Message) -> bool:
    """Whether the line says that the overlord card with this id and name is played, or what it does."""
    role = role_of(line)
    return line.name == card if role is Role.CARD_TEXT else role is Role.CARD_PLAYED and line.args["card"] == name
