"""A chance as a percentage."""

from fractions import Fraction

import pytest

from companion.ui.widgets.percent import percent


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("31/7776", "<1%"),
        ("1/100", "1%"),
        ("2/3", "67%"),
        ("99/100", "99%"),
        ("7745/7776", ">99%"),
        ("1", "100%"),
    ],
)
def test_a_chance_is_never_rounded_to_a_whole_percent_that_it_falls_short_of_at_either_end(chance, shown):
    assert percent(Fraction(chance)) == shown
