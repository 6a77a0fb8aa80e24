"""The base of every command, and the three that answer a prompt in any game."""

from typing import ClassVar, Literal

from companion.engine.records import Model


class Command(Model):
    kind: str

    counts_when_stale: ClassVar[bool] = False
    """True of a plain increment: two players who tap at once both mean it."""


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
