"""Finding the rule topics that answer what a player typed. docs/rules-search.md describes it."""

from collections.abc import Collection, Sequence

from companion.i18n import Language
from companion.reference import Topic


def search(
    query: str, game_ids: Sequence[str], language: Language, first: Collection[str] = (), limit: int = 8
) -> list[Topic]:
    """Best first, and empty when nothing really matches. `first` holds ids of topics to lift among the matches."""
    # Imported here, so that a screen can import this module without slowing the app's start.
    from companion.reference.index import index_of
    from companion.reference.ranking import rank

    return rank([index_of(game_id, language) for game_id in dict.fromkeys(game_ids)], query, first)[: max(limit, 0)]
