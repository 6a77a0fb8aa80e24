"""Reign's quick rulings, against what `companion judge` says to the same question."""

import re
from fractions import Fraction
from random import Random

import pytest

from companion.games import GAME_IDS, rules_manifest
from companion.games.reign.judge import Seal, ShoggothStep, SummoningOdds
from companion.games.reign.model.board import PLACES
from companion.games.reign.model.data import BOARD, INVESTIGATORS, TOWNS
from companion.games.reign.mythos.odds import next_summoning
from companion.i18n import LANGUAGES, translator
from companion.ui.manifest import ui_manifest
from companion.ui.widgets.percent import percent
from tests.games.reign.sample import SETUP
from tests.games.reign.scene import Scene
from tests.ui.screen import Screen, showing
from tests.ui.wandering import random_taps

EN = translator("en")


def says(screen, ruling):
    return all(EN.text(reason) in screen.words for reason in ruling.reasons)


def spoken(screen, place):
    return next(control.label for control in screen.controls if getattr(control, "identifier", "") == f"place-{place}")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_judge_question_has_a_screen_behind_one_row(library, game_id):
    assert len(ui_manifest(game_id).calculators) == len(rules_manifest(game_id).questions())
    for tool in ui_manifest(game_id).calculators:
        home = Screen(library)
        assert tool not in home.buttons
        assert len(home.tap("rulings", tool).session.sheets) == 2
    assert library.listings() == []


@pytest.mark.parametrize("sealed", [(), ("arkham",), ("dunwich", "innsmouth", "kingsport")])
@pytest.mark.parametrize("size", [(390, 844), (320, 640)])
def test_a_shoggoths_step_from_every_location(library, sealed, size):
    screen = Screen(library, size=size).tap("rulings", "shoggoth_calculator", *(f"sealed-{town}" for town in sealed))
    for place in PLACES:
        assert says(screen.tap(f"place-{place}"), ShoggothStep(at=place, sealed=frozenset(sealed)).rule())


def test_a_fourth_seal_is_a_victory_and_a_verdict_opens_its_rule(library):
    screen = Screen(library).tap("rulings", "shoggoth_calculator", "place-woods", "verdict")
    assert EN("reign.rule.shoggoth_move") in screen.words
    assert "All four gates are sealed" in screen.tap("close", *(f"sealed-{town}" for town in TOWNS)).words


def test_summoning_odds_follow_the_discards_through_evil_stirs(library):
    screen = Screen(library).tap("rulings", "summoning_calculator", "place-park", "place-woods", "place-diner", "stir")
    screen.tap("place-diner", "draws-more", "mark-crowded", "place-hospital")
    rest = tuple(place for place in PLACES if place not in ("park", "woods", "diner"))
    ruling = SummoningOdds(deck=(("park", "woods"), rest), draws=3, cultists={"hospital": 3}).rule()
    assert ruling.answer["overflow"] == "1/21"
    assert "3 cultists is 5%." in screen.words and "each with a chance of 5%." in screen.words
    assert not re.search(r"\d/\d", screen.words)
    assert "Ritual 5%" in screen.words
    assert (spoken(screen, "woods")[-4:], "%" in spoken(screen, "diner")) == ("100%", False)
    assert "Ritual 0%" in screen.tap("reset").words


def test_a_deck_that_runs_out_draws_from_its_discards(library):
    screen = Screen(library).tap("rulings", "summoning_calculator", *(f"place-{p}" for p in PLACES if p != "woods"))
    assert spoken(screen, "woods").endswith("100%")
    assert spoken(screen, "diner").endswith(percent(Fraction(1, 23)))


def test_over_a_game_the_odds_start_as_that_games(library):
    screen = Screen(library, f"/play/{library.start('reign', SETUP, 1).id}").tap("rules", "summoning_calculator")
    odds = next_summoning(screen.state).places
    assert {place for place in PLACES if "%" in spoken(screen, place)} == {place for place in odds if odds[place]}


@pytest.mark.parametrize("investigator", INVESTIGATORS)
def test_sealing_as_the_clues_are_counted_up(library, investigator):
    verdicts = set()
    for yig, eye, extra in ((False, False, 0), (True, False, 0), (True, False, 1), (True, True, 0), (False, True, 0)):
        facts = BOARD.towns["dunwich"]
        screen = Screen(library).tap(
            "rulings", "seal_calculator", "town-dunwich", "investigator", f"pick-{investigator}"
        )
        screen.tap(*["yig"] * yig, *["mi_go_eye"] * eye, *[f"clues-{facts.connected[0]}-more"] * extra)
        screen.tap("clues-less", "clues-less")
        for held in range(2, 6):
            clues = {"dunwich": held, facts.connected[0]: extra}
            ruling = Seal(investigator=investigator, at=facts.gate, clues=clues, yig=yig, mi_go_eye=eye).rule()
            assert says(screen, ruling)
            assert ("Yes, for one action" in screen.words) == ruling.answer["legal"]
            verdicts.add(ruling.answer["legal"])
            screen.tap("clues-more")
    assert verdicts == {True, False}


def test_over_a_game_sealing_starts_from_the_active_players_hand(library):
    screen = showing(library, Scene().at("park").holding(*["arkham"] * 5)).tap("rules", "seal_calculator")
    assert "Yes, for one action" in screen.words
    assert "is sealed from Park" in screen.tap("on_gate").words
    assert "sealed already." in screen.tap("sealed").words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tool", ui_manifest("reign").calculators)
def test_random_taps(library, tool, language):
    screen = Screen(library, language=language, size=(320, 568)).tap("rulings")

    def in_the_calculator():
        return screen.tap(tool) if tool in screen.buttons else screen

    assert len(list(random_taps(Random(tool + language), 80, in_the_calculator, {"place-* related-*": 0.3}))) == 80
