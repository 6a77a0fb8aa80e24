"""One story with no game around it: line up both sides, see the result, then resolve it step by step."""

import flet as ft

from companion.games.lcg.game import GAME
from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import SIDES, Side
from companion.games.lcg.model.state import State
from companion.games.lcg.stories.calculator import StorySetup
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.cards.own_cards import remembered
from companion.ui.games.lcg.cards.search import Finder
from companion.ui.games.lcg.common import Controller, player, reasoning_card, report_card
from companion.ui.games.lcg.full.piece_sheet import piece_grid
from companion.ui.games.lcg.prompts import prompt_stage, question_of
from companion.ui.games.lcg.stories.preview import preview_card
from companion.ui.games.lcg.stories.sheets import order_of, struggles_sheet, token_rows
from companion.ui.play.calculator import CalculatorController, unsaved_access
from companion.ui.play.frame import MainAction
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


class StoryController(CalculatorController[State]):
    """A class of its own, so that the session keeps it apart from other calculators."""


def open_tool(session: Session) -> None:
    if not session.tools.get(StoryController):
        _clear(session)
    session.tools[StoryController].open(_calculator_sheet)


def _clear(session: Session) -> None:
    access = unsaved_access(GAME, StorySetup(cards=remembered(session)))
    session.tools.put(StoryController(session, access, appearance.PALETTE, _calculator_sheet, _calculator_sheet))


def _find(controller: Controller, side: Side) -> None:
    def add(card: Card) -> None:
        controller.send(c.PutIntoPlay(side=side, card=card.id))

    Finder(controller.session, controller, player(controller, side), add, ("character",), ("support",)).open()


def _rewind(controller: Controller) -> None:
    while controller.state.phase != "showdown" and controller.access.match.can_undo:
        controller.undo()


def _party(controller: Controller, side: Side) -> list[Element]:
    pieces = controller.state.controlled(side)
    add = w.button(
        controller.t("lcg.ui.add_character"),
        controller.session.tap(_find, controller, side),
        f"add-{side}",
        ft.Icons.ADD,
        quiet=True,
    )
    return [w.caption(player(controller, side)), *([piece_grid(controller, pieces)] if pieces else []), add]


def _stage(controller: Controller) -> Stage:
    t, state, story = controller.t, controller.state, controller.state.stories[0]
    if question := question_of(state):
        return prompt_stage(controller, question)
    clear = w.button(
        t("lcg.ui.clear"), controller.session.tap(_clear, controller.session), "clear", ft.Icons.CLEAR_ALL, quiet=True
    )
    if state.phase != "showdown":
        return Stage(
            [*report_card(controller), *reasoning_card(controller), clear],
            [],
            MainAction(t("lcg.ui.again"), "", controller.session.tap(_rewind, controller)),
            "over",
        )
    middle = [
        *(row for side in SIDES for row in _party(controller, side)),
        w.caption(t("lcg.ui.tokens")),
        *token_rows(controller, story),
        w.list_row(
            t("lcg.ui.struggles"),
            order_of(controller, story),
            controller.opens(struggles_sheet, story.id),
            "struggles",
            appearance.CALCULATOR,
        ),
        clear,
    ]
    if not state.committed(story.id, 0):
        return Stage(middle, [], MainAction(t("lcg.ui.need_attacker")), "empty")
    resolve = MainAction(
        t("lcg.ui.resolve"), t("lcg.ui.step_by_step"), controller.sends(c.Resolve(story=story.id, attacker=0))
    )
    return Stage(middle, [preview_card(controller, story, {})], resolve, "lineup")


def _calculator_sheet(opened_with: Controller) -> Sheet:
    # Clearing the calculator puts a new match in the place of the one that it was opened with.
    controller = opened_with.session.tools[StoryController]
    stage, title = _stage(controller), controller.t("app.tool.story_calculator")
    footer = [*stage.dock, controller.bottom_row(stage.main)]
    return Sheet(title, stage.middle, footer, appearance.CALCULATOR, appearance.PALETTE.accent, True, stage.layout)
