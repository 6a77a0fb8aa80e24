"""The group's wins and losses, from the listings alone, so that no game's rules are loaded."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import normalize

from companion.engine.game import Summary
from companion.engine.messages import Message
from companion.table.library import Listing


class Score(NamedTuple):
    name: str | Message
    wins: int


def finished(listings: Iterable[Listing], game_id: str) -> list[Summary]:
    return [one.summary for one in listings if one.game == game_id and one.summary and one.summary.outcome]


def by_side(games: Sequence[Summary], sides: tuple[Message, Message]) -> list[Score]:
    """For a game that the players win or lose together."""
    won = sum(1 for game in games if game.outcome and game.outcome.won)
    return [Score(sides[0], won), Score(sides[1], len(games) - won)]


def by_player(games: Sequence[Summary]) -> list[Score]:
    """Most wins first. A name is one player in either seat and any case, and is spelt as in the first game given."""
    scores: dict[str, Score] = {}
    for game in games:
        for seat, name in enumerate(game.players, 1):
            key = normalize("NFC", " ".join(name.split())).casefold() if isinstance(name, str) else repr(name)
            known = scores.get(key, Score(name, 0))
            won = bool(game.outcome and game.outcome.name.startswith(f"player_{seat}_"))
            scores[key] = Score(known.name, known.wins + won)
    return sorted(scores.values(), key=lambda score: -score.wins)
