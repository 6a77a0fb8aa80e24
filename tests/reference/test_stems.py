"""Every language has a stemmer, here and in the offline app."""

import re
from inspect import getsource

import pytest
from pyodide_bundle import SNOWBALL

from companion.i18n import LANGUAGES
from companion.reference import stems


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_word_with_no_ending_is_its_own_stem(language):
    assert stems.stem("yig", language) == "yig"


def test_the_offline_app_keeps_just_the_stemmers_that_the_search_imports():
    imported = re.findall(r"from snowballstemmer\.(\w+) import", getsource(stems))
    assert sorted(name for name in SNOWBALL if name.endswith("_stemmer")) == sorted(imported)
