import pytest

from companion.engine.commands import Tell
from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import OVERLORD_CARDS, card_of
from companion.games.descent.model.data import OVERLORD
from companion.games.descent.model.options import Options, Setup
from companion.i18n import translator
from tests.games.descent.scene import Scene

PARTY = ("mordrog", "silhouette", "mad_carthos", "ispher")
PHYSICAL, IN_APP = Options(by_table=("overlord_deck",)), Options(by_table=())
SEVEN = ("dodge", "dodge", "dodge", "aim", "aim", "aim", "skeleton_patrol")


def physical(hand=3, deck=33):
    return Scene(mode="light", by_table=("overlord_deck",)).do(c.CountCards(hand=hand, deck=deck))


def deck_down_to(table, left):
    return table.do(*(c.PutCard(copy_id=copy, place="discard") for copy in table.overlord.deck.cards[left:]))


def sizes(overlord):
    return overlord.hand_size, overlord.deck_size


def begun(library, seed=1):
    return submit(library.start("descent", Setup(heroes=PARTY, options=IN_APP), seed), c.Begin())


def submit(table, *commands):
    for command in commands:
        assert table.submit(command, table.match.revision) is None
    return table


def undo(table, steps=1):
    for _ in range(steps):
        assert table.undo(table.match.revision) is None
    return table


def cards_named(table, seat=None):
    """In all that the seat can read, as data or in English."""
    entries, view = list(table.entries(seat)), table.view(seat)
    lines = [*(line for entry in entries for line in entry.narration), *view.report]
    text = " ".join([repr(entries), repr(view.report), repr(view.agenda), *map(translator("en").text, lines)])
    return {card.id for card in OVERLORD_CARDS.values() if card.name in text or f"{card.id}/" in text}


@pytest.mark.parametrize("options", [IN_APP, PHYSICAL])
def test_the_overlord_opens_with_three_cards_and_no_threat(library, options):
    overlord = library.start("descent", Setup(heroes=PARTY, options=options)).view().overlord
    assert (*sizes(overlord), overlord.threat) == (3, 33, 0)


@pytest.mark.parametrize("heroes", [2, 3, 4])
def test_each_turn_brings_a_threat_for_each_hero_and_two_cards(heroes):
    table = Scene(*PARTY[:heroes], mode="light").do(c.StartOverlordTurn())
    assert (table.threat, *sizes(table.overlord)) == (heroes, 2, 34)
    assert table.do(c.EndRound(), c.StartOverlordTurn()).threat == 2 * heroes


def test_a_ninth_card_must_be_discarded_before_anything_else():
    table = Scene().facing("ogre").hand(*SEVEN).with_threat(10).do(c.StartOverlordTurn(), overrule="heroes_to_act")
    moves = (c.PlayCard(card="skeleton_patrol"), c.Activate(monster="m1"), c.EndRound())
    assert [table.why_not(move) for move in moves] == ["hand_limit"] * 3
    table.do(c.Discard(card="aim"))
    assert ([table.why_not(move) for move in moves], table.threat) == ([None] * 3, 13)


def test_a_card_cannot_be_played_until_discards_make_up_its_cost():
    table = Scene().hand("skeleton_patrol", "mimic").with_threat(1).overlords_turn()
    assert table.why_not(c.PlayCard(card="skeleton_patrol")) == "threat"
    assert table.do(c.Discard(card="mimic"), c.PlayCard(card="skeleton_patrol")).threat == 0


def test_a_card_that_is_not_in_hand_cannot_be_overruled_into_play():
    table = Scene().with_threat(9).overlords_turn()
    assert table.refusal(c.PlayCard(card="skeleton_patrol"), "not_in_hand").overrulable is False


def test_the_last_card_costs_three_conquest_as_it_is_drawn():
    table = deck_down_to(Scene(mode="light"), 2).do(c.StartOverlordTurn())
    assert (table.state.conquest, *sizes(table.overlord), table.overlord.deck.discard) == (17, 2, 34, ())


def test_the_last_card_but_one_costs_nothing():
    assert deck_down_to(Scene(mode="light"), 3).do(c.StartOverlordTurn()).state.conquest == 20


def test_a_draw_goes_on_from_the_new_deck_which_leaves_out_powers_in_play():
    table = deck_down_to(Scene(mode="light").powers("doom"), 1).do(c.StartOverlordTurn())
    assert (table.state.conquest, *sizes(table.overlord)) == (17, 2, 33)


def test_the_last_card_can_end_the_quest():
    assert deck_down_to(Scene(mode="light", conquest=3), 1).do(c.StartOverlordTurn()).state.ending == "no_conquest"


def test_a_physical_deck_is_only_counted():
    table = physical().do(c.StartOverlordTurn())
    assert (table.asked, table.held, *sizes(table.overlord)) == (None, [], 5, 31)
    assert "Draw 2 cards" in table.report
    table.do(c.DiscardUnseen(threat=3), c.PlayCard(card="skeleton_patrol"))
    assert (table.threat, *sizes(table.overlord)) == (1, 3, 31)


def test_the_count_of_a_physical_deck_tells_when_to_shuffle():
    table = physical(hand=4, deck=1).do(c.StartOverlordTurn())
    assert (table.state.conquest, *sizes(table.overlord)) == (17, 6, 30)
    assert "Shuffle the discards" in table.report


