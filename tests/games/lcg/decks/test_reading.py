"""Lists and OCTGN files as people have them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.lcg.decks.catalogue import key
from companion.games.lcg.decks.collecting import MOST_GUESSES
from companion.games.lcg.decks.deck import DeckError
from companion.games.lcg.decks.reading import decoded
from companion.games.lcg.model.cards import PRINTED
from tests.games.lcg.decks.samples import CORE_GUID, notes, o8d, read, titles

FORMS = [
    "3x {}", "3 {}", "{} x3", "3 × {}", "{} ×3", "3X {}", "x3 {}", "{} (3)", "{} (x3)", "{} 3x", "{}: 3", "{} - 3",
    "3\t{}", "{}\t3", '3,"{}"', "{};3", "(3) {}", "3 copies of {}", "• 3x {}", "- {} x 3", "* 3 {}",
    "7. 3x {}", "3x{}", "3.0\t{}", "3\u00a0{}", "3x >>> * {}", "3x __{}", "[b]3x[/b] [url=x]{}[/url]",
    "{0}\n{0}\n{0}", "2x {0}\r\n\r\n1 {0}", "2x {0}, 1x {0}",
    "<p>2x {0}<br>1x {0}</p>", "| 3 | {} |", "3x {} F12", "<li>3x {}</li>", "```text\n3x {}\n```",
    "\x1b[1m3x {}\x1b[0m", "-3x {}\n-0x Patsy", "1. {0}\n2. {0}\n3. {0}",
]  # fmt: skip
AWKWARD = [
    "Shotgun Blast", "607 Walter Street", "9th Ward", ".45 Pistols", "Kidnapping 101", "Por XV 14:19", "Mu",
    "7 Thomas Street", "Xlizxcte-Oonth", "Polar Vortex", "Broken Space, Broken Time", "Iä! Iä!", "Total Eclipse",
    "Experiment Subject #613b", "G-AAMX", "Neutral Ground", "John & Jessie Burke", "Hanyatl's 1:9",
]  # fmt: skip


@pytest.mark.parametrize("form", FORMS)
def test_every_way_to_write_three_copies(form):
    for title in AWKWARD:
        assert titles(form.format(title)) == {title: 3}, form.format(title)


@pytest.mark.parametrize("form", ["2x {title} ({pack})", "{title} ({pack}) x2", "2 {title}, {subtitle} [{pack}]"])
def test_every_card_is_found_by_title_and_pack(form):
    cards = [card for card in PRINTED.values() if card.title != "The Necronomicon" or "subtitle" in form]
    deck = read("\n".join(form.format(**vars(card)).upper().replace("'", "’") for card in cards))
    assert [(entry.count, entry.candidates) for entry in deck.entries] == [(2, (card,)) for card in cards]


def test_every_bare_title_is_one_copy():
    deck = read("\n".join(f"Patsy\n{card.title}" for card in PRINTED.values()))
    assert [(entry.count, key(entry.card.title)) for entry in deck.entries[1::2]] == [
        (1, key(card.title)) for card in PRINTED.values()
    ]


@pytest.mark.parametrize(
    "written",
    ["(The Wailer Below)", "(Lord of R’lyeh)", ", lord of rlyeh", "- Lord of R'lyeh", "Lord of R'lyeh", "[Yuggoth]"],
)
def test_a_pack_or_subtitle_picks_among_namesakes(written):
    assert [card.id for card in read(f"2x Cthulhu {written}").entries[0].candidates] == ["the-yuggoth-contract-064"]


def test_a_wrong_pack_keeps_the_card_and_says_so():
    assert titles("2x Patsy (Never Night)") == {"Patsy": 2}
    assert notes("2x Patsy (Never Night)") == ["ignored"]


def test_a_cardgamedb_export_has_a_name_headings_and_a_footer():
    deck = read(
        "Cthulhu\n\n[b]Total Cards:[/b] (5)\n\n[b]Character:[/b] (3)\n3x Patsy (Core Set)\n\nEvent: (2)\n"
        "2x Shotgun Blast (Core Set)\n\nConspiracy: (0)\n\nDeck Created with CardGameDB.com Deckbuilder\n"
    )
    assert (deck.name, deck.size, deck.unmatched, deck.notes) == ("Cthulhu", 5, (), ())


@pytest.mark.parametrize(
    "heading",
    ["Personaje (3)", "CĂRȚI AJUTOR:", "Conspiraţii", "Eventi: 3", "## Supporti", "3 Characters", "Agenția - 3 cărți",
     "== Neutral ==", "Totale carte: 6", "Qty\tCard name", "Hastur: 20", "Hastur (3)", "**Cthulhu**", "Yog: 3",
     "Characters (x25)", "50 cards total"],
)  # fmt: skip
def test_a_heading_is_no_card(heading):
    assert titles(f"3x Patsy\n\n{heading}\n3x Victoria Glasser") == {"Patsy": 3, "Victoria Glasser": 3}


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("Hastur: 5\n3x Hastur\n2x Victoria Glasser", 3),
        ("Hastur\n2x Victoria Glasser", 0),
        ("Hastur\nHastur\n2x Victoria Glasser\n3x Patsy\n3x Fixer", 1),
        ("Characters:\nHastur\n2x Victoria Glasser", 1),
        ("2x Victoria Glasser\nHastur\n3x Agoraphobia", 1),
        ("Hastur (2)\nVictoria Glasser (3)", 2),
        ("Hastur (5)\nVictoria Glasser (3)\nHastur (2)\n\nAgency (1)\nShotgun Blast (1)", 2),
        ("Patsy (3)\nHastur (4)\nFixer (3)", 4),
        ("Hastur\nVictoria Glasser", 1),
        ("3x Patsy\nHastur (2)\n3x Victoria Glasser", 2),
        ("3 Hastur\n3x Victoria Glasser", 3),
    ],
)
def test_hastur_is_a_heading_or_a_card_by_its_neighbours(text, copies):
    assert titles(text).get("Hastur", 0) == copies


@pytest.mark.parametrize("first", ["Night shift", "Deck: Night shift", "# Night shift", "Nume: Night shift"])
def test_the_first_line_may_name_the_deck(first):
    deck = read(f"{first}\n3x Patsy")
    assert (deck.name, deck.size, deck.unmatched) == ("Night shift", 3, ())


@pytest.mark.parametrize("name", ["2014 Regionals", "Rush 2", "Fixer"])
def test_a_name_may_look_like_a_card(name):
    deck = read(f"{name}\n\n3x Patsy")
    assert (deck.name, deck.size, [note.name for note in deck.notes]) == (name, 3, ["name"])


@pytest.mark.parametrize("typed", ["Shotgun Blasts", "shotgn blast", "The Shotgun Blast", "Shotgun Balst (Core Set)"])
def test_one_clear_near_match_is_accepted_with_a_note(typed):
    assert (titles(f"2x {typed}"), notes(f"2x {typed}")) == ({"Shotgun Blast": 2}, ["near"])


def test_a_nickname_is_not_taken_for_a_heading():
    assert [each.line.text for each in read("3 Patsy\n2 Yog\n3 Fixer").unmatched] == ["2 Yog"]


def test_an_unmatched_line_is_named_with_suggestions_and_counts():
    deck = read("3x Patsy\r\n\r\n2x Glasser\r\nwhat a deck")
    first, second = deck.unmatched
    assert (first.line.number, first.count, second.line.number, second.count, deck.size) == (3, 2, 4, 0, 5)
    assert "Victoria Glasser" in [card.title for card in first.suggestions]


@pytest.mark.parametrize(
    "line",
    ["-2x Fixer", "-2 Fixer", "Fixer x-2", "2.5x Government Exorcist", "two Government Exorcist", "9" * 5000 + " Fixer",
     "2x Norman Blackwood", "2x Fixer, Patsy", "2x Fixer - 3", "2x Yog", "2x Por XV 14:20", "3x",
     "2 Stores", "2x Fixer\t3 cost"],
)  # fmt: skip
def test_a_doubtful_line_is_never_guessed(line):
    deck = read(f"3x Anarchist\n{line}")
    assert (len(deck.entries), [each.line.number for each in deck.unmatched]) == (1, [2])


@pytest.mark.parametrize(
    ("lines", "note"),
    [("0x Fixer", "no_copies"), ("Total: 50", "total"), ("// 3x Fixer", "skipped"), ("Sideboard\n3x Fixer", "aside"),
     ("Stories\n1x Rotting Away\nOpening Night", "stories"), ("Povestiri:\nMy own story", "aside")],
)  # fmt: skip
def test_what_is_not_counted_is_noted(lines, note):
    assert (titles(f"3x Patsy\n{lines}"), notes(f"3x Patsy\n{lines}")) == ({"Patsy": 3}, [note])


@pytest.mark.parametrize(
    ("text", "size"),
    [("Conspiracy:\n1x Opening Night", 1), ("2x Opening Night", 2), ("1x Opening Night (Core Set)", 0),
     ("1x Rotting Away\n1x Opening Night", 0)],
)  # fmt: skip
def test_opening_night_is_a_story_or_a_conspiracy(text, size):
    assert read(text).size == size


def test_octgn_matches_by_id_then_by_name_and_counts_only_the_draw_deck():
    drawn = (
        f'<card qty="2" id="{CORE_GUID.upper()}070">Wrong name</card><card qty="3" id="?">&gt;&gt;&gt; * _Fixer</card>'
        f'<card qty="1" id="?">Zzyzx</card><card qty="many" id="{CORE_GUID}070"/>'
    )
    deck = read(o8d(drawn, f'<card qty="1" id="{CORE_GUID}158"/><card qty="1" id="{CORE_GUID}070"/>'))
    assert deck.tally(lambda card: card.title) == {"Patsy": 2, "Fixer": 3}
    assert [each.line.text for each in deck.unmatched] == ["1x Zzyzx", "manyx Patsy"]
    assert [note.name for note in deck.notes] == ["by_name", "aside", "stories"]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"3x Patsy".ljust(1_000_001), "too_large"),
        (b"zz\n" * 300_000, "too_many_lines"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not_text"),
        (b"PK\x03\x04\x14\0\0\0\x08\0[Content_Types].xml", "not_text"),
        (b'<!DOCTYPE deck [<!ENTITY a "Patsy">]><deck><card>&a;</card></deck>', "entities"),
        (o8d("").encode()[:-9], "broken_xml"),
        (o8d("", game="another").encode(), "other_game"),
        (b"<svg/>", "other_xml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_is_refused_with_its_cause(content, why):
    with pytest.raises(DeckError) as refusal:
        read(decoded(content))
    assert refusal.value.message.name == why


@pytest.mark.parametrize("name", ["Колода", "Șăîâț", "日本", "Àèìòù", "Zoë"])
@pytest.mark.parametrize("form", ["Deck: {}\n3 Patsy", "{}\n3 Patsy", "# {}\n1 Ghost\r\n", "{}\n1 Ghost\r\n"])
def test_a_very_short_utf8_list_is_not_taken_for_another_encoding(name, form):
    assert decoded(form.format(name).encode()) == form.format(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["3x Patsy", "Deck: Città è là\r\n3 × Iä! Iä!\r\n• 2x Devil’s Reef\r\n", o8d("")])
def test_a_file_reads_the_same_however_windows_saved_it(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Ктулху", "克苏鲁 🐙", "Ștefan și țestoasa"])
def test_a_short_utf_8_list_is_not_taken_for_another_encoding(name):
    assert read(decoded(f"Deck: {name}\n3x Patsy\n2x Fixer\n".encode())).name == name


@pytest.mark.parametrize(
    "heading",
    ["Charactes: 38", "Charcaters (38)", "38 Charactrs", "Caracters", "Evnts: 2", "Suports:", "Personje: 12",
     "Hatsur: 20", "Cthulu (20)", "Shub Nigurath: 9", "Sindicate - 14 cards", "Agnecy characters: 10"],
)  # fmt: skip
def test_a_misspelt_heading_is_noted_and_adds_no_cards(heading):
    text = f"3x Black Dog\n{heading}\n2x Glaaki"
    assert (read(text).size, notes(text)) == (5, ["misspelt"])


@pytest.mark.parametrize("cards", ["3x Victoria Glasser", "Victoria Glasser: 3", ""])
def test_a_misspelt_faction_on_the_first_line_is_neither_cards_nor_the_name(cards):
    deck = read(f"Hatsur: 20\n{cards}")
    assert (deck.name, deck.size, deck.unmatched) == ("", 3 * bool(cards), ())


@pytest.mark.parametrize("text", ["3 Patsy\n2 Hatsur", "Patsy (3)\nHatsur (2)\nFixer (3)"])
def test_a_misspelt_hastur_among_cards_is_the_card(text):
    assert titles(text)["Hastur"] == 2


@pytest.mark.parametrize(
    "text",
    ["3x Patsy\nDudes: 38\n2x Fixer", "3x Patsy\n\nRemoval (2)\n2x Fixer", "Patsy (3)\nDudes (24)\nFixer (2)",
     "Cheap stuff: 3\n3x Patsy\nThe rest: 2\n2x Fixer"],
)  # fmt: skip
def test_a_heading_in_the_authors_own_words_adds_no_cards(text):
    assert (titles(text), set(notes(text))) == ({"Patsy": 3, "Fixer": 2}, {"group"})


@pytest.mark.parametrize("label", ["Deck Name:", "[b]Deck name[/b]", "Name:", "Numele pachetului:", "Nome del mazzo:"])
@pytest.mark.parametrize("name", ["Night shift", "Cthulhu", "Rush 2"])
def test_a_name_may_stand_on_the_line_after_its_label(label, name):
    deck = read(f"{label}\n{name}\n3x Patsy")
    assert (deck.name, deck.size, deck.unmatched) == (name, 3, ())


def test_every_field_of_a_form_may_have_its_value_on_the_next_line():
    deck = read("Deck:\nMob\nAuthor:\nAna\nFaction:\nHastur\nTotal Cards:\n3\nCharacters:\n(3)\n3x Patsy")
    assert (deck.name, deck.size, deck.unmatched) == ("Mob", 3, ())


def test_a_name_left_blank_takes_no_card():
    deck = read("Deck Name:\n3x Patsy")
    assert (deck.name, deck.size) == ("", 3)


@pytest.mark.parametrize(
    "total",
    ["Deck Total: 50", "Total deck size: 50", "Deck: 50 cards", "Main deck (50)", "Card count: 50", "Totale mazzo: 50",
     "Număr de cărți: 50", "50 cards in total", "Total Cards:\n50", "Deck Totl: 50"],
)  # fmt: skip
def test_a_total_that_disagrees_is_noted_however_it_is_worded(total):
    assert read(f"{total}\n3x Patsy").notes[-1].args == {"stated": 50, "found": 3}


@pytest.mark.parametrize(
    "form",
    ["4x UT C61 {}", "4 AE R45 - {}", "UT C61 {} x4", "4x [UT C61] {}", "4x (UT) {}", "4x {} UT C61", "4x F46 {}",
     "4x Core F46 {}", "4x CS-046 {}", "4x #46 {}", "4\tUT C61\t{}", "4x {} - UT C61"],
)  # fmt: skip
def test_a_set_code_is_no_part_of_the_title(form):
    for title in ("Ravager from the Deep", "607 Walter Street", "Kidnapping 101"):
        assert titles(form.format(title)) == {title: 4}


@pytest.mark.parametrize("stories", ["", "Story Deck\r\n\r\n"])
def test_octgns_text_export_ends_with_the_games_name_and_notes_which_are_no_cards(stories):
    deck = read(f"Draw Deck\r\n3x * Patsy\r\n\r\n{stories}Call of Cthulhu\r\nFixer\r\n2x Peeler next time\r\n")
    assert ([entry.card.title for entry in deck.entries], deck.unmatched) == (["Patsy"], ())


@pytest.mark.parametrize("game", ["Call of Cthulhu", "Call of Cthulhu LCG", "Call of Cthulhu: The Card Game"])
def test_the_games_name_in_any_list_is_no_story(game):
    deck = read(f"3x Patsy\n{game}")
    assert (len(deck.entries), deck.unmatched) == (1, ())


@pytest.mark.parametrize(
    "line",
    ["Peeler x3, Shotgun x3, T-Men x2", "Peeler (3); Shotgun (3); T-Men (2)", "Peeler 3x, 3 Shotgun, T-Men: 2",
     "Peeler x3 Shotgun x3 T-Men x2", "3x Peeler 3x Shotgun 2x T-Men", "3x Peeler / 3x Shotgun / 2x T-Men",
     "Agency: 3x Peeler, 3x Shotgun, 2x T-Men", "Peeler (Core Set) x3, Shotgun x3, T-Men, T-Men",
     "Peeler x3 and Shotgun x3 and T-Men x2", "3\tPeeler\t3\tShotgun\t2\tT-Men"],
)  # fmt: skip
def test_several_cards_may_share_a_line(line):
    assert titles(line) == {"Peeler": 3, "Shotgun": 3, "T-Men": 2}


def test_a_whole_deck_may_be_one_line_though_titles_hold_commas():
    assert titles(", ".join(f"{title} x2" for title in AWKWARD)) == dict.fromkeys(AWKWARD, 2)


def test_octgn_xml_copied_from_a_web_page_may_have_no_break_spaces():
    assert titles(o8d('<card qty="3">Fixer</card>').replace(" ", "\xa0")) == {"Fixer": 3}


def test_a_remark_that_lists_cards_adds_none():
    assert titles("3x Patsy\n// 3x Fixer, 2x Peeler") == {"Patsy": 3}


def test_every_line_of_garbage_is_named_though_only_the_first_get_suggestions():
    deck = read("".join(f"1x Victoria Glasser {number}\n" for number in range(1000)))
    assert [bool(each.suggestions) for each in deck.unmatched] == [True] * MOST_GUESSES + [False] * (
        1000 - MOST_GUESSES
    )


SCRAPS = st.lists(st.sampled_from([*"3x -(),:#\t×.[<&", "Patsy", "Hastur", "zz", "0", "é", "12"]), max_size=7).map(
    "".join
)


@settings(max_examples=300)
@given(st.lists(SCRAPS, max_size=5))
def test_no_line_with_a_title_goes_unmentioned(lines):
    lines = ["1x Fixer", *lines]
    deck = read("\n".join(lines))
    placed = {each.line.number for each in (*deck.entries, *deck.unmatched)}
    placed |= {note.args["line"].args["number"] for note in deck.notes if "line" in note.args}
    assert {number for number, line in enumerate(lines, 1) if "Patsy" in line or "zz" in line} <= placed
