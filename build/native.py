"""`python build/native.py apk|ipa|stage`: package the app for a phone.

`flet build` uses, and sometimes wipes, a folder called build beside the project. So it runs in a copy.
"""

import argparse
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from generate import ASSETS, ROOT, copy_app, generate
from icon import write_icons

STAGING = ROOT / "dist/native"
MAIN = "from companion.ui.native import run\n\nrun()\n"


def stage(folder: Path) -> None:
    """Only the app is replaced, so Flutter's own work in `folder`/build is there for the next run."""
    generate()
    app = folder / "app"
    shutil.rmtree(app, ignore_errors=True)
    copy_app(app)
    (app / "main.py").write_text(MAIN)
    shutil.copytree(ASSETS / "fonts", app / "assets/fonts")
    write_icons({app / "assets/icon.png": 1024})
    # The web server is no use on a phone, and has compiled dependencies with no wheels for one.
    project = re.sub(r' *"flet-web==.*\n', "", (ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    (folder / "pyproject.toml").write_text(project, encoding="utf-8")


def flet_build(target: str, folder: Path) -> list[str]:
    return [
        sys.executable,
        "-m",
        "flet_cli.cli",
        "build",
        target,
        str(folder),
        "--yes",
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
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", f"flet-cli=={version('flet')}"], check=True)
    return subprocess.run(flet_build(target, STAGING), cwd=STAGING).returncode


if __name__ == "__main__":
    sys.exit(main())
