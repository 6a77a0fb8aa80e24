"""What each line of narration is to the table, and which lines belong together.

Roles and groups are given when lines are read. So they cost a save nothing, and those of any release have them.
"""

from collections.abc import Iterable
from enum import StrEnum, auto

from companion.engine.frozen import replace
from companion.engine.messages import Message


class Role(StrEnum):
    CULTISTS = auto()
    """Place `count` of them on `where`."""
    FILL = auto()
    """The same, where only some of those due have room."""
    NO_ROOM = auto()
    PROTECTED = auto()
    SHOGGOTH = auto()
    """Place one on `where`."""
    SHOGGOTH_STEP = auto()
    """Move one from `origin` to `to`."""
    SHOGGOTH_GONE = auto()
    """Remove one from `place`."""
    CULTISTS_BACK = auto()
    """Take `count` back from `where`."""
    SHOGGOTH_BACK = auto()
    """Put one back from `origin` to `to`. Without one of these, that end is the supply."""
    RETRACTED = auto()
    """`line` was told and does not happen after all."""
    ADVANCE = auto()
    NO_ADVANCE = auto()
    REMINDER = auto()
    CULTISTS_GONE = auto()
    OLD_ONE = auto()
    EVIL_STIRS = auto()
    ROLL = auto()
    RELIC = auto()
    SEAL = auto()
    RITUAL = auto()
    REGROUP = auto()
    RESHUFFLE = auto()
    LEVEL = auto()
    SANITY_LOST = auto()
    SANITY_REGAINED = auto()
    INSANE = auto()
    SHORTAGE = auto()
    ORDER = auto()
    """Something else that the table has to do or heed."""
    REAL_CARDS = auto()
    """What to do with real cards that the app has drawn, taken over or handed back."""
    AMENDED = auto()
    WARNING = auto()
    TRAVEL = auto()
    TRAVEL_HINT = auto()
    END_ACTIONS = auto()
    SUMMON = auto()
    ASIDE = auto()
    """A line for the history: the screen shows it in some other way."""
    SETUP = auto()
    CORRECTION = auto()
    ENDING = auto()
    PLAIN = auto()


PLACING_OLD_ONES = ("atlach_nacha", "dagon", "shub_niggurath")
PLACEMENTS = (Role.CULTISTS, Role.FILL, Role.NO_ROOM, Role.PROTECTED, Role.SHOGGOTH)
TAKE_BACKS = (Role.CULTISTS_BACK, Role.SHOGGOTH_BACK, Role.RETRACTED)
UNLISTED = (Role.TRAVEL_HINT, Role.END_ACTIONS, Role.SUMMON, Role.ASIDE, Role.SETUP, Role.CORRECTION, Role.ENDING)
"""Lines with these roles are in no group, and ask nothing of the table in the course of play."""

_SAID = {
    Role.CULTISTS: "cultists",
    Role.FILL: "fill",
    Role.NO_ROOM: "no_room",
    Role.PROTECTED: "protected",
    Role.SHOGGOTH: "shoggoth",
    Role.SHOGGOTH_STEP: "shoggoth_steps shoggoth_to_gate",
    Role.SHOGGOTH_GONE: "shoggoth_leaves burn_shoggoth defeat_shoggoth",
    Role.CULTISTS_BACK: "cultists_back",
    Role.SHOGGOTH_BACK: "shoggoth_back shoggoth_unplaced shoggoth_returns",
    Role.RETRACTED: "retracted",
    Role.ADVANCE: "advance",
    Role.NO_ADVANCE: "advance_none",
    Role.REMINDER: "rolls_due no_rolls",
    Role.CULTISTS_GONE: "thin_places thin_town",
    Role.OLD_ONE: "awaken",
    Role.EVIL_STIRS: "evil_stirs",
    Role.ROLL: "roll",
    Role.RELIC: "relic",
    Role.SEAL: "seal",
    Role.RITUAL: "ritual",
    Role.REGROUP: "regroup",
    Role.RESHUFFLE: "reshuffle",
    Role.LEVEL: "level",
    Role.SANITY_LOST: "sanity_lost",
    Role.SANITY_REGAINED: "cured sanity_regained",
    Role.INSANE: "insane",
    Role.SHORTAGE: "no_supply no_shoggoth_left left_out",
    Role.ORDER: "summon_skipped top_cards card_toll_light joins leaves swaps",
    Role.REAL_CARDS: "take_hand take_discards build_deck regroup_more",
    Role.AMENDED: "amended",
    Role.WARNING: "correction_lost",
    Role.TRAVEL: "walk bus bus_free gate",
    Role.TRAVEL_HINT: "half_stride",
    Role.END_ACTIONS: "end_actions",
    Role.SUMMON: "summon",
    Role.ASIDE: "turn begin draw mirror_begun arranged",
}
ROLES = {f"reign.say.{name}": role for role, said in _SAID.items() for name in said.split()}
_FAMILIES = {"setup": Role.SETUP, "fixed": Role.CORRECTION, "ending": Role.ENDING, "real": Role.REAL_CARDS}

_HEADS = (
    *PLACEMENTS,
    Role.OLD_ONE,
    Role.EVIL_STIRS,
    Role.RELIC,
    Role.SEAL,
    Role.RITUAL,
    Role.REGROUP,
    Role.AMENDED,
    Role.WARNING,
)


def role_of(line: Message) -> Role:
    return ROLES.get(line.key) or _FAMILIES.get(line.key.removeprefix("reign.").partition(".")[0], Role.PLAIN)


def named(line: Message, argument: str) -> str:
    """The id of the place, card or Old One in one of a line's arguments."""
    value = line.args.get(argument)
    return value.name if isinstance(value, Message) else ""


def arranged(lines: Iterable[Message]) -> list[Message]:
    """The lines with their roles and groups. An Old One's placements keep its group, even after another has cut in."""
    groups: list[list[Message]] = []
    of_old_one: dict[object, int] = {}
    current, result = 0, []
    for line in lines:
        role = role_of(line)
        if role in UNLISTED:
            result.append(replace(line, role=role))
            continue
        if line.args.get("cause") in PLACING_OLD_ONES and line.args["cause"] in of_old_one:
            current = of_old_one[line.args["cause"]]
        elif not groups or _starts_group(line, role, groups[current - 1]):
            groups.append([])
            current = len(groups)
        if role == Role.OLD_ONE:
            of_old_one[named(line, "old_one")] = current
        result.append(replace(line, role=role, group=current))
        groups[current - 1].append(result[-1])
    return result


def _starts_group(line: Message, role: Role, group: list[Message]) -> bool:
    head = group[0].role
    if head == Role.AMENDED:
        return True
    for kind in (TAKE_BACKS, (Role.REAL_CARDS,)):
        if role in kind or head in kind:
            return not (role in kind and head in kind)
    if role == Role.ROLL:
        reported = named(line, "purpose") in ("reported", "hunter")
        return reported or (group[-1].role != Role.EVIL_STIRS and head not in (Role.RELIC, *PLACEMENTS))
    if role in (Role.ADVANCE, Role.NO_ADVANCE):
        return head not in PLACEMENTS or any(earlier.role == Role.ADVANCE for earlier in group)
    if role == Role.NO_ROOM:
        return bool(line.args.get("cause"))
    return role in _HEADS
