"""A rules question that can be settled with no game in progress."""

from abc import abstractmethod
from typing import Any

from companion.engine.messages import Message
from companion.engine.records import Model, record


@record
class Ruling:
    answer: dict[str, Any]
    reasons: tuple[Message, ...]


class RulesQuestion(Model):
    @abstractmethod
    def rule(self) -> Ruling: ...
