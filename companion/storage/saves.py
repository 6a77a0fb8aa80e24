"""One game's folder: a small head that is the only commit point, and chapters that never change."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AwareDatetime, Field

from companion.engine.game import Summary
from companion.engine.history import CHAPTER_LENGTH, History, Step
from companion.engine.match import Match
from companion.engine.records import record
from companion.storage.files import read_document, set_aside, write_document
from companion.storage.format import (
    NewerSaveError,
    Saved,
    SaveError,
    adapter,
    readable_steps,
    reading,
    resumed,
    saved,
    validated,
)

T = TypeVar("T")


@record
class Head(Saved):
    """Its `steps` are the recent ones, which follow those in `chapters`."""

    chapters: tuple[Annotated[str, Field(pattern=r"^[0-9a-f]+$")], ...]
    played: AwareDatetime
    summary: Summary


@record
class Chapter:
    steps: Annotated[tuple[Step, ...], Field(min_length=CHAPTER_LENGTH, max_length=CHAPTER_LENGTH)]


class ChangedElsewhereError(Exception):
    """Another program has saved this game since it was opened here."""


class SaveFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.head = path / "head.json"
        self.backup = path / "head.previous.json"
        self.recovered = False
        """Whether opening had to leave something out: the last step, or some of the history."""
        self._on_disk: dict[str, Any] | None = None
        self._head_unreadable = False
        self._chapters: set[str] = set()
        self._backup_chapters: set[str] = set()

    def glance(self) -> Head:
        """The head, or its last good copy, without loading the game's rules."""
        return self._latest_good(self._read_head)

    def open(self) -> Match[Any]:
        return self._latest_good(self._open)

    def _latest_good(self, read: Callable[[Path], T]) -> T:
        try:
            return read(self.head)
        except NewerSaveError:
            raise
        except SaveError:
            if not self.backup.exists():
                raise
            self.recovered = self._head_unreadable = True
            return read(self.backup)

    def save(self, match: Match[Any]) -> None:
        """Raises OSError if the disk refuses, and then the last save still stands."""
        self._check_head()
        history = match.history
        chapters = set(history.chapters)
        for name in chapters - self._chapters:
            chapter = Chapter(tuple(history.chapter(name)))
            write_document(self._chapter_file(name), adapter(Chapter).dump_python(chapter, mode="json"))
        head = Head(
            **vars(saved(match, tuple(history.recent), history.cursor)),
            chapters=tuple(history.chapters),
            played=datetime.now(UTC),
            summary=match.game.summary(match.game.view(match.state, None)),
        )
        document = adapter(Head).dump_python(head, mode="json")
        write_document(self.head, document, self.backup)
        unused = self._backup_chapters - self._chapters - chapters
        self._on_disk, self._backup_chapters, self._chapters = document, self._chapters, chapters
        for name in unused:
            self._chapter_file(name).unlink(missing_ok=True)

    def _check_head(self) -> None:
        if self._head_unreadable:
            self._head_unreadable = False
            try:
                SaveFolder(self.path)._open(self.head)
            except SaveError:
                set_aside(self.head)
        try:
            document = read_document(self.head)
        except ValueError:
            set_aside(self.head)
            return
        if document is None and self._on_disk and not self.path.exists():
            raise ChangedElsewhereError
        if document not in (None, self._on_disk):
            raise ChangedElsewhereError

    def _read_head(self, file: Path) -> Head:
        with reading():
            document = read_document(file)
            if document is None:
                raise SaveError("app.save.missing")
            self._on_disk = document
            return validated(Head, document)

    def _open(self, file: Path) -> Match[Any]:
        head = self._read_head(file)
        with reading():
            match = resumed(head, History(head.steps, head.cursor, head.chapters, self._read_chapter))
        self._chapters = set(head.chapters)
        try:
            # The next step is built on the steps beside the cursor, so those must be readable.
            for index in range(max(0, head.cursor - 1), min(head.cursor + 1, len(match.history))):
                match.history[index]
        except SaveError:
            match.history, self._chapters, self.recovered = (
                History(*readable_steps(match.history)),
                set(),
                True,
            )
        return match

    def _chapter_file(self, name: str) -> Path:
        return self.path / f"chapter-{name}.json"

    def _read_chapter(self, name: str) -> Sequence[Step]:
        try:
            return adapter(Chapter).validate_python(read_document(self._chapter_file(name))).steps
        except (ValueError, OSError) as error:
            raise SaveError("app.save.history_damaged") from error
