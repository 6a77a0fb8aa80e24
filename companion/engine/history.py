"""The steps of a match, in chapters, so that a save stays small however long the game runs."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from secrets import token_hex
from typing import Annotated, Any

from pydantic import Field

from companion.engine.changes import Change
from companion.engine.game import Draw
from companion.engine.messages import Message
from companion.engine.records import record

CHAPTER_LENGTH = 12
CHAPTERS_IN_MEMORY = 100
"""Of those that are saved. Enough for an evening's play to outlive the loss of its folder."""

PLAUSIBLE_TIME = Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
"""A time at either end of the calendar overflows when it is shown as local time."""


@record
class Step:
    """One command with all that followed from it: one tap, and one undo."""

    at: Annotated[datetime, PLAUSIBLE_TIME]
    command: dict[str, Any]
    """As plain data, so that a step stays readable after its command has changed."""
    narration: tuple[Message, ...]
    changes: tuple[Change, ...]
    draws: tuple[Draw, ...] = ()
    overruled: Message | None = None
    """The refusal that the table set aside."""
    by: tuple[str, ...] = ()
    """The seats whose own phone it came from. They may undo it."""


class History:
    """Finished chapters, which never change and are read on demand, then the recent steps."""

    def __init__(
        self,
        recent: Sequence[Step] = (),
        cursor: int = 0,
        chapters: Sequence[str] = (),
        read_chapter: Callable[[str], Sequence[Step]] | None = None,
    ) -> None:
        self.chapters = list(chapters)
        self.recent = list(recent)
        self.cursor = cursor
        """How many steps are in force. Those after it can be redone."""
        self._read_chapter = read_chapter
        self._unsaved: dict[str, Sequence[Step]] = {}
        self._loaded: dict[str, Sequence[Step]] = {}
        self._finish_chapters()

    def __len__(self) -> int:
        return len(self.chapters) * CHAPTER_LENGTH + len(self.recent)

    def __getitem__(self, index: int) -> Step:
        chapter, offset = divmod(index, CHAPTER_LENGTH)
        if chapter < len(self.chapters):
            return self.chapter(self.chapters[chapter])[offset]
        return self.recent[index - len(self.chapters) * CHAPTER_LENGTH]

    def chapter(self, name: str) -> Sequence[Step]:
        if name in self._unsaved:
            return self._unsaved[name]
        if name not in self._loaded and self._read_chapter:
            self._keep(name, self._read_chapter(name))
        return self._loaded[name]

    def note_saved(self, read_chapter: Callable[[str], Sequence[Step]]) -> None:
        """Every chapter can now be read back, so memory need not grow with the game."""
        self._read_chapter = read_chapter
        for name, steps in self._unsaved.items():
            self._keep(name, steps)
        self._unsaved.clear()

    def _keep(self, name: str, steps: Sequence[Step]) -> None:
        self._loaded[name] = steps
        if len(self._loaded) > CHAPTERS_IN_MEMORY:
            # The chapter beside the cursor stays, so that the next step never depends on the disk.
            beside = self.chapters[max(0, self.cursor - 1) // CHAPTER_LENGTH :][:1]
            del self._loaded[next(old for old in self._loaded if old not in beside)]

    def add(self, step: Step) -> None:
        """Put a step at the cursor, in place of whatever could have been redone."""
        whole = min(self.cursor // CHAPTER_LENGTH, len(self.chapters))
        self.recent = [*(self[index] for index in range(whole * CHAPTER_LENGTH, self.cursor)), step]
        del self.chapters[whole:]
        self.cursor += 1
        self._finish_chapters()

    def _finish_chapters(self) -> None:
        while len(self.recent) > CHAPTER_LENGTH:
            # A new name each time: after an undo, the last good save may still need the old chapter.
            name = token_hex(6)
            self._unsaved[name], self.recent = self.recent[:CHAPTER_LENGTH], self.recent[CHAPTER_LENGTH:]
            self.chapters.append(name)
