"""A disk that refuses for a while, and an event loop in which the app can try again."""

import asyncio
import errno
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager


@contextmanager
def full_disk(monkeypatch):
    def refuse(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield


def run(work):
    """In a thread of its own, since Playwright may own this one's event loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, asyncio.wait_for(work(), 60)).result()


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)
