from tests.typing.checking import assert_only_marked_lines_fail

SOURCE = """
from companion.engine.agenda import Agenda, Asking, Automatic
from companion.engine.dispatch import Dispatcher, Rule
from companion.engine.frozen import replace
from companion.engine.messages import impossible
from companion.games.lcg import references, seating
from companion.games.lcg.dispatch import AGENDA
from companion.games.lcg.model.state import State
from companion.games.lcg.stories import success
from companion.games.lcg.turn import phases, playing
from companion.games.reign.dispatch import FULL as REIGNS_FULL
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

Dispatcher[State, Transition](
    AGENDA,
    Rule(c.AddToken, success.add_token, references.story_gone, success.add_token_refusal, seats=seating.named),
    Rule(c.AddToken, success.add_token, playing.card_refusal, seats=seating.named),  # error: arg-type
    Rule(c.PlayCard, success.add_token, seats=seating.named),  # error: arg-type
    Rule(c.AddToken, success.add_token, references.piece_gone, seats=seating.named),  # error: arg-type
    Rule(c.NextPhase, phases.next_phase, seats=seating.named),  # error: arg-type
    Rule(c.NextPhase, phases.next_phase, needs=REIGNS_FULL, seats=seating.active),  # error: arg-type
    Rule(c.NextPhase, phases.next_phase),  # error: call-arg
    game_over=impossible("lcg.no.game_over"),
)
Agenda[State, Transition](
    Automatic(tasks.Replace, success.replace_story),
    Automatic(tasks.Deal, success.replace_story),  # error: arg-type
    Asking(tasks.Deal, success.ask_deal, success.deal),
    Asking(tasks.Deal, success.ask_deal, phases.restore),  # error: arg-type
    not_offered=impossible("lcg.no.option"),
)
"""


def test_mypy_rejects_each_wrong_line_and_no_right_one():
    assert_only_marked_lines_fail(SOURCE)
