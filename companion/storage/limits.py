"""How much an import may ask for. Each limit is checked before the work that it bounds."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic_core import to_json

from companion.engine.history import Step
from companion.storage.format import Saved, SaveError

LARGEST_FILE_MB = 48
"""10,000 steps come to between 9 and 31 MB."""
DEEPEST_NESTING = 64
"""Real games reach about 13 levels."""
MOST_STEPS = 50_000
MOST_STATES_MB = 250
"""Every state is checked, so a small file with a large state and many steps could take hours."""


def check_size(content: bytes) -> None:
    if len(content) > LARGEST_FILE_MB * 2**20:
        raise SaveError("app.save.too_large", limit=LARGEST_FILE_MB)


def too_deep() -> SaveError:
    return SaveError("app.save.too_deep", limit=DEEPEST_NESTING)


def check_shape(document: Any) -> None:
    if isinstance(document, dict) and isinstance(steps := document.get("steps"), list) and len(steps) > MOST_STEPS:
        raise SaveError("app.save.too_long")
    level: list[Any] = [[document]]
    for _ in range(DEEPEST_NESTING + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, (dict, list))
        ]
    if level:
        raise too_deep()


def check_work(save: Saved) -> None:
    now = len(to_json(save.state))
    earlier = _state_sizes(now, save.steps[: save.cursor][::-1], -1)
    later = _state_sizes(now, save.steps[save.cursor :], 1)
    if sum(earlier) + sum(later) > MOST_STATES_MB * 2**20:
        raise SaveError("app.save.too_long")


def _state_sizes(size: int, steps: Sequence[Step], direction: int) -> Iterator[int]:
    for step in steps:
        size += direction * sum(len(to_json(after)) - len(to_json(before)) for _, before, after in step.changes)
        yield max(0, size)
