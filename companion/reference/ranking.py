"""Scoring topics against a query: BM25 over weighted fields, with a bonus for words that stand together."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from math import log

from companion.reference import Topic
from companion.reference.index import TITLE, Index
from companion.reference.query import read, spelt_out
from companion.reference.vocabulary import COMPLETED, INFLECTED, Readings

Hits = dict[int, float]
"""The positions in the index that one typed word matches, each with its likeness."""

SATURATION, PAIR_BONUS, NAME_BONUS = 2.5, 0.3, 0.2
LEAST_SHARE_OF_BEST, LEAST_SHARE_TO_LIFT = 0.3, 0.6
MOST_WORDS_BEHIND = 1


def rank(indexes: Sequence[Index], query: str, first: Collection[str]) -> list[Topic]:
    """Each game is scored alone, so its topics keep their order whichever games are searched with it."""
    matches = [match for index in _likely(indexes, query) for match in _matches(index, query)]
    best = max((score for _, score in matches), default=0)

    def place(match: tuple[Topic, float]) -> tuple[bool, float]:
        topic, score = match
        return not (topic.id in first and score >= best * LEAST_SHARE_TO_LIFT), -score

    return [topic for topic, score in sorted(matches, key=place) if score >= best * LEAST_SHARE_OF_BEST]


def _likely(indexes: Sequence[Index], query: str) -> list[Index]:
    """Most of a query's time would go on repairing words in games that it is plainly not about."""
    known = [spelt_out(query, index.vocabulary) for index in indexes]
    return [index for index, count in zip(indexes, known, strict=True) if count >= max(known) - MOST_WORDS_BEHIND]


def _matches(index: Index, query: str) -> list[tuple[Topic, float]]:
    typed = [_hits(index, readings) for readings in read(query, index.vocabulary)]
    # One familiar word among strange ones is chance.
    if not typed or sum(_evidence(index, hits) for hits in typed) * 2 < len(typed):
        return []
    # Between games, the one that knows more of the words is likelier to be meant.
    known = sum(max(hits.values(), default=0) for hits in typed) / len(typed)
    return [(index.topics[topic], score * known) for topic, score in sorted(_scores(index, typed).items())]


def _hits(index: Index, readings: Readings) -> Hits:
    return {position: likeness for word, likeness in readings.items() for position in index.positions.get(word, ())}


def _evidence(index: Index, hits: Hits) -> float:
    """That the query is about the game: a word of a title counts double, and one that had to be guessed half."""
    likeness = max(hits.values(), default=0)
    in_title = any(index.phrase_at[at].weight == TITLE for at, alike in hits.items() if alike >= COMPLETED)
    return (1 if likeness >= INFLECTED else 0.5 if hits else 0) * (2 if in_title else 1)


def _scores(index: Index, typed: list[Hits]) -> dict[int, float]:
    scores: defaultdict[int, float] = defaultdict(float)
    for hits in typed:
        _add(scores, index, hits, 1)
    for before, after in pairwise(typed):
        _add(scores, index, _together(index, before, after), PAIR_BONUS)
    _add(scores, index, _whole_names(index, typed), NAME_BONUS)
    return scores


def _add(scores: defaultdict[int, float], index: Index, hits: Hits, share: float) -> None:
    weights: defaultdict[int, float] = defaultdict(float)
    likeness: defaultdict[int, float] = defaultdict(float)
    for position, alike in hits.items():
        phrase = index.phrase_at[position]
        weights[phrase.topic] += phrase.weight * alike
        likeness[phrase.topic] = max(likeness[phrase.topic], alike)
    strengths = {topic: likeness[topic] * weight / (weight + SATURATION) for topic, weight in weights.items()}
    # A passing mention makes a word less common than a title does, so topics are counted by strength.
    rarity = log(1 + len(index.topics) / (0.5 + sum(strengths.values())))
    for topic, strength in strengths.items():
        scores[topic] += share * rarity * strength


def _together(index: Index, before: Hits, after: Hits) -> Hits:
    """Side by side in one phrase, in either order."""
    return {
        position: min(likeness, after[other])
        for position, likeness in before.items()
        for other in (position - 1, position + 1)
        if other in after and index.phrase_at[other] is index.phrase_at[position]
    }


def _whole_names(index: Index, typed: list[Hits]) -> Hits:
    """Titles and search words that the query holds in full: "attack" is Attack before it is Attack types."""
    names: defaultdict[int, Hits] = defaultdict(dict)
    for hits in typed:
        for position, likeness in hits.items():
            if index.phrase_at[position].is_name:
                names[id(index.phrase_at[position])][position] = likeness
    return {
        position: likeness
        for name in names.values()
        for position, likeness in name.items()
        if len(name) == index.phrase_at[position].length
    }
