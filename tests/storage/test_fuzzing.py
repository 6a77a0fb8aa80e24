"""Seeded damage to saves, exports and deck files: a message, or something that works, and never a crash."""

import json
import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from companion.games import GAME_IDS
from companion.games.lcg.decks.checking import notes_on, problems_of
from companion.games.lcg.decks.deck import DeckError
from companion.games.lcg.decks.octgn import as_o8d
from companion.games.lcg.decks.reading import decoded
from companion.games.lcg.decks.writing import as_text
from companion.i18n import translator
from companion.storage.exchange import export, imported
from companion.storage.files import with_checksum
from companion.storage.format import SaveError
from companion.table.library import Library
from tests.games.lcg.decks.samples import CATALOGUE, filler, read
from tests.storage import endless

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "200"))
VALUES = [
    None, True, -1, 0, 1, 3, 99, 10**30, 0.5, float("nan"), "", "x", "{", "²", "3:", "\ud800", [], [[]], {},
    {"key": ""}, "0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00",
]  # fmt: skip
SCRAPS = [*(bytes([byte]) for byte in b'\0\xff\n\r\t"<>&[]{}(),:-x9'), b"9" * 5000, b"&#0;", "²٣\u202e".encode()]


def with_bytes_changed(content, random):
    for _ in range(random.randint(1, 3)):
        at, other = random.randrange(len(content) + 1), random.randrange(len(content) + 1)
        scrap = random.choice([b"", random.choice(SCRAPS), content[other : other + random.randint(1, 40)]])
        content = content[:at] + scrap + content[at + random.choice([0, 1, 1, 20]) :]
    return content


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def with_a_value_changed(content, random):
    document = json.loads(content)
    save = document.get("document", {}).get("1", document)
    part = random.choice([save.get("state"), save.get("state"), save.get("summary"), save.get("steps"), None])
    everywhere = list(places(part)) if part else [(save, key) for key in save]
    (holder, key), (other, other_key) = random.choice(everywhere), random.choice(everywhere)
    if random.random() < 0.15:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(random.choice([random.choice(VALUES), other[other_key]])))
    if "checksum" in save:
        # Or nothing behind that check would be tried.
        del save["checksum"]
        with suppress(ValueError):
            save.update(with_checksum(save))
    return json.dumps(document).encode()


def damaged(content, random):
    return random.choice([with_bytes_changed, with_a_value_changed, with_a_value_changed])(content, random)


def use(library, open_match):
    """What the screens do with any game that opens."""
    t, match = translator("ro"), open_match.match
    for listing in library.listings():
        listing.played.astimezone()
        t.text((*listing.summary.players, listing.summary.moment) if listing.summary else listing.problem)
    for entry in open_match.entries():
        entry.at.astimezone()
        t.text(entry.narration)
    imported(export(match).content)
    for command in match.game.legal(match.state)[:1]:
        assert open_match.submit(command, match.revision) is None
    for _ in range(4):
        open_match.undo(match.revision)


@pytest.fixture
def sample(tmp_path, monkeypatch, game_id):
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    open_match = endless.start(Library(tmp_path / "sample"), game_id, Random(0))
    endless.play(open_match.match, Random(0), 38)
    open_match.save()
    return open_match


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("kind", ["export", "folder"])
def test_a_damaged_save_gives_a_message_or_a_game_that_plays_on(tmp_path, sample, kind):
    files, results = {file.name: file.read_bytes() for file in sample.folder.path.iterdir()}, Counter()
    del files["head.previous.json"]
    content_exported, last_chapter = export(sample.match).content, f"chapter-{sample.match.history.chapters[-1]}.json"
    for seed in range(ROUNDS):
        library, random = Library(tmp_path / str(seed)), Random(seed)
        try:
            if kind == "export":
                open_match = library.import_game(damaged(content_exported, random))
            else:
                (library.games_dir / "game").mkdir(parents=True)
                chosen = random.choice(["head.json"] * 3 + [last_chapter])
                for name, content in files.items():
                    (library.games_dir / "game" / name).write_bytes(
                        damaged(content, random) if name == chosen else content
                    )
                assert len(library.listings()) == 1
                open_match = library.open("game")
        except SaveError:
            results["refused"] += 1
        else:
            use(library, open_match)
            results["opened"] += 1
    assert results["refused"] > ROUNDS / 3
    assert results["opened"]


def titles_in(deck):
    return Counter(deck.tally(lambda card: card.title))


@pytest.mark.parametrize("write", [as_text, as_o8d])
def test_a_damaged_deck_file_gives_a_message_or_a_deck_that_can_be_checked_and_written(write):
    content, results = write(read(f"Deck: Zoë\n{filler(12)}2x Nobody"), CATALOGUE).encode(), Counter()
    for seed in range(2 * ROUNDS):
        try:
            deck = read(decoded(with_bytes_changed(content, Random(seed))))
        except DeckError as error:
            translator("it").text(error.message)
            results["refused"] += 1
            continue
        problems_of(deck, tournament=True)
        translator("it").text(notes_on(deck))
        # A line that was not understood in XML may be understood in the notes, so a card can be gained.
        assert titles_in(read(as_o8d(deck, CATALOGUE))) >= titles_in(deck)
        as_text(deck, CATALOGUE).encode()
        results["read"] += 1
    assert results["refused"]
    assert results["read"]
