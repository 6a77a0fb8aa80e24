"""The difference between two JSON values, which can be applied forwards or backwards."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

Path = tuple[str | int, ...]
"""Keys and indexes. In a list, "3:" is everything from index 3 on."""
Change = tuple[Path, Any, Any]
"""The path, the value before, and the value after."""


def changes_between(before: Any, after: Any, path: Path = ()) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        for key in before:
            yield from changes_between(before[key], after[key], (*path, key))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, item in enumerate(before):
            yield from changes_between(item, after[index], (*path, index))
    elif isinstance(before, list) and isinstance(after, list):
        pairs = enumerate(zip(before, after, strict=False))
        shared = next((index for index, (old, new) in pairs if old != new), min(len(before), len(after)))
        yield (*path, f"{shared}:"), before[shared:], after[shared:]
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
        if not _fits(value, old):
            raise ValueError("a step does not fit the state")
        return new
    try:
        copy = value.copy()
        part = _part(value, path[0])
        copy[part] = _swapped(value[part], path[1:], old, new)
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("a step does not fit the state") from error
    return copy


def apply_in_place(value: Any, changes: Sequence[Change], backwards: bool) -> None:
    """Apply changes without a copy, for walking a whole history. The cost is theirs, however large the value.

    Raises ValueError if the changes were not made from this value, and may then have applied some.
    """
    try:
        for path, before, after in changes:
            old, new = (after, before) if backwards else (before, after)
            holder = value
            for key in path[:-1]:
                holder = holder[key]
            if not _fits(holder[_part(holder, path[-1])] if path else holder, old):
                raise ValueError("a step does not fit the state")
            if path:
                holder[_part(holder, path[-1])] = deepcopy(new)
            else:
                holder.clear()
                holder.update(deepcopy(new))
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("a step does not fit the state") from error


def _part(value: Any, key: str | int) -> Any:
    return slice(int(key.removesuffix(":")), None) if isinstance(value, list) and isinstance(key, str) else key


def _fits(value: Any, recorded: Any) -> bool:
    """Whether the two are equal, but for fields that were added to the state after the step was saved."""
    if value == recorded:
        return True
    if isinstance(value, dict) and isinstance(recorded, dict):
        return all(key in value and _fits(value[key], part) for key, part in recorded.items())
    if isinstance(value, list) and isinstance(recorded, list):
        return len(value) == len(recorded) and all(map(_fits, value, recorded))
    return False
