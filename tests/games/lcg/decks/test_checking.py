"""The rules of deck building, the summaries, and exports that read back."""

from xml.dom import minidom

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.frozen import replace
from companion.games.lcg.decks.catalogue import Catalogue, key
from companion.games.lcg.decks.checking import problems_of
from companion.games.lcg.decks.collecting import full_name
from companion.games.lcg.decks.correcting import corrected
from companion.games.lcg.decks.octgn import as_o8d
from companion.games.lcg.decks.reading import read_deck
from companion.games.lcg.decks.summary import cost_curve, factions
from companion.games.lcg.decks.writing import as_text, merged
from companion.games.lcg.model.cards import PRINTED, Card
from tests.games.lcg.decks.samples import CATALOGUE, filler, kinds, o8d, read, titles

OWN = (
    Card(id="own-1", title="Grandma’s Lamp", type="support"),
    Card(id="own-2", title="Patsy", type="character", faction="syndicate"),
)
WITH_OWN = Catalogue({**PRINTED, **{card.id: card for card in OWN}})


def test_fifty_cards_are_enough_and_stories_do_not_help():
    assert kinds(filler(50)) == []
    assert kinds(filler(49) + "1x Rotting Away") == ["too_few_cards"]


@pytest.mark.parametrize(
    ("more", "legal"),
    [
        ("2x Fixer\n1x fixer", True),
        ("2x Fixer\n2x fixer", False),
        ("2x Cthulhu (Core Set)\n2x Cthulhu (The Sleeper Below)", False),
        ("8x Alaskan Sledge Dog", True),
        ("9x Alaskan Sledge Dog", False),
        ("1000000000x Fixer", False),
        ("3x Opening Night (The Mark of Madness)\n1x Opening Night (Core Set)", True),
    ],
)
def test_copies_are_limited_by_title(more, legal):
    assert kinds(filler(50) + more) == ([] if legal else ["too_many_copies"])


def test_a_tournament_allows_all_copies_of_one_restricted_card():
    assert kinds(filler(50) + "3x Black Dog", tournament=True) == []
    assert kinds(filler(50) + "1x Black Dog\n1x Guardian Pillar", tournament=True) == ["restricted"]
    assert kinds(filler(50) + "1x Black Dog\n1x Guardian Pillar") == []


def test_a_misspelling_is_one_problem_and_not_two():
    assert kinds(filler(47) + "3x Zzyzx") == ["unknown_card"]


@pytest.mark.parametrize(
    ("more", "tournament", "expected"),
    [
        ("1x Nyarlathotep", True, []),
        ("1x Nyarlathotep\n1x Black Dog", False, []),
        ("1x Nyarlathotep\n1x Black Dog", True, ["unknown_card"]),
        ("1x Nyarlathotep, The Crawling Chaos\n1x Black Dog", True, []),
        ("1x Nyarlathotep, The Black Pharaoh\n1x Black Dog", True, ["restricted"]),
        ("1x Nyarlathotep\n1x Black Dog\n1x Guardian Pillar", True, ["restricted"]),
        ("1x Opening Night", False, ["unknown_card"]),
        ("1x Opening Night\n1x Fixer", False, []),
    ],
)
def test_a_shared_title_is_asked_about_only_where_it_decides_the_verdict(more, tournament, expected):
    assert kinds(filler(49) + more, tournament) == expected


def test_the_curve_and_the_factions_cover_the_matched_draw_deck():
    deck = read("2x Cthulhu (Core Set)\n1x Yog-Sothoth (Core Set)\n3x Torch the Joint!\n1x Rotting Away\n2x Zzyzx")
    assert cost_curve(deck) == {"0": 0, "1": 0, "2": 3, "3": 0, "4": 0, "5": 0, "6+": 3}
    assert list(factions(deck).items()) == [("agency", 3), ("cthulhu", 2), ("yog-sothoth", 1)]


def test_settling_a_line_leaves_the_others_as_typed():
    text = "my deck\r\n• 2x Glasser\r\n  patsy x3 \r\n"
    deck, glasser = read(text), CATALOGUE.titled("Victoria Glasser")[0]
    settled = corrected(text, deck, deck.unmatched[0].line, glasser, CATALOGUE)
    assert settled == "my deck\r\n2x Victoria Glasser (Core Set)\r\n  patsy x3 \r\n"


def test_settling_one_card_of_an_octgn_file_keeps_the_other_unmatched_ones():
    text = o8d('<card qty="2" id="?">Glasser</card><card qty="1" id="?">Zzyzx</card>')
    deck, glasser = read(text), CATALOGUE.titled("Victoria Glasser")[0]
    after = read(corrected(text, deck, deck.unmatched[0].line, glasser, CATALOGUE))
    assert (after.entries[0].card, after.size, [each.line.text for each in after.unmatched]) == (
        glasser,
        3,
        ["1x Zzyzx"],
    )


def essence(deck):
    cards = sorted(entry.card.id for entry in merged(deck.entries) for _ in range(entry.count))
    lines = [(key(each.line.text), each.count) for each in deck.unmatched], [key(line.text) for line in deck.aside]
    return deck.name, deck.size, cards, lines


