"""The deck shelf, tapped without a browser."""

from random import Random

import pytest

from companion.games.lcg.decks.deck import Deck
from companion.games.lcg.decks.reading import decoded
from companion.i18n import LANGUAGES
from companion.table.library import Library
from companion.ui.games.lcg.decks.shelf import import_file, open_tool
from companion.ui.games.lcg.decks.store import DeckStore
from tests.games.lcg.decks.samples import CORE_GUID, filler, o8d, read
from tests.ui.screen import Screen
from tests.ui.wandering import RAW_TEXT, random_taps

TYPED = "Night shift\n" + filler(48) + "2x Glasser\n"


def saved_sizes(session):
    store = DeckStore.of(session)
    return [(deck.name, deck.size) for deck in map(store.deck, store.saved) if isinstance(deck, Deck)]


def shelf(library, language="en"):
    screen = Screen(library, language=language)
    open_tool(screen.session)
    screen.draw()
    return screen


def pasted(library, text, language="en"):
    screen = shelf(library, language).tap("deck-paste")
    return screen.type(screen.session.t("lcg.deck.ui.list"), text).tap("deck-save")


def picked(screen, name, content):
    import_file(DeckStore.of(screen.session), name, content)
    screen.draw()
    return screen


def test_a_suggestion_makes_the_deck_legal_and_is_kept(library):
    screen = pasted(library, TYPED)
    assert "Not legal | 50 cards" in screen.words and "“2x Glasser”: which card is this?" in screen.words
    assert "Legal | 50 cards" in screen.tap("suggestion-0-0").words
    again = shelf(Library(library.games_dir.parent))
    assert "Legal | 50 cards" in again.tap("deck-0").words


def test_the_shelf_shows_only_names_and_counts(library):
    screen = pasted(library, TYPED).tap("close")
    assert screen.words.split(" | ")[1:] == ["Night shift", "50 cards", "Open a file", "Paste or type"]
    assert saved_sizes(screen.session) == [("Night shift", 50)]


def test_the_tournament_switch_asks_which_nyarlathotep(library):
    screen = pasted(library, filler(50) + "1x Black Dog\n1x Nyarlathotep")
    assert "The Black Pharaoh" in screen.tap("deck-tournament").words
    assert "This one uses 2: Black Dog, Nyarlathotep" in screen.tap("suggestion-0-1").words
    assert "p. 14" in screen.tap("reason-0").words.replace("\xa0", " ").replace("page", "p.")


def test_importing_twice_keeps_both_as_they_were_given(library):
    screen, text = shelf(library), o8d(f'<card qty="3" id="{CORE_GUID}070"/><card qty="1" id="?">Zzyzx</card>')
    for _ in range(2):
        picked(screen, "mob.o8d", text.encode()).tap("close")
    assert [(deck["name"], deck["text"]) for deck in library.shelf("decks").entries.values()] == [
        ("mob", text),
        ("mob (2)", text),
    ]
    assert "1x Zzyzx" in screen.tap("deck-0", "deck-edit", "deck-save").words


def test_a_refused_file_or_edit_changes_nothing(library):
    screen = pasted(library, TYPED)
    assert "Nothing was saved" in screen.tap("deck-edit").type("Card list", " ").tap("deck-save").words
    assert "over 1 MB" in picked(screen.tap("ok", "deck-discard", "close"), "big.txt", b"x" * 2**21).words
    assert [deck["text"] for deck in library.shelf("decks").entries.values()] == [TYPED]


def test_typing_survives_closing_the_sheet(library):
    screen = shelf(library).tap("deck-paste").type("Card list", "3x Fixer").tap("close", "deck-paste", "deck-save")
    assert saved_sizes(screen.session) == [("Deck", 3)]


def test_a_deck_is_edited_renamed_and_deleted_only_when_confirmed(library):
    screen = pasted(library, TYPED).tap("deck-edit").type("Card list", "2x Fixer").tap("deck-save")
    screen.tap("deck-rename").type("Name", "Ștefan").tap("deck-renamed", "deck-delete", "keep")
    assert saved_sizes(screen.session) == [("Ștefan", 2)]
    assert "No decks yet" in screen.tap("deck-delete", "delete-for-good").words


@pytest.mark.parametrize("kind", ["txt", "o8d"])
def test_an_export_reads_back(library, kind):
    screen, offered = pasted(library, TYPED), {}
    screen.session.device.offer_file = offered.__setitem__
    screen.tap("deck-export", f"deck-{kind}")
    deck = read(decoded(offered[f"Night-shift.{kind}"]))
    assert (deck.name, deck.size, deck.unmatched[0].line.text) == ("Night shift", 50, "2x Glasser")


def test_a_card_that_the_players_typed_in_counts(library):
    screen = pasted(library, filler(49) + "1x Zzyzx").tap("close", "close")
    library.shelf("cards/lcg").put("own-1", {"id": "own-1", "title": "Zzyzx", "type": "event"})
    open_tool(screen.session)
    screen.draw()
    assert "Legal | 50 cards" in screen.tap("deck-0").words


