"""The steps of a match, in chapters, so that a save stays small however long the game runs."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import accumulate, repeat
from secrets import token_hex
from typing import Annotated, Any

from pydantic import Field

from companion.engine.diffs import Change
from companion.engine.frozen import frozen
from companion.engine.game import Draw
from companion.engine.messages import Message

CHAPTER_LENGTH = 12
CHAPTERS_IN_MEMORY = 100
"""How many saved chapters stay loaded: enough for an evening's play to outlive the loss of its folder."""

PLAUSIBLE_TIME = Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
"""A time at either end of the calendar overflows when it is shown as local time."""


@frozen
class Step:
    """One command with all that followed from it: one tap, and one undo."""

    at: Annotated[datetime, PLAUSIBLE_TIME]
    command: dict[str, Any]
    """The command as plain data, so that a step stays readable after the command's class has changed."""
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
        shortened: Mapping[str, int] = {},
    ) -> None:
        self.chapters = list(chapters)
        self.shortened = dict(shortened)
        """How many steps still count, of each chapter whose end was undone and played over."""
        self.recent = list(recent)
        self.cursor = cursor
        """How many steps are in force. Those after it can be redone."""
        self._starts = list(accumulate(map(self.shortened.get, chapters, repeat(CHAPTER_LENGTH)), initial=0))
        """The index of each chapter's first step, and last that of the first recent one."""
        self._read_chapter = read_chapter
        self._unsaved: dict[str, Sequence[Step]] = {}
        self._loaded: dict[str, Sequence[Step]] = {}
        self._finish_chapters()

    def __len__(self) -> int:
        return self._starts[-1] + len(self.recent)

    def __getitem__(self, index: int) -> Step:
        if index >= self._starts[-1]:
            return self.recent[index - self._starts[-1]]
        number = bisect_right(self._starts, index) - 1
        return self.chapter(self.chapters[number])[index - self._starts[number]]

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
            del self._loaded[next(iter(self._loaded))]

    def add(self, step: Step) -> None:
        """Put a step at the cursor, in place of whatever could have been redone.

        No chapter is read for it, so play goes on past one that is missing, and that one can still come back.
        """
        if self.cursor < self._starts[-1]:
            kept = bisect_right(self._starts, self.cursor - 1)
            for name in self.chapters[kept:]:
                self.shortened.pop(name, None)
            if self.cursor < self._starts[kept]:
                self.shortened[self.chapters[kept - 1]] = self.cursor - self._starts[kept - 1]
            del self.chapters[kept:]
            self._starts[kept:] = [self.cursor]
        self.recent[self.cursor - self._starts[-1] :] = [step]
        self.cursor += 1
        self._finish_chapters()

    def _finish_chapters(self) -> None:
        whole = max(0, len(self.recent) - 1) // CHAPTER_LENGTH * CHAPTER_LENGTH
        for start in range(0, whole, CHAPTER_LENGTH):
            # A new name each time: after an undo, the last good save may still need the old chapter.
            name = token_hex(6)
            self._unsaved[name] = self.recent[start : start + CHAPTER_LENGTH]
            self.chapters.append(name)
            self._starts.append(self._starts[-1] + CHAPTER_LENGTH)
        del self.recent[:whole]
