from typing import get_args

import pytest

from companion.games.descent import references
from companion.games.descent.dispatch import DISPATCHER
from companion.games.descent.model import commands as c
from companion.games.descent.model.ids import FigureId
from tests.games.descent.scene import Scene

CHECKS = {
    "hero": references.hero_gone,
    "figure": references.figure_gone,
    "monster": references.monster_gone,
    "to": references.receiver_gone,
    "slot": references.slot_empty,
}


def test_every_rule_first_checks_each_figure_and_slot_that_its_command_names():
    for command, rule in DISPATCHER.rules.items():
        named = [
            name
            for name, field in command.model_fields.items()
            if name == "slot" or FigureId in (field.annotation, *get_args(field.annotation))
        ]
        assert set(rule.refusals[: len(named)]) == {CHECKS[name] for name in named}, command


@pytest.mark.parametrize(
    "command",
    [
        c.StartTurn(hero="m1"),
        c.Activate(monster="h0"),
        c.Hazard(figure="m2", cause="pit"),
        c.Give(hero="h0", slot=0, to="m1"),
        c.Give(hero="h0", slot=1, to="h1"),
    ],
)
def test_a_command_that_names_what_is_not_there_is_impossible(command):
    assert Scene().has("axe").facing("ogre").refusal(command, "no_figure").overrulable is False
