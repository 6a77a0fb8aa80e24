from dataclasses import fields
from typing import get_args

from companion.games.reign.dispatch import AGENDA, DISPATCHER
from companion.games.reign.model import tasks
from tests.games.reign.scene import Scene


def test_every_command_for_a_seat_that_the_game_lacks_is_refused():
    states = [Scene("detective", "doctor", mode=mode).state for mode in ("light", "full")]
    for_a_seat = [command for command in DISPATCHER.rules if "seat" in command.model_fields]
    assert for_a_seat
    for command in for_a_seat:
        reasons = {DISPATCHER.refusal(state, command.model_construct(seat=2)).reason.key for state in states}
        assert reasons - {"reign.no.needs_full"} == {"reign.no.option"}, command


def test_every_task_for_a_seat_is_known_as_such():
    with_a_seat = {task for task in AGENDA.tasks if "seat" in {field.name for field in fields(task)}}
    assert set(get_args(tasks.ForSeat)) == with_a_seat
