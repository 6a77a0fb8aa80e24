from dataclasses import fields
from typing import get_args

import pytest

from companion.games.lcg import references
from companion.games.lcg.dispatch import AGENDA, DISPATCHER
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import tasks


@pytest.mark.parametrize(
    ("field", "check"),
    [
        ("piece", references.piece_gone),
        ("story", references.story_gone),
        ("domain", references.domain_gone),
        ("card", references.unknown_card),
    ],
)
def test_every_command_that_names_something_is_refused_when_it_is_not_there(field, check):
    # SetCard brings a whole card of its own.
    naming = {command for command in DISPATCHER.rules if field in command.model_fields} - {c.SetCard}
    assert naming == {command for command, rule in DISPATCHER.rules.items() if check in rule.refusals}


@pytest.mark.parametrize(("field", "union"), [("story", tasks.AtStory), ("side", tasks.ForSide)])
def test_every_task_about_a_story_or_a_side_is_known_as_such(field, union):
    assert set(get_args(union)) == {task for task in AGENDA.tasks if field in {one.name for one in fields(task)}}
