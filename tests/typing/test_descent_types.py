from tests.typing.checking import assert_only_marked_lines_fail

SOURCE = """
from companion.engine.dispatch import Rule
from companion.games.descent import references, seating
from companion.games.descent.heroes import movement, town
from companion.games.descent.model import commands as c
from companion.games.descent.model import tasks
from companion.games.descent.model.state import Hero, State, Turn
from companion.games.descent.model.stats import effects_of, is_immune
from companion.games.descent.model.transition import Transition

def changes(transition: Transition, hero: Hero) -> None:
    transition.set(conquest=3)
    transition.set(conqest=3)  # error: call-arg
    transition.set_overlord(threat=3)
    transition.set_overlord(threat="many")  # error: arg-type
    transition.then(tasks.DrawCard())
    transition.then("not a task")  # error: arg-type
    transition.change(hero.id, wounds=1)
    transition.change(hero.id, wonuds=1)  # error: call-arg
    transition.change(hero.card, wounds=1)  # error: arg-type
    transition.mark_done("potion")
    transition.mark_done("potoin")  # error: arg-type

def questions(state: State, hero: Hero, turn: Turn) -> None:
    effects_of(state, hero)["armor"]
    effects_of(state, hero)["armour"]  # error: index
    is_immune(state, hero, "burn")
    is_immune(state, hero, "fire")  # error: arg-type
    turn.has_done("stopped")
    turn.has_done("stoped")  # error: arg-type
    c.StartTurn(hero=hero.id)
    state.hero(hero.card)  # error: arg-type

Rule[State, Transition](c.Move, movement.move, movement.move_refusal, seats=seating.acting)
Rule[State, Transition](c.Move, movement.move, town.buy_refusal, seats=seating.acting)  # error: arg-type
Rule[State, Transition](c.Move, movement.move, references.hero_gone, seats=seating.acting)  # error: arg-type
Rule[State, Transition](c.Move, movement.move, seats=seating.named_hero)  # error: arg-type
"""


def test_mypy_rejects_each_wrong_line_and_no_right_one():
    assert_only_marked_lines_fail(SOURCE)