def test_a_physical_card_played_more_often_than_it_exists_is_queried():
    table = physical().with_threat(20).do(c.PlayCard(card="explosive_door"))
    assert table.why_not(c.PlayCard(card="explosive_door")) == "all_copies_seen"
    assert sizes(table.do(c.PlayCard(card="explosive_door"), overrule="all_copies_seen").overlord) == (1, 33)


def test_the_app_takes_over_a_physical_deck_once_the_hand_and_discards_are_named():
    table = physical(hand=2, deck=33).do(c.SetOptions(options=IN_APP))
    assert (table.asked, table.tell("doom/1", "aim/1").asked) == ("name_hand", "name_discard")
    table.tell("mimic/1")
    assert (table.asked, table.held, table.overlord.deck.discard) == (None, ["doom", "aim"], ("mimic/1",))
    assert (len(table.do(c.StartOverlordTurn()).held), table.overlord.deck_size) == (4, 31)


def test_the_table_takes_over_the_apps_deck_with_the_counts_as_they_were():
    table = Scene(mode="light").hand("aim", "mimic").do(c.Discard(card="mimic"), c.SetOptions(options=PHYSICAL))
    assert (table.asked, table.held, table.threat, *sizes(table.overlord)) == (None, ["aim"], 3, 1, 34)
    assert (table.do(c.StartOverlordTurn()).held, *sizes(table.overlord)) == (["aim"], 3, 32)


def test_only_the_cards_drawn_meanwhile_are_named_on_switching_back():
    table = Scene(mode="light").hand("aim").do(c.SetOptions(options=PHYSICAL), c.StartOverlordTurn())
    table.do(c.SetOptions(options=IN_APP)).tell("rage/1", "doom/1")
    assert (table.asked, table.held) == (None, ["aim", "rage", "doom"])


@pytest.mark.parametrize("seed", range(3))
def test_the_open_table_reads_no_card_that_is_drawn_or_discarded(library, seed):
    table = submit(begun(library, seed), c.StartOverlordTurn())
    drawn = [card_of(copy) for copy in table.view(OVERLORD).overlord.hand]
    submit(table, c.Discard(card=drawn[0]))
    assert (cards_named(table), cards_named(table, OVERLORD)) == (set(), set(drawn))


def test_the_open_table_sees_the_same_whatever_the_hand(library):
    one, other = (submit(begun(library, seed), c.StartOverlordTurn()) for seed in (1, 2))
    assert one.view(OVERLORD).overlord.hand != other.view(OVERLORD).overlord.hand
    assert (one.view(), one.view().overlord.hand, sizes(one.view().overlord)) == (other.view(), (), (5, 31))


def test_a_card_is_public_once_played(library):
    table = Scene().hand("mimic").affording("skeleton_patrol").overlords_turn().open_in(library)
    assert cards_named(submit(table, c.PlayCard(card="skeleton_patrol"))) == {"skeleton_patrol"}


def test_naming_a_physical_hand_or_correcting_it_tells_the_table_nothing(library):
    table = physical(hand=1, deck=35).open_in(library)
    submit(table, c.SetOptions(options=IN_APP), Tell(outcome="mimic/1"), c.PutCard(copy_id="rage/1", place="hand"))
    assert (cards_named(table), table.view(OVERLORD).overlord.hand) == (set(), ("mimic/1", "rage/1"))


def test_undoing_a_draw_leaves_a_mark_that_survives_a_save(library):
    table = undo(submit(begun(library), c.ActivateGlyph()))
    assert not any(entry.glimpsed_after for entry in table.entries())
    undo(submit(table, c.StartOverlordTurn()))
    for copy in (table, library.import_game(library.export(table.id).content)):
        assert [(entry.number, entry.glimpsed_after) for entry in copy.entries()] == [(1, True), (0, False)]


def test_undo_never_changes_a_draw(library):
    table = submit(begun(library), c.StartOverlordTurn())
    hand = table.view(OVERLORD).overlord.hand
    submit(undo(table), c.ActivateGlyph(), c.Discard(card=card_of(hand[0])), c.StartOverlordTurn())
    assert table.view(OVERLORD).overlord.hand[-2:] == hand[-2:]


def test_undo_brings_back_the_deck_and_the_conquest_from_before_a_reshuffle(library):
    table = deck_down_to(Scene(mode="light"), 1).open_in(library)
    before, after = table.view(OVERLORD), submit(table, c.StartOverlordTurn()).view(OVERLORD)
    assert undo(table).view(OVERLORD) == before
    assert submit(table, c.StartOverlordTurn()).view(OVERLORD) == after


def test_undo_never_changes_a_roll(library):
    scene = Scene("mordrog", by_table=()).has("frost_axe").facing("ogre", "giant").turn()
    table = submit(scene.open_in(library), scene.attack_on("m1"), c.Roll())
    dice = table.view().attack.dice
    submit(undo(table, 2), c.Exert(), scene.attack_on("m2"), c.Roll())
    assert (len(dice), table.view().attack.dice) == (7, dice)
    submit(table, c.ApplyAttack(), scene.attack_on("m1"), c.Roll())
    assert table.view().attack.dice != dice


def test_undo_never_changes_a_save_against_a_trap(library):
    scene = Scene(by_table=()).affording("crushing_block").turn("run")
    table = submit(scene.open_in(library), c.PlayCard(card="crushing_block"))
    wounds = table.view().heroes[0].wounds
    for _ in range(4):
        submit(undo(table), c.Move(), c.PlayCard(card="crushing_block"))
        assert table.view().heroes[0].wounds == wounds
