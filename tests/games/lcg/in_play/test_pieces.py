import pytest

from companion.games.lcg.model import commands as c
from companion.games.lcg.model import stats
from companion.games.lcg.model.cards import PRINTED
from tests.games.lcg.scene import ME, YOU, Scene, card

HERO, VILLAIN = "Undercover Security", "Keeper of the Golden Path"


def putting(title, side=ME):
    return c.PutIntoPlay(side=side, card=card(title))


def wounds_to_destroy(table, title):
    return next(count for count in range(1, 9) if not table.affect(title, "wound")[title])


@pytest.mark.parametrize(("title", "wounds"), [("Patsy", 1), ("Hired Muscle", 2), ("Guardian Shoggoth", 3)])
def test_toughness_is_the_number_of_wounds_that_a_character_survives(title, wounds):
    assert wounds_to_destroy(Scene().mine(title), title) == wounds


def test_toughness_two_and_toughness_one_stack_to_three():
    table = Scene().mine("Guardian Shoggoth").adjust("Guardian Shoggoth", "toughness", 1, "game")
    assert wounds_to_destroy(table, "Guardian Shoggoth") == 4


def test_a_wounded_character_dies_when_its_toughness_runs_out():
    table = Scene().mine("Patsy").adjust("Patsy", "toughness").affect("Patsy", "wound")
    assert table.in_play() == ["Patsy"]
    assert table.next_turn().discard() == ["Patsy"]


def test_invulnerability_stops_wounds_but_not_destruction():
    table = Scene().mine("Dagon")
    assert table.why_not(table.affecting("Dagon", "wound")) == "invulnerable"
    assert table.affect("Dagon", "destroy").discard() == ["Dagon"]


@pytest.mark.parametrize(("title", "reason"), [("Triggerman", "willpower"), ("Ocean Crawlers", "terror_icon")])
def test_willpower_or_a_terror_icon_stops_insanity_by_card_text_too(title, reason):
    table = Scene().mine(title)
    assert table.why_not(table.affecting(title, "madden")) == reason


def test_a_character_that_loses_its_terror_icon_can_go_insane():
    table = Scene().mine("Ocean Crawlers").adjust("Ocean Crawlers", "terror", -1)
    assert table.affect("Ocean Crawlers", "madden")["Ocean Crawlers"].insane


@pytest.mark.parametrize("effects", [("wound", "madden"), ("madden", "wound")])
def test_wounded_and_insane_is_destroyed_in_either_order_whatever_the_toughness(effects):
    assert Scene().mine("Military Advisor").affect("Military Advisor", *effects).discard() == ["Military Advisor"]


def test_an_insane_character_is_blank():
    table = Scene().mine("Bag Man").adjust("Bag Man", "skill", 2).affect("Bag Man", "madden")
    assert [table.value("Bag Man", stat) for stat in ("cost", "skill", "combat", "investigation")] == [0] * 4
    assert not stats.has(table.state, table["Bag Man"], "fast")


def test_an_insane_character_is_neither_ready_nor_exhausted_and_cannot_be_made_so():
    table = Scene().mine("Patsy").affect("Patsy", "exhaust", "madden")
    assert not table["Patsy"].exhausted and not stats.is_ready(table["Patsy"])
    assert [table.why_not(table.affecting("Patsy", effect)) for effect in ("ready", "exhaust")] == ["insane"] * 2


def test_an_exhausted_card_cannot_be_exhausted_again():
    table = Scene().mine("Cathouse").affect("Cathouse", "exhaust")
    assert table.why_not(table.affecting("Cathouse", "exhaust")) == "needless.exhaust"


def test_a_unique_card_in_play_bars_a_second_copy_however_it_comes():
    table = Scene().domains("agency").mine("Paul Lemond")
    assert (table.why_not_play("Paul Lemond"), table.why_not(putting("Paul Lemond"))) == ("unique", "unique")


def test_each_player_may_have_a_copy_of_a_unique_card():
    assert Scene().mine("Paul Lemond").yours("Paul Lemond").in_play(YOU) == ["Paul Lemond"]


