"""Against the automated overlord, the tap that ends a hero's turn also starts the next turn."""

import flet as ft

from companion.engine.commands import Command
from companion.games.descent import commands as c
from companion.games.descent import hero_turn, names
from companion.games.descent.state import Hero
from companion.ui import widgets as w
from companion.ui.descent.common import Game, sends_both
from companion.ui.frame import MainAction


def _still_to_play(game: Game) -> list[Hero]:
    state = game.state
    return [hero for hero in state.heroes if not hero.acted and not state.turn_of(hero.id)]


def _may_hand_on(game: Game, command: Command) -> bool:
    ends = game.state.automated and hero_turn.ends_quietly(game.state)
    return ends and game.may_send(c.EndTurn()) and game.may_send(command)


def end_action(game: Game, warning: str) -> MainAction:
    t, waiting = game.t, _still_to_play(game)
    label, then = t("descent.ui.end_turn"), c.StartTurn(hero=waiting[0].id) if waiting else c.StartOverlordTurn()
    if warning or len(waiting) > 1 or not _may_hand_on(game, then):
        return MainAction(label, warning, game.sends(c.EndTurn()))
    who = names.called(game.state, waiting[0]) if waiting else t("seats.overlord")
    return MainAction(label, t("descent.ui.then", monsters=who), sends_both(game, c.EndTurn(), then))


def next_hero_keys(game: Game) -> list[ft.Control]:
    """Where the heroes can choose who goes next. The main action serves when only one is left."""
    t, waiting = game.t, _still_to_play(game)
    return [
        w.button(
            t.text(names.called(game.state, hero)),
            sends_both(game, c.EndTurn(), c.StartTurn(hero=hero.id)),
            f"next-{hero.id}",
            detail=t("descent.ui.goes_next"),
            upright=True,
        )
        for hero in waiting
        if len(waiting) > 1 and _may_hand_on(game, c.StartTurn(hero=hero.id))
    ]
