"""How much an import may ask for. Each limit is checked before the work that it bounds."""

from typing import Any

from companion.storage.format import SaveError

LARGEST_FILE_MB = 48
"""10,000 steps come to between 9 and 31 MB."""
DEEPEST_NESTING = 64
"""Real games reach about 13 levels."""
MOST_STEPS = 50_000
LARGEST_BACKUP_MB = 250
"""A game of 300 steps takes about 30 kB in a backup."""
MOST_BACKUP_ENTRIES, LARGEST_UNPACKED_BACKUP_MB = 100_000, 8_000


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
