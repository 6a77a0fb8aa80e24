"""Games are found through their manifests, loaded only as far as they are used, and unknown to the shared code."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import companion
from companion.games import GAME_IDS

SOURCE = Path(companion.__file__).parent
SHARED = ("engine", "table", "storage", "reference", "i18n", "cli")
PER_GAME_COMMANDS = ("cli/deck.py", "cli/duel.py")


def modules_after(code):
    script = f"import sys\nfrom companion.games import *\n{code}\nprint(*sys.modules)"
    names = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    return {name.removeprefix("companion.games.") for name in names if name.startswith("companion.games.")}


def test_a_manifest_loads_none_of_its_games_rules():
    loaded = modules_after("for game in GAME_IDS: rules_manifest(game)")
    assert loaded == {*GAME_IDS, *(f"{game}.manifest" for game in GAME_IDS)}


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_opening_a_game_loads_no_other_game_and_no_judge_self_play_or_duel(game_id):
    loaded = modules_after(f"load_game({game_id!r})")
    assert f"{game_id}.dispatch" in loaded
    assert {name.partition(".")[0] for name in loaded} == {game_id}
    assert {name for name in loaded if {"judge", "self_play", "duel"} & set(name.split("."))} == set()


def games_named_in(source):
    """The ids of games in a module's names, imports and strings, as in `companion.games.NAME` or `NAME_options`."""
    return set(re.findall(r"[a-z]+|[A-Z][a-z]+|[A-Z]+", ast.unparse(ast.parse(source)))) & {
        spelling for game in GAME_IDS for spelling in (game, game.title(), game.upper())
    }


@pytest.mark.parametrize(
    "source", ["from companion.games.lcg import game", "if game == 'reign': pass", "descent_hints = 1", "ReignOptions"]
)
def test_a_games_name_is_found_wherever_it_stands(source):
    assert games_named_in(source)


def test_no_shared_code_names_a_game():
    paths = [path for folder in SHARED for path in (SOURCE / folder).rglob("*.py")]
    named = {path.relative_to(SOURCE).as_posix(): games_named_in(path.read_text("utf-8")) for path in paths}
    assert {path for path, games in named.items() if games} == set(PER_GAME_COMMANDS)
