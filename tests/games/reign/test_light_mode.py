from random import Random

import pytest

from companion.engine.commands import Choose, Tell
from companion.engine.frozen import replace
from companion.engine.game import play
from companion.engine.match import Match
from companion.games.reign.game import GAME
from companion.games.reign.model import commands as c
from companion.games.reign.model.options import Entrant, Options, Setup
from tests.games.reign.scene import Scene


def light(*names, **options):
    return Scene(*names, mode="light", **options)


def placed(table):
    return [line.args["where"].name for line in table.state.report if line.name == "cultists"]


def flag(table, placement, standing=3):
    return table.do(c.FlagRitual(placement=f"{placement}:0", standing=standing))


def test_an_ordinary_turn_is_one_command():
    players = Entrant(investigator="doctor"), Entrant(investigator="driver")
    match = Match.begin(GAME, Setup(players=players, options=Options(shoggoth_icons=())), seed=3)
    for command in (Choose(option="continue"), c.Summon()):
        assert match.submit(command, match.revision) is None
    assert (match.state.turn.seat, match.state.deck.size, len(match.state.summoning.discard)) == (1, 42, 9)


def test_a_late_ritual_wakes_the_old_one_in_place_and_keeps_the_cards_shown():
    table = flag(light().summon("cafe", "church"), "summoning:cafe")
    assert (table.asked, table.state.turn.seat) == ("old_one", 0)
    table.tell("dagon")
    assert placed(table) == ["park", "old_mill", "hospital", "graveyard", "church"]
    assert (table.state.turn.seat, table.state.summoning.discard) == (1, ("cafe", "church"))


def test_a_late_ritual_keeps_the_phases_original_level():
    table = light().awake("yig", "ithaqua", "nyarlathotep").summon("cafe", "church")
    flag(table, "summoning:cafe").tell("yog_sothoth")
    assert (placed(table), table.asked, table.state.level) == (["church"], None, 3)


def test_a_late_hastur_moves_the_shoggoths_before_the_later_card_does():
    table = light().shoggoths("wharf").summon("cafe", "woods")
    assert (table.state.shoggoths, table.state.old_ones) == (("graveyard",), ())
    flag(table, "summoning:cafe").tell("hastur", "theater", "yig")
    assert (table.state.shoggoths, table.state.old_ones) == (("wharf",), ("hastur", "yig"))


def test_an_old_ones_own_placement_can_be_flagged_in_turn():
    table = flag(light().summon("cafe", "church"), "summoning:cafe").tell("dagon")
    flag(table, "dagon:hospital").tell("yig")
    assert (table.state.old_ones, placed(table)) == (("dagon", "yig"), ["park", "old_mill", "graveyard", "church"])


def test_a_late_ritual_keeps_the_choices_rolls_and_corrections_made_since():
    table = light().shoggoths("secret_lodge").sealed("arkham", "innsmouth", "kingsport")
    table.summon("woods").choose("police_station").tell("church").do(c.ReportRoll(seat=1, face="psychosis")).sanity(3)
    flag(table, "summoning:church").tell("yig")
    assert (table.state.shoggoths, table.sanities, table.asked) == (("police_station",), [3, 2], None)


def test_a_card_already_shown_that_hastur_takes_from_the_bottom_is_drawn_afresh():
    table = light().summoning_deck(["cafe", "market"]).summon("cafe", "market")
    flag(table, "summoning:cafe").tell("hastur", "market")
    assert (table.asked, table.state.shoggoths) == ("summoning_top", ("wharf",))


@pytest.mark.parametrize(("standing", "woken"), [(2, ["yig"]), (3, ["yig", "ithaqua"])])
def test_paranoia_can_be_flagged_for_two_or_three_cultists(standing, woken):
    table = flag(light().do(c.ReportRoll(seat=1, face="paranoia")), "sanity_die:1", standing)
    assert table.tell(*woken).asked is None


@pytest.mark.parametrize("seed", range(60))
def test_flagging_late_ends_where_full_mode_does(seed):
    """The same deck and die in both modes, with light told of each full location only afterwards."""
    random = Random(seed)
    full = Scene().at("theater").at("theater", seat=1).shoggoths(random.choice(["woods", "cafe", "park"]))
    full.summoning_deck(
        ["cafe", "swamp", "docks", "diner"], ["park", "hospital", "university", "factory", "church", "wharf"]
    )
    full.cultists(**dict.fromkeys(random.sample(["cafe", "swamp", "docks", "diner", "park", "hospital"], 3), 3))
    full.awake("atlach_nacha").do(
        c.SetTurn(seat=0, actions_left=0, drawn=True), c.SetRelicEffect(relic="warded_box", active=True)
    )
    start = replace(full.state, options=replace(full.state.options, by_table=()))

    def through(state, command):
        state = play(GAME, state, command, seed)[0].state
        while GAME.pending(state):
            state = play(GAME, state, GAME.legal(state)[0], seed)[0].state
        return state

    expected = through(start, c.Summon())
    state = through(through(start, c.DropToLight()), c.Summon())
    while not state.ending and (
        late := [
            p for p in state.recap.placements if start.cultists[p.split(":")[1]] == 3 and p not in state.recap.flagged
        ]
    ):
        state = through(state, c.FlagRitual(placement=late[0]))
    if expected.ending != "no_cultists":
        assert (state.old_ones, state.shoggoths, state.summoning) == (
            expected.old_ones,
            expected.shoggoths,
            expected.summoning,
        )


