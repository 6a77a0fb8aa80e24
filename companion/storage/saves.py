"""One game's folder: a small head that is the only commit point, and chapters that never change."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field

from companion.engine.frozen import frozen
from companion.engine.history import CHAPTER_LENGTH, History, Step
from companion.engine.match import Match
from companion.storage.files import CHECKSUM, checked, discard, read_document, set_aside, with_checksum, write_document
from companion.storage.format import (
    Count,
    Moment,
    NewerSaveError,
    Saved,
    SaveError,
    StoredSummary,
    adapter,
    reading,
    resumed,
    saved,
    validated,
)

HEAD, BACKUP = "head.json", "head.previous.json"

T = TypeVar("T")


def _hexadecimal(names: tuple[str, ...]) -> tuple[str, ...]:
    """Check that no chapter's name can be a path. All are checked at once, since a long game has hundreds."""
    if "".join(names).encode().translate(None, b"0123456789abcdef"):
        raise ValueError("not the name of a chapter")
    return names


@frozen
class Preview:
    """The part of a head that the lists of games show. Checking the rest would be most of their time."""

    format: str
    version: int
    game: str
    seed: int
    started: Moment
    cursor: Count
    played: Moment
    summary: StoredSummary
    name: str = ""


@frozen
class HeadFields:
    """What a head has beyond an export. The head's `steps` are the recent ones, which follow the `chapters`."""

    chapters: Annotated[tuple[str, ...], AfterValidator(_hexadecimal)]
    played: Moment
    summary: StoredSummary
    shortened: dict[str, Annotated[int, Field(gt=0, lt=CHAPTER_LENGTH)]] = field(default_factory=dict)


@frozen
class Chapter:
    steps: Annotated[tuple[Step, ...], Field(min_length=CHAPTER_LENGTH, max_length=CHAPTER_LENGTH)]


class SaveFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.head = path / HEAD
        self.backup = path / BACKUP
        self.recovered = False
        """Whether the head could not be read, so that its last good copy stands in until the next save."""
        self.played = datetime.now(UTC)
        self._chapters: set[str] = set()
        """The chapters that the head on disk names."""
        self._written: set[str] = set()
        """The chapters known to be on disk, whether or not a head names them."""
        self._swept = False

    def preview(self) -> Preview:
        """The preview from the head, or its last good copy, without loading the game's rules."""
        return self._latest_good(self._read_preview)

    def open(self) -> Match[Any]:
        return self._latest_good(self._open)

    def _latest_good(self, read: Callable[[Path], T]) -> T:
        with reading():
            try:
                return read(self.head)
            except NewerSaveError:
                raise
            except SaveError:
                if not self.backup.exists():
                    raise
                self.recovered = True
                return read(self.backup)

    def save(self, match: Match[Any]) -> None:
        """Raises OSError if the disk refuses, and then the last save still stands."""
        history = match.history
        summary = match.game.summary(match.game.view(match.state, None))
        binding = HeadFields(tuple(history.chapters), self.played, summary, history.shortened)
        document = _data(saved(match, tuple(history.recent))) | _data(binding)
        chapters = set(history.chapters)
        if self.recovered:
            set_aside(self.head)
            self.recovered = False
        elif not self.head.exists():
            # The folder may have gone, so all that memory holds is written again.
            self._written.clear()
        for name in chapters - self._written:
            with suppress(SaveError):
                write_document(self._chapter_file(name), with_checksum(_data(Chapter(tuple(history.chapter(name))))))
            self._written.add(name)
        write_document(self.head, with_checksum(document), self.backup)
        self._tidy(self._written - chapters - self._chapters)
        self._chapters = chapters
        history.note_saved(self._read_chapter)

    def _tidy(self, unused: set[str]) -> None:
        discard(*map(self._chapter_file, unused))
        self._written -= unused
        if not self._swept:
            # The drafts of a program that was killed while writing.
            self._swept = True
            discard(*self.path.glob("*.tmp"))

    def _read_preview(self, file: Path) -> Preview:
        with reading():
            document = _read_head(file)
            return validated(Preview, {key: document[key] for key in Preview.__annotations__ if key in document})

    def _open(self, file: Path) -> Match[Any]:
        with reading():
            document = _read_head(file)
            apart = {CHECKSUM, *HeadFields.__annotations__}
            save = validated(Saved, {key: value for key, value in document.items() if key not in apart})
            binding = adapter(HeadFields).validate_python({k: v for k, v in checked(document).items() if k in apart})
            match = resumed(
                save, History(save.steps, save.cursor, binding.chapters, self._read_chapter, binding.shortened)
            )
        self.played, self._chapters = binding.played, set(binding.chapters)
        self._written = self._chapters.copy()
        return match

    def _chapter_file(self, name: str) -> Path:
        return self.path / f"chapter-{name}.json"

    def _read_chapter(self, name: str) -> Sequence[Step]:
        try:
            return adapter(Chapter).validate_python(checked(read_document(self._chapter_file(name)))).steps
        except (ValueError, OSError) as error:
            raise SaveError("app.save.history_damaged") from error


def _data(part: Saved | HeadFields | Chapter) -> dict[str, Any]:
    document: dict[str, Any] = adapter(type(part)).dump_python(part, mode="json")
    return document


def _read_head(file: Path) -> dict[str, Any]:
    if (document := read_document(file)) is None:
        raise SaveError("app.save.missing")
    return document
