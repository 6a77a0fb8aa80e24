"""`python build/native.py apk|ipa|stage`: package the app for a phone.

`flet build` uses, and sometimes wipes, a folder called build beside the project. So it runs in a copy.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

from generate import ASSETS, ROOT, copy_app, generate
from icon import write_icons

STAGING = ROOT / "dist/native"
MAIN = "from companion.ui.platforms.native import run\n\nrun()\n"
PYTHON = "3.14"
"""The one that the browser tests run the app on. Left to itself, `flet build` takes the newest that it has."""
COMMAND_ONLY = ("filelock", "flet-web", "ifaddr", "platformdirs", "segno", "tzdata")


def stage(folder: Path) -> None:
    """Only the app is replaced, so Flutter's own work in `folder`/build is there for the next run."""
    generate()
    app = folder / "app"
    shutil.rmtree(app, ignore_errors=True)
    copy_app(app)
    (app / "main.py").write_text(MAIN)
    shutil.copytree(ASSETS / "fonts", app / "assets/fonts")
    write_icons({app / "assets/icon.png": 1024})
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    listed = json.dumps(_for_a_phone(tomllib.loads(project)["project"]["dependencies"]))
    project = re.sub(r"(?ms)^dependencies = \[.*?^\]", f"dependencies = {listed}", project)
    (folder / "pyproject.toml").write_text(project, encoding="utf-8")


def _for_a_phone(requirements: list[str]) -> list[str]:
    """At the tested versions, except for pydantic, of whose core Flet's index of phone wheels has only some."""
    named = {re.split(r"[^\w-]", requirement)[0]: requirement for requirement in requirements}
    return [
        requirement if name == "pydantic" else f"{name}=={version(name)}"
        for name, requirement in named.items()
        if name not in COMMAND_ONLY
    ]


def flet_build(target: str, folder: Path) -> list[str]:
    return [
        sys.executable,
        "-m",
        "flet_cli.cli",
        "build",
        target,
        str(folder),
        "--yes",
        "--python-version",
        PYTHON,
        "--output",
        str(ROOT / "dist" / target),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["apk", "ipa", "stage"])
    target = parser.parse_args().target
    stage(STAGING)
    if target == "stage":
        return 0
    pip = [sys.executable, "-m", "pip", "install", "-q", "--constraint", str(ROOT / "build/constraints.txt")]
    subprocess.run([*pip, f"flet-cli=={version('flet')}"], check=True)
    return subprocess.run(flet_build(target, STAGING), cwd=STAGING).returncode


if __name__ == "__main__":
    sys.exit(main())
