"""Phrasings that go wrong once a number or a role's name fills them."""

import re

import pytest

from companion.engine.messages import term
from companion.i18n import translator
from tests.i18n.source import catalogue


@pytest.mark.parametrize(
    ("language", "prefix", "clumsy"),
    [
        ("ro", "descent.", r"(\}|\d) amenințare"),
        ("ro", "descent.", r"\} sau mai mică"),
        ("ro", "reign.judge.", r"de \{odds\}"),
        ("ro", "lcg.rule.", r"are \W*mai mult\b"),
        ("it", "descent.", r"di \W*massimo|\{threat\} minaccia"),
        ("it", "reign.", r"\b(a|di|da) \W*\{(player|giver|taker)\}"),
    ],
)
def test_no_text_has_a_known_clumsy_phrasing(language, prefix, clumsy):
    texts = {key: " ".join(forms) for key, forms in catalogue(language).items() if key.startswith(prefix)}
    assert texts
    assert [key for key, text in texts.items() if re.search(clumsy, text)] == []


def test_an_italian_role_needs_no_article_where_it_stands():
    said = translator("it")("lcg.count.won", what="Terrore", score="2-1", player=term("lcg.name.attacker"))
    assert said.endswith("In vantaggio: Attaccante.")
