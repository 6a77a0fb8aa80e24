"""What a command accepts."""

import pytest

from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import MONSTERS, NamedMonster


def test_a_long_name_that_is_already_stored_is_only_refused_when_entered_again():
    stored = NamedMonster(name="a" * 101, stats=MONSTERS["ogre"].master)
    with pytest.raises(ValueError, match="at most 100 characters"):
        c.SetNamed(monster="m1", named=stored)
