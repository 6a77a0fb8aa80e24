"""A rules question that can be settled with no game in progress, and the forms in which people write its values."""

import re
import unicodedata
from abc import abstractmethod
from typing import Annotated, Any

from pydantic import BeforeValidator, StrictInt

from companion.engine.frozen import Model, frozen
from companion.engine.messages import Message

LONGEST_ID = 100


@frozen
class Ruling:
    answer: dict[str, Any]
    reasons: tuple[Message, ...]


class RulesQuestion(Model):
    @abstractmethod
    def rule(self) -> Ruling: ...


def as_id(text: str, joiner: str = "_") -> str:
    """An id may be written in any case, with spaces round it, and with spaces, hyphens or underscores inside."""
    return re.sub(r"[\s_-]+", joiner, unicodedata.normalize("NFKC", text).strip().lower())


def _id(joiner: str) -> BeforeValidator:
    def read(given: object) -> object:
        if isinstance(given, str) and len(given) > LONGEST_ID:
            raise ValueError(f"an id has at most {LONGEST_ID} characters")
        return as_id(given, joiner) if isinstance(given, str) else given

    return BeforeValidator(read)


def _as_whole(given: object) -> object:
    return int(given) if isinstance(given, float) and given.is_integer() else given


ID, HYPHENATED_ID = _id("_"), _id("-")
Whole = Annotated[StrictInt, BeforeValidator(_as_whole)]
"""3 or 3.0, as a spreadsheet's tools write it, but neither true nor "3"."""
