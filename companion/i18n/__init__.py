"""Turning messages into Romanian, Italian or English text."""

import gettext
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, get_args

from companion.engine.messages import Argument, Message

Language = Literal["ro", "it", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

Span = tuple[str, bool]
"""A piece of text, and whether it is bold."""

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def best_language(preferred: Iterable[str]) -> Language:
    """The first that the app speaks, from tags such as `ro-MD` or `it_IT.UTF-8`."""
    codes = (re.split(r"[-_.]", tag.lower())[0] for tag in preferred)
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def _catalogue(language: Language, domain: str) -> gettext.NullTranslations:
    source = files("translations") / language / f"{domain}.mo"
    if not domain.isidentifier() or not source.is_file():
        return gettext.NullTranslations()
    with source.open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


class Translator:
    """A key's first part names its catalogue, and an argument called `count` picks the plural form.

    A key that no catalogue has, as in a save from another version, is shown as it is.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self._fixed = lru_cache(maxsize=4096)(lambda key: self._joined(Message(key)))

    def __call__(self, key: str, /, **args: Argument) -> str:
        return self._joined(Message(key, args)) if args else self._fixed(key)

    def _joined(self, message: Message) -> str:
        return "".join([text for text, _ in self.spans(message)])

    def text(self, value: Argument) -> str:
        if isinstance(value, Message):
            return self._joined(value) if value.args else self._fixed(value.key)
        if isinstance(value, tuple):
            return ", ".join(map(self.text, value))
        return str(value)

    def spans(self, message: Message) -> Iterator[Span]:
        """The template is cut at its ** marks before the arguments go in, so players' text stays text."""
        for index, part in enumerate(self._template(message).split("**")):
            if part:
                yield (
                    _PLACEHOLDER.sub(lambda slot: self.text(message.args.get(slot[1], "?")), part),
                    index % 2 == 1,
                )

    def _template(self, message: Message) -> str:
        catalogue = _catalogue(self.language, message.key.partition(".")[0])
        count = message.args.get("count")
        plural = catalogue.ngettext(message.key, "", count) if isinstance(count, int) else ""
        return plural if plural not in ("", message.key) else catalogue.gettext(message.key)


@cache
def translator(language: Language) -> Translator:
    return Translator(language)
