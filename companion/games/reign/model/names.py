"""Ids as things that can be said in any language."""

from functools import cache

from companion.engine.messages import Message, term
from companion.games.reign.model.data import TOWNS


@cache
def place(name: str) -> Message:
    return term(f"reign.place.{name}")


def town(name: str) -> Message:
    return term(f"reign.town.{name}")


@cache
def investigator(name: str) -> Message:
    return term(f"reign.investigator.{name}")


def old_one(name: str) -> Message:
    return term(f"reign.old_one.{name}")


def face(name: str) -> Message:
    return term(f"reign.face.{name}")


@cache
def card(name: str) -> Message:
    return town(name) if name in TOWNS else term(f"reign.card.{name}")


def source(name: str) -> Message:
    return term(f"reign.source.{name}")
