"""The two kinds of immutable value: frozen dataclasses inside the engine, and validated models at its edges."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from importlib.resources import files
from typing import TYPE_CHECKING, Annotated, Any, Generic, Self, TypeVar, dataclass_transform

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

__all__ = [
    "LONGEST_NAME",
    "LONGEST_PROBLEM",
    "Fields",
    "Model",
    "Name",
    "brief",
    "first_problem",
    "frozen",
    "load_rulesdata",
    "replace",
    "toggled",
    "with_field",
    "with_fields",
]

T = TypeVar("T")

LONGEST_PROBLEM = 300
LONGEST_NAME = 100
Name = Annotated[str, Field(max_length=LONGEST_NAME)]
"""A name as it is entered. What is already stored has no such limit, so that it goes on opening."""


class Fields(Generic[T]):
    """Any of the fields of a class, each with its own type: `**changes: Unpack[Fields[Hero]]`.

    build/mypy_fields.py spells them out for mypy.
    """


class Model(BaseModel):
    """Input from a player or a file, validated when it is made."""

    # Any limit on text makes pydantic reject half a surrogate pair, which could not be saved.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, str_max_length=10**6)

    def replace(self, **changes: "Fields[Self]") -> Self:
        """A copy with other values in some fields. They are not validated, since a form's draft can be incomplete."""
        if not changes.keys() <= type(self).model_fields.keys():
            raise _no_such_field(self, changes)
        return self.model_copy(update=changes)


def _no_such_field(original: object, names: Iterable[str]) -> TypeError:
    unknown = ", ".join(name for name in names if name not in vars(original))
    return TypeError(f"{type(original).__name__} has no field {unknown}")


@dataclass_transform(frozen_default=True)
def frozen(cls: type[T]) -> type[T]:
    """A frozen dataclass: cheap to make during play, validated only when read from a file."""
    cls.__pydantic_config__ = ConfigDict(extra="forbid")  # type: ignore[attr-defined]
    # Given no docstring, `dataclass` makes one from the signature, which is a fifth of the time that a class takes.
    cls.__doc__ = cls.__doc__ or cls.__name__
    cls = dataclass(frozen=True, init=False)(cls)
    cls.__init__ = _init_of(cls)  # type: ignore[method-assign]
    return cls


def _init_of(cls: Any) -> Callable[..., None]:
    """An `__init__` that sets all the fields at once.

    The standard one gets round the freeze field by field: 2.7 µs against 0.9 for a state of 18 fields, on Python 3.11.
    """
    scope: dict[str, Any] = {"_keys": dict.fromkeys(field.name for field in fields(cls)), "_missing": MISSING}
    # Copying a dictionary that has the keys already is quicker than building one.
    parameters, lines = [], ["_values = self.__dict__", "_values |= _keys"]
    for field in fields(cls):
        name, has_factory = field.name, field.default_factory is not MISSING
        scope[f"_default_{name}"], scope[f"_make_{name}"] = field.default, field.default_factory
        parameters.append(f"{name}=_default_{name}" if has_factory or field.default is not MISSING else name)
        value = f"_make_{name}() if {name} is _missing else {name}" if has_factory else name
        lines.append(f"_values[{name!r}] = {value}")
    exec(f"def __init__(self, {', '.join(parameters)}): {'; '.join(lines)}", scope)
    init: Callable[..., None] = scope["__init__"]
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    return init


_blank = object.__new__

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(original, /, **changes):
        # The standard one re-runs __init__: 7 to 9 µs against 0.6 for that state. A step makes dozens of copies.
        copy = _blank(type(original))
        values = copy.__dict__
        before = original.__dict__
        values |= before
        values |= changes
        if len(values) != len(before):
            raise _no_such_field(original, changes)
        return copy


def with_fields(original: T, changes: Mapping[str, object]) -> T:
    """`replace` for a caller that has gathered the changes already, and so need not spread them out again."""
    copy = _blank(type(original))
    values, before = copy.__dict__, original.__dict__
    values |= before
    values |= changes
    if len(values) != len(before):
        raise _no_such_field(original, changes)
    return copy


def with_field(original: T, name: str, value: object) -> T:
    """`replace` for one field, unchecked and a third quicker. It is for the fields that the engine sets in any game."""
    copy = _blank(type(original))
    values = copy.__dict__
    values |= original.__dict__
    values[name] = value
    return copy


def toggled(items: tuple[T, ...], item: T, present: bool) -> tuple[T, ...]:
    """A tuple used as a set, which keeps its order in a save, with one item put in or taken out."""
    rest = tuple(other for other in items if other != item)
    return (*rest, item) if present else rest


def load_rulesdata(kind: type[T], game: str, name: str) -> T:
    return TypeAdapter(kind).validate_json((files("rulesdata") / game / name).read_bytes())


def brief(text: str, most: int = 60) -> str:
    """Text that is quoted back to whoever gave it: on one line, and without its middle if it is long."""
    cut = text if len(text) <= most else f"{text[: most // 2]}...{text[3 - most // 2 :]}"
    return "".join(letter if letter.isprintable() else " " for letter in cut)


def first_problem(error: ValueError) -> str:
    """One short line that says where a value is wrong and how."""
    if not isinstance(error, ValidationError):
        return brief(str(error), LONGEST_PROBLEM)
    problem: Any = error.errors(include_url=False, include_context=False, include_input=False)[0]
    where = ".".join(brief(str(part)) for part in problem["loc"])
    what = brief(problem["msg"].removeprefix("Value error, "), LONGEST_PROBLEM)
    return f"{where}: {what}" if where else what
