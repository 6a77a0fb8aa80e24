"""The three catalogues against each other, against the source, and against the fonts."""

import ast
import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import get_args

import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from companion.games import GAME_IDS, load_questions
from companion.games.descent.model import cards as descent_cards
from companion.games.descent.model import data as descent_data
from companion.games.descent.model.effects import EFFECT_GROUPS, GAINS
from companion.games.lcg.in_play.pieces import Exit
from companion.games.lcg.model import cards as lcg_cards
from companion.games.lcg.model import data as lcg_data
from companion.games.lcg.model import state as lcg_state
from companion.games.lcg.model.commands import PieceEffect
from companion.games.reign.model import board, data
from companion.i18n import LANGUAGES
from companion.reference import topics_of
from companion.ui.theme import drawable

ROOT = Path(__file__).parents[2]
DOMAINS = sorted(file.stem for file in ROOT.glob("translations/en/*.po"))
TOPICS = {topic_id: topic for game in GAME_IDS for topic_id, topic in topics_of(game).items()}
SOURCE = [
    ast.parse(file.read_text(encoding="utf-8"))
    for file in (*ROOT.glob("companion/**/*.py"), ROOT / "build/pwa.py", ROOT / "build/generate.py")
]
KEY = re.compile(rf"({'|'.join(DOMAINS)})\.[\w.]*\w")
PLURAL_FORMS = {"ro": 3, "it": 2, "en": 2}


@cache
def catalogue(language):
    entries = {}
    for domain in DOMAINS:
        with (ROOT / "translations" / language / f"{domain}.po").open("rb") as file:
            for entry in read_po(file, abort_invalid=True):
                if entry.id:
                    assert not entry.fuzzy
                    entries[entry.id[0] if entry.pluralizable else entry.id] = (
                        entry.string if entry.pluralizable else (entry.string,)
                    )
    return entries


def nodes(kind):
    return [node for tree in SOURCE for node in ast.walk(tree) if isinstance(node, kind)]


def placeholders(text):
    return set(re.findall(r"\{(\w*)\}", text))


def literal_strings():
    """Whole strings, not the fixed parts of f-strings, and not prefixes being tested for."""
    parts = {id(part) for node in nodes(ast.JoinedStr) for part in node.values}
    tested = (call for call in nodes(ast.Call) if getattr(call.func, "attr", "") == "startswith")
    parts |= {id(node) for call in tested for node in ast.walk(call)}
    return {node.value for node in nodes(ast.Constant) if isinstance(node.value, str) and id(node) not in parts}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_with_its_plurals_and_placeholders(language):
    english, entries = catalogue("en"), catalogue(language)
    assert set(entries) == set(english)
    for key, forms in entries.items():
        assert len(forms) == (PLURAL_FORMS[language] if len(english[key]) > 1 else 1), key
        for form in forms:
            assert form.strip(), key
            assert placeholders(form) == placeholders(english[key][-1]), key
            assert form.count("**") % 2 == 0, key
            assert form.count("{") == form.count("}") == len(re.findall(r"\{\w+\}", form)), key


def test_every_key_and_topic_in_the_source_exists():
    keys = {text for text in literal_strings() if KEY.fullmatch(text)}
    assert (
        keys - set(catalogue("en")) - set(TOPICS) - {ask for game in GAME_IDS for ask in load_questions(game)} == set()
    )


def test_every_text_is_used():
    patterns = [
        "".join(re.escape(part.value) if isinstance(part, ast.Constant) else r"\w+" for part in node.values)
        for node in nodes(ast.JoinedStr)
        if any(isinstance(part, ast.Constant) and part.value.count(".") >= 2 for part in node.values)
    ]
    built = re.compile("|".join(patterns))
    assert [key for key in set(catalogue("en")) - literal_strings() if not built.fullmatch(key)] == []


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


def test_every_id_has_its_texts():
    families = {
        ("place", "short"): board.PLACES,
        ("town",): data.TOWNS,
        ("investigator", "sane", "insane"): data.INVESTIGATORS,
        ("card", "gist"): data.RELICS,
        ("old_one",): (*data.LESSER_OLD_ONES, "cthulhu"),
        ("gist",): data.BOX.permanent_old_ones,
        ("face", "effect"): data.BOX.die,
        ("source",): data.SOURCES,
    }
    keys = {f"reign.{family}.{name}" for names, ids in families.items() for family in names for name in ids}
    keys |= {text.key for topic in TOPICS.values() for text in (topic.title, topic.text, *topic.caveats.values())}
    assert keys - set(catalogue("en")) == set()


def test_every_descent_id_has_its_texts():
    printed = descent_cards.PRINTED.values()
    families = {
        ("effect",): (*(name for group in EFFECT_GROUPS.values() for name in group), *GAINS),
        ("effect_group",): (*EFFECT_GROUPS, "gains"),
        ("card",): [card.id for card in descent_cards.OVERLORD_CARDS.values() if card.type != "spawn"],
        ("field",): {doubt for card in printed for doubt in card.doubts},
        ("deck",): {getattr(card, "deck", card.family) for card in printed},
        ("action", "action_detail"): get_args(descent_data.Action),
        ("trigger",): get_args(descent_data.TriggerKind),
        ("type", "once"): get_args(descent_data.CardType),
        ("overlord", "overlord_detail"): descent_data.STRENGTHS,
        ("token", "value"): descent_data.TOKENS,
        ("colour",): descent_data.COLOURS,
        ("source",): descent_data.SOURCES,
    }
    keys = {f"descent.{family}.{name}" for names, ids in families.items() for family in names for name in ids}
    assert keys - set(catalogue("en")) == set()


def test_every_card_game_id_has_its_texts():
    families = {
        ("faction",): [faction.replace("-", "_") for faction in lcg_data.FACTIONS],
        ("type",): get_args(lcg_data.CardType),
        ("aspect",): (*lcg_state.STATS, *lcg_state.TRAITS, *lcg_data.KEYWORDS, "fated"),
        ("field",): {doubt for card in lcg_cards.PRINTED.values() for doubt in card.doubts},
        ("phase",): get_args(lcg_state.Phase),
        ("lasts",): get_args(lcg_state.Lasts),
        ("ending",): get_args(lcg_state.Ending),
        ("story",): [card.removeprefix("core-") for card in lcg_cards.STORY_DECK],
        ("trigger", "window"): lcg_data.TRIGGERS,
        ("effect",): get_args(PieceEffect),
        ("left",): get_args(Exit),
    }
    keys = {f"lcg.{family}.{name}" for names, ids in families.items() for family in names for name in ids}
    assert keys - set(catalogue("en")) == set()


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
