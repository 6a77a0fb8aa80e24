"""The real board of a table in light mode, whose players do exactly what the screen marks as new."""

from collections import Counter

from companion.games.reign.instructions.difference import open_placements, rivals_of
from companion.games.reign.instructions.narration import Role, named
from companion.games.reign.instructions.report import instructions
from companion.games.reign.model.board import town_of
from companion.games.reign.model.commands import FlagRitual


class Cardboard:
    def __init__(self, state, cultists, pawns):
        self.cultists, self.shoggoths = Counter(cultists), Counter(state.shoggoths)
        self.old_ones = set(state.old_ones)
        self.sanity = {player.name: player.sanity for player in state.players}
        self.pawns = dict(zip(self.sanity, pawns, strict=True))
        self.protected = state.elder_sign
        self.no_room = {}
        """For each placement that did not fit and has not been flagged: where, and how many stood there."""

    def follow(self, screen):
        for line, new in screen:
            if new:
                self._do(line)

    def _do(self, line):
        match line.role:
            case Role.CULTISTS:
                self._place(line)
            case Role.FILL:
                self.cultists[self.where(line)] = 3
            case Role.CULTISTS_BACK:
                self._take_back(self.where(line), line.args["count"])
            case Role.SHOGGOTH:
                self._move(None, named(line, "where"))
            case Role.SHOGGOTH_STEP | Role.SHOGGOTH_BACK:
                self._move(named(line, "origin"), named(line, "to"))
            case Role.SHOGGOTH_GONE:
                self._move(named(line, "place"), None)
            case Role.OLD_ONE:
                assert named(line, "old_one") not in self.old_ones, "an Old One is woken twice"
                self.old_ones.add(named(line, "old_one"))
            case Role.SANITY_LOST:
                self.sanity[line.args["player"]] -= line.args["count"]
            case Role.RETRACTED:
                told = line.args["line"]
                self.old_ones.discard(named(told, "old_one"))
                if told.name == "sanity_lost":
                    self.sanity[told.args["player"]] += told.args["count"]

    def where(self, line):
        where = line.args["where"]
        return self.pawns[where.args["player"]] if where.args else where.name

    def _place(self, line):
        place, count = self.where(line), line.args["count"]
        if town_of(place) == self.protected:
            return
        if self.cultists[place] + count > 3:
            self.no_room[_matter(line.args["placement"])] = place, self.cultists[place]
        self.cultists[place] = min(3, self.cultists[place] + count)

    def _take_back(self, place, count):
        if unplaced := [matter for matter, (where, _) in self.no_room.items() if where == place]:
            del self.no_room[unplaced[-1]]
        elif town_of(place) != self.protected:
            self.cultists[place] -= count

    def _move(self, origin, to):
        if origin:
            assert self.shoggoths[origin], "the table is told to move a Shoggoth that it does not have"
            self.shoggoths[origin] -= 1
        if to:
            self.shoggoths[to] += 1

    def flag(self, state):
        """For the first placement on screen that found no room, answering the screen's question if it has one."""
        if not self.no_room:
            return None
        shown = [line.args.get("placement") for line in state.report]
        placement = next((one for one in open_placements(state) if one in shown and _matter(one) in self.no_room), None)
        if placement is None:
            return None
        place, standing = self.no_room.pop(_matter(placement))
        for rival, line in rivals_of(state, placement).items():
            if self.where(line) == place and _matter(rival) not in self.no_room:
                placement = rival
        return FlagRitual(placement=placement, standing=standing)

    def read(self, state):
        self.follow(instructions(state))

    @property
    def board(self):
        return +self.cultists, sorted(self.shoggoths.elements()), self.old_ones, list(self.sanity.values())


def _matter(placement):
    """Players know a card by its location, whatever it was drawn for."""
    return placement.replace("shub_niggurath", "summoning")


def board_of(state):
    sanity = [player.sanity for player in state.players]
    return +Counter(state.cultists), sorted(state.shoggoths), set(state.old_ones), sanity
