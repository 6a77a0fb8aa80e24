"""No test of Descent can be content with any prompt or any refusal."""

import ast
from pathlib import Path

import pytest

from companion.games.descent.model import commands as c
from tests.games.descent.scene import Scene


def vague_lines(source):
    """The lines that say only what a prompt or a refusal is not, or that go round the scene to get one."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.IsNot | ast.NotEq | ast.NotIn):
            left = getattr(node.left, "func", node.left)
            if getattr(left, "attr", "").startswith(("why_not", "asked")):
                yield node.lineno
        if (
            isinstance(node, ast.Attribute)
            and node.attr in ("refusal", "pending")
            and ast.unparse(node.value) == "GAME"
        ):
            yield node.lineno


@pytest.mark.parametrize(
    "line", ["table.why_not_attack() is not None", "table.asked != 'face'", "GAME.refusal(state, command)"]
)
def test_a_vague_line_is_recognised(line):
    assert list(vague_lines(line)) == [1]


def test_no_test_has_a_vague_line():
    files = Path(__file__).parent.rglob("test_*.py")
    assert [(file.name, line) for file in files for line in vague_lines(file.read_text(encoding="utf-8"))] == []


def test_neither_a_refusal_nor_a_prompt_passes_for_true():
    table = Scene().set(burn=1).turn(None)
    for name in (table.why_not(c.Move()), table.asked):
        with pytest.raises(TypeError, match="name that you expect"):
            bool(name)


def test_only_the_named_refusal_is_overruled():
    with pytest.raises(AssertionError, match="not_in_town"):
        Scene().do(c.Buy(hero="h0", item="axe"), overrule="coins")
