"""How far the players have got with the instructions on screen."""

from typing import NamedTuple

from companion.engine.messages import Message
from companion.ui.games.reign.common import Controller


class _Progress(NamedTuple):
    put_away: tuple[Message, ...] = ()
    """The report that the players have said they are done with."""
    unfolded: tuple[Message, ...] = ()
    """The report whose earlier part they have asked to see again."""


def _progress(controller: Controller) -> _Progress:
    return controller.session.router.screen_state.get(_Progress) or _Progress()


def is_put_away(controller: Controller) -> bool:
    return _progress(controller).put_away == controller.state.report


def is_unfolded(controller: Controller) -> bool:
    return _progress(controller).unfolded == controller.state.report


def put_away(controller: Controller) -> None:
    controller.session.router.screen_state.put(_progress(controller)._replace(put_away=controller.state.report))


def unfold(controller: Controller) -> None:
    controller.session.router.screen_state.put(_progress(controller)._replace(unfolded=controller.state.report))
