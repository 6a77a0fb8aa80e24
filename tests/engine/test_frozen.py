from dataclasses import FrozenInstanceError, field

import pytest

from companion.engine.frozen import Model, frozen, replace, with_fields


@frozen
class Pawn:
    name: str
    steps: int = 0


@frozen
class Hero(Pawn):
    pack: dict[str, int] = field(default_factory=dict)


def test_a_frozen_value_takes_its_own_and_inherited_fields_by_place_or_by_name():
    assert vars(Hero("Ana")) == {"name": "Ana", "steps": 0, "pack": {}}
    assert Hero("Ana", 2, {"rope": 1}) == Hero(pack={"rope": 1}, steps=2, name="Ana") != Hero("Ana", 2)
    assert Hero("Ana").pack is not Hero("Ana").pack
    with pytest.raises(TypeError):
        Hero()


def test_a_frozen_value_changes_only_by_being_copied():
    before = Pawn("Ana")
    after = replace(before, steps=1)
    assert (before, after) == (Pawn("Ana", 0), Pawn("Ana", 1))
    for pawn in (before, after):
        with pytest.raises(FrozenInstanceError):
            pawn.steps = 2


class Order(Model):
    pawn: str
    steps: int = 0


def test_a_model_changes_only_by_being_copied():
    before = Order(pawn="Ana")
    assert (before.replace(steps=1), before) == (Order(pawn="Ana", steps=1), Order(pawn="Ana"))


@pytest.mark.parametrize("change", [with_fields, lambda value, changes: replace(value, **changes)])
def test_a_misspelt_field_of_a_frozen_value_is_an_error(change):
    with pytest.raises(TypeError, match=r"^Hero has no field stesp$"):
        change(Hero("Ana"), {"name": "Ion", "stesp": 1})


def test_a_misspelt_field_of_a_model_is_an_error():
    with pytest.raises(TypeError, match=r"^Order has no field stesp$"):
        Order(pawn="Ana").replace(pawn="Ion", stesp=1)
