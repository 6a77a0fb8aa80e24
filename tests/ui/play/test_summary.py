"""The summary of a game, its chart, and the group's record."""

import asyncio
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from companion.engine.chart_series import Reading
from companion.engine.frozen import replace
from companion.games.descent.chart_series import SERIES as DESCENT
from companion.games.descent.model import commands as descent
from companion.games.descent.model.options import Options, Setup
from companion.games.lcg.chart_series import SERIES as LCG
from companion.games.lcg.model import commands as lcg
from companion.games.reign.chart_series import SERIES as REIGN
from companion.games.reign.model import commands as reign
from companion.games.reign.model.data import TOWNS
from companion.table.library import Library
from companion.table.stats.curves import COLUMNS, curves_of
from companion.table.stats.timeline import Timeline
from companion.ui.play import timelines
from companion.ui.play.timelines import CachedTimeline
from tests.games.reign.sample import played
from tests.ui.finishing import add_tokens, card_game, decline_effect, played_out, send, won_on_tokens
from tests.ui.screen import Screen
from tests.ui.test_contrast import faint

METERS = {"reign": REIGN, "descent": DESCENT, "lcg": LCG}
RELEASED = sorted((Path(__file__).parents[2] / "storage/released").glob("*.json"))


def timeline_of(open_match):
    timeline = Timeline(open_match.match, METERS[open_match.match.game.id])
    while not timeline.done:
        timeline.read(7)
    return timeline


def values(open_match):
    return [reading.values for reading in timeline_of(open_match).readings]


def at(library, open_match, **look):
    return Screen(library, f"/play/{open_match.id}", **look)


def description(screen):
    return " ".join(one.label for one in screen.controls if one.image)


def quest(library, **options):
    heroes = tuple(Setup.model_fields["cards"].default.heroes)[:3]
    return send(library.start("descent", Setup(heroes=heroes, options=Options(**options)), 1), descent.Begin())


def sealed(open_match):
    return send(open_match, *(reign.SetSeal(town=town, seal="sealed") for town in TOWNS))


def reopened(library, open_match):
    return Library(library.games_dir.parent).open(open_match.id)


@pytest.mark.parametrize("seed", range(3))
def test_reign_reads_back_the_sanity_and_level_after_every_step(library, seed):
    open_match, states = played_out(library, "reign", seed)
    live = [(state.turn.number, (sum(p.sanity for p in state.players), state.level)) for state in states]
    assert timeline_of(reopened(library, open_match)).readings == live


@pytest.mark.parametrize("seed", range(2))
def test_descent_reads_back_only_what_the_open_table_saw(library, seed):
    open_match, states = played_out(library, "descent", seed)
    seen = [open_match.match.game.view(state, None) for state in states]
    assert values(reopened(library, open_match)) == [(state.conquest, state.overlord.threat) for state in seen]


def test_a_story_counts_once_while_its_effect_is_on_offer_and_the_losers_tokens_go(library):
    open_match = card_game(library)
    add_tokens(open_match, 1, 0, 2)
    add_tokens(open_match, 0, 0, 5)
    assert open_match.match.state.stories[0].tokens == (5, 2)
    decline_effect(open_match)
    assert values(open_match)[-4:] == [(3, 2), (4, 2), (5, 0), (5, 0)]


def test_a_finished_light_card_game_is_summed_up_and_undo_goes_back_to_the_two_halves(library):
    screen = at(library, won_on_tokens(library))
    assert "Ana wins | Three stories won." in screen.words
    assert "Ana: from 0 to 15, lowest 0, highest 15. Radu: from 0 to 3, lowest 0, highest 5." in description(screen)
    assert "Ana: from 0 to 14," in description(screen.tap("undo", "menu-1", "course"))


def test_a_step_that_was_undone_is_not_in_the_chart(library):
    open_match = send(quest(library), descent.SetCounter(counter="threat", value=30))
    screen = at(library, open_match).tap("menu", "course")
    assert "Threat: from 0 to 30" in description(screen)
    screen.tap("close", "close", "undo", "menu", "course")
    assert "Threat: from 0 to 0, lowest 0, highest 0." in description(screen)


def test_a_quest_that_runs_out_of_time_lasted_as_many_rounds_as_its_limit(library):
    open_match = quest(library, round_limit=2)
    for _ in range(2):
        send(open_match, descent.StartOverlordTurn(), descent.EndRound())
    screen = at(library, open_match)
    assert "The overlord wins" in screen.words
    assert "2 rounds · 1 min of play" in screen.words
    assert "Threat: from 0 to 6" in description(screen)


def test_time_played_leaves_out_a_long_pause_and_a_clock_put_back(library):
    open_match = sealed(played(library, 2))
    match = open_match.match
    minutes = (25, 50, 50 + 900, 50 + 920, 50 + 860, 50 + 865)
    match.history.recent = [
        replace(step, at=match.started + timedelta(minutes=gone))
        for step, gone in zip(match.history.recent, minutes, strict=True)
    ]
    assert "1 turn · 1 h 15 min of play" in at(library, open_match).words


@pytest.mark.parametrize("damage", ["cut short", "not a number"])
def test_the_chart_begins_after_a_damaged_chapter(library, damage):
    open_match = sealed(played(library, 40))
    whole = values(open_match)
    file = open_match.folder.path / f"chapter-{open_match.match.history.chapters[1]}.json"
    text = file.read_text()
    file.write_text(text[:50] if damage == "cut short" else text.replace('"sanity"]', '"name"]'))
    assert file.read_text() != text
    assert values(reopened(library, open_match)) == whole[24:]
    screen = at(Library(library.games_dir.parent), open_match)
    assert "The earlier history cannot be read" in screen.words
    assert "at least 1 min" in screen.words
    assert "Total sanity" in description(screen)


