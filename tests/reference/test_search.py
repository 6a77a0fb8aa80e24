"""What a player types, and what comes first."""

import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from companion.games import GAME_IDS
from companion.i18n import LANGUAGES, translator
from companion.reference import topics_of
from companion.reference.index import index_of
from companion.reference.lexicon import stop_words, synonym_groups
from companion.reference.search import search
from companion.reference.stems import stem
from companion.reference.words import words_of

SYNTAX = ['"', "'", "*", "-", "(", ")", "^", ":", "\\", "%", "{title}", "\0", "\ud800", "\U0010ffff", " "]


def found(query, games, language="en", **options):
    return [topic.id for topic in search(query, games.split(), language, **options)]


def assert_near_the_top(query, language, topic_id):
    assert topic_id in found(query, topic_id.partition(".")[0], language)[:3]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_IDS)
def test_a_title_finds_its_own_topic_first(game, language):
    titles = {topic.id: translator(language).text(topic.title) for topic in topics_of(game).values()}
    assert [title for topic_id, title in titles.items() if found(title, game, language)[:1] != [topic_id]] == []


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
@pytest.mark.parametrize("game", GAME_IDS)
def test_an_english_title_finds_its_topic_in_the_other_languages(game, language):
    for topic in topics_of(game).values():
        assert_near_the_top(translator("en").text(topic.title), language, topic.id)


@pytest.mark.parametrize("typed", ["poţiuni", "potiuni", "POȚIUNI", unicodedata.normalize("NFD", "poțiuni")])
def test_diacritics_and_case_make_no_difference(typed):
    assert found(typed, "descent", "ro") == found("poțiuni", "descent", "ro")
    assert found(typed, "descent", "ro")[0] == "descent.potions"


@pytest.mark.parametrize(
    ("query", "language", "topic_id"),
    [
        ("conspiratiilor", "ro", "lcg.conspiracy"),
        ("gropilor", "ro", "descent.pits"),
        ("sacrificando", "it", "lcg.destroy_sacrifice"),
        ("grappling", "en", "descent.grapple"),
    ],
)
def test_inflections(query, language, topic_id):
    assert_near_the_top(query, language, topic_id)


@pytest.mark.parametrize("typed", ["knokback", "knocckback", "knockbakc", "knockbeck", "nockback"])
def test_one_slip_of_any_kind(typed):
    assert found(typed, "descent")[0] == "descent.knockback"


def test_two_letters_swapped_in_a_short_word():
    assert found("arua", "descent")[0] == "descent.aura"


def test_a_missing_space():
    assert found("sanityroll", "reign")[0] == "reign.sanity_roll"


def test_the_last_word_may_be_unfinished():
    assert [found("invulnerability"[:length], "lcg")[0] for length in range(4, 15)] == ["lcg.invulnerability"] * 11
    assert "descent.doors" in found("do", "descent")
    assert found("do ", "descent") == []


@pytest.mark.parametrize(
    ("query", "language", "topic_id"),
    [
        ("Oare ce se întâmplă dacă eroul meu este otrăvit?", "ro", "descent.poison"),
        ("che cosa devo fare per prendere l'autobus?", "it", "reign.bus"),
        ("what happens to my attachments when I go insane?", "en", "lcg.insanity"),
    ],
)
def test_whole_questions(query, language, topic_id):
    assert_near_the_top(query, language, topic_id)


@pytest.mark.parametrize(
    ("query", "language", "topic_id"),
    [
        ("am luat-o razna", "ro", "reign.insanity"),
        ("stappare", "it", "lcg.exhaust_ready"),
        ("los", "en", "descent.line_of_sight"),
        ("cum merge line of sight la colt", "ro", "descent.line_of_sight"),
        ("a che serve willpower", "it", "lcg.willpower"),
    ],
)
def test_slang_and_english_terms(query, language, topic_id):
    assert_near_the_top(query, language, topic_id)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "query", ["", "  ", "?!", "asdfgh", "xyzzy plugh", "lorem ipsum dolor", "wifi password", "правила", "规则", "🎲"]
)
def test_nonsense_finds_nothing(query, language):
    assert search(query, GAME_IDS, language) == []


def test_a_title_word_is_found_among_strange_ones():
    assert found("azathoth zzzqq xxkkw", "reign")[0] == "reign.azathoth"
    assert found("azatoth zzzqq", "reign")[0] == "reign.azathoth"


