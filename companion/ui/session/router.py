"""Which screen a session is on, and the game that is open there."""

from collections.abc import Callable
from typing import Any

from companion.engine.frozen import Model
from companion.engine.messages import Message
from companion.storage.format import SaveError
from companion.table.access.client import LocalClient
from companion.table.access.match_access import MatchAccess
from companion.ui.session.remote_steps import RemoteSteps
from companion.ui.session.sheet_stack import SheetStack
from companion.ui.session.store import Store

HOME, NEW_GAME, PLAY = "/", "/new/", "/play/"


class Router:
    def __init__(
        self,
        client: LocalClient,
        sheets: SheetStack,
        *,
        on_move: Callable[[str], None],
        on_refusal: Callable[[Message], None],
        on_match_change: Callable[[], None],
    ) -> None:
        self._client, self._sheets = client, sheets
        self._on_move, self._on_refusal, self._on_match_change = on_move, on_refusal, on_match_change
        self.route = HOME
        self.access: MatchAccess[Any] | None = None
        self.remote_steps = RemoteSteps()
        self.draft: Model | None = None
        """The set-up being filled in."""
        self.screen_state = Store()
        """What this screen remembers until it is left, such as which instructions have been put away."""

    @property
    def depth(self) -> int:
        """How many times the back button has something to close or leave."""
        return len(self._sheets) + (self.route != HOME)

    def go(self, route: str) -> None:
        """A move that the app makes, and that the browser's address must follow."""
        self.arrive(route)
        self._on_move(self.route)

    def play(self, save_id: str) -> None:
        self.go(PLAY + save_id)

    def arrive(self, route: str) -> None:
        """A move that the browser has made already. A guest can be only in a game or at home."""
        self._sheets.close_all()
        self.route = route if self._client.hosts or route.startswith(PLAY) else HOME
        self.remote_steps, self.screen_state = RemoteSteps(), Store()
        if not self.route.startswith(NEW_GAME):
            self.draft = None
        try:
            self._follow(self._client.open(route.removeprefix(PLAY)) if route.startswith(PLAY) else None)
        except SaveError as error:
            self.arrive(HOME)
            self._on_refusal(error.message)

    def back(self) -> bool:
        """Closes a sheet, or else goes home. False if there is nothing left to go back from."""
        if not self.depth:
            return False
        if self._sheets:
            self._sheets.close()
        else:
            self.go(HOME)
        return True

    def leave_if_deleted(self) -> None:
        """Coming to the game afresh says that it is deleted, unless it has been restored since."""
        if self.access and self.access.open_match.deleted:
            self.go(self.route)

    def close(self) -> None:
        self._follow(None)

    def _follow(self, access: MatchAccess[Any] | None) -> None:
        if self.access:
            self.access.open_match.listeners.remove(self._on_match_change)
        self.access = access
        if access:
            access.open_match.listeners.append(self._on_match_change)
