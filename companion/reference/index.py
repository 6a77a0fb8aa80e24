"""Where each word stands in the topics of some games, in one language."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from companion.i18n import Language, translator
from companion.reference import Topic, topics_of
from companion.reference.lexicon import stop_words
from companion.reference.vocabulary import Vocabulary
from companion.reference.words import words_of

TITLE, WORDS, ANSWER, DETAIL, ENGLISH_TITLE, ENGLISH_WORDS, GAME = 5.0, 2.0, 1.0, 0.5, 2.5, 0.5, 2.0


class Phrase(NamedTuple):
    topic: int
    weight: float
    length: int
    is_name: bool
    """A title or one of the topic's search words, as against a stretch of its text."""


class Index:
    """Never changed once built, so any thread may read it."""

    def __init__(self, game_ids: tuple[str, ...], language: Language) -> None:
        self.topics: list[Topic] = []
        self.phrase_at: list[Phrase] = []
        positions: defaultdict[str, list[int]] = defaultdict(list)
        skipped = stop_words(language)
        for game_id in game_ids:
            # From the home screen, a player may say which game the question is about.
            game = translator(language)(f"app.game.{game_id}") if len(game_ids) > 1 else ""
            for topic in topics_of(game_id).values():
                for text, weight, is_name in (*_texts(topic, language), (game, GAME, False)):
                    words = [word for word in words_of(text) if word not in skipped]
                    for position, word in enumerate(words, len(self.phrase_at)):
                        positions[word].append(position)
                    self.phrase_at += [Phrase(len(self.topics), weight, len(words), is_name)] * len(words)
                self.topics.append(topic)
        self.positions = dict(positions)
        self.vocabulary = Vocabulary(self.positions, language)


def _texts(topic: Topic, language: Language) -> Iterator[tuple[str, float, bool]]:
    t = translator(language)
    yield t.text(topic.title), TITLE, True
    yield from ((name, WORDS, True) for name in t.text(topic.words).split(","))
    yield t.text(topic.text), ANSWER, False
    yield from ((t.text(text), DETAIL, False) for text in (topic.more, topic.caveat) if text)
    if language != "en":
        # Many cards exist only in English, so players mix its terms into their own sentences.
        english = translator("en")
        yield english.text(topic.title), ENGLISH_TITLE, True
        yield from ((name, ENGLISH_WORDS, True) for name in english.text(topic.words).split(","))


@lru_cache(maxsize=12)
def index_of(game_ids: tuple[str, ...], language: Language) -> Index:
    return Index(tuple(dict.fromkeys(game_ids)), language)
