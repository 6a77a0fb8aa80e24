"""Cards that the players correct or add."""

import pytest

from companion.games.descent.combat.arithmetic import Spending
from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import (
    BLANK_SKILLS,
    HEROES,
    ITEMS,
    MONSTERS,
    OVERLORD_CARDS,
    Item,
    Skill,
    SurgeOption,
)
from companion.table.library import Library
from tests.games.descent.scene import Scene

MACE = Item(
    id="mace_of_kellos",
    name="Mace of Kellos",
    kind="weapon",
    deck="copper",
    hands=1,
    dice=("red", "green"),
    surge_options=(SurgeOption(surges=2, gains={"damage": 1}), SurgeOption(surges=2, gains={"knockback": 1})),
)
"""The surge options are the booklet's (p. 11). The rest is made up."""


def edited(card, **changes):
    return c.SetCard(card=card.replace(**changes))


def swinging_the_mace(surges):
    table = Scene("trenloe_the_strong", own=(MACE,)).has(MACE.id).facing("master sorcerer").turn().attack()
    return table.roll("2r 1d 1s", "2d 1s", *["1s"] * (surges - 2))


@pytest.mark.parametrize(
    ("surges", "buys", "wounds", "knocked_back"),
    [(2, (1, 0), 1, False), (2, (0, 1), 0, True), (4, (1, 1), 1, True), (4, (2, 0), 2, False)],
)
def test_the_booklets_mace_of_kellos_buys_damage_or_knockback(surges, buys, wounds, knocked_back):
    table = swinging_the_mace(surges).spend(*buys).apply()
    assert (table["m1"].wounds, "knockback" in table.said) == (wounds, knocked_back)


def test_two_surges_do_not_buy_both_of_the_maces_effects():
    assert swinging_the_mace(2).why_not(c.Spend(spending=Spending((1, 1)))) == "surges"


def test_knockback_bought_twice_is_no_better():
    assert swinging_the_mace(4).spend(0, 2).apply().report.count("up to 3 spaces") == 1


def test_an_own_treasure_is_shuffled_into_its_deck():
    table = Scene(own=(MACE,)).turn("run").do(c.OpenChest(), c.TakeContents(tier="copper", treasures=1))
    assert (len(table.prompt("treasure").outcomes), table.tell("mace_of_kellos/1").equipped) == (23, [MACE.id])


def test_ranks_from_several_cards_add_up():
    keen = Skill(id="keen", name="Keen", deck="fighting", effects={"pierce": 1})
    assert Scene(own=(keen,)).has("keen", "dragontooth_hammer").facing("giant").turn().hit(4)["m1"].wounds == 2


def test_a_corrected_sheet_applies_until_it_is_reset():
    table = Scene("battlemage_jaes").do(edited(HEROES["battlemage_jaes"], armor=1)).facing("ogre", "ogre")
    assert table.activate("m1").hit(3).me.wounds == 2
    assert table.do(c.ResetCard(card="battlemage_jaes")).activate("m2").hit(3).me.wounds == 3


def test_a_corrected_overlord_card_changes_its_numbers_but_not_its_kind():
    card = OVERLORD_CARDS["spiked_pit"]
    table = Scene().do(edited(card, cost=1, wounds=3)).hand("spiked_pit").with_threat(1).turn("run")
    assert table.do(c.PlayCard(card="spiked_pit")).tell(0).me.wounds == 3
    assert table.why_not(edited(card, type="event")) == "option"


def test_an_own_card_cannot_be_deleted_while_a_hero_has_it():
    assert Scene(own=(MACE,)).has(MACE.id).why_not(c.ResetCard(card=MACE.id)) == "card_in_use"


def test_edited_and_own_cards_survive_a_save_and_an_export(library, tmp_path):
    table = Scene().facing("giant").turn().open_in(library)
    soft = MONSTERS["giant"].normal.replace(armor=1)
    for command in (
        c.SetCard(card=MACE),
        edited(MONSTERS["giant"], normal=soft),
        edited(ITEMS["bow"], cost=50),
        edited(BLANK_SKILLS["unlisted_fighting_1"], name="Brawn", effects={"melee_damage": 1}),
        c.SetHolding(hero="h0", card=MACE.id, holds=True),
        c.SetHolding(hero="h0", card="unlisted_fighting_1", holds=True),
    ):
        assert table.submit(command, table.match.revision) is None
    for copy in (Library(tmp_path / "data").open(table.id), library.import_game(library.export(table.id).content)):
        scene = Scene()
        scene.state = copy.match.state
        assert (scene.state, scene.state.cards.items["bow"].cost) == (table.match.state, 50)
        assert scene.attack(weapon=MACE.id).roll("1r 3d 1s", "2d 1s").apply()["m1"].wounds == 6


def test_an_edit_stays_in_its_own_game():
    Scene().do(edited(ITEMS["bow"], cost=50))
    assert Scene().in_town().turn("run").do(c.Buy(hero="h0", item="bow")).me.coins == 225


def test_a_card_cannot_take_the_id_of_another_kind():
    refusal = Scene().refusal(edited(MACE, id="mordrog"), "option")
    assert refusal.overrulable is False
