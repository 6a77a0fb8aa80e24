"""Putting a choice to the player who has to make it."""

import flet as ft

from companion.engine.commands import Choose
from companion.engine.prompts import Option, Question
from companion.games.lcg.dispatch import AGENDA
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.state import State
from companion.games.lcg.seating import chooser
from companion.games.lcg.stories import effects as story_effects
from companion.games.lcg.stories import resolution
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards import text as card_text
from companion.ui.games.lcg.common import Controller, player, report_card
from companion.ui.games.lcg.full import tiles
from companion.ui.play.frame import MainAction
from companion.ui.play.rule_links import why
from companion.ui.play.stage import Stage, answer_awaited
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w

MOST_DOCKED = 4


def question_of(state: State) -> Question | None:
    prompt = AGENDA.pending(state)
    return prompt if isinstance(prompt, Question) else None


def _answer(controller: Controller, question: Question, option: Option, small: bool) -> Element:
    tap, id, barred = controller.sends(Choose(option=option.id)), f"option-{option.id}", option.id in question.barred
    # A story's effect may ask something next, and its answers must not take the finger's second tap.
    tap = tap._replace(counts=option.id == story_effects.USE)
    if piece := controller.state.find_piece(option.id):
        state, t = controller.state, controller.t
        note = t("lcg.ui.cannot_be_chosen") if barred else card_text.wounds(t, piece)
        if isinstance(state.agenda[0], tasks.AskHost):
            note = t.text(names.player(state, piece.controller))
        return tiles.piece_tile(controller, piece, tap, id, note=note, dimmed=barred)
    return w.button(
        controller.t.text(option.label), tap, id, colour=theme.MUTED if barred else theme.TEXT, upright=small
    )


def answer_grid(controller: Controller, question: Question) -> Element:
    in_a_row = len(question.options) == 3 and not controller.state.full
    return w.grid(
        [_answer(controller, question, option, in_a_row) for option in question.options], 3 if in_a_row else 2
    )


def awaited_card(controller: Controller, question: Question, size: int = theme.BODY) -> Element:
    """The question as those see it who do not answer it."""
    waiting = controller.t("seats.waiting", who=player(controller, chooser(controller.state)))
    parts = [w.line(waiting, size, PALETTE.accent, bold=True), w.rich(controller.t.spans(question.text), size)]
    return w.card(parts, outline=PALETTE.accent)


def question_card(controller: Controller, question: Question, size: int = theme.BODY, answers: bool = True) -> Element:
    ask = w.rich(controller.t.spans(question.text), size, expand=True)
    rule = w.icon_button(
        ft.Icons.HELP_OUTLINE,
        controller.t("app.rules.why"),
        controller.turning(why(controller, *question.text.rules)),
        "why",
    )
    return w.card(
        [w.row([ask, rule], 0), *([answer_grid(controller, question)] if answers else [])], outline=PALETTE.accent
    )


def prompt_stage(controller: Controller, question: Question) -> Stage:
    state = controller.state
    layout = ("prompt", state.agenda[0], question.options)
    if controller.waiting_for(Choose(option=question.options[0].id)):
        # A table display has the question at the foot of its frame.
        awaited = [] if controller.access.watches else [awaited_card(controller, question)]
        return Stage([*awaited, *report_card(controller)], [], answer_awaited(controller, ""), layout)
    if question.options[0].id == resolution.COUNT:
        go = MainAction(
            controller.t.text(question.options[0].label), "", controller.sends(Choose(option=question.options[0].id))
        )
        return Stage(report_card(controller), [w.rich(controller.t.spans(question.text))], go, layout)
    card, main = question_card(controller, question), answer_awaited(controller, controller.t("lcg.ui.choose_answer"))
    if len(question.options) > MOST_DOCKED or controller.session.metrics.short:
        return Stage([card, *report_card(controller)], [], main, layout)
    return Stage(report_card(controller), [card], main, layout)
