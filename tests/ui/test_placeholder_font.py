"""The font that stands in a field for every character that the others lack."""

from importlib.resources import files

from fontTools.ttLib import TTFont

from companion.ui import theme


def test_it_has_emoji_and_chinese_and_hides_no_letter():
    boxed = TTFont(str(files("companion.ui") / "assets" / theme.FONTS[theme.PLACEHOLDER]))["cmap"].tables[0].cmap
    assert "".join(character for character in "a ș Ж 李 😀 ❤" if ord(character) in boxed) == "李😀❤"
