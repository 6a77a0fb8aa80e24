"""What the table is told to do with real cards that the app draws, takes over or hands back."""

import pytest

from companion.engine.frozen import replace, toggled
from companion.engine.game import play
from companion.games.reign.game import GAME
from companion.games.reign.instructions.narration import Role
from companion.games.reign.model import commands as c
from tests.games.reign.instructions.test_late_rituals import t, to_do
from tests.games.reign.scene import Scene


def app_draws(table):
    assert table.why_not(c.LetAppDraw()) is None
    return play(GAME, table.state, c.LetAppDraw(), 1)[0].state


def move(table, source, to_table):
    options = table.state.options
    return table.do(c.SetOptions(options=replace(options, by_table=toggled(options.by_table, source, to_table))))


def handed_to_table(table, source):
    return [t.text(line) for line in move(move(table, source, False), source, True).narration[1:]]


def test_a_summoning_card_drawn_for_the_table_is_fetched_from_its_part_of_the_deck():
    state = app_draws(Scene(mode="light").summoning_deck(["cafe", "church"], ["park"]).summon())
    assert to_do(state, (Role.REAL_CARDS,)) == [
        f"Find {state.summoning.discard[-1].title()} among the top summoning cards (2) and discard it. "
        "Shuffle the others and put them back on top."
    ]
    assert (GAME.pending(state).text.name, GAME.pending(state).by_table) == ("summoning_top", True)


def test_the_one_card_at_the_bottom_needs_no_search():
    table = Scene(mode="light").summoning_deck(["cafe", "church"], ["theater"]).wake("hastur")
    assert to_do(app_draws(table), (Role.REAL_CARDS,)) == ["Discard the bottom summoning card: Theater."]


def test_an_old_one_drawn_for_the_table_is_laid_face_up():
    state = app_draws(Scene().do(c.ReportRitual()))
    assert [(line.key, line.args["old_one"].name) for line in state.report[1:3]] == [
        ("reign.real.old_one", state.old_ones[0]),
        ("reign.say.awaken", state.old_ones[0]),
    ]


@pytest.mark.parametrize(("physical", "key"), [("relic_pile", "relic"), ("player_deck", "relic_or_deck")])
def test_a_relic_that_the_app_draws_is_taken_from_the_real_ones(physical, key):
    table = Scene().shoggoths("train_station")
    table.do(c.SetOptions(options=replace(table.state.options, by_table=(physical,))))
    state = play(GAME, table.state, c.DefeatShoggoth(at="train_station"), 1)[0].state
    if physical == "relic_pile":
        state = play(GAME, state, c.LetAppDraw(), 1)[0].state
    fetched = [(line.name, line.args["card"].name) for line in state.report if line.key.startswith("reign.real.")]
    assert fetched == [(key, state.active.hand[0])]


def test_the_die_has_no_card_to_fetch():
    assert Scene(mode="light").do(c.ReportEvilStirs()).why_not(c.LetAppDraw()) == "nothing_to_tell"


def test_a_summoning_deck_that_moves_to_the_table_is_stacked_from_the_bottom_up():
    table = Scene().summoning_deck(["cafe"], ["park", "woods"], ["docks", "swamp", "diner"])
    assert handed_to_table(table, "summoning")[1:] == [
        "Shuffle the summoning cards that are not named here (3), to begin the deck.",
        "Shuffle these and put them on top of it: Park, Woods.",
        "Shuffle these and put them on top of it: Cafe.",
    ]


def test_old_ones_that_move_to_the_table_are_laid_out():
    assert handed_to_table(Scene().awake("yig", "dagon"), "old_ones") == [
        "Old Ones face up: Yig, Dagon. Shuffle the others and lay 4 face down, with Cthulhu last."
    ]


def test_a_player_deck_that_moves_to_the_table_is_dealt_and_built():
    table = Scene().holding("arkham").discarded("dunwich")
    handed_to_table(table, "player_deck")
    assert table.said == ["by_table", "take_hand", "take_discards", "build_deck"]


def test_a_relic_pile_that_moves_to_the_table_leaves_out_the_relics_held():
    (said,) = handed_to_table(Scene().holding("silver_key"), "relic_pile")
    assert ("Silver Key" in said, "Elder Sign" in said) == (False, True)


@pytest.mark.parametrize("source", ["summoning", "old_ones", "player_deck", "relic_pile"])
def test_a_deck_that_moves_to_the_app_goes_in_the_box(source):
    _, said = move(Scene(), source, False).narration
    assert "in the box" in t.text(said)
