"""The group's wins and losses, from the listings alone, so that no game's rules are loaded."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple
from unicodedata import normalize

from companion.engine.game import Summary
from companion.engine.messages import Message
from companion.storage.format import adapter
from companion.storage.shelves import Shelf
from companion.table.listings import Listing


class Score(NamedTuple):
    name: str | Message
    wins: int


def keep_result(results: Shelf, listing: Listing) -> None:
    """Keep a finished game's result, so that it still counts once the game is deleted."""
    if listing.finished:
        results.put(listing.identity, adapter(Listing).dump_python(listing, mode="json"))


def withdraw_result(results: Shelf, listing: Listing) -> None:
    """A game that is restored speaks for itself again. The result of another copy of it stays."""
    if results.entries.get(listing.identity, {}).get("id") == listing.id:
        results.remove(listing.identity)


def finished(listings: Iterable[Listing], results: Shelf) -> dict[str, list[Summary]]:
    """The summaries of finished games, by game, latest first. Of several copies, the one played last counts."""
    games = [listing for listing in listings if listing.finished]
    for result in results.entries.values():
        with suppress(ValueError):
            games.append(adapter(Listing).validate_python(result))
    summaries: dict[str, dict[str, Summary]] = {}
    for listing in sorted(games, key=lambda listing: listing.played.timestamp(), reverse=True):
        if listing.game and listing.summary:
            summaries.setdefault(listing.game, {}).setdefault(listing.identity, listing.summary)
    return {game: list(by_identity.values()) for game, by_identity in summaries.items()}


def by_side(games: Sequence[Summary], sides: tuple[Message, Message]) -> list[Score]:
    """The wins and the losses, in a game that the players win or lose together."""
    won = sum(1 for game in games if game.outcome and game.outcome.won)
    return [Score(sides[0], won), Score(sides[1], len(games) - won)]


def by_player(games: Sequence[Summary]) -> list[Score]:
    """Each player's wins, most first. A name is one player in any seat and case, spelt as in the first game given."""
    scores: dict[str, Score] = {}
    for game in games:
        for seat, name in enumerate(game.players):
            key = normalize("NFC", " ".join(name.split())).casefold() if isinstance(name, str) else repr(name)
            known = scores.get(key, Score(name, 0))
            won = bool(game.outcome and game.outcome.winner == seat)
            scores[key] = Score(known.name, known.wins + won)
    return sorted(scores.values(), key=lambda score: -score.wins)
