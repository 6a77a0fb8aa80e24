"""The rule topics that refusals and narration cite."""

from functools import cache
from typing import Literal

from companion.engine.frozen import frozen, load_rulesdata
from companion.engine.messages import Message, term

Basis = Literal["booklet", "faq", "card", "reading"]
CaveatKind = Literal["wrong", "changed", "silent"]
"""The booklet is wrong, the FAQ changed it, or it is silent and the entry fills the gap."""


@frozen
class _Entry:
    page: int
    card_only: bool = False
    caveats: tuple[CaveatKind, ...] = ()
    more: bool = False
    basis: tuple[Basis, ...] = ("booklet",)
    related: tuple[str, ...] = ()


@frozen
class _TopicsFile:
    topics: dict[str, _Entry]


@frozen
class Topic:
    id: str
    page: int
    card_only: bool
    """The booklet does not print this rule; `page` is where it covers cards of that kind."""
    title: Message
    text: Message
    more: Message | None
    """The exceptions."""
    caveats: dict[CaveatKind, Message]
    words: Message
    """What else players call it. Searched, but never shown."""
    basis: tuple[Basis, ...]
    related: tuple[str, ...]

    @property
    def overruled_by(self) -> tuple[CaveatKind, ...]:
        """Why someone who reads from the booklet would play this wrongly."""
        return tuple(kind for kind in self.caveats if kind != "silent")


@cache
def topics_of(game_id: str) -> dict[str, Topic]:
    topics = {}
    for topic_id, entry in load_rulesdata(_TopicsFile, game_id, "topics.json").topics.items():
        name = topic_id.removeprefix(f"{game_id}.")
        keys = {
            "wrong": f"{game_id}.wrong.{name}",
            "changed": f"{game_id}.changed.{name}",
            "silent": f"{game_id}.silent.{name}",
        }
        topics[topic_id] = Topic(
            id=topic_id,
            page=entry.page,
            card_only=entry.card_only,
            title=term(f"{game_id}.topic.{name}"),
            text=term(f"{game_id}.rule.{name}"),
            caveats={kind: term(keys[kind]) for kind in entry.caveats},
            more=term(f"{game_id}.more.{name}") if entry.more else None,
            words=term(f"{game_id}.words.{name}"),
            basis=entry.basis,
            related=tuple(f"{game_id}.{other}" for other in entry.related),
        )
    return topics