def test_a_deck_that_cannot_be_read_can_still_be_edited(library):
    library.shelf("decks").put("a", {"name": "Old", "text": "<deck"})
    screen = shelf(library)
    assert "Cannot be read" in screen.words and saved_sizes(screen.session) == []
    assert "3 cards" in screen.tap("deck-0", "deck-edit").type("Card list", "3 Fixer").tap("deck-save").words


def test_a_disk_that_refuses_is_reported_above_the_deck(library, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left")

    monkeypatch.setattr("companion.storage.shelves.write_document", refuse)
    screen = pasted(library, TYPED)
    assert "No space left" in screen.words and "50 cards" in screen.words


def test_a_tapped_suggestion_and_an_edit_are_each_undone(library):
    screen = pasted(library, TYPED).tap("suggestion-0-0", "deck-edit").type("Card list", "2x Fixer").tap("deck-save")
    assert "Legal | 50 cards" in screen.tap("deck-undo").words
    assert "deck-undo" not in screen.tap("deck-undo").buttons
    assert [deck.text for deck in DeckStore.of(screen.session).saved.values()] == [TYPED]


def test_undo_does_not_take_back_what_another_browser_wrote(library):
    screen = pasted(library, TYPED).tap("suggestion-0-0")
    shelf(library).tap("deck-0", "deck-edit").type("Card list", "2x Fixer").tap("deck-save")
    assert saved_sizes(screen.tap("deck-undo").session) == [("Night shift", 2)]


def test_a_suggestion_for_one_of_three_cards_on_a_line_keeps_the_other_two(library):
    screen = pasted(library, "Peeler x3, Glasser x3, T-Men x2").tap("suggestion-1-0")
    assert saved_sizes(screen.session) == [("Deck", 8)]


def test_a_typed_list_is_discarded_only_when_confirmed(library):
    screen = shelf(library).tap("deck-paste").type("Card list", "3x Fixer").tap("deck-discard", "keep", "deck-save")
    assert saved_sizes(screen.session) == [("Deck", 3)]


@pytest.mark.parametrize("kind", ["txt", "o8d"])
@pytest.mark.parametrize("name", ["2014", "**Rush** <b> &amp; co.", "A long one " * 8 + "indeed"])
def test_a_decks_name_survives_its_export_and_import(library, kind, name):
    screen, offered = pasted(library, TYPED).tap("deck-rename").type("Name", name).tap("deck-renamed"), {}
    screen.session.device.offer_file = offered.__setitem__
    screen.tap("deck-export", f"deck-{kind}", "deck-delete", "delete-for-good")
    assert saved_sizes(picked(screen, *offered.popitem()).session) == [(name, 50)]


def test_a_name_is_cut_to_the_limit_and_stays_apart_from_its_twin(library):
    for _ in range(2):
        screen = pasted(library, f"Deck: {'n' * 150}\n3x Fixer")
    assert [name for name, _ in saved_sizes(screen.session)] == ["n" * 100, "n" * 96 + " (2)"]


def with_decks(library, count):
    # Past the disk, since only the screens are being counted.
    library.shelf("decks").entries = {
        f"{n:08}": {"name": f"Mob {n}", "text": f"# {n}\n{filler(12)}"} for n in range(count)
    }
    return library


@pytest.mark.parametrize("way_in", [("deck_shelf",), ("new-lcg", "deck-0")])
def test_thousands_of_decks_are_drawn_and_read_a_page_at_a_time(library, monkeypatch, way_in):
    few, texts = len(Screen(with_decks(library, 30)).tap(*way_in).controls), []
    monkeypatch.setattr(
        "companion.ui.games.lcg.decks.store.read_deck", lambda text, _: texts.append(text) or read(text)
    )
    screen = Screen(with_decks(library, 2000)).tap(*way_in).draw()
    assert (len(screen.controls), len(texts)) == (few, 20)


def test_any_deck_of_a_large_shelf_is_found_by_its_name_or_its_page(library):
    screen = shelf(with_decks(library, 129))
    assert "121–129 of 129 | Mob 120" in screen.tap("decks-back").words
    assert screen.type("Find by name", "mob 77").draw().tap("deck-0").words.startswith("Mob 77 |")


def test_the_set_up_names_the_chosen_deck(library):
    pasted(library, TYPED)
    screen = Screen(library).tap("new-lcg", "deck-1", "saved-0")
    assert "Night shift | 50 cards" in screen.words
    assert "Night shift" not in screen.tap("deck-1", "own-deck").words


@pytest.mark.parametrize("language", LANGUAGES)
def test_random_taps_show_no_raw_key(library, language):
    text = "Rush\nTotal: 9\n4x Fixer\n-1 Patsy\n2x Glasser\n1 Cthulhu\n1 Black Dog\n1 Museum Curators\nThe Well"
    screen = None

    def with_a_deck():
        nonlocal screen
        if not screen or not screen.session.sheets or not library.shelf("decks").entries:
            screen = pasted(library, text, language)
            assert not RAW_TEXT.search(screen.words)
        return screen

    assert len(list(random_taps(Random(1), 120, with_a_deck, {}))) == 120
