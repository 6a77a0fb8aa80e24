"""The base classes of commands, and the three that answer a prompt in any game."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, ParamSpec, TypeVar, Union

from pydantic import Field

from companion.engine.frozen import Model

P = ParamSpec("P")
C = TypeVar("C", bound=Model)


class Command(Model):
    kind: str

    counts_when_stale: ClassVar[bool] = False
    """Whether a late tap still counts, as for an increment: two players who tap at once both mean it."""


class Correction(Command):
    """The app catching up with the table. It is accepted even after the end of the game."""


class Tell(Command):
    """The outcome of the pending draw or roll."""

    kind: Literal["tell"] = "tell"
    outcome: str


class LetAppDecide(Command):
    """Have the app make the pending draw or roll, though it is the table's."""

    kind: Literal["let_app_decide"] = "let_app_decide"


class Choose(Command):
    """An option of the pending question."""

    kind: Literal["choose"] = "choose"
    option: str


def command_union(kinds: Iterable[type[Command]]) -> Any:
    """The type with which pydantic reads any of these commands, telling them apart by `kind`."""
    return Annotated[Union[tuple(kinds)], Field(discriminator="kind")]  # noqa: UP007


def commands_among(names: Iterable[object]) -> list[type[Command]]:
    """The commands that a module holds, without the base classes, which have no `kind` of their own."""
    classes = [name for name in names if isinstance(name, type) and issubclass(name, Command)]
    return [kind for kind in classes if not kind.model_fields["kind"].is_required()]


def shared(kind: Callable[P, C], /, *args: P.args, **fields: P.kwargs) -> C:
    """A command that the rules make again and again. It is immutable, so it is validated once and then reused."""
    return kind(*args, **fields)


# As a decorator, the cache would hide the fields from mypy.
if not TYPE_CHECKING:
    shared = lru_cache(maxsize=4096)(shared)
