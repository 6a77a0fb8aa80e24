"""Where each word stands in the topics of one game, in one language."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from companion.i18n import Language, translator
from companion.reference import Topic, topics_of
from companion.reference.lexicon import stop_words
from companion.reference.vocabulary import Vocabulary
from companion.reference.words import words_of

# What a word weighs in each part of a topic.
TITLE, WORDS, ANSWER, DETAIL = 5.0, 1.5, 1.0, 0.5
ENGLISH_TITLE, ENGLISH_WORDS = 2.5, 0.5


class Phrase(NamedTuple):
    topic: int
    weight: float
    length: int
    is_name: bool
    """A title or one of the topic's search words, as against a stretch of its text."""


class Index:
    """Never changed once built, so any thread may read it."""

    def __init__(self, game_id: str, language: Language) -> None:
        self.topics: list[Topic] = []
        self.phrase_at: list[Phrase] = []
        positions: defaultdict[str, list[int]] = defaultdict(list)
        for topic in topics_of(game_id).values():
            for words, weight, is_name in _phrases(topic, language):
                for position, word in enumerate(words, len(self.phrase_at)):
                    positions[word].append(position)
                self.phrase_at += [Phrase(len(self.topics), weight, len(words), is_name)] * len(words)
            self.topics.append(topic)
        self.positions = dict(positions)
        self.vocabulary = Vocabulary(self.positions, language)


def _phrases(topic: Topic, language: Language) -> Iterator[tuple[list[str], float, bool]]:
    t = translator(language)
    yield from _names(topic, language, TITLE, WORDS)
    yield _kept(t.text(topic.text), language), ANSWER, False
    for text in filter(None, (topic.more, *topic.caveats.values())):
        yield _kept(t.text(text), language), DETAIL, False
    if language != "en":
        # Many cards exist only in English, so players mix its terms into their own sentences.
        yield from _names(topic, "en", ENGLISH_TITLE, ENGLISH_WORDS)


def _names(topic: Topic, language: Language, title: float, words: float) -> Iterator[tuple[list[str], float, bool]]:
    t = translator(language)
    yield _kept(t.text(topic.title), language), title, True
    for name in t.text(topic.words).split(","):
        yield _kept(name, language), words, True


def _kept(text: str, language: Language) -> list[str]:
    skipped = stop_words(language)
    return [word for word in words_of(text) if word not in skipped]


@cache
def index_of(game_id: str, language: Language) -> Index:
    return Index(game_id, language)
