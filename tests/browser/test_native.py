"""What can be tested of the phone builds without Flutter: the staged app imports, starts and saves."""

import os
import socket
import subprocess
import sys
import tomllib

import native

from companion.table.library import Library
from companion.ui.platforms.last_game import LastGame
from tests.waiting import eventually


def test_the_staged_app_starts_and_saves_in_the_phones_folder(tmp_path, phone_at):
    native.stage(tmp_path / "staged")
    project = tomllib.loads((tmp_path / "staged/pyproject.toml").read_text())
    app = tmp_path / "staged" / project["tool"]["flet"]["app"]["path"]
    # A phone has none of what the staged project leaves out. Flet's web server is needed here, as its stand-in.
    for name in set(native.COMMAND_ONLY) - {"flet-web"}:
        (app / f"{name}.py").write_text("raise ImportError")
    where = subprocess.check_output([sys.executable, "-c", "import companion; print(companion.__file__)"], cwd=app)
    assert where.decode().startswith(str(app))

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # Flet's web server stands in for the Flutter shell.
    shell = {"FLET_FORCE_WEB_SERVER": "1", "FLET_WEB_NO_CDN": "1", "FLET_SERVER_IP": "127.0.0.1"}
    environment = {
        **os.environ,
        **shell,
        "FLET_SERVER_PORT": str(port),
        "FLET_APP_STORAGE_DATA": str(tmp_path / "data"),
    }
    process = subprocess.Popen(
        [sys.executable, f"{project['tool']['flet']['app']['module']}.py"], cwd=app, env=environment
    )
    try:
        eventually(lambda: is_listening(port), lambda: "the staged app did not start")
        phone = phone_at(f"http://127.0.0.1:{port}", "ro-RO", guarded=True)
        phone.tap("new-reign", "start", "main")
        phone.sees("Invocă 2 cărți")
    finally:
        process.terminate()
        process.wait(20)
    (listing,) = Library(tmp_path / "data").listings()
    assert (listing.steps, LastGame(tmp_path / "data").route()) == (1, f"/play/{listing.id}")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
