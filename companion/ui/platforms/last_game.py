"""The game that was on the screen when the app was closed, which the next start opens."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from companion.storage.files import discard, read_document, write_document
from companion.table.access.match_access import MatchAccess
from companion.ui.session.router import HOME, PLAY
from companion.ui.session.session import Session

Note = dict[str, Any]


class LastGame:
    """Keeps a note in the data folder for as long as an unfinished game is on the screen.

    Nothing is lost with the note, so a failure to read or write it only makes the next start open at home.
    """

    def __init__(
        self, data_dir: Path, describe: Callable[[Session, MatchAccess[Any]], Note] = lambda session, access: {}
    ) -> None:
        """`describe` gives whatever else the note is to hold."""
        self._path, self._describe = data_dir / "last-game.json", describe
        self._session: Session | None = None
        self._route: str | None = None
        self._noted: Note | None = {}
        with suppress(ValueError, OSError):
            self._noted = read_document(self._path)

    def route(self) -> str:
        save_id = (self._noted or {}).get("game")
        return PLAY + save_id if isinstance(save_id, str) else HOME

    def forget(self) -> None:
        discard(self._path)
        self._noted = None

    def follow(self, session: Session) -> bool:
        """Call it when a screen has been drawn. True if the note was brought up to date for a new screen."""
        if moved := session.router.route != self._route:
            self._session, self._route = session, session.router.route
            self.update()
        return moved

    def update(self) -> None:
        """Call it after each write to the data folder, since a step may end the game and an undo reopen it."""
        if not self._session:
            return
        try:
            if (note := self._note(self._session)) == self._noted:
                return
            if note:
                write_document(self._path, note)
                self._noted = note
                return
        except OSError:
            pass
        except Exception:
            # This runs inside a save, which must not be taken to have failed.
            logging.getLogger(__name__).exception("The last game could not be noted")
        self.forget()

    def _note(self, session: Session) -> Note | None:
        access = session.router.access
        if not access or access.match.game.outcome(access.match.state):
            return None
        return {"game": access.id, **self._describe(session, access)}


def start_at(session: Session, route: str) -> None:
    """Whatever is wrong with the game, the app starts."""
    try:
        session.router.arrive(route)
    except Exception:
        session.router.arrive(HOME)
        session.report_fault()
