"""The catalogues against each other, against the source, and against the fonts."""

import ast
import re
from importlib.resources import files
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from companion.games import GAME_IDS, rules_manifest
from companion.games.lcg.model import cards as lcg_cards
from companion.games.reign.model import data
from companion.i18n import LANGUAGES
from companion.reference import topics_of
from companion.ui.theme import drawable
from tests.i18n.families import FAMILIES, Spelt
from tests.i18n.source import (
    DOMAINS,
    ROOT,
    catalogue,
    key_patterns,
    nodes,
    po_files,
    strings_that_are_put_to_use,
    whole_strings,
)

TOPICS = {topic_id for game in GAME_IDS for topic_id in topics_of(game)}
KEY = re.compile(rf"({'|'.join(DOMAINS)})\.[\w.]*\w")
BUILT = {pattern.format(*values) for pattern, family in FAMILIES.items() for values in family}
ONLY_IN_OLD_SAVES = {
    "descent.direction.nearest_one": "The automated overlord of the first release narrated it when it spawned.",
}
"""Keys that no code produces any more, but that a saved game can hold."""


def placeholders(text):
    return set(re.findall(r"\{(\w*)\}", text))


def unused(keys):
    return set(keys) - BUILT - strings_that_are_put_to_use()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_with_its_plurals_and_placeholders(language):
    english, entries = catalogue("en"), catalogue(language)
    assert set(entries) == set(english)
    (plural_forms,) = {file.num_plurals for file in po_files(language)}
    for key, forms in entries.items():
        assert len(forms) == (plural_forms if len(english[key]) > 1 else 1), key
        for form in forms:
            assert form.strip(), key
            assert placeholders(form) == placeholders(english[key][-1]), key
            assert form.count("**") % 2 == 0, key
            assert form.count("{") == form.count("}") == len(re.findall(r"\{\w+\}", form)), key


def test_every_key_and_topic_in_the_source_exists():
    keys = {node.value for node in whole_strings() if KEY.fullmatch(node.value)}
    assert (
        keys - set(catalogue("en")) - TOPICS - {ask for game in GAME_IDS for ask in rules_manifest(game).questions()}
        == set()
    )


def test_every_text_is_used():
    assert unused(catalogue("en")) == set(ONLY_IN_OLD_SAVES)


def test_a_stray_text_is_noticed_in_every_family():
    strays = {re.sub(r"^\{\}", "descent", pattern).replace("{}", "stray") for pattern in FAMILIES}
    assert unused([*BUILT, *strays]) == strays


def test_every_key_that_the_source_builds_has_its_family():
    """A new f-string needs a line in families.py, and a line goes when its f-string does."""
    assert set(key_patterns()) == set(FAMILIES)


def test_every_member_of_a_family_has_its_text():
    assert BUILT - set(catalogue("en")) == set()


def test_the_values_that_a_family_spells_out_are_still_in_the_source():
    def is_written(value, pattern):
        where = [Path(value.module.__file__)] if value.module else key_patterns()[pattern]
        return value in {node.value for node in whole_strings(where)}

    spelt = [(value, pattern) for pattern, family in FAMILIES.items() for values in family for value in values]
    assert [pair for pair in spelt if isinstance(pair[0], Spelt) and not is_written(*pair)] == []


def test_every_call_gives_the_arguments_that_its_text_needs():
    english, checked = catalogue("en"), 0
    for call in nodes(ast.Call):
        first = call.args[0] if call.args else None
        for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
            if isinstance(key, ast.Constant) and key.value in english:
                given = {keyword.arg for keyword in call.keywords}
                assert placeholders(english[key.value][-1]) <= given, key.value
                assert len(english[key.value]) == 1 or "count" in given, key.value
                checked += 1
    assert checked > 300


@pytest.mark.parametrize(
    "font", [files("flet_web") / "web/assets/fonts/roboto.woff2", ROOT / "companion/ui/assets/fonts/roboto-bold.ttf"]
)
def test_the_fonts_have_every_glyph(font):
    texts = [form for language in LANGUAGES for forms in catalogue(language).values() for form in forms]
    texts += [node.value for node in nodes(ast.Constant) if isinstance(node.value, str)]
    texts += [f"{card.title}{card.subtitle}{card.pack}" for card in lcg_cards.PRINTED.values()]
    used = set("".join(texts)) | set("".join(texts).upper())
    shown = set(drawable("".join(map(chr, range(0x10000)))))
    assert used <= shown
    assert shown - {"\n"} <= set(map(chr, TTFont(str(font)).getBestCmap()))


def test_romanian_has_commas_below_and_italian_has_real_accents():
    assert not re.search("[şţŞŢãÃ]", str(catalogue("ro")))
    assert not re.search(r"\b([Ee]|perche|piu|gia|puo|sanita|citta)['’](\s|$)|\b(perchè|pò)\b", str(catalogue("it")))


def test_an_italian_relic_name_that_is_not_the_printed_one_says_so():
    marked = {relic for relic in data.RELICS if "tradotto" in str(catalogue("it").get(f"reign.silent.{relic}"))}
    assert marked == set(data.BOX.relics_with_unconfirmed_italian_name)
