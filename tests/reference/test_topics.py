"""Every topic is whole, and everything that cites one can open it."""

import ast
import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from companion.games import GAME_IDS
from companion.games.lcg.model import data as lcg_data
from companion.games.lcg.stories import success
from companion.games.reign.model import data as reign_data
from companion.games.reign.model import tasks as reign_tasks
from companion.i18n import LANGUAGES, translator
from companion.reference import topics_of

GAMES = Path(__file__).parents[2] / "companion/games"
TOPICS = {topic_id: topic for game in GAME_IDS for topic_id, topic in topics_of(game).items()}
GAME = f"({'|'.join(GAME_IDS)})"
CITING = {"message", "say", "forbidden", "impossible"}

PURPOSES = get_args(get_type_hints(reign_tasks.DrawSummoning)["purpose"])
STRUGGLES = get_args(lcg_data.Struggle)
# Each id that an engine builds, with the values that can fill it. "opening" and "told" cite a fixed topic instead.
BUILT = {
    "reign.{task.purpose}": set(PURPOSES) - {"opening"},
    "reign.{task.cause}": set(get_args(reign_tasks.Cause)) - {"opening"},
    "reign.{task.relic}": reign_data.RELICS,
    "reign.{command.relic}": reign_data.RELICS,
    "reign.{player.investigator}": reign_data.INVESTIGATORS,
    "reign.{new.investigator}": reign_data.INVESTIGATORS,
    "reign.{name}": (*reign_data.LESSER_OLD_ONES, "cthulhu"),
    "lcg.{slot[1]}": STRUGGLES,
    "lcg.{struggle}": STRUGGLES,
    "lcg.{task.struggle}": STRUGGLES,
    "lcg.{cause}": set(get_args(success.Cause)) - {"told"},
}


def engine_nodes(kind):
    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in GAMES.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def has_text(key, language):
    return translator(language)(key).strip() not in ("", key)


def test_every_topic_is_there():
    assert {game: len(topics_of(game)) for game in GAME_IDS} == {"reign": 61, "descent": 89, "lcg": 56}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_has_a_title_an_answer_and_search_words(language):
    keys = [text.key for topic in TOPICS.values() for text in (topic.title, topic.text, topic.words)]
    assert [key for key in keys if not has_text(key, language)] == []


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_no_answer_is_left_in_english(language):
    texts = [text for topic in TOPICS.values() for text in (topic.text, topic.more, *topic.caveats.values()) if text]
    assert [text.key for text in texts if translator(language).text(text) == translator("en").text(text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("part", ["more", "wrong", "changed", "silent"])
def test_a_topic_is_flagged_for_exactly_the_texts_that_it_has(part, language):
    written = {topic_id for topic_id in TOPICS if has_text(topic_id.replace(".", f".{part}."), language)}
    assert written == {
        topic.id for topic in TOPICS.values() if (topic.more if part == "more" else part in topic.caveats)
    }


def test_caveats_are_told_apart():
    assert TOPICS["descent.guard"].overruled_by == ("wrong",)
    assert TOPICS["descent.stairs"].overruled_by == ("changed",)
    assert TOPICS["descent.potions"].overruled_by == ("wrong", "changed")
    assert (list(TOPICS["reign.yig"].caveats), TOPICS["reign.yig"].overruled_by) == (["silent"], ())
    for topic in TOPICS.values():
        texts = {kind: translator("en").text(text).lower() for kind, text in topic.caveats.items()}
        assert not [kind for kind in topic.overruled_by if "our reading" in texts[kind]], topic.id
        assert "changed" not in texts or ("faq" in topic.basis and "faq" in texts["changed"]), topic.id
        assert "silent" not in texts or ("our reading" in texts["silent"]) == ("reading" in topic.basis), topic.id


def test_every_topic_has_a_page_a_basis_and_other_topics_to_go_on_to():
    for topic in TOPICS.values():
        assert topic.page > 0 and topic.basis, topic.id
        assert topic.related and len(set(topic.related)) == len(topic.related), topic.id
        assert set(topic.related) <= TOPICS.keys() - {topic.id}, topic.id


def test_every_id_that_an_engine_spells_out_exists():
    calls = [call for call in engine_nodes(ast.Call) if ast.unparse(call.func).rpartition(".")[2] in CITING]
    cited = {
        node.value
        for call in calls
        for argument in call.args[1:]
        for node in ([argument.body, argument.orelse] if isinstance(argument, ast.IfExp) else [argument])
        if isinstance(node, ast.Constant)
    }
    assert len(cited) > 100
    assert cited - TOPICS.keys() == set()


def test_every_id_that_an_engine_builds_exists():
    templates = {ast.unparse(node)[2:-1] for node in engine_nodes(ast.JoinedStr)}
    assert {template for template in templates if re.fullmatch(rf"{GAME}\.\w*\{{[^}}]*\}}\w*", template)} == set(BUILT)
    built = {re.sub(r"\{.*\}", name, template) for template, names in BUILT.items() for name in names}
    assert built - TOPICS.keys() == set()
