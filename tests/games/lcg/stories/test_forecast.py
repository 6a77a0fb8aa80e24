from copy import deepcopy
from random import Random

import pytest

from companion.games.lcg.model.cards import PRINTED
from companion.games.lcg.stories import forecast
from tests.games.lcg.scene import ME, YOU, Scene

PLAIN = [
    found.title
    for found in PRINTED.values()
    if found.id.startswith("core-") and found.type == "character" and "heroic" not in found.keywords
]


def preview(table, *joining):
    story = table.story().id
    return forecast.with_best_choices(table.state, story, {table[title].id: story for title in joining})


def fate_of(table, title):
    piece = table[title]
    return "destroyed" if not piece else "insane" if piece.insane else "wounded" if piece.wounds else "unharmed"


def endings(table):
    """The table after each way of making the open choices, the first options first."""
    if table.asked is None:
        return [table]
    return [end for option in table.options for end in endings(deepcopy(table).choose(option))]


@pytest.mark.parametrize("seed", range(20))
def test_the_preview_is_what_really_resolving_gives_with_those_choices(seed):
    titles = Random(seed).sample(PLAIN, 5)
    table = Scene().face(titles[:3], titles[3:])
    ids = [table[title].id for title in titles]
    best, first = preview(table), forecast.giving_up_the_first(table.state, table.story().id)
    real = [(end.tokens(), [fate_of(end, title) for title in titles]) for end in endings(table.resolve())]
    assert (first.tokens, [first.fates[piece] for piece in ids]) == real[0]
    assert (best.tokens, [best.fates[piece] for piece in ids]) in real
    assert best.depends_on_choices == (len({tokens for tokens, _ in real}) > 1)


def test_the_preview_works_before_anyone_commits_and_changes_nothing():
    table = Scene().mine("Peeler").yours("Ghost")
    before = deepcopy(table.state)
    result = preview(table, "Peeler", "Ghost")
    assert (result.tokens, result.fates[table["Ghost"].id]) == ((2, 0), "destroyed")
    assert table.state == before


def test_the_loser_gives_up_the_character_that_costs_it_the_fewest_tokens():
    table = Scene().face(["Peeler"], ["Laboratory Assistant", "Mad Genius"])
    result = preview(table)
    assert (result.tokens, result.fates[table["Mad Genius"].id]) == ((0, 1), "destroyed")
    assert result.depends_on_choices


def test_the_loser_would_rather_wound_a_tough_character_than_lose_one():
    table = Scene().face(["Peeler"], ["Ghost", "Innsmouth Troublemaker"])
    assert list(preview(table).fates.values()) == ["unharmed", "unharmed", "wounded"]


def test_the_preview_shows_a_win_but_not_the_storys_effect():
    table = Scene("Rotting Away").score(3).face(["Patsy"])
    result = preview(table)
    assert (result.won_by, list(result.fates.values())) == (ME, ["unharmed"])


def test_the_preview_counts_for_the_active_player_even_in_an_unhurried_game():
    assert preview(Scene(first=YOU, unhurried=True).yours("Ghost"), "Ghost").tokens == (0, 2)


def test_the_preview_leaves_out_a_bonus_that_ends_with_the_operations_phase():
    table = Scene().mine("Patsy").yours("Ghost").adjust("Patsy", "skill", 1, "phase")
    story = table.story().id
    preview = forecast.with_best_choices(table.state, story, {piece.id: story for piece in table.state.pieces})
    assert preview.tokens == table.fight(["Patsy"], ["Ghost"]).tokens()
