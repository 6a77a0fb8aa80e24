"""Putting a choice to the player who has to make it."""

import flet as ft

from companion.engine.commands import Choose
from companion.engine.prompts import Option, Question
from companion.games.lcg import agenda, names, resolution, story_effects, tasks
from companion.games.lcg.seating import chooser
from companion.games.lcg.state import State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.faces import Face, answer_awaited
from companion.ui.frame import MainAction
from companion.ui.guidance import why
from companion.ui.lcg import card_text, tiles
from companion.ui.lcg.common import Game, player, report_card
from companion.ui.lcg.look import PALETTE

MOST_DOCKED = 4


def question_of(state: State) -> Question | None:
    prompt = agenda.pending(state)
    return prompt if isinstance(prompt, Question) else None


def _answer(game: Game, question: Question, option: Option, small: bool) -> ft.Control:
    tap, id, barred = game.sends(Choose(option=option.id)), f"option-{option.id}", option.id in question.barred
    # A story's effect may ask something next, and its answers must not take the finger's second tap.
    tap = tap._replace(counts=option.id == story_effects.USE)
    if piece := game.state.find_piece(option.id):
        state, t = game.state, game.t
        note = t("lcg.ui.cannot_be_chosen") if barred else card_text.wounds(t, piece)
        if isinstance(state.agenda[0], tasks.AskHost):
            note = t.text(names.player(state, piece.controller))
        return tiles.piece_tile(game, piece, tap, id, note=note, dimmed=barred)
    return w.button(game.t.text(option.label), tap, id, colour=theme.MUTED if barred else theme.TEXT, upright=small)


def answer_grid(game: Game, question: Question) -> ft.Control:
    in_a_row = len(question.options) == 3 and not game.state.full
    return w.grid([_answer(game, question, option, in_a_row) for option in question.options], 3 if in_a_row else 2)


def awaited_card(game: Game, question: Question, size: int = theme.BODY) -> ft.Container:
    """The question as those see it who do not answer it."""
    waiting = game.t("seats.waiting", who=player(game, chooser(game.state)))
    parts = [w.line(waiting, size, PALETTE.accent, bold=True), w.rich(game.t.spans(question.text), size)]
    return w.card(parts, outline=PALETTE.accent)


def question_card(game: Game, question: Question, size: int = theme.BODY, answers: bool = True) -> ft.Container:
    ask = w.rich(game.t.spans(question.text), size, expand=True)
    rule = w.icon_button(
        ft.Icons.HELP_OUTLINE, game.t("app.rules.why"), game.turning(why(game, *question.text.rules)), "why"
    )
    return w.card([w.row([ask, rule], 0), *([answer_grid(game, question)] if answers else [])], outline=PALETTE.accent)


def prompt_face(game: Game, question: Question) -> Face:
    state = game.state
    layout = ("prompt", state.agenda[0], question.options)
    if game.waiting_for(Choose(option=question.options[0].id)):
        # A table display has the question at the foot of its frame.
        awaited = [] if game.table.watches else [awaited_card(game, question)]
        return Face([*awaited, *report_card(game)], [], answer_awaited(game, ""), layout)
    if question.options[0].id == resolution.COUNT:
        go = MainAction(game.t.text(question.options[0].label), "", game.sends(Choose(option=question.options[0].id)))
        return Face(report_card(game), [w.rich(game.t.spans(question.text))], go, layout)
    card, main = question_card(game, question), answer_awaited(game, game.t("lcg.ui.choose_answer"))
    if len(question.options) > MOST_DOCKED or game.session.short:
        return Face([card, *report_card(game)], [], main, layout)
    return Face(report_card(game), [card], main, layout)
