"""Giving up, and players who come and go."""

import pytest
from pydantic import ValidationError

from companion.games.reign.game import GAME
from companion.games.reign.model import commands as c
from companion.games.reign.model.options import Entrant
from companion.table.stats.wins import by_side, finished
from tests.games.reign.sample import played
from tests.games.reign.scene import Scene
from tests.table.access.lan import Lan
from tests.table.access.test_seats import chairs, staged

MODES = pytest.mark.parametrize("mode", ["light", "full"])
THREE = ("detective", "doctor", "hunter")


def cast(state):
    return [player.investigator for player in state.players]


def test_a_game_given_up_counts_as_lost_until_that_is_undone(library):
    table = played(library, 1)
    table.submit(c.GiveUp(), table.match.revision)
    assert [
        score.wins
        for score in by_side(finished(library.listings(), library.shelf("results")).get("reign", []), ("won", "lost"))
    ] == [0, 1]
    table.undo(table.match.revision)
    assert finished(library.listings(), library.shelf("results")).get("reign", []) == []


def test_a_game_can_be_given_up_in_the_middle_of_a_question_and_no_correction_revives_it():
    assert GAME.outcome(Scene().do(c.ReportRitual(), c.GiveUp()).sanity(2).state).name == "given_up"


@MODES
def test_a_newcomer_takes_their_place_in_the_order_and_the_turn_stays_with_its_player(mode):
    table = Scene(mode=mode).do(c.SetTurn(seat=1, actions_left=2), c.AddPlayer(investigator="hunter", after=0))
    assert (cast(table.state), table.state.active.investigator) == (["doctor", "hunter", "driver"], "driver")


def test_a_magician_who_joins_draws_his_relic():
    table = Scene().do(c.AddPlayer(investigator="magician", after=1)).tell("silver_key")
    assert table.state.players[2].hand == ("silver_key",)


def test_the_cards_of_a_player_who_leaves_are_discarded():
    state = Scene(*THREE).holding("arkham", "silver_key", seat=1).do(c.DropPlayer(seat=1)).state
    assert (cast(state), state.discard["arkham"], state.spent_relics) == (["detective", "hunter"], 1, ("silver_key",))


def test_whoever_inherits_a_hand_keeps_to_the_hand_limit():
    table = Scene(*THREE).holding(*["arkham"] * 4, seat=1).holding(*["dunwich"] * 4, seat=2)
    table.do(c.DropPlayer(seat=1, heir=2)).choose("arkham")
    assert table.state.players[1].hand == (*["arkham"] * 3, *["dunwich"] * 4)


@MODES
def test_when_the_active_player_leaves_the_next_one_has_a_whole_turn(mode):
    table = Scene(*THREE, mode=mode).do(c.SetTurn(seat=0, actions_left=1), c.DropPlayer(seat=0))
    assert (table.state.active.investigator, table.actions) == ("doctor", 5)


def test_a_player_who_leaves_after_drawing_leaves_the_summoning_due_and_skips_nobody():
    table = Scene(*THREE).draw("arkham", "arkham").do(c.DropPlayer(seat=0)).summon("cafe", "church")
    assert (table.state.active.investigator, table.state.turn.number) == ("doctor", 2)


def test_the_warded_box_stays_with_its_player_when_the_seats_shift():
    state = Scene(*THREE).play("warded_box", seat=2).do(c.DropPlayer(seat=1)).state
    assert state.players[state.ward.seat].investigator == "hunter"


def test_a_new_investigator_keeps_the_hand_and_sanity_and_has_their_own_actions():
    table = Scene("detective").holding("arkham").sanity(2).do(c.SwapInvestigator(seat=0, investigator="hunter"))
    assert (table.me.investigator, table.me.hand, table.me.sanity) == ("hunter", ("arkham",), 2)
    assert Scene().do(c.SwapInvestigator(seat=0, investigator="hunter")).actions == 4


@pytest.mark.parametrize(
    ("table", "command", "reason"),
    [
        (Scene(), c.DropPlayer(seat=0), "player_count"),
        (Scene(*THREE, "driver"), c.AddPlayer(investigator="reporter", after=0), "player_count"),
        (Scene(), c.AddPlayer(investigator="doctor", after=0), "investigator_taken"),
        (Scene(), c.SwapInvestigator(seat=0, investigator="driver"), "investigator_taken"),
        (Scene(*THREE).sanity(0, 1).sanity(0, 2), c.DropPlayer(seat=0), "last_sane"),
        (Scene(*THREE).do(c.ReportRitual()), c.DropPlayer(seat=0), "waiting"),
        (Scene(), c.Rename(seat=0, name="a" * 101), "long_name"),
    ],
)
def test_what_cannot_be_done_says_why(table, command, reason):
    assert table.why_not(command) == reason


def test_a_name_that_is_entered_has_a_limit():
    with pytest.raises(ValidationError, match="at most 100"):
        Entrant(investigator="doctor", name="a" * 101)
    with pytest.raises(ValidationError, match="at most 100"):
        c.AddPlayer(investigator="doctor", name="a" * 101, after=0)


def played_by(chair):
    state = chair.match.state
    return [name for seat, name in enumerate(cast(state)) if not chair.barred(c.SetSanity(seat=seat, sanity=1))]


def test_phones_keep_their_own_investigators_as_players_leave_and_join(library):
    table = staged(library, "reign", Scene(*THREE))
    phones = chairs(Lan(library), table, "0", "1", "2")
    table.submit(c.DropPlayer(seat=1), table.match.revision)
    table.submit(c.AddPlayer(investigator="driver", after=0), table.match.revision)
    assert list(map(played_by, phones)) == [["detective"], [], ["hunter"]]


def test_a_phone_does_not_inherit_the_seat_of_a_newcomer_who_was_undone(library):
    table = staged(library, "reign", Scene())
    table.submit(c.AddPlayer(investigator="hunter", after=1), table.match.revision)
    (phone,) = chairs(Lan(library), table, table.match.state.seat_ids[2])
    assert played_by(phone) == ["hunter"]
    table.undo(table.match.revision)
    table.submit(c.AddPlayer(investigator="reporter", after=1), table.match.revision)
    assert played_by(phone) == []
