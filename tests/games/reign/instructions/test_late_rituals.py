"""What the table is told to add and to take back once it has flagged a ritual."""

from pathlib import Path

import pytest

from companion.engine.commands import Tell
from companion.engine.messages import Message
from companion.games.reign.game import GAME
from companion.games.reign.instructions.narration import ROLES, Role, arranged
from companion.games.reign.instructions.report import instructions
from companion.games.reign.model import commands as c
from companion.i18n import translator
from companion.storage.exchange import imported
from tests.games.reign.scene import Scene
from tests.games.reign.test_light_mode import flag, light

t = translator("en")
FIVE = ("yig", "ithaqua", "nyarlathotep", "yog_sothoth", "tsathoggua")
FIGURES = (Role.CULTISTS, Role.FILL, Role.SHOGGOTH, Role.SHOGGOTH_STEP, Role.SHOGGOTH_BACK, Role.CULTISTS_BACK)


def to_do(state, roles=FIGURES):
    return [t.text(line) for line, new in instructions(state) if new and line.role in roles]


def evil_stirs(table, *outcomes):
    return table.do(c.ReportEvilStirs()).tell(*outcomes)


def test_dagons_other_placements_stay_done_and_stay_his_after_a_flag_on_the_park():
    table = flag(light().wake("dagon"), "dagon:park").tell("yig")
    listed = instructions(table.state)
    dagon, yig = (line.group for line, _ in listed if line.role == Role.OLD_ONE)
    assert [(line.group, new) for line, new in listed if line.role == Role.CULTISTS] == [(dagon, False)] * 3
    assert dagon != yig


def test_a_shoggoth_that_a_flagged_paranoia_moves_elsewhere_is_taken_back_first():
    table = flag(evil_stirs(light(two_rituals_for_paranoia=False), "paranoia", "yig", "woods"), "sanity_die:0")
    table.tell("shub_niggurath", "cafe", "diner", "market", "swamp")
    assert to_do(table.state, (Role.SHOGGOTH, Role.SHOGGOTH_BACK)) == [
        "Take a Shoggoth back to the supply: Woods.",
        "+1 Shoggoth: Swamp.",
    ]


def test_the_history_tells_a_flagged_phase_once():
    table = flag(light().awake(*FIVE[:2]).summon("cafe", "church").sanity(3), "summoning:cafe")
    assert table.said + table.tell("yog_sothoth").said == ["amended", "no_room", "awaken"]


def test_with_the_old_ones_corrected_to_six_a_flag_wakes_cthulhu():
    table = light().summon("cafe", "church").awake(*FIVE, "dagon")
    assert flag(table, "summoning:cafe").state.old_ones == (*FIVE, "dagon", "cthulhu")


def test_a_stale_third_shoggoth_is_corrected_and_the_new_one_is_then_placed_and_tracked():
    table = evil_stirs(light().shoggoths("cafe", "diner", "market"), "blank", "yig", "woods")
    assert (table.state.ending, to_do(table.state)) == ("no_shoggoths", [])
    table.do(c.PutShoggoth(origin="cafe", to=None), c.PlayOn())
    assert (table.state.shoggoths, to_do(table.state)) == (("diner", "market", "woods"), ["+1 Shoggoth: Woods."])


def test_playing_on_with_no_shoggoth_to_spare_says_that_none_is_placed():
    table = evil_stirs(light().shoggoths("cafe", "diner", "market"), "blank", "yig", "woods").do(c.PlayOn())
    assert (table.state.shoggoths, table.said) == (("cafe", "diner", "market"), ["play_on", "left_out", "regroup"])


def test_cultists_that_the_supply_lacked_are_placed_once_it_is_corrected():
    table = Scene().supply_down_to(1).do(c.ReportRoll(seat=0, face="paranoia"))
    table.cultists(graveyard=0).do(c.PlayOn())
    assert (table.state.ending, table.board["train_station"]) == (None, 2)


def test_a_flag_after_playing_on_does_not_bring_the_defeat_back():
    table = evil_stirs(light().shoggoths("cafe", "diner", "market"), "paranoia", "yig", "woods")
    flag(table.do(c.PutShoggoth(origin="cafe", to=None), c.PlayOn()), "sanity_die:0", 2).tell("ithaqua")
    assert (table.state.ending, table.state.shoggoths) == (None, ("diner", "market", "woods"))
    assert to_do(table.state, (Role.SHOGGOTH, Role.SHOGGOTH_BACK, Role.WARNING)) == []


