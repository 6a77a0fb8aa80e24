"""Waiting in tests: for a condition, or else for a time that is itself the subject."""

import asyncio
import time

PATIENCE_SECONDS = 60
GLANCE_SECONDS = 0.02


def eventually(holds, missing=lambda: "it never came to hold"):
    """The first true value of `holds`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := holds()):
        assert time.monotonic() < deadline, missing()
        time.sleep(GLANCE_SECONDS)
    return value


async def until(holds, every=GLANCE_SECONDS):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not holds():
            await asyncio.sleep(every)


def let_pass(seconds, page=None):
    """Only where the time itself is what the test is about. A page goes on reporting its events meanwhile."""
    if page:
        page.wait_for_timeout(1000 * seconds)
    else:
        time.sleep(seconds)
