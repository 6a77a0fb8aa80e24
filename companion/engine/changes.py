"""The difference between two JSON values, which can be applied forwards or backwards."""

from collections.abc import Iterator, Sequence
from typing import Any

Path = tuple[str | int, ...]
Change = tuple[Path, Any, Any]
"""Where, the value before, and the value after."""


def changes_between(before: Any, after: Any, path: Path = ()) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        for key in before:
            yield from changes_between(before[key], after[key], (*path, key))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, item in enumerate(before):
            yield from changes_between(item, after[index], (*path, index))
    else:
        yield path, before, after


def redone(value: Any, changes: Sequence[Change]) -> Any:
    for path, before, after in changes:
        value = _swapped(value, path, before, after)
    return value


def undone(value: Any, changes: Sequence[Change]) -> Any:
    for path, before, after in changes:
        value = _swapped(value, path, after, before)
    return value


def _swapped(value: Any, path: Path, old: Any, new: Any) -> Any:
    """A copy with one part replaced. Raises ValueError if the change was not made from this value."""
    if not path:
        if value != old:
            raise ValueError("a step does not fit the state")
        return new
    try:
        copy = value.copy()
        copy[path[0]] = _swapped(value[path[0]], path[1:], old, new)
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("a step does not fit the state") from error
    return copy
