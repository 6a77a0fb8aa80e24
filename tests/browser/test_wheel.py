import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.browser.phone import Server

ROOT = Path(__file__).parents[2]


@pytest.mark.wheel
def test_the_wheel_runs_the_app_outside_the_checkout(tmp_path, phone_at):
    """Built from the tracked files alone, as an install from a git address is."""
    source = tmp_path / "source"
    tracked = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, check=True, capture_output=True, text=True).stdout
    for name in filter(None, tracked.split("\0")):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes((ROOT / name).read_bytes())
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, source], check=True)
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / Path(sys.executable).parent.name
    subprocess.run([scripts / "pip", "install", "-q", *tmp_path.glob("*.whl")], check=True)

    server = Server(tmp_path / "data", command=[scripts / "companion"])
    try:
        phone = phone_at(server.url, "it-IT", guarded=True)
        phone.tap("new-reign", "start")
        phone.sees("Stazione Ferroviaria", "3 cultisti")
        assert f"{server.url}/fonts/roboto-bold.ttf" in phone.requests
    finally:
        server.stop()
