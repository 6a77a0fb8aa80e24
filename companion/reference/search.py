"""Finding the rule topics that answer what a player typed."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from companion.i18n import Language, translator
from companion.reference import Topic, topics_of


def _words(text: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return [word[:6] for word in re.findall(r"\w{3,}", plain)]


def search(
    query: str, game_ids: Sequence[str], language: Language, first: Collection[str] = (), limit: int = 8
) -> list[Topic]:
    """Best first. `first` holds the ids of topics to lift among the matches."""
    t, asked = translator(language), _words(query[:300])
    scored = []
    for game_id in game_ids:
        for topic in topics_of(game_id).values():
            fields = [(3, topic.title), (2, topic.words), (1, topic.text)]
            texts = [(weight, " " + " ".join(_words(t.text(text)))) for weight, text in fields]
            if score := sum(weight for weight, text in texts for word in asked if f" {word}" in text):
                scored.append((score * (1.5 if topic.id in first else 1), topic))
    return [topic for _, topic in sorted(scored, key=lambda pair: -pair[0])[:limit]]