def test_evil_stirs_is_reported_and_counts_as_one_of_the_turns_cards():
    table = light().do(c.ReportEvilStirs()).tell("delirium", "yig", "woods")
    assert (table.state.deck.size, table.state.deck.evil_left, table.me.sanity) == (51, 3, 3)
    assert table.summon("woods", "cafe").state.deck.size == 50


def test_a_turn_that_must_have_had_evil_stirs_is_queried():
    table = light().piles((2, 1), (10, 1))
    assert table.why_not(c.Summon()) == "evil_expected"
    assert table.play("book_of_shadow").tell("blank").why_not(c.Summon()) is None


def test_steps_about_untracked_things_become_instructions():
    assert light().wake("tsathoggua").said == ["awaken", "card_toll_light"]
    assert light().sanity(0).do(c.SealGate(town="arkham")).said == ["seal", "thin_town", "cured", "cure_light"]
    assert light().shoggoths("woods").do(c.DefeatShoggoth(at="woods")).said == ["defeat_shoggoth", "draw_relic"]


def test_a_full_game_drops_to_light_in_the_middle_of_an_old_one():
    table = Scene().holding("arkham", "dunwich", "dunwich").cultists(cafe=3).summon("cafe", "tsathoggua")
    table.do(c.DropToLight(), Tell(outcome="church"))
    assert (table.state.mode, table.state.old_ones, table.state.turn.seat) == ("light", ("tsathoggua",), 1)


def test_dropping_to_light_in_mid_draw_leaves_both_cards_to_be_counted():
    table = Scene().draw("arkham").do(c.DropToLight())
    assert table.summon("cafe", "church").state.deck.size == 50


def test_a_correction_made_since_does_not_undo_what_the_late_old_one_does():
    table = flag(light().summon("cafe", "church").sanity(3), "summoning:cafe").tell("shudde_mell").choose("0", "0", "1")
    assert table.sanities == [1, 3]
    table = light().awake("yig").summon("cafe", "church").do(c.SetOldOnes(awake=("yig",), cancelled=("yig",)))
    flag(table, "summoning:cafe").tell("ithaqua")
    assert (table.state.old_ones, table.state.cancelled) == (("yig", "ithaqua"), ("yig",))


def test_a_correction_that_no_longer_fits_is_left_out_and_the_table_is_told():
    table = (
        light().do(c.ReportEvilStirs()).tell("paranoia", "yig", "woods").do(c.PutShoggoth(origin="woods", to="docks"))
    )
    flag(table, "sanity_die:0", 2).tell("shub_niggurath", "cafe", "diner", "market", "swamp")
    assert (table.said[-2:], table.narration[-1].args["origin"].name) == (
        ["correction_lost", "shoggoth_unplaced"],
        "docks",
    )


def test_a_correction_between_two_cards_is_made_there_again():
    table = light(reveal_singly=True).shoggoths("theater").summon("cafe").do(c.PutShoggoth(origin="theater", to="cafe"))
    flag(table.choose("continue").tell("woods"), "summoning:woods").tell("yig")
    assert table.state.shoggoths == ("church",)


def test_an_option_changed_before_the_flag_applies_to_it():
    table = light().do(c.ReportRoll(seat=0, face="paranoia"))
    table.do(c.SetOptions(options=replace(table.state.options, two_rituals_for_paranoia=False)))
    assert flag(table, "sanity_die:0").tell("yig").asked is None


def test_a_forgotten_evil_stirs_is_corrected_without_changing_the_cards_left():
    deck = light().summon("cafe", "church").do(c.SetEvilStirsLeft(count=3)).state.deck
    assert (deck.size, deck.evil_left) == (50, 3)


def test_a_deck_that_the_app_held_is_described_so_that_the_table_can_build_it():
    table = Scene().holding("arkham").discarded("dunwich")
    table.do(c.SetOptions(options=replace(table.state.options, by_table=())), c.DropToLight())
    assert table.said == ["light", "take_hand", "take_discards", "build_deck"]
    deck = table.narration[-1].args
    assert ([clue.args["number"] for clue in deck["clues"]], deck["relics"]) == ([10, 10, 11, 11], 4)
    assert deck["piles"] == ("10+2", "15+1", "21+1")
