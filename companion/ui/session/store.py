"""A place for screens to keep their own state between taps."""

from typing import TypeVar

T = TypeVar("T")


class Store:
    """It holds one value of each class, so a screen declares a class for its state and gets that type back."""

    def __init__(self) -> None:
        self._values: dict[type, object] = {}

    def get(self, kind: type[T]) -> T | None:
        value = self._values.get(kind)
        return value if isinstance(value, kind) else None

    def __getitem__(self, kind: type[T]) -> T:
        if (value := self.get(kind)) is None:
            raise KeyError(kind)
        return value

    def put(self, value: T) -> T:
        self._values[type(value)] = value
        return value

    def clear(self) -> None:
        self._values.clear()

    def values(self) -> list[object]:
        return list(self._values.values())
