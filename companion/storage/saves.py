"""One game's folder: a small head that is the only commit point, and chapters that never change."""

import shutil
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field

from companion.engine.game import Summary
from companion.engine.history import CHAPTER_LENGTH, History, Step
from companion.engine.match import Match
from companion.engine.records import record
from companion.storage.files import discard, read_document, read_file, set_aside, write_document
from companion.storage.format import (
    Count,
    Moment,
    NewerSaveError,
    Saved,
    SaveError,
    adapter,
    detach,
    reading,
    resumed,
    saved,
    validated,
)
from companion.storage.locking import locked

HEAD, BACKUP = "head.json", "head.previous.json"

T = TypeVar("T")


def _hexadecimal(names: tuple[str, ...]) -> tuple[str, ...]:
    """So that none can be a path. All at once, since a long game has hundreds."""
    if "".join(names).encode().translate(None, b"0123456789abcdef"):
        raise ValueError("not the name of a chapter")
    return names


@record
class Head(Saved):
    """Its `steps` are the recent ones, which follow those in `chapters`."""

    chapters: Annotated[tuple[str, ...], AfterValidator(_hexadecimal)]
    played: Moment
    summary: Summary


@record
class Cover:
    """The part of a head that the lists of games show. Checking the rest would be most of their time."""

    format: str
    version: int
    game: str
    cursor: Count
    played: Moment
    summary: Summary


@record
class Chapter:
    steps: Annotated[tuple[Step, ...], Field(min_length=CHAPTER_LENGTH, max_length=CHAPTER_LENGTH)]


class ChangedElsewhereError(Exception):
    """Another program has saved this game since it was opened here."""


class SaveFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.head = path / HEAD
        self.backup = path / BACKUP
        self.recovered = False
        """Whether opening had to leave something out: the last step, or some of the history."""
        self._on_disk: bytes | None = None
        """The head as this program last read or wrote it."""
        self._revision = 0
        self._chapters: set[str] = set()
        """Those that the head on disk names."""
        self._written: set[str] = set()
        """Those known to be on disk, whether or not a head names them."""
        self._swept = False

    def glance(self) -> Cover:
        """From the head, or its last good copy, without loading the game's rules."""
        return self._latest_good(self._read_cover)

    def open(self) -> Match[Any]:
        return self._latest_good(self._open)

    def _latest_good(self, read: Callable[[Path], T]) -> T:
        # Without the lock, another program's save would look like a head that has gone.
        with reading(), locked(self.path):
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
        head = Head(
            **vars(saved(match, tuple(history.recent))),
            chapters=tuple(history.chapters),
            played=datetime.now(UTC),
            summary=match.game.summary(match.game.view(match.state, None)),
        )
        document, chapters = adapter(Head).dump_python(head, mode="json"), set(history.chapters)
        with locked(self.path):
            self._check_head()
            for name in chapters - self._written:
                chapter = Chapter(tuple(history.chapter(name)))
                write_document(self._chapter_file(name), adapter(Chapter).dump_python(chapter, mode="json"))
                self._written.add(name)
            self._on_disk = write_document(self.head, document, self.backup)
            self._tidy(self._written - chapters - self._chapters)
        self._revision, self._chapters = match.revision, chapters
        history.note_saved(self._read_chapter)

    def delete(self) -> None:
        with locked(self.path):
            # The heads go first, so that a deletion cut short leaves the whole game or none of it.
            self.backup.unlink(missing_ok=True)
            self.head.unlink(missing_ok=True)
            shutil.rmtree(self.path)

    def _tidy(self, unused: set[str]) -> None:
        discard(*map(self._chapter_file, unused))
        self._written -= unused
        if not self._swept:
            # The drafts of a program that was killed while writing.
            self._swept = True
            discard(*self.path.glob("*.tmp"))

    def _check_head(self) -> None:
        """Make way for a new head, or raise ChangedElsewhereError."""
        if self._on_disk is None:
            # Until a first save has worked, nothing in the folder can be relied on to have stayed.
            self._written.clear()
        if _content(self.head) == self._on_disk:
            return
        if self._is_anothers(self.head, from_revision=0):
            raise ChangedElsewhereError
        # The head is damaged or gone, so its last good copy tells whether someone else has played on.
        if _content(self.backup) != self._on_disk and self._is_anothers(self.backup, self._revision):
            raise ChangedElsewhereError
        if not self.head.exists() and not self.backup.exists():
            raise ChangedElsewhereError
        set_aside(self.head)

    def _is_anothers(self, file: Path, from_revision: int) -> bool:
        try:
            return SaveFolder(self.path)._open(file).revision >= from_revision
        except SaveError as error:
            return isinstance(error, NewerSaveError)

    def _read_cover(self, file: Path) -> Cover:
        with reading():
            document, _ = _read_head(file)
            return validated(Cover, {key: document.get(key) for key in Cover.__annotations__})

    def _open(self, file: Path) -> Match[Any]:
        with reading():
            document, content = _read_head(file)
            head = validated(Head, document)
            match = resumed(head, History(head.steps, head.cursor, head.chapters, self._read_chapter))
        self._on_disk, self._revision = content, head.revision
        self._chapters = set(head.chapters)
        self._written = self._chapters.copy()
        try:
            # The next step is built on the steps beside the cursor, so those must be readable.
            for index in range(max(0, head.cursor - 1), min(head.cursor + 1, len(match.history))):
                match.history[index]
        except SaveError:
            detach(match)
            self._chapters, self._written, self.recovered = set(), set(), True
        return match

    def _chapter_file(self, name: str) -> Path:
        return self.path / f"chapter-{name}.json"

    def _read_chapter(self, name: str) -> Sequence[Step]:
        try:
            return adapter(Chapter).validate_python(read_document(self._chapter_file(name))).steps
        except (ValueError, OSError) as error:
            raise SaveError("app.save.history_damaged") from error


def _read_head(file: Path) -> tuple[dict[str, Any], bytes]:
    document, content = read_file(file)
    if document is None:
        raise SaveError("app.save.missing")
    return document, content


def _content(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None
