"""A chance as a percentage."""

from fractions import Fraction

ONE_PERCENT = Fraction(1, 100)


def percent(chance: Fraction) -> str:
    """Rounded, except within 1% of either end, where that would make a rare thing look likelier, or impossible."""
    if 0 < chance < ONE_PERCENT:
        return "<1%"
    if 0 < 1 - chance < ONE_PERCENT:
        return ">99%"
    return f"{round(chance * 100)}%"
