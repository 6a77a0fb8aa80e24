"""A sketch that a test draws in letters, and asks about by the names of its spaces, such as C4."""

from companion.games.descent.sight import areas, editing, spawning
from companion.games.descent.sight.line_of_sight import look
from companion.games.descent.sight.question import sketch_of
from companion.games.descent.sight.sketch import SMALL, Conditions, Space

FAQ, PRINTED, GUST = Conditions(), Conditions(printed_rules=True), Conditions(gust=True)


def at(name):
    return Space(ord(name[0]) - ord("A"), int(name[1:]) - 1)


def name_of(space):
    return f"{chr(ord('A') + space.x)}{space.y + 1}"


class Room:
    def __init__(self, *rows):
        self.sketch = sketch_of(rows)

    def put(self, side, name, shape=SMALL):
        return self._edit(editing.with_figure, side, at(name), shape)

    def lay(self, terrain, *names):
        for name in names:
            self._edit(editing.with_terrain, at(name), terrain)
        return self

    def wall(self, start, end):
        return self._edit(editing.with_thin_wall, Space(*start), Space(*end))

    def door(self, middle):
        return self._edit(editing.with_door, Space(*middle), True)

    def boggs(self, name):
        return self._edit(editing.with_boggs, at(name))

    def _edit(self, change, *args):
        self.sketch = change(self.sketch, *args)
        return self

    def figure(self, name):
        return self.sketch.viewer_at(at(name))

    def view(self, start, end, conditions=FAQ, spawning=False):
        return look(self.sketch, self.figure(start), at(end), conditions, spawning)

    def range(self, *args, **kwargs):
        view = self.view(*args, **kwargs)
        return view.range if view.clear else None

    def blockers(self, *args, **kwargs):
        return [(blocker.kind, name_of(blocker.at)) for blocker in self.view(*args, **kwargs).blockers]

    def seen(self, start, conditions=FAQ):
        return set(map(name_of, areas.sight_area(self.sketch, self.figure(start), conditions)))

    def blast(self, centre, rank):
        return set(map(name_of, areas.blast_area(self.sketch, at(centre), rank)))

    def spawns(self, footprint=SMALL, conditions=FAQ):
        places = spawning.spawn_places(self.sketch, footprint, conditions)
        return {" ".join(map(name_of, place.monster.spaces)) for place in places if place.legal}

    def objections(self, name, footprint=SMALL):
        place = spawning.best_place_over(spawning.spawn_places(self.sketch, footprint, FAQ), at(name))
        return [objection.kind for objection in place.objections]
