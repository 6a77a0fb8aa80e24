"""Snowball's stems, one word at a time: stemming a whole vocabulary would hold up the first query."""

from functools import lru_cache

# Not through `snowballstemmer.stemmer`, since the offline build keeps only these three languages.
from snowballstemmer.english_stemmer import EnglishStemmer
from snowballstemmer.italian_stemmer import ItalianStemmer
from snowballstemmer.romanian_stemmer import RomanianStemmer

from companion.i18n import Language

_STEMMERS = {"ro": RomanianStemmer, "it": ItalianStemmer, "en": EnglishStemmer}


@lru_cache(maxsize=20_000)
def stem(word: str, language: Language) -> str:
    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(_STEMMERS[language]().stemWord(word))
