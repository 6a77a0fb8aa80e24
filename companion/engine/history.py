"""The steps of a match, in chapters, so that a save stays small however long the game runs."""

from collections.abc import Callable, Sequence
from datetime import datetime
from secrets import token_hex
from typing import Any

from companion.engine.changes import Change
from companion.engine.game import Draw
from companion.engine.messages import Message
from companion.engine.records import record

CHAPTER_LENGTH = 12


@record
class Step:
    """One command with all that followed from it: one tap, and one undo."""

    at: datetime
    command: dict[str, Any]
    """As plain data, so that a step stays readable after its command has changed."""
    narration: tuple[Message, ...]
    changes: tuple[Change, ...]
    draws: tuple[Draw, ...] = ()
    overruled: Message | None = None
    """The refusal that the table set aside."""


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
        if name not in self._loaded and self._read_chapter:
            self._loaded[name] = self._read_chapter(name)
        return self._loaded[name]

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
            self._loaded[name], self.recent = self.recent[:CHAPTER_LENGTH], self.recent[CHAPTER_LENGTH:]
            self.chapters.append(name)
