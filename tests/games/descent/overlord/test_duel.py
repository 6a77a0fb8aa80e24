import json
from statistics import stdev

import pytest

from companion.cli import main
from companion.games.descent.overlord.duel.dungeons import DUNGEONS
from companion.games.descent.overlord.duel.quest import OVERLORDS, Quest, Tally, per_round, play_out, tally


def test_the_command_reports_every_overlord_with_its_interval(capsys):
    assert main(["duel", "--quests", "2", "--heroes", "4", "--seed", "1", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert tuple(answer["conquest_per_round"]) == OVERLORDS
    for overlord, rate in answer["conquest_per_round"].items():
        low, high = answer["interval_95"][overlord]
        assert 0 <= low <= rate <= high


@pytest.mark.parametrize("flags", [["--heroes", "5"], ["--quests", "0"]])
def test_the_command_refuses_a_party_or_a_count_that_cannot_be(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["duel", *flags])
    assert f"argument {flags[0]}" in capsys.readouterr().err


@pytest.mark.parametrize("overlord", ["random", "hard"])
def test_the_conquest_counted_is_the_deaths_and_reshuffles_and_a_seed_repeats_it(overlord):
    quest = Quest(overlord, 3, seed=4)
    lost = [line.args["count"] for line in play_out(quest).narration if line.name in ("hero_dies", "reshuffled")]
    assert tally(quest).conquest == sum(lost) > 0


def test_with_quests_of_one_length_the_interval_is_that_of_a_mean():
    taken = [10, 14, 22, 30]
    rate, margin = per_round([Tally(conquest, 10) for conquest in taken])
    assert rate == pytest.approx(1.9)
    assert margin == pytest.approx(1.96 * stdev(taken) / 10 / 2)


def test_no_held_out_dungeon_shares_an_area_with_one_used_for_tuning():
    tuning, held_out = (
        {area for areas in DUNGEONS[name].values() for area in areas} for name in ("tuning", "held_out")
    )
    assert tuning
    assert held_out
    assert not tuning & held_out
