"""The rule topics that refusals and narration cite."""

from functools import cache
from typing import Literal

from companion.engine.messages import Message, term
from companion.engine.records import load_rulesdata, record


Basis = Literal["booklet", "faq", "card", "reading"]


@record
class _Entry:
    page: int
    card_only: bool = False
    caveat: bool = False
    more: bool = False
    basis: tuple[Basis, ...] = ("booklet",)
    related: tuple[str, ...] = ()


@record
class _TopicsFile:
    topics: dict[str, _Entry]


@record
class Topic:
    id: str
    page: int
    card_only: bool
    """The booklet does not print this rule; `page` is where it covers cards of that kind."""
    title: Message
    text: Message
    more: Message | None
    """The exceptions."""
    caveat: Message | None
    """Where the booklet is wrong or silent, and what the app does there."""
    words: Message
    """What else players call it. Searched, but never shown."""
    basis: tuple[Basis, ...]
    related: tuple[str, ...]


@cache
def topics_of(game_id: str) -> dict[str, Topic]:
    topics = {}
    for topic_id, entry in load_rulesdata(_TopicsFile, game_id, "topics.json").topics.items():
        name = topic_id.removeprefix(f"{game_id}.")
        topics[topic_id] = Topic(
            id=topic_id,
            page=entry.page,
            card_only=entry.card_only,
            title=term(f"{game_id}.topic.{name}"),
            text=term(f"{game_id}.rule.{name}"),
            caveat=term(f"{game_id}.caveat.{name}") if entry.caveat else None,
            more=term(f"{game_id}.more.{name}") if entry.more else None,
            words=term(f"{game_id}.words.{name}"),
            basis=entry.basis,
            related=tuple(f"{game_id}.{other}" for other in entry.related),
        )
    return topics
