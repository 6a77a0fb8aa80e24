"""What the app asks of the phone or browser: its language, its screen and its files."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import flet as ft

from companion.i18n import Language, best_language
from companion.ui.render.answers import answer_to

T = TypeVar("T")
PATIENCE_SECONDS = 2


class Device:
    def __init__(self, page: ft.Page) -> None:
        self.page = page
        # Flet drops a service that nothing refers to.
        self._wakelock = ft.Wakelock()
        self._files = ft.FilePicker(on_result=self._picked)
        self.on_file: Callable[[str, bytes], None] = lambda name, content: None
        self._awake = False

    async def language(self) -> Language | None:
        """The device's language. It waits however long a busy phone takes to say."""
        info = await answer_to(self.page.get_device_info())
        return best_language(locale.language_code or "" for locale in info.locales) if info else None

    async def catch_up(self) -> None:
        """Returns once the phone has read all that was sent before, since messages keep their order."""
        await answer_to(self.page.get_device_info())

    def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            self.renew_wake_lock()

    def renew_wake_lock(self) -> None:
        """A browser lets go of the lock when the page is hidden or reloaded."""
        self.page.run_task(self._send_wake_lock)

    async def _send_wake_lock(self) -> None:
        await if_answered(self._wakelock.enable() if self._awake else self._wakelock.disable())

    def offer_file(self, name: str, content: bytes) -> None:
        self.page.run_task(self._files.save_file, file_name=name, src_bytes=content)

    def pick_file(self) -> ft.PickFiles:
        """A client action, since iOS opens a file picker only inside the tap itself."""
        return ft.PickFiles(self._files, with_data=True, cancel_upload_on_window_blur=False)

    def _picked(self, event: ft.FilePickerResultEvent) -> None:
        for file in event.files:
            self.on_file(file.name, file.bytes or b"")


async def if_answered(request: Awaitable[T]) -> T | None:
    """A phone may refuse, and a page may be closing or slow to answer. Play depends on none of them.

    The request itself is never given up, since its answer may yet come.
    """
    answer = asyncio.ensure_future(answer_to(request))
    await asyncio.wait([answer], timeout=PATIENCE_SECONDS)
    return answer.result() if answer.done() else None
