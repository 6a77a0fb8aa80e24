"""One story with no game around it: line up both sides, see the result, then resolve it step by step."""

import flet as ft

from companion.games.lcg import commands as c
from companion.games.lcg.cards import Card
from companion.games.lcg.clash import Clash
from companion.games.lcg.data import SIDES, Side
from companion.games.lcg.game import GAME
from companion.games.lcg.state import State
from companion.ui import widgets as w
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.lcg import look
from companion.ui.lcg.common import Game, player, reasoning_card, report_card
from companion.ui.lcg.finder import Finder
from companion.ui.lcg.own_cards import remembered
from companion.ui.lcg.piece_sheet import piece_grid
from companion.ui.lcg.preview import preview_card
from companion.ui.lcg.prompts import prompt_face, question_of
from companion.ui.lcg.story_sheets import order_of, struggles_sheet, token_rows
from companion.ui.scratch import Scratch, scratch_table
from companion.ui.session import Session
from companion.ui.sheets import Sheet

TOOL = "story_bench"


def open_tool(session: Session) -> None:
    if TOOL not in session.tools:
        _clear(session)
    session.tools[TOOL].open(_bench_sheet)


def _clear(session: Session) -> None:
    table = scratch_table(GAME, Clash(cards=remembered(session)))
    session.tools[TOOL] = Scratch(session, table, look.PALETTE, _bench_sheet, _bench_sheet)


def _find(game: Game, side: Side) -> None:
    def add(card: Card) -> None:
        game.send(c.PutIntoPlay(side=side, card=card.id))

    Finder(game.session, game, player(game, side), add, ("character",), ("support",)).open()


def _rewind(game: Game) -> None:
    while game.state.phase != "showdown" and game.table.match.can_undo:
        game.undo()


def _party(game: Game, side: Side) -> list[ft.Control]:
    pieces = game.state.controlled(side)
    add = w.button(
        game.t("lcg.ui.add_character"), game.session.tap(_find, game, side), f"add-{side}", ft.Icons.ADD, quiet=True
    )
    return [w.caption(player(game, side)), *([piece_grid(game, pieces)] if pieces else []), add]


def _face(game: Game) -> Face:
    t, state, story = game.t, game.state, game.state.stories[0]
    if question := question_of(state):
        return prompt_face(game, question)
    clear = w.button(t("lcg.ui.clear"), game.session.tap(_clear, game.session), "clear", ft.Icons.CLEAR_ALL, quiet=True)
    if state.phase != "showdown":
        return Face(
            [*report_card(game), *reasoning_card(game), clear],
            [],
            MainAction(t("lcg.ui.again"), "", game.session.tap(_rewind, game)),
            "over",
        )
    middle = [
        *(row for side in SIDES for row in _party(game, side)),
        w.caption(t("lcg.ui.tokens")),
        *token_rows(game, story),
        w.list_row(
            t("lcg.ui.struggles"),
            order_of(game, story),
            game.opens(struggles_sheet, story.id),
            "struggles",
            look.CALCULATOR,
        ),
        clear,
    ]
    if not state.committed(story.id, 0):
        return Face(middle, [], MainAction(t("lcg.ui.need_attacker")), "empty")
    resolve = MainAction(
        t("lcg.ui.resolve"), t("lcg.ui.step_by_step"), game.sends(c.Resolve(story=story.id, attacker=0))
    )
    return Face(middle, [preview_card(game, story, {})], resolve, "lineup")


def _bench_sheet(opened_with: Game) -> Sheet:
    # Clearing the bench puts a new match in the place of the one that it was opened with.
    game: Scratch[State] = opened_with.session.tools[TOOL]
    face, title = _face(game), game.t("app.tool.story_bench")
    footer = [*face.dock, game.bottom_row(face.main)]
    return Sheet(title, face.middle, footer, look.CALCULATOR, look.PALETTE.accent, True, face.layout)
