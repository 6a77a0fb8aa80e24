"""The timeline of the open game. A long history is read in slices between taps."""

import asyncio
from dataclasses import dataclass
from typing import Any

from companion.games import rules_manifest
from companion.table.access.match_access import MatchAccess
from companion.table.stats.curves import Curves
from companion.table.stats.timeline import Timeline
from companion.ui.session.session import Session

STEPS_AT_ONCE, STEPS_PER_SLICE, REST_SECONDS = 360, 120, 0.005
"""A history longer than the first is read in slices, with a rest after each in which taps get through."""


@dataclass
class CachedTimeline:
    access: MatchAccess[Any]
    timeline: Timeline
    curves: Curves | None = None
    being_read: bool = False

    @property
    def current(self) -> bool:
        return self.access.match.revision == self.timeline.revision


def cached_timeline(session: Session, access: MatchAccess[Any]) -> CachedTimeline:
    cached = session.cache.get(CachedTimeline)
    if not (cached and cached.access.open_match is access.open_match and cached.current):
        series = rules_manifest(access.match.game.id).chart_series()
        cached = session.cache.put(CachedTimeline(access, Timeline(access.match, series)))
        cached.timeline.read(STEPS_AT_ONCE)
    return cached


def read_on(session: Session) -> None:
    """If the screen is waiting for the rest of a timeline, starts reading it."""
    cached = session.cache.get(CachedTimeline)
    if cached and not (cached.timeline.done or cached.being_read):
        cached.being_read = True
        session.page.run_task(_read_in_slices, session, cached)


async def _read_in_slices(session: Session, cached: CachedTimeline) -> None:
    while not cached.timeline.done:
        await asyncio.sleep(REST_SECONDS)
        if session.cache.get(CachedTimeline) is not cached or not cached.current:
            return
        cached.timeline.read(STEPS_PER_SLICE)
    if session.router.access and session.router.access.id == cached.access.id:
        session.redraw()
