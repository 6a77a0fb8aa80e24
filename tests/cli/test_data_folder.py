"""One program owns a data folder, and says at its exit what it could not save."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections import deque
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from companion.cli import main
from companion.cli.errors import UsageError
from companion.cli.ownership import Ownership
from companion.cli.rescue import rescue_unsaved
from companion.table.backup import Restore
from companion.table.library import Library
from tests.browser.phone import Server
from tests.games.reign.sample import played, step
from tests.storage.faults import full_disk
from tests.storage.processes import Child, needs_fork


@pytest.mark.parametrize("lan", [False, True])
def test_a_second_program_is_told_where_the_first_is_serving_and_games_still_reads(library, lan, capsys):
    played(library, 2)
    first, folder = Server(library.data_dir, lan=lan), ["--data-dir", str(library.data_dir), "--lang", "en"]
    try:
        for second in (["serve", "--no-browser", "--port", str(first.port)], ["simulate", "reign", "--games", "1"]):
            assert main([*second, *folder]) == 2
            assert f"already serving {library.data_dir} at {first.url};" in capsys.readouterr().err
        assert main(["games", "--json", *folder]) == 0
        assert [(game["steps"], game["status"]) for game in json.loads(capsys.readouterr().out)] == [(2, "ok")]
    finally:
        first.process.kill()
        first.process.communicate()
    assert main(["simulate", "reign", "--games", "1", *folder]) == 0


def test_a_program_that_could_not_claim_the_folder_at_first_never_writes_over_a_later_owner(tmp_path):
    (folder := tmp_path / "data").write_text("in the way")
    with Ownership(folder) as first:
        library = Library(folder, claim=first.claim)
        played(library, 1)
        folder.unlink()
        with Ownership(folder):
            library.pending.retry()
        library.pending.retry()
        assert (library.pending.problem.name, Library(folder).listings()) == ("failed", [])


@needs_fork
def test_a_new_folder_is_closed_to_other_accounts(tmp_path):
    with Ownership(tmp_path / "data"):
        assert (tmp_path / "data").stat().st_mode & 0o077 == 0


@needs_fork
def test_a_game_that_is_being_played_always_reads_as_sound(library):
    open_match = played(library, 1)

    def play(report):
        while True:
            for _ in range(14):
                step(open_match)
            for _ in range(13):
                open_match.undo(open_match.match.revision)
            report(None)

    with Child(play) as child:
        for _ in range(8):
            next(child.reports)
            for _ in range(25):
                assert [listing.status for listing in Library(library.data_dir).inspect()] == ["ok"]


def test_what_was_refused_is_saved_at_the_exit_if_the_disk_has_recovered(library, monkeypatch):
    with full_disk(monkeypatch):
        played(library, 5)
    assert rescue_unsaved(library) is None
    assert [listing.steps for listing in Library(library.data_dir).inspect()] == [5]


def test_what_the_folder_still_refuses_at_the_exit_goes_to_a_file_that_is_named(library, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    open_match = played(library, 2)
    with full_disk(monkeypatch):
        step(open_match)
        rescued = rescue_unsaved(library)
    later = Library(library.data_dir)
    deque(Restore(later, Path(rescued.args["file"]).read_bytes()).run())
    assert sorted(listing.steps for listing in later.inspect()) == [2, 3]


@needs_fork
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_being_told_to_stop_again_and_again_does_not_cut_the_rescue_short(library, tmp_path, stop):
    played(library, 40)
    script = """if True:
        import sys
        from companion.cli import main
        from companion.ui.platforms import asgi as server
        from tests.games.reign.sample import step

        def play_unsaved_and_serve(listener, library, language, serve=server.run_server):
            table = library.open(library.listings()[0].id)
            (table.folder.path / "head.tmp").mkdir()
            step(table)
            print("played", flush=True)
            serve(listener, library, language)

        server.run_server = play_unsaved_and_serve
        main(sys.argv[1:])
    """
    command = [sys.executable, "-c", script, "--port", "0", "--no-browser", "--data-dir", library.data_dir]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    number = getattr(signal, stop)
    with subprocess.Popen(
        command,
        env=os.environ | {"HOME": str(tmp_path)},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
        **output,
    ) as server:
        address = re.search(r"http://\S+", server.stdout.readline())[0]
        assert server.stdout.readline() == "played\n"
        build_opener(ProxyHandler({})).open(address, timeout=60).close()
        while server.poll() is None:
            server.send_signal(number)
            time.sleep(0.02)
        (rescued,) = tmp_path.glob("table-companion-unsaved-*.zip")
        assert str(rescued) in server.stderr.read()
    deque(Restore(library, rescued.read_bytes()).run())
    assert sorted(listing.steps for listing in library.listings()) == [40, 41]


def test_a_folder_that_is_removed_while_it_is_owned_is_locked_again(tmp_path):
    with Ownership(folder := tmp_path / "data") as owner:
        open_match = played(Library(folder, claim=owner.claim), 1)
        shutil.rmtree(folder)
        step(open_match)
        with pytest.raises(UsageError, match="folder_in_use"), Ownership(folder):
            pass


def test_the_code_to_scan_prints_on_a_console_without_block_characters(tmp_path):
    command = [sys.executable, "-m", "companion", "--lan", "--address", "127.0.0.1", "--port", "0", "--no-browser"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "LC_ALL": "C"}
    with subprocess.Popen([*command, "--data-dir", tmp_path], stdout=subprocess.PIPE, env=environment) as server:
        code = b"".join(server.stdout.readline() for _ in range(15))
        server.kill()
    assert (b"\\u25" in code, code.count(b"\x1b[7m") > 30) == (False, True)