def test_only_the_games_asked_for_are_searched():
    assert {"reign.insanity", "lcg.insanity"} <= set(found("insanity", "reign descent lcg"))
    assert {topic_id.partition(".")[0] for topic_id in found("insanity", "lcg")} == {"lcg"}
    assert found("insanity", "") == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_IDS)
def test_a_games_topics_keep_their_order_among_the_other_games(game, language):
    for topic in list(topics_of(game).values())[::4]:
        query = " ".join(translator(language).text(topic.text).split()[:6])
        among = [id for id in found(query, " ".join(GAME_IDS), language, limit=206) if id.startswith(game)]
        assert among == found(query, game, language, limit=len(among)), query


@pytest.mark.parametrize(
    ("query", "language", "topic_id"),
    [
        ("cat aur pierd cand mor", "ro", "descent.hero_death"),
        ("egalitate", "ro", "lcg.story_resolution"),
        ("pareggio", "it", "lcg.story_resolution"),
        ("tie", "en", "lcg.story_resolution"),
        ("skull", "en", "lcg.combat"),
        ("libro aperto", "it", "lcg.arcane"),
        ("lupa", "ro", "lcg.investigation"),
        ("lightning bolt", "en", "descent.surges"),
        ("tentacule pe zar", "ro", "reign.sanity_die"),
        ("ci ho lasciato le penne", "it", "descent.hero_death"),
    ],
)
def test_ties_icons_and_idioms_come_first_from_home_and_within_the_game(query, language, topic_id):
    assert found(query, " ".join(GAME_IDS), language)[0] == topic_id
    assert found(query, topic_id.partition(".")[0], language)[0] == topic_id


def test_the_current_step_lifts_a_match():
    plain = found("shoggoth", "reign")
    assert found("shoggoth", "reign", first=[plain[2]]) == [plain[2], *plain[:2], *plain[3:]]


def test_the_current_step_adds_nothing_and_does_not_bury_a_clear_answer():
    assert found("bus", "reign", first=["reign.yig", "no.such_topic"]) == found("bus", "reign")
    assert found("defeat a cultist", "reign", first=["reign.summoning"])[0] == "reign.defeat_cultist"


def test_the_limit_cuts_the_same_list():
    assert len(found("attack", "descent")) == 8
    assert found("attack", "descent", limit=2) == found("attack", "descent")[:2]


@pytest.mark.parametrize("mark", SYNTAX, ids=ascii)
def test_query_syntax_is_only_punctuation(mark):
    assert found(f"{mark}pierce{mark}", "descent")[0] == "descent.pierce"


def test_operators_exclude_nothing():
    assert {"descent.pierce", "descent.sweep"} <= set(found("pierce NOT sweep", "descent"))


@given(
    st.lists(st.text(st.characters()) | st.sampled_from([*SYNTAX, "gate", "NEAR", "cărți", "shog"])).map("".join),
    st.lists(st.sampled_from(GAME_IDS), max_size=2),
    st.sampled_from(LANGUAGES),
)
@example("a" * 10_000, ["lcg"], "ro")
@example("gate " * 2_000, ["reign", "reign"], "en")
@example("\ufdfa" * 10_000, ["descent"], "it")
def test_any_text_gives_distinct_topics_of_the_games_asked_for(query, games, language):
    ids = [topic.id for topic in search(query, games, language)]
    assert len(set(ids)) == len(ids) <= 8
    assert all(topic_id.partition(".")[0] in games for topic_id in ids)


def test_threads_get_the_same_answers():
    queries = [translator("ro").text(topic.text) for topic in topics_of("lcg").values()]
    expected = [found(query, "lcg", "ro") for query in queries]
    index_of.cache_clear()
    stem.cache_clear()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(lambda query: found(query, "lcg", "ro"), queries)) == expected
    finally:
        sys.setswitchinterval(interval)


def test_nothing_loads_before_the_first_query():
    code = "import sys, companion.ui.app, companion.reference.search; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if name.startswith(("snowball", "companion.reference."))] == [
        "companion.reference.search"
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lexicon_is_written_as_words_are_compared(language):
    synonyms = {word for group in synonym_groups(language) for word in group}
    assert [word for word in synonyms | stop_words(language) if words_of(word) != [word]] == []
    assert not synonyms & stop_words(language)