@pytest.mark.parametrize("write", [as_text, as_o8d])
def test_every_card_reads_back_from_an_export(write):
    deck = read_deck("\n".join(f"2x {card.title} [{card.id}]" for card in WITH_OWN.cards.values()), WITH_OWN)
    assert [entry.candidates for entry in deck.entries] == [(card,) for card in WITH_OWN.cards.values()]
    assert essence(read_deck(write(deck, WITH_OWN), WITH_OWN)) == essence(deck)


@pytest.mark.parametrize("write", [as_text, as_o8d])
def test_an_export_does_not_answer_an_open_question(write):
    deck = read(filler(50) + "1x Nyarlathotep\n1x Black Dog")
    assert [problem.kind for problem in problems_of(read(write(deck, CATALOGUE)), True)] == ["unknown_card"]


SHARED = sorted({card.title for card in PRINTED.values() if len(CATALOGUE.titled(card.title)) > 1})
LINES = st.one_of(
    st.builds("{}x {}".format, st.integers(1, 4), st.sampled_from([*map(full_name, PRINTED.values())])),
    st.builds("{} {}".format, st.integers(1, 4), st.sampled_from(SHARED)),
    st.sampled_from(
        ["2x Zzyzx <&>", "what a deck", "-1x Fixer", "Miskatonic", "Stories", "Sideboard", "Grandma's lamp"]
    ),
)


@settings(max_examples=150)
@given(st.sampled_from(["Deck: A & <B>", "Deck: 3x Fixer", "Deck: Hastur", "1x Fixer"]), st.lists(LINES, max_size=12))
def test_both_exports_read_back_to_the_same_deck(first, lines):
    deck = read_deck("\n".join([first, *lines]), WITH_OWN)
    for write in (as_text, as_o8d):
        assert essence(read_deck(write(deck, WITH_OWN), WITH_OWN)) == essence(deck)


@pytest.mark.parametrize(("dogs", "expected"), [(3, []), (4, ["too_many_copies"]), (8, ["too_many_copies"])])
def test_a_tournament_allows_only_three_sledge_dogs(dogs, expected):
    assert kinds(filler(50) + f"{dogs}x Alaskan Sledge Dog", tournament=True) == expected


@pytest.mark.parametrize(
    ("line", "title", "after"),
    [
        ("Peeler x3, Glasser x3, T-Men x2", "Victoria Glasser", {"Peeler": 3, "Victoria Glasser": 3, "T-Men": 2}),
        ("Glasser x3, Peeler x3, T-Men", "Victoria Glasser", {"Peeler": 3, "Victoria Glasser": 3, "T-Men": 1}),
        ("Peeler, Glasser, T-Men", "Victoria Glasser", {"Peeler": 1, "Victoria Glasser": 1, "T-Men": 1}),
        ("2x Fixer, Patsy", "Fixer", {"Fixer": 2, "Patsy": 1}),
        ("2x Fixer, Patsy", "Patsy", {"Fixer": 2, "Patsy": 1}),
        ("2x Glasser, Core Set", "Victoria Glasser", {"Victoria Glasser": 2}),
        ("2;Glasser;Hastur", "Victoria Glasser", {"Victoria Glasser": 2}),
    ],
)
def test_settling_one_card_keeps_the_others_on_its_line(line, title, after):
    text = f"1x Anarchist\n{line}"
    deck = read(text)
    settled = corrected(text, deck, deck.unmatched[0].line, CATALOGUE.titled(title)[0], CATALOGUE)
    assert titles(settled) == {"Anarchist": 1, **after}


NAMES = st.lists(
    st.sampled_from([*'5 *<>[]&",;:#…²é-', "0", "cards", "<br>", "[b]", "&amp;", "]]>", "3x Patsy", "Deck", "👨‍👩‍👧"]),
    min_size=1,
    max_size=6,
).map(lambda parts: " ".join("".join(parts).split()))


@settings(max_examples=300)
@given(NAMES)
def test_any_name_survives_both_exports(name):
    deck = replace(read("3x Fixer"), name=name)
    assert [essence(read(write(deck, CATALOGUE))) for write in (as_text, as_o8d)] == [essence(deck)] * 2


def test_octgn_finds_the_authors_notes_and_the_name_in_a_cdata_section_that_comes_first():
    deck = read(o8d('<card qty="3">Fixer</card>').replace("</deck>", "<notes>Rush &amp; hope</notes></deck>"))
    notes = minidom.parseString(as_o8d(replace(deck, name="Mob"), CATALOGUE)).getElementsByTagName("notes")[0]
    first = notes.firstChild
    assert (first.nodeType, first.data.splitlines()[::3]) == (first.CDATA_SECTION_NODE, ["Rush & hope", "Deck: Mob"])


def test_an_octgn_files_notes_survive_its_becoming_a_list_and_add_no_card():
    notes = "<notes>Try\n2x Patsy, 1x Peeler</notes></deck>"
    deck = read(as_text(read(o8d('<card qty="3">Fixer</card>').replace("</deck>", notes)), CATALOGUE))
    assert (deck.size, deck.remarks) == (3, "Try 2x Patsy, 1x Peeler")