def test_a_unique_card_that_has_left_play_bars_nothing():
    assert Scene().mine("Paul Lemond").affect("Paul Lemond", "destroy").why_not(putting("Paul Lemond")) is None


def test_a_unique_card_that_the_opponent_has_taken_still_bars_its_owner():
    table = Scene().mine("Paul Lemond").adjust("Paul Lemond", "control", YOU)
    assert [table.why_not(putting("Paul Lemond", side)) for side in (ME, YOU)] == ["unique_owned", "unique"]


def test_nobody_takes_control_of_a_second_copy_of_a_unique_card():
    table = Scene().yours("Paul Lemond").mine("Paul Lemond")
    assert table.why_not(table.adjusting("Paul Lemond", "control", ME)) == "unique"


def test_uniqueness_goes_by_title():
    assert Scene().mine("Cthulhu").why_not(putting("the-sleeper-below-019")) == "unique"


@pytest.mark.parametrize(("there", "coming"), [(HERO, VILLAIN), (VILLAIN, HERO)])
def test_heroic_and_villainous_are_neither_played_nor_put_nor_taken_together(there, coming):
    table = Scene().domains("agency agency cthulhu").mine(there).yours(coming)
    attempts = table.playing(coming), putting(coming), table.adjusting(coming, "control", ME)
    assert [table.why_not(attempt) for attempt in attempts] == ["rivals"] * 3


def test_whoever_comes_to_control_heroic_and_villainous_discards_one_at_once():
    table = Scene().mine("Steve Clarney").adjust("Steve Clarney", "willpower", -1).affect("Steve Clarney", "madden")
    table.mine(VILLAIN).affect("Steve Clarney", "restore")
    assert (table.asked, table.why_not(table.choice("keep"))) == ("purge", "mixed")
    assert (table.choose(VILLAIN).in_play(), table.discard()) == (["Steve Clarney"], [VILLAIN])


@pytest.mark.parametrize("effect", ["destroy", "withdraw", "madden"])
def test_an_attachment_is_destroyed_when_its_character_leaves_or_goes_insane(effect):
    table = Scene().mine("Patsy").yours("Sedated").choose("Patsy").affect("Patsy", effect)
    assert (table["Sedated"], table.discard(YOU)) == (None, ["Sedated"])


def test_an_attachment_is_destroyed_when_its_story_is_won():
    assert Scene().yours("Sleep of Reason").choose(0).score(5).discard(YOU) == ["Sleep of Reason"]


def test_taking_a_character_takes_none_of_its_attachments_and_leaves_it_exhausted():
    table = Scene().yours("Ghost", "Shotgun").choose("Ghost").affect("Ghost", "exhaust").adjust("Ghost", "control", ME)
    assert (table.in_play(ME), table.in_play(YOU)) == (["Ghost"], ["Shotgun"])
    assert table["Shotgun"].host == table["Ghost"].id and table["Ghost"].exhausted


def test_a_committed_character_that_is_taken_changes_sides_at_its_story():
    table = Scene().face(["Patsy"], ["Mad Genius"]).adjust("Mad Genius", "control", ME)
    assert table.resolve().tokens() == (2, 0)


def test_only_the_controller_sacrifices_a_card_and_it_goes_to_its_owner():
    table = Scene().yours("Ghost").adjust("Ghost", "control", ME)
    assert table.why_not(c.Sacrifice(piece=table["Ghost"].id, side=YOU)) == "not_yours"
    table.do(c.Sacrifice(piece=table["Ghost"].id, side=ME))
    assert (table.discard(ME), table.discard(YOU)) == ([], ["Ghost"])
    assert "sacrificed" in table.report and "destroyed" not in table.report


def test_a_card_raised_from_the_opponents_discard_pile_goes_back_there():
    table = Scene().discarded("Ghost", side=YOU).do(c.PutIntoPlay(side=ME, card=card("Ghost"), from_discard=YOU))
    assert (table.in_play(ME), table.discard(YOU)) == (["Ghost"], [])
    assert table.affect("Ghost", "destroy").discard(YOU) == ["Ghost"]


