"""`descent.sight`, as `companion judge` asks it."""

import pytest

from companion.engine.frozen import first_problem
from companion.games.descent.sight.question import Sight
from companion.i18n import LANGUAGES, translator


def ask(rows, start, end, **more):
    return Sight.model_validate({"map": rows, "from": start, "to": end, **more}).rule()


def test_a_clear_shot_has_a_range():
    ruling = ask(["H.W", "..M"], [0, 0], [2, 1])
    assert ruling.answer == {"sight": True, "range": 2}
    assert {topic for reason in ruling.reasons for topic in reason.rules} == {"descent.line_of_sight", "descent.range"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_blocked_shot_has_no_range_and_names_the_space_in_the_way(language):
    ruling = ask(["H.RM"], [0, 0], [3, 0])
    assert ruling.answer == {"sight": False}
    assert "[2, 0]" in translator(language).text(ruling.reasons)


def test_for_spawning_the_answer_says_which_monster_was_ignored():
    ruling = ask(["HM."], [0, 0], [2, 0], spawning=True)
    assert ruling.answer == {"sight": True, "range": 2}
    assert "see through the monsters at [1, 0]" in translator("en").text(ruling.reasons)


def test_a_space_sees_itself_even_in_a_pit():
    assert ask(["P"], [0, 0], [0, 0], printed_rules=True).answer == {"sight": True, "range": 0}


def test_the_printed_rules_and_gust_of_wind_can_be_asked_for():
    assert ask(["P."], [0, 0], [1, 0]).answer["sight"]
    assert not ask(["P."], [0, 0], [1, 0], printed_rules=True).answer["sight"]
    assert not ask(["H.....M"], [0, 0], [6, 0], gust=True).answer["sight"]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"map": []}, "map: it has no spaces"),
        ({"map": [""]}, "map: it has no spaces"),
        ({"map": "H.#"}, "map: Input should be a valid tuple"),
        ({"map": ["H.#", ".."]}, "map: row 1 has length 2, but row 0 has length 3"),
        ({"map": ["H.x"]}, "map: 'x' at [2, 0] is not one of . # R W P H M"),
        ({"map": ["." * 101]}, "map: it may have at most 100 rows and 100 columns"),
        ({"map": [".."] * 101}, "map: it may have at most 100 rows and 100 columns"),
        ({"from": [-1, 0]}, "from: [-1, 0] is off the map, which runs from [0, 0] to [2, 0]"),
        ({"to": [0, 1]}, "to: [0, 1] is off the map"),
        ({"to": [2, 0]}, "to: [2, 0] is in a wall"),
        ({"to": [1]}, "to.1: Field required"),
        ({"to": [True, 0]}, "to.0: Input should be a valid integer"),
        ({"spawning": "yes"}, "spawning: Input should be a valid boolean"),
        ({"start": [0, 0]}, "start: Extra inputs are not permitted"),
    ],
)
def test_a_bad_question_is_told_what_is_wrong(change, problem):
    with pytest.raises(ValueError) as raised:
        Sight.model_validate({"map": ["H.#"], "from": [0, 0], "to": [1, 0], **change})
    assert first_problem(raised.value).startswith(problem)
