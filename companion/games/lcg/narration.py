"""What each line of narration is to the table, so that no screen has to read its key."""

from enum import Enum, auto

from companion.engine.messages import Message


class Role(Enum):
    MOMENT = auto()
    """A turn or a phase has begun."""
    COUNT = auto()
    """The two sides' icons or skill in one struggle."""
    SPARED = auto()
    """Why a character did not suffer what a struggle brought."""
    DETAIL = auto()
    """A step on the way to a story's result."""
    STRUGGLE_RESULT = auto()
    STORY_EFFECT = auto()
    """The effect of a story that its winner has chosen to use."""
    OTHER = auto()


_BY_START = {
    "lcg.count.": Role.COUNT,
    "lcg.no.": Role.SPARED,
    "lcg.did.boost": Role.DETAIL,
    "lcg.did.wound_fatal": Role.DETAIL,
    "lcg.did.no_rally": Role.DETAIL,
    "lcg.suffer.": Role.STRUGGLE_RESULT,
    "lcg.token.investigation": Role.STRUGGLE_RESULT,
}
_BY_KEY = {"lcg.did.turn": Role.MOMENT, "lcg.did.phase": Role.MOMENT, "lcg.did.use": Role.STORY_EFFECT}


def role_of(line: Message) -> Role:
    by_start = (role for start, role in _BY_START.items() if line.key.startswith(start))
    return _BY_KEY.get(line.key) or next(by_start, Role.OTHER)
