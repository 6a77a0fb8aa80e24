from tests.typing.checking import assert_only_marked_lines_fail

SOURCE = """
import flet as ft
from companion.ui.render.elements import el
from companion.ui.widgets import basic as w

words = w.text("a", max_lines=2)
w.text("a", max_line=2)  # error: call-arg
w.text("a", max_lines="two")  # error: arg-type
w.row([words], 4, warp=True)  # error: call-arg
w.column([words], scrol=w.SCROLLBAR)  # error: call-arg
w.button("a", None, "a", selected=True)
w.button("a", None, "a", selcted=True)  # error: call-arg
w.text_field("a", "", print, multi_line=True)  # error: call-arg
el.Row([words], spacing=4)
el.Row([words], spaceing=4)  # error: call-arg
el.Container(words, bgcolour="red")  # error: call-arg
el.Container(words, width="wide")  # error: arg-type
el.Row([ft.Text("a real control")])  # error: list-item
ft.Row([words])  # error: list-item
"""


def test_a_wrong_keyword_or_a_control_in_place_of_an_element_fails_mypy():
    assert_only_marked_lines_fail(SOURCE)
