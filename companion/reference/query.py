"""Reading what a player typed. It is only ever words: there is no query syntax."""

from companion.reference.lexicon import stop_words
from companion.reference.vocabulary import INFLECTED, Readings, Vocabulary, surest
from companion.reference.words import words_of

# A pasted page must cost no more than a long question.
MOST_CHARACTERS, MOST_WORDS, MOST_TYPOS = 300, 12, 3


def read(query: str, vocabulary: Vocabulary) -> list[Readings]:
    """What each word that matters may stand for, in the order typed. A word that means nothing has no readings."""
    query = query.lstrip()[:MOST_CHARACTERS]
    words = words_of(query)
    unfinished = words[-1] if words and not query[-1].isspace() and query[-1] not in "?!." else ""
    # On its own, "are" may be the start of "area".
    meant = words if words == [unfinished] else [word for word in words if _matters(word, vocabulary)]
    found, typos = [], 0
    for word in list(dict.fromkeys(meant))[:MOST_WORDS]:
        completions = vocabulary.completions(word) if word == unfinished else {}
        readings = surest(vocabulary.readings(word), completions)
        if not completions and max(readings.values(), default=0) < INFLECTED and typos < MOST_TYPOS:
            typos += 1
            readings = surest(readings, vocabulary.corrections(word))
            if not readings and (halves := vocabulary.halves(word)):
                found += halves
                continue
        found.append(readings)
    return found


def spelt_out(query: str, vocabulary: Vocabulary) -> int:
    """How many of its words the rules have exactly as typed."""
    words = set(words_of(query.lstrip()[:MOST_CHARACTERS])) - stop_words(vocabulary.language)
    return sum(word in vocabulary for word in words)


def _matters(word: str, vocabulary: Vocabulary) -> bool:
    # An English term brings its small words along, as in "line of sight".
    return word not in stop_words(vocabulary.language) and (word in vocabulary or word not in stop_words("en"))
