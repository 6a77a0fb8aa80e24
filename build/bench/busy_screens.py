"""Each game's screens at their fullest, with a tap that makes a step and can be undone."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from companion.engine.match import Match
from companion.games import load_game
from companion.games.lcg.model.commands import AddConspiracy
from companion.games.reign.model.commands import SetOptions
from companion.games.reign.model.options import Options
from companion.storage.exchange import export
from companion.table.library import Library
from companion.table.open_match import OpenMatch
from tests.games.descent.scene import Scene as Descent
from tests.games.lcg.scene import Scene as Lcg
from tests.games.reign.scene import Scene as Reign

PARTY = ("silhouette", "mordrog", "mad_carthos", "lyssa")
INVESTIGATORS = ("detective", "doctor", "hunter", "reporter")


@dataclass
class BusyScreen:
    game: str
    mode: str
    scene: Callable[[], Any]
    tap: str
    undo: str = "undo"
    way_home: tuple[str, ...] = ("back",)

    def prepare(self, library: Library) -> OpenMatch[Any]:
        match = Match(load_game(self.game), 1, {}, datetime.now(UTC), (), self.scene().state)
        return library.import_game(export(match).content)


def _reign_light() -> Any:
    scene = Reign(*INVESTIGATORS, mode="light").awake("yig", "azathoth").shoggoths("cafe", "docks")
    return scene.do(SetOptions(options=Options()))


def _reign_full() -> Any:
    scene = Reign(*INVESTIGATORS).cultists(park=3, cafe=2, docks=3, church=1, wharf=2, market=1, woods=2, diner=1)
    return scene.shoggoths("cafe", "docks").awake("yig", "azathoth").holding("arkham", "dunwich", "mi_go_eye")


def _descent_light() -> Any:
    return Descent(*PARTY, mode="light", automated="hard").facing("giant", "ogre", *["skeleton", "beastman"] * 3)


def _descent_full() -> Any:
    scene = Descent(*PARTY, by_table=()).has("crossbow").facing("giant", "ogre", *["skeleton", "beastman"] * 3)
    return scene.turn("advance").attack(distance=4)


def _lcg_light() -> Any:
    return Lcg(mode="light").score(2, 1).do(AddConspiracy(side=0), AddConspiracy(side=1))


def _lcg_full() -> Any:
    scene = Lcg().mine(*(f"core-{number:03}" for number in (2, 5, 8, 67, 69, 70)))
    scene.yours(*(f"core-{number:03}" for number in (46, 49, 52, 89, 84, 47)))
    return scene.attack("core-002", "core-005", "core-008").defend("core-046", "core-052")


SCREENS = (
    BusyScreen("reign", "light", _reign_light, "main"),
    BusyScreen("reign", "full", _reign_full, "place-university"),
    BusyScreen("descent", "light", _descent_light, "kill-m4"),
    BusyScreen("descent", "full", _descent_full, "main"),
    BusyScreen("lcg", "light", _lcg_light, "token-0-0", "undo-0", ("menu-0", "back")),
    BusyScreen("lcg", "full", _lcg_full, "main"),
)
