"""A deck that a player has built, as it is stored."""

from pydantic import ConfigDict, ValidationError

from companion.engine.frozen import Model
from companion.storage.shelves import Value


class SavedDeck(Model):
    model_config = ConfigDict(extra="allow")

    name: str = ""
    text: str = ""
    """The list or the OCTGN file as it was given, so that a line which is not understood is not lost."""
    tournament: bool = False


def saved_deck(value: Value) -> SavedDeck:
    """A bad value costs only itself, so a deck whose name is unreadable keeps its cards."""
    try:
        return SavedDeck.model_validate(value)
    except ValidationError as error:
        bad = {problem["loc"][0] for problem in error.errors()}
        return SavedDeck.model_validate({name: part for name, part in value.items() if name not in bad})