def test_a_count_that_no_game_could_hold_is_damage(library):
    open_match = send(quest(library), descent.SetCounter(counter="threat", value=3))
    history = open_match.match.history
    history.recent[-1] = replace(history.recent[-1], changes=((("overlord", "threat"), "many", 3),))
    assert values(open_match) == [(open_match.match.state.conquest, 3)]
    assert "The earlier history cannot be read" in at(library, open_match).tap("menu", "course").words


@pytest.fixture
def long_game(library, monkeypatch):
    """A screen on a history too long to read at once, and the work that it has left for later."""
    monkeypatch.setattr(timelines, "STEPS_AT_ONCE", 10)
    monkeypatch.setattr(timelines, "STEPS_PER_SLICE", 10)
    open_match, screen, later = sealed(played(library, 40)), Screen(library), []

    def run_task(task, *args):
        if task.__module__ == timelines.__name__:
            later.append((task, args))

    screen.session.page.run_task = run_task
    screen.session.redraw = screen.draw
    screen.tap("finished", f"open-{open_match.id}")
    return screen, later


def test_a_long_history_is_read_once_and_after_the_screen_is_up(long_game):
    screen, later = long_game
    assert "Victory" in screen.words
    assert "Reading the history" in screen.words
    screen.tap("menu", "close")
    [(task, args)] = later
    asyncio.run(task(*args))
    assert "Total sanity: from 8 to 8, lowest 5, highest 8." in description(screen)
    assert len(later) == 1


def test_undo_stops_the_reading(long_game):
    screen, [(task, args)] = long_game
    screen.tap("undo")
    asyncio.run(task(*args))
    assert len(screen.session.cache[CachedTimeline].timeline.readings) == 10


def test_ten_thousand_steps_are_thinned_and_keep_their_extremes():
    readings = [Reading(step // 10 + 1, (step % 7 + 1, 2)) for step in range(10_001)]
    readings[4321], readings[4323] = Reading(433, (99, 2)), Reading(433, (0, 2))
    curves = curves_of(readings, by_turn=True)
    busy, flat = ([value for _, value in line] for line in curves.lines)
    assert len(busy) <= 3 * COLUMNS + 1
    assert (busy[0], max(busy), min(busy), busy[-1], flat) == (1, 99, 0, 10_000 % 7 + 1, [2])
    assert [number for _, number in curves.ticks] == [200, 400, 600, 800, 1000]


def test_turns_are_equally_wide():
    readings = [Reading(turn, (value,)) for value, turn in enumerate((1, 2, 2, 2))]
    curves = curves_of(readings, by_turn=True)
    assert curves.lines == (((0, 0), (0.25, 1), (0.625, 2), (0.875, 3)),)
    assert curves.ticks == ((0.25, 1), (0.75, 2))


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)
def test_a_released_save_has_its_whole_course(library, file):
    open_match = library.import_game(file.read_bytes())
    timeline = timeline_of(open_match)
    assert timeline.whole
    assert len(timeline.readings) == open_match.match.history.cursor + 1


@pytest.mark.parametrize("colours", ["dark", "light"])
def test_the_summaries_and_the_record_have_contrast(library, colours):
    library.change_settings(theme=colours)
    open_matches = [sealed(played(library, 2)), send(quest(library), descent.CompleteQuest()), won_on_tokens(library)]
    screens = [at(library, open_match) for open_match in open_matches]
    assert all(map(description, screens))
    assert {text for screen in (*screens, Screen(library)) for text in faint(screen)} == set()


def test_the_record_counts_finished_games_and_follows_undo(library):
    played(library, 1)
    assert "OUR RECORD" not in Screen(library).words
    sealed(played(library, 0))
    last = sealed(played(library, 0))
    send(played(library, 0), reign.ReportNoCultists())
    send(quest(library), descent.CompleteQuest())
    words = Screen(library).words
    assert "Reign of Cthulhu · 3 games | Won: | 2 | Lost: | 1 | Descent · 1 game | Heroes: | 1 | Overlord: | 0" in words
    last.undo(last.match.revision)
    assert "2 games | Won: | 1 | Lost: | 1" in Screen(library).words


def test_a_player_is_the_same_in_either_seat_and_any_case(library):
    for first, second, loser in [("ana ", "Radu", 1), ("Radu", "Ana", 0), ("Radu", "", 1), ("Ion", "Eva", 1)]:
        send(card_game(library, first, second), lcg.DeckOut(side=loser))
    screen = Screen(library)
    assert "4 games | Ana: | 2 | Ion: | 1 | Radu: | 1 | Eva: | 0 | and 1 more player" in screen.words
    assert "Eva: | 0 | Player 2: | 0" in screen.tap("finished").words


def test_the_record_loads_no_rules(library):
    sealed(played(library, 0))
    won_on_tokens(library)
    script = (
        "import sys, pathlib, types; from companion.table.library import Library;"
        "from companion.i18n import translator; from companion.ui.pages import home, wins;"
        "library = Library(pathlib.Path(sys.argv[1]));"
        "session = types.SimpleNamespace(t=translator('en'), library=library);"
        "card = wins.record_card(session, library.listings(), 4);"
        "print(len(card), [name for name in sys.modules if name.startswith('companion.games.')])"
    )
    run = subprocess.run([sys.executable, "-c", script, library.games_dir.parent], capture_output=True, text=True)
    assert run.stdout == "2 []\n", run.stderr
