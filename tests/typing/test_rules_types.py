from tests.typing.checking import assert_only_marked_lines_fail

SOURCE = """
from companion.engine.frozen import replace
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import tasks
from companion.games.lcg.model.transition import Transition
from companion.games.reign.model import tasks as reign_tasks

def changes(transition: Transition, command: c.AddToken) -> None:
    transition.set(turn=3, phase="draw")
    transition.set(trun=3)  # error: call-arg
    transition.set(phase="lunch")  # error: arg-type
    transition.set(full=True)  # error: call-arg
    transition.set_player(0, deck=40)
    transition.set_player(0, deck="many")  # error: arg-type
    transition.set_piece("p1", wonuds=1)  # error: call-arg
    transition.then(tasks.Advance(), tasks.Claim())
    transition.then("not a task")  # error: arg-type
    transition.then(reign_tasks.EndTurn())  # error: arg-type
    replace(transition.state, trun=3)  # error: call-arg
    command.replace(side=1)
    command.replace(sied=1)  # error: call-arg
    command.replace(story=1)  # error: arg-type
    command.replace(counts_when_stale=False)  # error: call-arg
"""


def test_mypy_rejects_each_wrong_line_and_no_right_one():
    assert_only_marked_lines_fail(SOURCE)
