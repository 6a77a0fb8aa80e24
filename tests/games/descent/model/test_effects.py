import pytest

from companion.games.descent.model.effects import Totals


def test_ranks_add_up_and_an_effect_that_no_card_has_is_zero():
    totals = Totals({"armor": 1}, {"armor": 2, "pierce": 1})
    assert (totals["armor"], totals["pierce"], totals["fear"]) == (3, 1, 0)


def test_a_misspelt_effect_is_an_error():
    with pytest.raises(KeyError, match="armour"):
        Totals({"armor": 1})["armour"]
