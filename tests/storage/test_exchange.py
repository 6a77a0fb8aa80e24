import json
from pathlib import Path
from random import Random

import pytest

from companion.storage.exchange import export, imported
from companion.storage.format import SaveError
from companion.storage.limits import LARGEST_FILE_MB
from companion.table.library import Library
from tests.games.reign.sample import played, really_played


def test_a_game_moves_whole_with_its_undo_and_redo(library, tmp_path):
    open_match = really_played(library, 30, "full")
    open_match.undo(open_match.match.revision)
    other = Library(tmp_path / "other")
    copy = Library(tmp_path / "other").open(other.import_game(library.export(open_match.id).content).id)
    assert (copy.match.state, copy.match.seed) == (open_match.match.state, open_match.match.seed)
    assert list(copy.entries()) == list(open_match.entries())
    assert copy.match.can_redo


def test_importing_never_replaces_a_game(library):
    open_match = played(library, 2)
    assert library.import_game(library.export(open_match.id).content).id != open_match.id
    assert len(library.listings()) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_reads_the_same(library, encoding):
    match = played(library, 2).match
    text = json.dumps(json.loads(export(match).content), indent=2, ensure_ascii=False, sort_keys=True).replace(
        "\n", "\r\n"
    )
    assert imported(text.encode(encoding)).state == match.state


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda content: content[:-40], "damaged"),
        (lambda content: content.replace(b'"version":2', b'"version":3'), "newer"),
        (lambda content: content.replace("Ș".encode(), b"\\ud800"), "damaged"),
        (lambda content: b"", "foreign"),
        (lambda content: b"\xff\xd8\xff\xe0JFIF", "foreign"),
        (lambda content: b"[1, 2]", "foreign"),
        (lambda content: content + b" " * LARGEST_FILE_MB * 2**20, "too_large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_adds_nothing(library, change, reason):
    content = library.export(played(library, 2).id).content
    with pytest.raises(SaveError) as raised:
        library.import_game(change(content))
    assert (raised.value.message.name, len(library.listings())) == (reason, 1)


def test_a_damaged_step_in_a_file_costs_only_the_history_behind_it(library):
    open_match = played(library, 3)
    copy = imported(library.export(open_match.id).content.replace(b'"sanity"],4,1]', b'"sanity"],9,1]'))
    assert (copy.state, copy.history.cursor, copy.missing_steps) == (open_match.match.state, 2, 1)


def test_a_games_name_moves_with_it(library):
    open_match = played(library, 1)
    library.rename(open_match.id, "Joi, la Ștefan")
    library.import_game(library.export(open_match.id).content)
    assert [listing.name for listing in Library(library.data_dir).listings()] == ["Joi, la Ștefan"] * 2


@pytest.mark.parametrize("mode", ["light", "full"])
def test_any_one_value_changed_gives_a_message_or_a_game_that_plays_on(library, mode):
    content, random, refused = export(really_played(library, 12, mode).match).content, Random(0), 0
    for _ in range(150):
        document = json.loads(content)
        holder, key = document, random.choice(["state"] * 9 + list(document))
        while isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.9:
            holder = holder[key]
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = random.choice([None, -1, 0, 3, 99, "", "park", [], {}, True])
        try:
            match = imported(json.dumps(document).encode())
        except SaveError:
            refused += 1
            continue
        for command in match.game.legal(match.state)[:1]:
            assert match.submit(command, match.revision) is None
    assert 75 < refused < 150


@pytest.mark.parametrize("name", ["reign-light-1.json", "reign-full-1.json"])
def test_a_file_from_each_released_format_opens_and_plays_on(name):
    match = imported((Path(__file__).with_name("released") / name).read_bytes())
    assert (match.history.cursor, match.state.players[0].name) == (14, "Ștefan")
    assert match.submit(match.game.legal(match.state)[0], match.revision) is None
    while match.can_undo:
        assert match.undo(match.revision) is None
    assert match.state.turn.phase == "setup"


@pytest.mark.parametrize("name", ["descent-light-1.json", "descent-full-1.json"])
def test_a_released_descent_file_opens_with_its_own_cards_and_plays_on(name):
    match = imported((Path(__file__).with_name("released") / name).read_bytes())
    assert (match.history.cursor, match.game.summary(match.state).players) == (14, ("Ștefania", "Mordrog"))
    assert match.submit(match.game.legal(match.state)[0], match.revision) is None
    while match.can_undo:
        assert match.undo(match.revision) is None
    assert match.state.phase == "setup"


@pytest.mark.parametrize("name", ["lcg-light-1.json", "lcg-full-1.json"])
def test_a_released_card_game_file_opens_in_mid_resolution_and_plays_on(name):
    match = imported((Path(__file__).with_name("released") / name).read_bytes())
    assert (match.state.players[0].name, match.state.card("own-1").title) == ("Ștefan", "Zoë")
    assert match.game.pending(match.state)
    assert match.submit(match.game.legal(match.state)[0], match.revision) is None
    while match.can_undo:
        assert match.undo(match.revision) is None
    assert match.state.phase == "setup"


@pytest.mark.parametrize("file", sorted(Path(__file__).with_name("released").glob("*.json")), ids=lambda f: f.stem)
def test_every_released_file_undoes_and_redoes_whole_though_the_state_has_gained_fields(file):
    """The early card games were saved before their tasks had `pausing`. Never make a released file again."""
    match, stored = imported(file.read_bytes()), json.loads(file.read_bytes())
    assert (len(match.history), match.history.cursor) == (len(stored["steps"]), stored["cursor"])
    assert match.submit(match.game.legal(match.state)[0], match.revision) is None
    last = match.state
    while match.can_undo:
        assert match.undo(match.revision) is None
    match = imported(export(match).content)
    assert len(match.history) == stored["cursor"] + 1
    while match.can_redo:
        assert match.redo(match.revision) is None
    assert match.state == last