def test_a_card_returned_to_hand_is_in_no_discard_pile():
    table = Scene().mine("Patsy").affect("Patsy", "withdraw")
    assert (table.in_play(), table.discard()) == ([], [])


def test_control_for_a_turn_returns_in_time_for_the_owners_refresh():
    table = Scene().yours("Ghost").adjust("Ghost", "control", ME).fight(["Ghost"]).next_turn()
    assert (table.in_play(YOU), table["Ghost"].exhausted) == (["Ghost"], False)


def test_three_shadowed_reefs_give_a_deep_one_three_terror_icons_and_each_takes_its_own_away():
    table = Scene().mine("Adult Deep One", *["Shadowed Reef"] * 3)
    deep_one, *reefs = table.state.pieces
    table.do(*(c.Adjust(piece=deep_one.id, what="terror", amount=1, lasts="game", source=reef.id) for reef in reefs))
    assert table.value("Adult Deep One", "terror") == 3
    assert table.affect("Shadowed Reef", "destroy").value("Adult Deep One", "terror") == 2


def test_modifiers_are_summed_before_a_value_is_raised_to_zero():
    table = Scene().mine("Young Deep One").adjust("Young Deep One", "skill", -2)
    skills = [table.adjust("Young Deep One", "skill", 1, "game").value("Young Deep One", "skill") for _ in range(3)]
    assert skills == [0, 0, 1]


@pytest.mark.parametrize(
    ("lasts", "skills"), [("story", [2, 1, 1]), ("phase", [2, 1, 1]), ("turn", [2, 2, 1]), ("game", [2, 2, 2])]
)
def test_an_adjustment_made_at_a_story_ends_with_its_term(lasts, skills):
    table = Scene().face(["Patsy"]).adjust("Patsy", "skill", 1, lasts)
    assert [step().value("Patsy", "skill") for step in (table.resolve, table.next_phase, table.next_turn)] == skills


def test_a_bonus_for_the_operations_phase_does_not_reach_the_stories():
    table = Scene().mine("Patsy").adjust("Patsy", "skill", 1, "phase")
    assert table.fight(["Patsy"], ["Ghost"]).tokens() == (0, 0)


def test_an_adjustment_can_be_ended_early():
    table = Scene().mine("Patsy").adjust("Patsy", "skill", 2, "game")
    assert table.do(c.EndAdjustment(piece=table["Patsy"].id, index=0)).value("Patsy", "skill") == 1


def test_it_is_day_night_both_or_neither_by_the_cards_in_play():
    table = Scene().mine("Cathouse").yours("Arkham Asylum")
    assert stats.times_of_day(table.state) == ()
    assert stats.times_of_day(table.adjust("Cathouse", "day", 1, "game").state) == ("day",)
    assert stats.times_of_day(table.adjust("Arkham Asylum", "night", 1, "game").state) == ("day", "night")
    assert stats.times_of_day(table.affect("Cathouse", "destroy").state) == ("night",)


def test_an_expansion_keyword_is_shown_and_left_to_the_players():
    resilient = PRINTED["the-thousand-young-003"]
    assert "resilient" in resilient.keywords
    assert Scene().mine(resilient.id).affect(resilient.id, "destroy").discard() == [resilient.title]


def test_109_cards_have_a_disputed_value_which_is_shown_as_unconfirmed():
    assert (len(PRINTED), sum(bool(found.doubts) for found in PRINTED.values())) == (1568, 109)
    assert "Unconfirmed" in Scene().mine("Alexander Pallas").report


def test_a_character_that_goes_insane_has_no_text_and_so_gives_no_bonus():
    table = Scene().mine("Patsy", "Mad Genius").adjust("Patsy", "skill", 1, "game", source="Mad Genius")
    assert table.affect("Mad Genius", "madden").value("Patsy", "skill") == 1
