"""Why a space is seen, hit or refused, as messages that cite their rules."""

from collections.abc import Callable, Iterator

from companion.engine.frozen import frozen
from companion.engine.messages import Message, message
from companion.games.descent.sight import areas, spawning
from companion.games.descent.sight.distance import spaces_away
from companion.games.descent.sight.line import spaces_along
from companion.games.descent.sight.line_of_sight import GUST_LIMIT, Blocker, View, best, in_pit, look
from companion.games.descent.sight.sketch import SMALL, Conditions, Figure, Sketch, Space

SIGHT, RANGE, SPAWNING = "descent.line_of_sight", "descent.range", "descent.spawning"
LARGE, BLAST, REACH = "descent.large_monsters", "descent.blast", "descent.reach"
_TOPICS = {
    "door": ("descent.doors",),
    "rubble": ("descent.rubble_water",),
    "water": ("descent.rubble_water",),
    "pit": ("descent.pits",),
    "printed_pit": ("descent.pits",),
    "gust": ("descent.event_cards",),
    "own_base": (LARGE,),
    "divided": (LARGE,),
    "activated_glyph": ("descent.glyphs",),
    "seen_by_boggs": ("descent.familiars",),
}


@frozen
class Reasons:
    sketch: Sketch
    conditions: Conditions
    name: Callable[[Space], str]
    """The board calls a space C4, and `companion judge` calls it [2, 3]."""

    def for_sight(self, viewer: Figure, view: View, spawning: bool = False) -> Iterator[Message]:
        yield from self._for_view(viewer, view, spawning)
        if view.clear:
            yield message("descent.sight.why.range", RANGE, count=view.range)
        elif (away := spaces_away(self.sketch, viewer, view.end)) is not None:
            yield message("descent.sight.why.spaces_away", RANGE, count=away)

    def for_melee(self, attacker: Figure, view: View, reach: bool) -> Iterator[Message]:
        if not view.clear:
            yield from self._for_view(attacker, view)
            yield message("descent.sight.why.melee_needs_sight", REACH, SIGHT)
            return
        verdict = "near" if view.range <= areas.melee_range(reach) else "far"
        key = f"descent.sight.why.reach_{verdict}" if reach else f"descent.sight.why.melee_{verdict}"
        yield message(key, REACH if reach else "descent.attack_types", at=self.name(view.end), count=view.range)
        yield from self._for_route(view)

    def for_sweep(self, attacker: Figure, reach: bool) -> Iterator[Message]:
        if enemies := areas.swept(self.sketch, attacker, self.conditions, reach):
            yield message("descent.sight.why.sweep", "descent.sweep", figures=tuple(map(self._figure, enemies)))

    def for_blast(self, centre: Space, rank: int) -> Iterator[Message]:
        caught = areas.caught_in(self.sketch, areas.blast_area(self.sketch, centre, rank))
        if caught:
            yield message("descent.sight.why.blast_hits", BLAST, figures=tuple(map(self._figure, caught)))
        if any(figure.shape != SMALL for figure in caught):
            yield message("descent.sight.why.hit_once", LARGE)
        for figure in self.sketch.figures:
            if figure not in caught:
                yield self._spared(figure, centre, rank)
        yield message("descent.sight.why.blast", BLAST, count=rank)

    def for_spawn(self, place: spawning.Place) -> Iterator[Message]:
        for objection in place.objections:
            view, topics = objection.view, _TOPICS.get(objection.kind, ())
            key, watcher = f"descent.sight.no_spawn.{objection.kind}", self.name(view.start) if view else ""
            yield message(key, SPAWNING, *topics, at=self.name(objection.at), watcher=watcher)
            if view:
                yield from self._past_monsters(view)
                yield from self._for_route(view)
        if place.legal:
            yield from self._unseen(place.monster)

    def _unseen(self, monster: Figure) -> Iterator[Message]:
        yield message("descent.sight.why.spawn_legal", SPAWNING, spaces=tuple(map(self.name, monster.spaces)))
        if any(self.sketch.terrain_at(space) == "glyph" for space in monster.spaces):
            yield message("descent.sight.why.unactivated_glyph", "descent.glyphs")
        for watcher in spawning.watchers(self.sketch):
            view = best(look(self.sketch, watcher, space, self.conditions, spawning=True) for space in monster.spaces)
            cause = next(self._obstructions(view))
            yield message("descent.sight.why.hidden_from", *cause.rules, watcher=self.name(watcher.at), cause=cause)

    def _spared(self, figure: Figure, centre: Space, rank: int) -> Message:
        views = [areas.view_from_blast(self.sketch, centre, space) for space in figure.spaces]
        view = best([view for view in views if view.range <= rank] or views)
        if view.range > rank:
            cause = message("descent.sight.why.beyond_blast", count=view.range)
        else:
            # With nothing in the way, it is a flyer over rubble.
            cause = next(self._obstructions(view), None) or self._blocked_by(Blocker("rubble", view.end, view.end))
        return message("descent.sight.why.spared", BLAST, *cause.rules, figure=self._figure(figure), cause=cause)

    def _for_view(self, viewer: Figure, view: View, spawning: bool = False) -> Iterator[Message]:
        if view.clear and not view.stairs:
            yield message("descent.sight.why.clear", SIGHT, start=self.name(view.start), end=self.name(view.end))
        if view.clear and spawning:
            yield from self._past_monsters(view)
        if view.clear:
            yield from self._for_route(view)
        if view.clear and view.range and in_pit(self.sketch, viewer):
            yield message("descent.sight.why.within_pit", "descent.pits")
        yield from self._obstructions(view)
        if viewer.shape != SMALL:
            key = "descent.sight.why.best_space" if view.clear else "descent.sight.why.no_space"
            yield message(key, LARGE, start=self.name(view.start))

    def _for_route(self, view: View) -> Iterator[Message]:
        if view.stairs:
            near, far = map(self.name, view.stairs)
            yield message("descent.sight.why.stairs", "descent.stairs", near=near, far=far)
        if view.grazed:
            yield message("descent.sight.why.grazed", SIGHT, spaces=tuple(map(self.name, view.grazed)))

    def _past_monsters(self, view: View) -> Iterator[Message]:
        crossed = () if view.stairs else spaces_along(view.start, view.end)[1:-1]
        if monsters := tuple(self.name(space) for space in crossed if self.sketch.figure_at(space)):
            yield message("descent.sight.why.past_monsters", SPAWNING, spaces=monsters)

    def _obstructions(self, view: View) -> Iterator[Message]:
        if view.limit:
            key = f"descent.sight.limit.{view.limit}"
            yield message(key, *_TOPICS[view.limit], SIGHT, limit=GUST_LIMIT, range=view.range)
        yield from map(self._blocked_by, view.blockers)

    def _blocked_by(self, blocker: Blocker) -> Message:
        key, topics = f"descent.sight.blocked.{blocker.kind}", _TOPICS.get(blocker.kind, ())
        return message(key, SIGHT, *topics, at=self.name(blocker.at), beyond=self.name(blocker.beyond))

    def _figure(self, figure: Figure) -> Message:
        return message(f"descent.sight.figure.{figure.side}", at=self.name(figure.at))
