from dataclasses import FrozenInstanceError, field

import pytest

from companion.engine.frozen import record, replace


@record
class Pawn:
    name: str
    steps: int = 0


@record
class Hero(Pawn):
    pack: dict[str, int] = field(default_factory=dict)


def test_a_record_takes_its_own_and_inherited_fields_by_place_or_by_name():
    assert vars(Hero("Ana")) == {"name": "Ana", "steps": 0, "pack": {}}
    assert Hero("Ana", 2, {"rope": 1}) == Hero(pack={"rope": 1}, steps=2, name="Ana") != Hero("Ana", 2)
    assert Hero("Ana").pack is not Hero("Ana").pack
    with pytest.raises(TypeError):
        Hero()


def test_a_record_changes_only_by_being_copied():
    before = Pawn("Ana")
    after = replace(before, steps=1)
    assert (before, after) == (Pawn("Ana", 0), Pawn("Ana", 1))
    for pawn in (before, after):
        with pytest.raises(FrozenInstanceError):
            pawn.steps = 2
