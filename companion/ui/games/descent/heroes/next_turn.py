"""Against the automated overlord, the tap that ends a hero's turn also starts the next turn."""

from companion.engine.commands import Command
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.state import Hero
from companion.ui.games.descent.common import Controller, sends_both
from companion.ui.play.frame import MainAction
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w


def _still_to_play(controller: Controller) -> list[Hero]:
    state = controller.state
    return [hero for hero in state.heroes if not hero.acted and not state.turn_of(hero.id)]


def _may_hand_on(controller: Controller, command: Command) -> bool:
    ends = controller.state.automated and hero_turn.ends_quietly(controller.state)
    return ends and controller.may_send(c.EndTurn()) and controller.may_send(command)


def end_action(controller: Controller, warning: str) -> MainAction:
    t, waiting = controller.t, _still_to_play(controller)
    label, then = t("descent.ui.end_turn"), c.StartTurn(hero=waiting[0].id) if waiting else c.StartOverlordTurn()
    if warning or len(waiting) > 1 or not _may_hand_on(controller, then):
        return MainAction(label, warning, controller.sends(c.EndTurn()))
    who = names.called(controller.state, waiting[0]) if waiting else t("seats.overlord")
    return MainAction(label, t("descent.ui.then", monsters=who), sends_both(controller, c.EndTurn(), then))


def next_hero_keys(controller: Controller) -> list[Element]:
    """The buttons with which the heroes choose who goes next. The main action serves when only one is left."""
    t, waiting = controller.t, _still_to_play(controller)
    return [
        w.button(
            t.text(names.called(controller.state, hero)),
            sends_both(controller, c.EndTurn(), c.StartTurn(hero=hero.id)),
            f"next-{hero.id}",
            detail=t("descent.ui.goes_next"),
            upright=True,
        )
        for hero in waiting
        if len(waiting) > 1 and _may_hand_on(controller, c.StartTurn(hero=hero.id))
    ]
