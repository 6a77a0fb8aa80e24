import pytest

from companion.engine.commands import Tell
from companion.engine.game import settle
from companion.games.descent.game import GAME
from companion.games.descent.model import commands as c
from companion.games.descent.model import stats
from companion.games.descent.model.cards import SKILLS
from companion.games.descent.model.options import Options, Setup
from tests.games.descent.scene import SEED, Scene

PARTY = ("red_scorpion", "mordrog", "silhouette", "mad_carthos")


def fresh(heroes=PARTY[:2], by_table=(), **choices):
    table = Scene()
    setup = Setup(heroes=heroes, mode="full", options=Options(by_table=by_table), **choices)
    table.state = settle(GAME, GAME.start(setup), SEED)[0].state
    return table


def decks_of(table, hero):
    return [table.state.cards.skills[skill].deck for skill in table[hero].skills]


def test_each_hero_starts_fresh_with_300_coins():
    assert [(h.coins, h.wounds, h.fatigue_spent, h.gear) for h in fresh(PARTY).state.heroes] == [(300, 0, 0, ())] * 4


def test_the_heroes_start_with_five_conquest_unless_the_quest_says_otherwise():
    assert (fresh().state.conquest, fresh(conquest=7).state.conquest) == (5, 7)


def test_skills_come_from_the_decks_on_the_sheet_and_no_card_twice():
    table = fresh(PARTY)
    assert decks_of(table, "h0") == ["fighting", "subterfuge", "wizardry"]
    assert decks_of(table, "h1") == ["fighting"] * 3
    assert len({skill for hero in table.state.heroes for skill in hero.skills}) == 12


def accepted_skills(table):
    return [skill for skill in SKILLS if table.why_not(Tell(outcome=skill)) is None]


def test_each_skill_deck_has_twelve_cards():
    table = fresh(by_table=("skills",))
    for skill in ("mighty", "swift", "prodigy"):
        assert len(accepted_skills(table)) == 12
        table.tell(skill)


def test_a_hero_may_swap_one_skill_which_is_shuffled_back_after_the_draw():
    table = fresh(by_table=("skills",)).tell("mighty", "swift", "prodigy", "tough", "parry", "enduring")
    table.do(c.RedrawSkill(hero="h0", skill="mighty"))
    assert "mighty" not in table.prompt("skill").outcomes
    assert set(table.tell("relentless").me.skills) == {"relentless", "swift", "prodigy"}
    assert table.why_not(c.RedrawSkill(hero="h0", skill="swift")) == "one_redraw"
    assert "mighty" in table.do(c.RedrawSkill(hero="h1", skill="tough")).prompt("skill").outcomes


def test_no_skill_is_swapped_once_the_quest_has_begun():
    table = fresh().do(c.Begin())
    assert table.why_not(c.RedrawSkill(hero="h0", skill=table.me.skills[0])) == "one_redraw"


def test_starting_equipment_is_bought_for_as_long_as_the_coins_last():
    table = fresh().do(*(c.Buy(hero="h0", item=item) for item in ("axe", "chain_mail", "healing_potion")))
    assert (table.me.coins, table.equipped) == (50, ["axe", "chain_mail", "healing_potion"])
    assert table.why_not(c.Buy(hero="h0", item="sword")) == "coins"


def test_the_shops_stock_is_limited():
    table = fresh().do(c.Buy(hero="h0", item="ghost_armor"))
    assert table.why_not(c.Buy(hero="h1", item="ghost_armor")) == "sold_out"


def test_a_purchase_can_be_put_back_before_the_quest():
    assert fresh().do(c.Buy(hero="h0", item="sword"), c.Sell(hero="h0", slot=0)).me.coins == 300


def test_treasures_are_not_sold_before_the_quest():
    assert fresh().why_not(c.BuyCard(hero="h0", deck="copper")) == "not_at_setup"


def test_the_heroes_go_first():
    table = fresh().do(c.Begin())
    assert (table.state.phase, table.state.round, table.why_not(c.StartTurn(hero="h1"))) == ("heroes", 1, None)


def test_the_starting_area_is_laid_out_before_the_quest():
    assert fresh().do(c.RevealArea(monsters=(c.Newcomer(card="skeleton"),)), c.Begin()).board == ["skeleton"]


@pytest.mark.parametrize(("heroes", "wounds"), [(2, 5), (3, 6), (4, 7)])
def test_monsters_are_tougher_with_more_players(heroes, wounds):
    table = Scene(*PARTY[:heroes]).facing("ogre")
    assert stats.most_wounds(table.state, table["m1"]) == wounds


def test_two_heroes_cannot_share_a_sheet():
    with pytest.raises(ValueError, match="sheet of their own"):
        Setup(heroes=("mordrog", "mordrog"))
