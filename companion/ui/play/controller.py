"""What a game's screens are given: the state as this phone may see it, and taps that send commands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Concatenate, Generic, ParamSpec, Self

from companion.engine.commands import Command
from companion.engine.match import STALE
from companion.engine.messages import Refusal
from companion.engine.transition import S
from companion.i18n import Translator
from companion.table.access.match_access import MatchAccess
from companion.ui import theme
from companion.ui.play.refusal import refusal_sheet
from companion.ui.play.undone_steps import FEW_STEPS, undone_steps_sheet
from companion.ui.session.session import Session
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

P = ParamSpec("P")
Then = Callable[[], None]


@dataclass(frozen=True)
class GameController(Generic[S]):
    session: Session
    access: MatchAccess[S]
    palette: theme.Palette
    corrections: Callable[["GameController[S]"], Sheet]
    faces_away: bool = field(default=False, kw_only=True)
    """Its buttons are turned to the player across the table, and so are the sheets that they open."""

    @property
    def t(self) -> Translator:
        return self.session.t

    @property
    def state(self) -> S:
        return self.access.view()

    @property
    def revision(self) -> int:
        """The one that the buttons on screen were drawn for."""
        return self.session.router.remote_steps.seen

    def refusal(self, command: Command) -> Refusal | None:
        return self.access.refusal(command)

    def opens(self, sheet: Callable[Concatenate[Self, P], Sheet], /, *args: P.args, **kwargs: P.kwargs) -> Tap:
        """A tap that opens a sheet which is there to change the game, and so is not for a table display."""
        return self.shows(sheet, *args, **kwargs)._replace(usable=not self.access.watches)

    def shows(self, sheet: Callable[Concatenate[Self, P], Sheet], /, *args: P.args, **kwargs: P.kwargs) -> Tap:
        """A tap that opens a sheet which is worth reading on any phone."""
        return self.turning(self.session.opens(sheet, self, *args, **kwargs))

    def facing(self, away: bool) -> Self:
        return replace(self, faces_away=away)

    def turning(self, tap: Tap) -> Tap:
        """Whatever the tap opens faces the same way as its button."""
        return tap._replace(action=self._turn, args=(tap,)) if self.faces_away else tap

    def _turn(self, tap: Tap) -> None:
        self.session.sheets.facing_away = True
        tap.action(*tap.args)

    def close_sheets(self) -> None:
        self.session.sheets.close_all()

    def open(self, sheet: Callable[Concatenate[Self, P], Sheet], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.session.sheets.open(sheet, self, *args, **kwargs)

    def sends(self, command: Command) -> Tap:
        return self.turning(self._sending(command, None))

    def corrects(self, command: Command, then_close: int = 0) -> Tap:
        """A tap that sends a correction. The sheets stay open for the next one, less the top `then_close`."""
        return self._sending(command, then_close)._replace(repeats=not then_close)

    def corrects_once(self, command: Command) -> Tap:
        """A correction from a switch, or a row that goes when it is tapped, where a second quick tap is an accident."""
        return self.corrects(command)._replace(repeats=False)

    def counts(self, command: Command) -> Tap:
        """A tap that sends a token or a wound, so that several quick taps all count."""
        return self.sends(command)._replace(repeats=True, counts=True)

    def _sending(self, command: Command, then_close: int | None) -> Tap:
        tap, waiting = self.session.tap(self.send, command, then_close), self.waiting_for(command)
        return tap._replace(waiting=waiting, usable=not (waiting or self.access.watches))

    def may_send(self, command: Command) -> bool:
        """Whether it is this phone's to send, whatever the rules say of it."""
        return not self.access.barred(command)

    def waiting_for(self, command: Command) -> str:
        """The words that say whose command it is, or nothing if this phone may send it."""
        barred = self.access.barred(command)
        return self.t("seats.waiting", who=barred.reason.args["who"]) if barred else ""

    def own_seat(self, usual: int) -> int:
        """The usual seat's number, unless this phone plays another."""
        seats = self.access.seats
        return usual if not seats or str(usual) in seats else int(seats[0])

    def main(self, tap: Tap) -> Tap:
        """The main action moves the game on, so it ignores a second tap for a moment."""
        return tap._replace(main=True)

    def send(
        self, command: Command, then_close: int | None = None, overrule: bool = False, then: Then = lambda: None
    ) -> None:
        """`then` is called once the command has been carried out, which may be after a question to the table."""
        undone, submit = self.access.match.undone_steps, partial(self._submit, command, then_close, overrule, then)
        if undone > FEW_STEPS and self._would_be_taken(command, overrule):
            play_on, redo_all = (
                self.session.tap(self._play_over, submit, self.revision),
                self.session.tap(self._redo_all),
            )
            self.session.sheets.open(undone_steps_sheet, self.session, undone, play_on, redo_all, self.palette)
        else:
            submit(self.revision)

    def send_each(self, commands: Sequence[Command]) -> None:
        """Sends the commands as steps of their own, for as long as each is carried out."""
        if commands:
            self.send(commands[0], then=partial(self.send_each, commands[1:]))

    def _would_be_taken(self, command: Command, overrule: bool) -> bool:
        refusal = self.access.barred(command) or self.refusal(command)
        return refusal is None or (overrule and refusal.overrulable)

    def _play_over(self, submit: Callable[[int], None], revision: int) -> None:
        self.session.sheets.close()
        submit(revision)

    def _redo_all(self) -> None:
        refusal = self.access.redo(self.revision)
        while not refusal and self.access.match.can_redo:
            refusal = self.access.redo(self.access.match.revision)
        self._finish(refusal)

    def _submit(self, command: Command, then_close: int | None, overrule: bool, then: Then, revision: int) -> None:
        refusal = self.access.submit(command, revision, overrule)
        if refusal is None or refusal in (STALE, self.access.barred(command)):
            self._finish(refusal, then_close)
        else:
            self.explain(refusal, self.session.tap(self.send, command, None, True, then))
        if refusal is None:
            then()

    def explain(self, refusal: Refusal, allow: Tap | None = None) -> None:
        game_id, correct = self.access.match.game.id, self.session.tap(self._correct)
        self.session.sheets.open(refusal_sheet, self.session, game_id, refusal, correct, allow, self.palette)

    def _correct(self) -> None:
        self.close_sheets()
        self.open(self.corrections)

    def undo(self) -> None:
        self._finish(self.access.undo(self.revision))

    def redo(self) -> None:
        self._finish(self.access.redo(self.revision))

    def _finish(self, refusal: Refusal | None, then_close: int | None = None) -> None:
        session = self.session
        if refusal is STALE:
            session.taps.say_overtaken()
        elif refusal:
            session.mention(refusal.reason)
        else:
            session.router.remote_steps.acted(self.access.match.revision)
            session.sheets.close(len(session.sheets) if then_close is None else then_close)
