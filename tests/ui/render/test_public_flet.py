"""`make lint` refuses each way into Flet's internals."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT, TOOLS = Path(__file__).parents[3], Path(sys.executable).parent
ALLOWED = "import flet\nimport flet.canvas\nimport flet.fastapi\n"


def lint(folder, source, tool, *arguments):
    """The project's settings, over a package of one screen."""
    (folder / "companion/ui").mkdir(parents=True)
    for name, content in {"__init__": "", "ui/__init__": "", "ui/screen": source}.items():
        (folder / f"companion/{name}.py").write_text(content)
    shutil.copy(ROOT / "pyproject.toml", folder)
    return subprocess.run([TOOLS / tool, *arguments], cwd=folder, capture_output=True, text=True)


def test_the_import_linter_allows_the_public_modules(tmp_path):
    assert lint(tmp_path, ALLOWED, "lint-imports", "--contract", "flet", "--no-cache").returncode == 0


def test_the_import_linter_names_each_private_module(tmp_path):
    private = ["flet.controls.object_patch", "flet.messaging.protocol", "flet.utils.validation", "flet_web"]
    source = ALLOWED + "".join(f"from {module} import something\n" for module in private)
    run = lint(tmp_path, source, "lint-imports", "--contract", "flet", "--no-cache")
    assert [module for module in private if f"screen -> {module} " not in run.stdout] == []


@pytest.mark.parametrize(("line", "rule"), [("text._i", "SLF001"), ("ft.controls.id_counter", "TID251")])
def test_ruff_refuses_what_needs_no_import(tmp_path, line, rule):
    source = f"import flet as ft\n\ntext = ft.Text()\nfound = {line}\n"
    assert rule in lint(tmp_path, source, "ruff", "check", "--no-cache", "companion").stdout


def test_no_screen_reaches_through_a_page_to_its_connection():
    """`page.session` has no underscore, but all that the app could want of it is Flet's own machinery."""
    screens = (ROOT / "companion/ui").rglob("*.py")
    assert [path.name for path in screens if "page.session" in path.read_text(encoding="utf-8")] == []
