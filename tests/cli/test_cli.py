import json
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from companion.cli.serve import local_addresses
from tests.games.reign.sample import played

STEP = {"ask": "reign.shoggoth_step", "at": "factory", "sealed": ["innsmouth"]}
ODDS = {
    "ask": "reign.summoning_odds",
    "deck": [["cafe"], ["park", "woods", "diner"]],
    "draws": 2,
    "cultists": {"park": 3},
}
SEAL = {"ask": "reign.seal", "investigator": "detective", "at": "park", "clues": {"arkham": 4}, "yig": True}


def lines(*questions):
    return "\n".join(map(json.dumps, questions)).encode()


def test_judge_answers_each_kind_of_question_with_its_reasons(run):
    status, out, _ = run(
        "judge", "-", given=lines(STEP, ODDS, SEAL, {**SEAL, "mi_go_eye": True}, {**STEP, "at": "park"})
    )
    step, odds, short, waived, leaving = map(json.loads, out.splitlines())
    assert status == 0
    assert step == {
        "ritual": False,
        "moves": ["pawn_shop"],
        "text": "Nearest open gate: Park, 5 steps away. The Shoggoth steps to Pawn Shop.",
        "rules": ["reign.shoggoth_move"],
    }
    assert (odds["odds"], odds["overflow"]) == ({"cafe": "1", "park": "1/3", "woods": "1/3", "diner": "1/3"}, "1/3")
    assert (short["legal"], waived["legal"], "reign.yig" in short["rules"]) == (False, True, True)
    assert (leaving["ritual"], leaving["moves"]) == (True, [])


@pytest.mark.parametrize("argv", [("--lang", "it", "judge", "-"), ("judge", "-", "--lang", "it")])
def test_the_language_can_come_before_or_after_the_subcommand(run, argv):
    assert "Banco dei Pegni" in run(*argv, given=lines(STEP))[1]


def test_judge_reads_a_file_as_windows_saves_it(run, tmp_path):
    file = tmp_path / "questions.jsonl"
    file.write_bytes(b"\xef\xbb\xbf" + lines(STEP) + b"\r\n\r\n  " + lines(SEAL) + b"\r\n")
    assert run("judge", file) == run("judge", "-", given=lines(STEP, SEAL))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{oops", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[1]", "reign.seal"),
        (lines({"ask": ["x"]}), "reign.seal"),
        (lines({**STEP, "at": "atlantis"}), "'atlantis' is not a location"),
        (lines({**STEP, "seald": []}), "seald"),
        (lines({**STEP, "sealed": ["arkham", "dunwich", "innsmouth", "kingsport"]}), "already won"),
        (lines({**ODDS, "deck": [["cafe"], ["cafe"]]}), "more than once"),
        (lines({**ODDS, "draws": True}), "draws"),
        (lines({**SEAL, "clues": {"arkham": -1}}), "clues.arkham"),
    ],
)
def test_a_bad_line_gets_an_error_and_the_others_their_answers(run, line, cause):
    status, out, err = run("judge", "-", given=line + b"\n" + lines(STEP))
    bad, good = map(json.loads, out.splitlines())
    assert (status, list(bad), good["moves"], err.count("\n")) == (2, ["error"], ["pawn_shop"], 1)
    assert cause in bad["error"]


@pytest.mark.parametrize(
    "argv",
    [
        ("judge", "no-such-file"),
        ("judge", "."),
        ("judge",),
        ("simulate", "chess"),
        ("simulate", "reign", "--games", "0"),
        ("serve", "--port", "99999"),
        ("--address", "127.0.0.1"),
        ("--lan", "--address", "kitchen"),
        ("games", "--data-dir", __file__),
        ("games", "--lang", "fr"),
        ("dance",),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(run, argv):
    status, out, err = run(*argv)
    assert (status, out, err.count("\n"), err.startswith("companion")) == (2, "", 1, True)


def test_text_in_another_encoding_is_named_as_the_cause(run):
    assert "UTF-8" in run("judge", "-", given=json.dumps(STEP).encode("utf-16"))[2]


def test_a_port_in_use_is_named_as_the_cause(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = run("--port", taken.getsockname()[1], "--no-browser", "--data-dir", tmp_path)
    assert (status, "in use" in err) == (2, True)


def test_the_address_of_a_home_router_is_offered_first(monkeypatch):
    found = ("127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.1.20", "10.8.0.2", "192.168.1.20")
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=True) for ip in found])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert local_addresses() == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]


def test_simulate_plays_the_same_games_with_and_without_saving(run, tmp_path):
    argv = "simulate", "reign", "--games", 3, "--seed", 5, "--json"
    plain, saved = json.loads(run(*argv)[1]), json.loads(run(*argv, "--data-dir", tmp_path)[1])
    assert {**plain, "seconds": 0} == {**saved, "seconds": 0}
    assert sum(plain["outcomes"].values()) == plain["games"] == 3
    games = json.loads(run("games", "--data-dir", tmp_path, "--json")[1])
    assert ([game["status"] for game in games], sum(game["steps"] for game in games)) == (["ok"] * 3, plain["steps"])


def test_games_reports_each_save_for_people_and_for_scripts(run, library):
    good, bad = played(library, 2), played(library, 0)
    bad.folder.head.write_text("{")
    folder = library.games_dir.parent
    assert sorted(json.loads(run("games", "--data-dir", folder, "--json")[1]), key=lambda game: game["status"]) == [
        {"id": good.id, "game": "reign", "steps": 2, "status": "ok"},
        {"id": bad.id, "game": None, "steps": 0, "status": "unreadable"},
    ]
    out = run("games", "--data-dir", folder)[1]
    assert "Ștefan, Doctor" in out
    assert "damaged or incomplete" in out


def test_only_serve_imports_flet(tmp_path):
    script = (
        "import sys; from companion.cli import main;"
        f"main(['simulate', 'reign', '--games', '1']); main(['games', '--data-dir', {str(tmp_path)!r}]);"
        "main(['judge', '-']); sys.exit('flet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], input=lines(STEP), capture_output=True).returncode == 0
