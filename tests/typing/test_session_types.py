from tests.typing.checking import assert_only_marked_lines_fail

SOURCE = """
from companion.ui.common.settings import settings_sheet
from companion.ui.games.lcg.common import Controller
from companion.ui.games.lcg.full.committing import Choices
from companion.ui.games.lcg.full.piece_sheet import piece_sheet
from companion.ui.session.session import Session

def taps(s: Session, controller: Controller) -> None:
    s.opens(settings_sheet, s)
    s.opens(settings_sheet, 1, 2, 3)  # error: call-arg arg-type
    s.sheets.open(settings_sheet)  # error: call-arg
    s.tap(s.router.go, "/")
    s.tap(s.router.go, 3)  # error: arg-type
    controller.opens(piece_sheet, "c1")
    controller.opens(piece_sheet, 1)  # error: arg-type
    s.change_settings(theme="dark")
    s.change_settings(them="dark")  # error: call-arg
    s.change_settings(theme="grey")  # error: arg-type
    s.tap(s.change_settings, them="dark")  # error: call-arg
    s.tools[Choices].postings
    s.tools[Choices].postnigs  # error: attr-defined
"""


def test_mypy_rejects_each_wrong_line_and_no_right_one():
    assert_only_marked_lines_fail(SOURCE)
