import pytest

from companion.engine.commands import Choose, Tell
from companion.games.reign.model import commands as c
from tests.games.reign.scene import Scene


def test_a_fourth_cultist_is_a_ritual_and_spreads_nowhere():
    table = Scene().cultists(cafe=3).summon("cafe", "yig", "church")
    assert (table.board, table.state.old_ones) == ({"cafe": 3, "church": 1}, ("yig",))


def test_a_level_that_rises_during_the_phase_waits_for_the_next():
    table = Scene().awake("yig", "ithaqua", "nyarlathotep").cultists(cafe=3).summon("cafe", "yog_sothoth", "church")
    assert (table.asked, table.state.level) == (None, 3)
    assert table.summon("park", "diner").asked == "summoning_top"


def test_a_reshuffle_in_mid_phase_leaves_out_the_cards_just_revealed():
    table = Scene().summoning_deck(["cafe"]).summon("cafe")
    assert (table.state.summoning.discard, len(table.state.summoning.cards)) == (("cafe",), 23)
    assert table.why_not(Tell(outcome="cafe")) == "card_discarded"


def test_the_cultist_is_placed_before_the_shoggoths_move():
    table = Scene().cultists(woods=3).shoggoths("market").summon("woods")
    assert (table.asked, table.state.shoggoths) == ("old_one", ("market",))
    assert table.tell("yig").state.shoggoths == ("wharf",)


def test_shoggoth_on_an_open_gate_starts_a_ritual_after_the_others_have_moved_and_frightened():
    table = Scene().at("wharf").shoggoths("park", "market").summon("woods")
    assert (table.state.shoggoths, table.asked) == (("wharf",), "roll")
    assert table.tell("blank").asked == "old_one"


def test_shoggoth_on_a_sealed_gate_walks_on():
    assert Scene().sealed("kingsport").shoggoths("graveyard").summon("woods").state.shoggoths == ("wharf",)


def test_the_active_player_settles_a_tie_between_two_gates():
    table = Scene().shoggoths("farmstead").sealed("dunwich").summon("woods")
    assert table.options == ["church", "swamp"]
    assert table.choose("swamp").state.shoggoths == ("swamp",)


def test_the_active_player_settles_a_tie_between_two_routes_to_one_gate():
    table = Scene().shoggoths("secret_lodge").sealed("arkham", "innsmouth", "kingsport").summon("woods")
    assert table.options == ["park", "police_station"]
    assert table.choose("police_station").state.shoggoths == ("police_station",)


def test_evil_stirs_rolls_wakes_places_a_shoggoth_and_puts_the_discards_on_top():
    table = Scene().summoning_deck(["cafe", "church"], ["wharf", "park"]).draw("arkham", "evil_stirs")
    assert table.tell("delirium", "yig").why_not(Tell(outcome="cafe")) == "card_elsewhere"
    state = table.tell("park").state
    assert (table.me.sanity, state.old_ones, state.shoggoths, table.me.hand) == (3, ("yig",), ("park",), ("arkham",))
    assert [len(layer.cards) for layer in state.summoning.layers] == [21, 2, 1]
    assert (state.summoning.discard, table.asked) == ((), None)


def test_the_second_of_two_evil_stirs_puts_back_just_its_own_card():
    table = Scene().draw("evil_stirs", "evil_stirs").tell("blank", "yig", "woods", "blank", "ithaqua", "docks")
    assert [layer.cards for layer in table.state.summoning.layers[:2]] == [("docks",), ("woods",)]


def test_a_ritual_from_the_roll_of_evil_stirs_does_not_replace_its_awakening():
    table = Scene().cultists(train_station=2).draw("evil_stirs", "arkham").tell("paranoia", "yig", "ithaqua", "woods")
    assert (table.state.old_ones, table.board) == (("yig", "ithaqua"), {"train_station": 3})


def test_a_bottom_draw_from_an_empty_deck_reshuffles_first():
    table = Scene().summoning_deck().wake("hastur")
    assert (table.said[-1], len(table.state.summoning.cards)) == ("reshuffle", 24)


@pytest.mark.parametrize(("two", "woken"), [(True, ("yig", "ithaqua")), (False, ("yig",))])
def test_paranoia_where_three_stand_is_two_rituals_unless_the_table_chose_one(two, woken):
    table = Scene(two_rituals_for_paranoia=two).cultists(train_station=3).do(c.ReportRoll(seat=0, face="paranoia"))
    assert table.tell(*woken).asked is None


def test_the_insane_lose_no_more_sanity_but_paranoia_still_applies():
    table = Scene().sanity(0).do(c.ReportRoll(seat=0, face="psychosis"), c.ReportRoll(seat=0, face="paranoia"))
    assert (table.me.sanity, table.actions, table.board) == (0, 4, {"train_station": 2})


def test_the_hand_limit_is_checked_after_evil_stirs():
    table = Scene().holding(*["arkham"] * 7).draw("dunwich", "evil_stirs").tell("blank", "yig", "woods")
    assert (table.options, table.why_not(Choose(option="keep"))) == (["arkham", "dunwich", "keep"], "hand_limit")


@pytest.mark.parametrize("order", [("evil_stirs", "arkham"), ("arkham", "evil_stirs")])
def test_two_cards_across_two_piles_can_be_told_in_either_order(order):
    table = Scene().piles((1, 1), (17, 1), (17, 1), (17, 1)).draw(*order)
    assert [(pile.size, pile.evil) for pile in table.state.deck.piles] == [(16, 1), (17, 1), (17, 1)]


def test_cards_that_the_piles_rule_out_are_refused_but_can_be_allowed():
    table = Scene().piles((2, 1), (16, 1), (17, 1), (17, 1)).draw("arkham")
    table.overrule("evil_expected", Tell(outcome="arkham"))
    assert [(pile.size, pile.evil) for pile in table.state.deck.piles] == [(16, 2), (17, 1), (17, 1)]