def test_an_old_one_corrected_back_to_sleep_leaves_room_for_the_late_one():
    table = light(levels=(2,) * 7).awake(*FIVE, "dagon").summon("cafe", "church").awake(*FIVE)
    assert flag(table, "summoning:cafe").tell("azathoth").state.old_ones == (*FIVE, "azathoth")


def test_an_old_one_corrected_to_another_is_not_woken_again():
    table = evil_stirs(light(), "paranoia", "yig", "woods").awake("ithaqua")
    assert "ithaqua" not in GAME.pending(flag(table, "sanity_die:0", 2).state).outcomes


def test_old_ones_corrected_before_a_flag_do_not_add_a_card_to_the_phase():
    table = flag(light().summon("cafe", "church").awake(*FIVE), "summoning:cafe").tell("azathoth")
    assert (table.asked, table.state.summoning.discard) == (None, ("cafe", "church"))


def test_a_late_hastur_does_not_move_a_shoggoth_that_was_corrected_away():
    table = light().shoggoths("park").summon("cafe", "church").do(c.PutShoggoth(origin="park", to=None))
    flag(table, "summoning:cafe").tell("hastur", "theater")
    assert (table.state.old_ones, table.state.shoggoths, table.asked) == (("hastur",), ("market",), None)


def test_a_late_hastur_heeds_a_seal_that_was_corrected():
    table = light().shoggoths("park").summon("cafe", "church").sealed("arkham")
    assert "shoggoth_leaves" not in flag(table, "summoning:cafe").tell("hastur", "theater").said


def test_a_real_discard_pile_that_is_on_top_already_gets_the_new_cards_shuffled_in():
    table = flag(evil_stirs(light(), "paranoia", "yig", "woods"), "sanity_die:0", 2).tell("hastur", "theater")
    assert to_do(table.state, (Role.REAL_CARDS,)) == [
        "The earlier discards are on top already. Shuffle the new ones in with those top cards (1)."
    ]


def test_every_line_with_a_role_has_a_text():
    assert [key for key in ROLES if t.text(Message(key, {"count": 1})) == key] == []


def test_roles_and_groups_are_not_saved():
    table = light().wake("dagon")
    state = GAME.states.validate_python(GAME.states.dump_python(table.state) | {"report": arranged(table.state.report)})
    assert {*GAME.states.dump_python(state, mode="json")["report"][0]} == {"key", "args", "rules", "secret_of"}


def released(name, *commands):
    """Exported in mid-phase by the release that had no roles."""
    match = imported((Path(__file__).parents[1] / "released" / f"{name}.json").read_bytes())
    for command in commands:
        assert match.submit(Tell(outcome=command) if isinstance(command, str) else command, match.revision) is None
    return match


def test_an_older_save_that_waits_for_a_late_old_one_repeats_no_placement():
    assert to_do(released("flagged", "yig").state, (*FIGURES, Role.OLD_ONE)) == ["Old One number 2 wakes: Yig."]


def test_an_older_save_can_be_flagged_and_has_its_shoggoth_taken_back():
    match = released("paranoia", c.FlagRitual(placement="sanity_die:0:0", standing=2), "shub_niggurath")
    for card in ("cafe", "diner", "market", "swamp"):
        match.submit(Tell(outcome=card), match.revision)
    assert to_do(match.state, (Role.SHOGGOTH_BACK,)) == ["Take a Shoggoth back to the supply: Woods."]


def test_an_older_save_lost_to_a_stale_shoggoth_plays_on_with_the_new_one():
    match = released("no-shoggoths", c.PutShoggoth(origin="cafe", to=None), c.PlayOn())
    assert (match.state.shoggoths, to_do(match.state)) == (("diner", "market", "woods"), ["+1 Shoggoth: Woods."])


@pytest.mark.parametrize("name", ["flagged", "paranoia", "no-shoggoths"])
def test_an_older_save_is_undone_to_its_start_and_redone(name):
    match = released(name)
    state = match.state
    assert [match.undo(match.revision) for _ in range(len(match.history))] == [None] * len(match.history)
    assert [match.redo(match.revision) for _ in range(len(match.history))] == [None] * len(match.history)
    assert match.state == state
