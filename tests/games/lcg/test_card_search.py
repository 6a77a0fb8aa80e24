import pytest

from companion.games.lcg import card_search
from companion.games.lcg.model.cards import PRINTED, Card
from tests.games.lcg.scene import card

CORE = ("Core Set",)


def found(letters):
    return card_search.matching(PRINTED.values(), letters, CORE)


@pytest.mark.parametrize(
    ("letters", "title"),
    [
        ("bag m", "Bag Man"),
        ("  BAG   MAN ", "Bag Man"),
        ("bagman", "Bag Man"),
        ("tmen", "T-Men"),
        ("y’gol", "Y'Golonac"),
        ("ygol", "Y'Golonac"),
        ("45 pist", ".45 Pistols"),
        ("assault deep", "Deep One Assault"),
        ("haunted police", "Thomas F. Malone"),
        ("doppelgänger", "Doppelganger"),
        ("trigerman", "Triggerman"),
    ],
)
def test_a_few_letters_find_a_card_however_they_are_typed(letters, title):
    assert found(letters)[0].title == title


@pytest.mark.parametrize("letters", ["", "   ", "(*", "qqqqzzzz"])
def test_no_letters_or_nonsense_find_nothing(letters):
    assert found(letters) == []


def test_cards_of_owned_packs_come_first_and_the_others_are_still_found():
    owned = [match.pack in CORE for match in found("deep one")]
    assert owned == sorted(owned, reverse=True) and set(owned) == {True, False}


def test_a_typed_in_card_is_always_owned():
    assert card_search.is_owned(Card(id="own-1", title="Proxy", type="character"), ())


def test_recent_cards_come_first_and_the_rest_by_title():
    cards = [PRINTED[card(title)] for title in ("Peeler", "Ghost", "Patsy", "Bag Man")]
    ordered = card_search.recent_first(cards, [card("Patsy"), card("Peeler")])
    assert [match.title for match in ordered] == ["Patsy", "Peeler", "Bag Man", "Ghost"]


def test_a_title_typed_in_full_comes_first():
    packs = {card.pack for card in PRINTED.values()}
    titles = {card_search.folded(card.title) for card in PRINTED.values() if card.title.startswith("The ")}
    assert [
        t for t in titles if card_search.folded(card_search.matching(PRINTED.values(), t, packs)[0].title) != t
    ] == []


def test_the_nearest_spelling_comes_first():
    assert card_search.matching(PRINTED.values(), "shotgun blsat", ("Core Set",))[0].title == "Shotgun Blast"


def test_thousands_of_own_cards_do_not_push_the_printed_titles_out_of_memory():
    title = PRINTED["core-002"].title
    words = card_search.folded(title)
    card_search.matching([Card(id=f"own-{n}", title=f"Own {n}", type="event") for n in range(5000)], "own", ())
    assert card_search.folded(title) is words
