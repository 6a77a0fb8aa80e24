"""A test waits for something to happen, so that it is as quick as the machine and holds on a slow one."""

import ast
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
SLEEPS = {"sleep", "wait_for_timeout"}


def fixed_waits(node, polling=False):
    """The lines that sleep, but for those in a loop that ends once something holds, and `sleep(0)`."""
    if isinstance(node, ast.Call) and not polling:
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        if name in SLEEPS and [*map(ast.unparse, node.args)] != ["0"]:
            yield node.lineno
    if isinstance(node, ast.For):
        polling = any(isinstance(part, ast.Return | ast.Break) for part in ast.walk(node))
    for child in ast.iter_child_nodes(node):
        yield from fixed_waits(child, polling or isinstance(node, ast.While))


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("time.sleep(1)", [1]),
        ("for id in ids:\n    page.wait_for_timeout(450)", [2]),
        ("async def play():\n    await sleep(0.5)", [2]),
        ("while not done():\n    time.sleep(0.1)", []),
        ("for _ in range(9):\n    if done(): break\n    time.sleep(0.1)", []),
    ],
)
def test_a_fixed_wait_is_told_from_polling(source, lines):
    assert list(fixed_waits(ast.parse(source))) == lines


def test_no_test_sleeps_for_a_fixed_time():
    """Wait for a condition. Where the time itself is the subject, say so with `tests.waiting.let_pass`."""
    sources = {file.relative_to(TESTS).as_posix(): file.read_text("utf-8") for file in TESTS.rglob("*.py")}
    del sources["waiting.py"]
    sleepers = {name: ast.parse(source) for name, source in sources.items() if any(map(source.__contains__, SLEEPS))}
    assert [f"{name}:{line}" for name, tree in sleepers.items() for line in fixed_waits(tree)] == []
