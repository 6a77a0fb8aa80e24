import pytest

from companion.engine.frozen import replace
from companion.games.reign.model import commands as c
from companion.games.reign.mythos.odds import evil_stirs_odds
from tests.games.reign.scene import Scene


def test_a_relic_is_no_action_leaves_the_game_and_makes_its_player_roll():
    table = Scene().play("mi_go_eye", seat=1).tell("psychosis")
    assert (table.actions, table.sanities, table.state.spent_relics) == (5, [4, 2], ("mi_go_eye",))


def test_no_relic_in_the_middle_of_a_card_but_between_two_evil_stirs():
    table = Scene().holding("warded_box", seat=1).draw("evil_stirs")
    box = c.PlayRelic(seat=1, relic="warded_box")
    assert table.why_not(box) == "mid_card"
    assert table.tell("evil_stirs", "blank").why_not(box) == "mid_card"
    table.tell("yig", "woods").do(box)
    assert (table.said, table.asked) == (["relic", "evil_stirs", "warded"], "old_one")


def test_a_relic_can_be_played_between_summoning_cards():
    table = Scene(reveal_singly=True).holding("alhazreds_flame").summon("cafe")
    table.play("alhazreds_flame").tell("blank").choose("continue").tell("church")
    assert table.board == {"church": 1}


def test_playing_a_relic_settles_the_hand_limit():
    table = Scene().holding(*["arkham"] * 5, "mi_go_eye").draw("dunwich", "dunwich")
    assert table.asked == "hand_limit"
    assert table.play("mi_go_eye").tell("blank").asked is None


def test_alhazreds_flame_removes_up_to_four_cultists_from_anywhere():
    table = Scene().cultists(cafe=3, woods=2).shoggoths("park").play("alhazreds_flame").choose("cultist:cafe")
    assert table.options == ["cultist:cafe", "cultist:woods", "done"]
    table.choose("cultist:cafe", "cultist:woods", "cultist:woods")
    assert (table.board, table.asked) == ({"cafe": 1}, "roll")


def test_alhazreds_flame_removes_a_shoggoth_and_earns_no_relic():
    table = Scene().cultists(cafe=1).shoggoths("park").play("alhazreds_flame").choose("shoggoth:park").tell("blank")
    assert (table.state.shoggoths, table.me.hand, table.board, table.asked) == ((), (), {"cafe": 1}, None)


def test_alien_carving_gives_the_active_player_three_actions_but_not_after_the_draw():
    assert Scene().play("alien_carving", seat=1).actions == 8
    table = Scene().draw("alien_carving", "arkham")
    assert table.why_not(c.PlayRelic(seat=0, relic="alien_carving")) == "no_use.alien_carving"


def test_bizarre_statue_skips_one_summoning():
    table = Scene().play("bizarre_statue").tell("blank").summon()
    assert (table.board, table.state.turn.seat) == ({}, 1)
    assert table.summon("cafe", "church").board == {"cafe": 1, "church": 1}


def test_book_of_shadow_fixes_the_next_four_cards():
    table = Scene().play("book_of_shadow").tell("arkham", "dunwich", "evil_stirs", "silver_key", "blank")
    assert evil_stirs_odds(table.state) == 0
    assert table.draw().me.hand == ("arkham", "dunwich")
    assert evil_stirs_odds(table.state) == 1


def test_book_of_shadow_shows_the_apps_cards_and_asks_for_their_order():
    table = Scene()
    table.do(c.SetOptions(options=replace(table.state.options, by_table=("die",))))
    table.play("book_of_shadow").tell("evil_stirs", "arkham", "dunwich", "arkham").choose("dunwich", "arkham", "arkham")
    assert (table.state.deck.known, table.asked) == (("dunwich", "arkham", "arkham", "evil_stirs"), "roll")


def test_elder_sign_stops_placements_in_a_sealed_town_but_not_the_icon():
    table = Scene().holding("elder_sign").cultists(woods=3).shoggoths("docks")
    assert table.why_not(c.PlayRelic(seat=0, relic="elder_sign")) == "no_use.elder_sign"
    table.sealed("kingsport").play("elder_sign").tell("blank").summon("woods", "market")
    assert (table.board, table.state.old_ones, table.state.shoggoths) == ({"woods": 3}, (), ("boardwalk",))
    assert table.draw("evil_stirs", "arkham").tell("blank", "yig", "wharf").state.shoggoths == ("boardwalk",)


