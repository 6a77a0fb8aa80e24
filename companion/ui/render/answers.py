"""Waiting for the client to answer a call on one of its controls or services."""

import logging
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


async def answer_to(request: Awaitable[T]) -> T | None:
    """However long it takes. None if the phone refuses, or the page closes first."""
    try:
        return await request
    # Flet reports a connection that has just closed as a missing attribute.
    except (TimeoutError, RuntimeError, AttributeError) as error:
        logging.getLogger(__name__).debug("The device did not answer: %s", error)
        return None
