"""What is published is made of what was tested, and can be made on Windows."""

import json
import re
import subprocess
import tomllib
from importlib.metadata import version

import native
import pwa
import pytest
from generate import ROOT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from pyodide_bundle import APP

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


@pytest.fixture
def pins():
    lines = (ROOT / "build/constraints.txt").read_text().split()
    return {canonicalize_name(name): pinned for name, pinned in (line.split("==") for line in lines)}


def test_every_dependency_and_build_tool_is_pinned(pins):
    project = PROJECT["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["dev"], *PROJECT["build-system"]["requires"]]
    assert {canonicalize_name(Requirement(each).name) for each in wanted} - set(pins) == set()


def test_the_offline_app_is_built_from_the_pinned_versions(pins):
    assert {name: version(name) for name in APP.requirements} == {name: pins.get(name) for name in APP.requirements}


def test_a_phone_build_has_only_what_the_app_uses_at_the_pinned_versions(pins, tmp_path):
    native.stage(tmp_path)
    staged = tomllib.loads((tmp_path / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    versions = {each.name: str(each.specifier) for each in map(Requirement, staged)}
    assert "==" not in versions.pop("pydantic")
    assert "flet" in versions
    assert versions == {name: f"=={pins[name]}" for name in APP.requirements if name in versions}


def test_a_phone_build_has_the_python_that_the_browser_tests_run(tmp_path):
    command = native.flet_build("apk", tmp_path)
    tested = json.loads((pwa.CLIENT / "pyodide/pyodide-lock.json").read_text())["info"]["python"]
    assert tested.startswith(command[command.index("--python-version") + 1] + ".")


def test_on_windows_make_runs_only_python_and_the_environments_scripts():
    targets = ["run", "test", "lint", "pwa", "apk", "bench", "screenshots", "soak", "wheel-test", "pins"]
    make = ["make", "--dry-run", "--always-make", "--no-print-directory", "OS=Windows_NT", *targets]
    commands = subprocess.check_output(make, cwd=ROOT, text=True).splitlines()
    assert {re.sub(r'^"\.venv/Scripts/[\w-]+"$', "script", line.split()[0]) for line in commands} == {
        "python",
        "script",
    }