def test_last_hourglass_gives_the_active_player_a_discarded_clue():
    table = Scene().discarded("arkham", "kingsport").play("last_hourglass", seat=1).choose("kingsport")
    assert (table.me.hand, table.state.discard["kingsport"]) == (("kingsport",), 0)


def test_mi_go_eye_takes_one_clue_off_the_next_seal_only():
    table = Scene("detective").at("park").holding(*["arkham"] * 3, *["dunwich"] * 3).play("mi_go_eye").tell("blank")
    table.do(c.SealGate(town="arkham")).at("old_mill")
    assert table.why_not(c.SealGate(town="dunwich")) == "clues"


@pytest.mark.parametrize(("extra", "left"), [(None, ("dunwich",)), ("dunwich", ("arkham",))])
def test_mi_go_eye_saves_either_yigs_clue_or_one_of_the_towns(extra, left):
    table = Scene().awake("yig").at("park").holding(*["arkham"] * 5, "dunwich").play("mi_go_eye").tell("blank")
    assert table.do(c.SealGate(town="arkham", extra=extra)).me.hand == left


def test_seal_of_leng_cancels_a_permanent_old_one_and_azathoth_gives_his_cultists_back():
    table = Scene().awake("dagon", "azathoth", "yig").play("seal_of_leng")
    assert (table.options, table.state.cultist_supply) == (["azathoth", "yig"], 23)
    assert table.choose("azathoth").state.cultist_supply == 26


def test_silver_key_moves_the_active_player_anywhere():
    table = Scene().shoggoths("wharf").play("silver_key", seat=1).choose("wharf").tell("delirium", "psychosis")
    assert (table.me.place, table.sanities, table.actions) == ("wharf", [3, 2], 5)


def test_song_of_kadath_gives_everyone_one_sanity_without_a_roll():
    table = Scene("detective", "doctor", "driver").sanity(0).sanity(3, seat=1).play("song_of_kadath").choose("all")
    assert (table.sanities, table.me.place, table.asked) == ([1, 4, 4], "train_station", None)


def test_song_of_kadath_returns_an_action_after_the_last_one_but_not_after_the_draw():
    table = Scene("detective").sanity(0).walk("cafe", "church", "old_mill").play("song_of_kadath").choose("0")
    assert (table.me.sanity, table.actions) == (4, 1)
    late = Scene("detective").sanity(0).draw("song_of_kadath", "arkham").play("song_of_kadath").choose("0")
    assert late.actions == 0


@pytest.mark.parametrize(("seat", "turns"), [(0, 3), (1, 2)])
def test_warded_box_stops_rolls_to_the_end_of_its_players_next_turn(seat, turns):
    table = Scene().shoggoths("cafe").play("warded_box", seat=seat)
    assert table.walk("cafe").asked is None
    for cards in [("park", "diner"), ("market", "wharf"), ("theater", "factory")][:turns]:
        assert table.state.ward.seat == seat
        table.summon(*cards)
    assert table.state.ward is None


def test_warded_box_is_the_relic_that_costs_no_sanity_roll():
    assert [Scene().play(relic).asked for relic in ("mi_go_eye", "warded_box")] == ["roll", None]


def test_warded_box_drawn_with_evil_stirs_comes_too_late_for_its_roll():
    table = Scene().draw("warded_box", "evil_stirs")
    assert (table.asked, table.why_not(c.PlayRelic(seat=0, relic="warded_box"))) == ("roll", "mid_card")


def test_xaos_mirror_swaps_a_clue_with_a_player_anywhere():
    table = Scene().holding("arkham", "dunwich").holding("kingsport", "innsmouth", seat=1).at("wharf", seat=1)
    table.play("xaos_mirror").choose("1:kingsport", "arkham")
    assert [player.hand for player in table.state.players] == [("dunwich", "kingsport"), ("arkham", "innsmouth")]
