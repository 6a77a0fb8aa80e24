"""Which stage the game shows at each moment."""

from typing import Any, cast

import flet as ft

from companion.engine.commands import LetAppDecide
from companion.engine.frozen import replace
from companion.engine.prompts import Prompt, Question
from companion.games.reign.dispatch import AGENDA
from companion.games.reign.instructions.narration import Role, role_of
from companion.games.reign.legal_moves import legal
from companion.games.reign.model.commands import EndActions, PlayOn, PlayRelic, Trade
from companion.games.reign.model.data import CARDS_PER_TURN, Card
from companion.games.reign.model.tasks import DrawCards
from companion.table.access.match_access import MatchAccess
from companion.ui import theme
from companion.ui.games.reign import appearance, ending, light_screen, prompts
from companion.ui.games.reign.board.action_sheets import go_to
from companion.ui.games.reign.board.actions import action_row
from companion.ui.games.reign.board.map import LOWEST_HEIGHT, SMALLEST_HEIGHT, Geometry, board_map, place_picker
from companion.ui.games.reign.board.players import active_row, own_rows, sanity_row
from companion.ui.games.reign.common import Controller, hand_text
from companion.ui.games.reign.corrections import counters as corrections
from companion.ui.games.reign.corrections.shortage import play_on_button
from companion.ui.games.reign.heading import gauges, is_dealing, titles
from companion.ui.games.reign.menu import menu_sheet
from companion.ui.games.reign.report import progress
from companion.ui.games.reign.report.instructions import headline, needs_reading, report_cards
from companion.ui.games.reign.report.status import standing_notes, warnings
from companion.ui.games.reign.setup_list import placement_list
from companion.ui.games.reign.topics import step_topics
from companion.ui.manifest import View
from companion.ui.play.controller import GameController
from companion.ui.play.frame import GameScreen, MainAction, framed
from companion.ui.play.stage import Stage, answer_awaited, ending_stage, last_narration
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap

MAP_SIDE, ALERT_HEIGHT = 5, 58
AROUND_MAP, GAUGES_HEIGHT, TALLEST_MAP = 318, 56, 560
"""The height of everything but the map and the gauges, which fold away before the tiles get too small."""


def game_view(session: Session, access: MatchAccess[Any]) -> View:
    controller = GameController(session, access, appearance.PALETTE, corrections.corrections_sheet)
    return framed(controller, game_screen(controller))


def game_screen(controller: Controller) -> GameScreen:
    stage = _stage(controller)
    title, subtitle = titles(controller)
    return GameScreen(
        title=title,
        subtitle=subtitle,
        gauges=()
        if stage.gauges_folded or (controller.state.ending and controller.session.metrics.folds_gauges)
        else gauges(controller),
        middle=stage.middle,
        notes=() if controller.state.ending else [*stage.notes, *own_rows(controller)],
        dock=stage.dock,
        last_step=headline(controller.t, last_narration(controller)),
        main=stage.main,
        menu=controller.shows(menu_sheet),
        layout=stage.layout,
        side=stage.side,
        topics=step_topics(controller),
        board=stage.board,
    )


def _stage(controller: Controller) -> Stage:
    state = controller.state
    prompt = AGENDA.pending(state)
    if state.ending:
        return _ending(controller)
    if prompt and not prompts.is_card_draw(prompt):
        return _asking(controller, prompt)
    if not state.full:
        return _light(controller)
    if prompt and is_dealing(state):
        return _dealing(controller, prompt)
    if needs_reading(state.report) and not progress.is_put_away(controller) and not prompt:
        return _reading(controller)
    return _map(controller, prompt)


def _asking(controller: Controller, prompt: Prompt) -> Stage:
    state = controller.state
    report = placement_list(controller) if state.turn.phase == "setup" else report_cards(controller)
    answers = tuple(option.id for option in prompt.options) if isinstance(prompt, Question) else prompt.source
    # While tokens are counted the same buttons stay in the dock, and must not rest between taps.
    moment = "counting" if prompts.is_counting(state) else len(state.report)
    main, layout = (
        prompts.prompt_main(controller, prompt),
        ("asking", answers, moment, progress.is_unfolded(controller)),
    )
    if prompts.is_large(prompt):
        return Stage(
            [*_real_cards_due(controller), prompts.prompt_panel(controller, prompt), *report], [], main, layout
        )
    if state.full and state.turn.phase != "setup":
        report.append(prompts.answer_map(controller, prompt))
    if not prompts.is_only_a_pause(prompt):
        return Stage(report, [prompts.prompt_panel(controller, prompt)], main, layout)
    if state.turn.phase == "setup":
        return Stage(report, [], main, layout)
    dock = _anytime_row(controller) if state.full else [sanity_row(controller), light_screen.report_row(controller)]
    return Stage(report, dock, main, layout)


def _real_cards_due(controller: Controller) -> list[Element]:
    """A large question pushes the report out of view, and the deck must be put right before the next card is drawn."""
    lines = [line for line in last_narration(controller) if role_of(line) == Role.REAL_CARDS]
    return [w.note(appearance.DECK, controller.t.spans(line), appearance.PALETTE.accent) for line in lines]


def _anytime_row(controller: Controller) -> list[Element]:
    """Outside the actions, the row earns its room only while someone has a relic to play or pass."""
    useful = any(isinstance(command, PlayRelic | Trade) for command in legal(controller.state))
    return [action_row(controller)[0]] if useful else []


def _dealing(controller: Controller, prompt: Prompt) -> Stage:
    t, state, task = controller.t, controller.state, controller.state.agenda[0]
    rows = []
    for seat, player in enumerate(state.players):
        dealt = isinstance(task, DrawCards) and task.seat == seat
        hand = replace(player, hand=player.hand + cast(tuple[Card, ...], state.deck.drawn)) if dealt else player
        outline = appearance.PALETTE.accent if dealt else None
        rows.append(w.list_row(t.text(player.called), hand_text(t, hand), None, f"dealt-{seat}", outline=outline))
    pad = [prompts.card_pad(controller)] if controller.may_send(LetAppDecide()) else []
    dock = [w.text(t.text(prompt.text), theme.ORDER, bold=True), *pad]
    return Stage([el.Container(), *rows], dock, answer_awaited(controller, t("reign.ui.choose_answer")), "dealing")


def _light(controller: Controller) -> Stage:
    state = controller.state
    middle = report_cards(controller) or ([light_screen.first_turn_help(controller)] if state.turn.number == 1 else [])
    dock = [sanity_row(controller), light_screen.report_row(controller)]
    return Stage(
        # A column of their own, since Flutter builds all of a column anew when a row comes or goes.
        [w.column(middle)] if middle else [],
        dock,
        light_screen.summon_action(controller),
        ("light", state.turn.number, len(state.report), progress.is_unfolded(controller)),
        notes=[standing_notes(controller)],
    )


def _reading(controller: Controller) -> Stage:
    """Full mode, while the table catches up with what just happened."""
    t, state = controller.t, controller.state
    middle = [
        *report_cards(controller),
        standing_notes(controller),
        place_picker(controller, lambda _: controller.session.tap(progress.put_away, controller)),
    ]
    if state.turn.phase == "draw":
        return Stage(
            middle,
            [sanity_row(controller), *_anytime_row(controller)],
            light_screen.summon_action(controller),
            ("reading", state.turn.number),
        )
    main = MainAction(
        t("reign.ui.done"),
        t("reign.ui.plays_on", player=state.active.called),
        controller.session.tap(progress.put_away, controller),
        ft.Icons.CHECK,
    )
    return Stage(middle, [sanity_row(controller)], main, ("reading", state.turn.number))


def _map(controller: Controller, drawing: Prompt | None) -> Stage:
    t, state, session = controller.t, controller.state, controller.session
    alerts, moves = warnings(controller), controller.may_send(EndActions())
    size, folded = _map_size(session, len(alerts))

    def correct(place: str) -> Tap | None:
        return None if controller.access.watches else controller.opens(corrections.location_sheet, place)

    board = board_map(
        controller,
        size,
        lambda place: session.tap(go_to, controller, place) if moves else correct(place),
        hold_for=correct,
    )
    physical = "player_deck" in state.options.by_table and not state.deck.known and state.deck.size >= CARDS_PER_TURN
    acting = state.turn.phase == "actions"
    pad = (
        controller.may_send(LetAppDecide())
        if drawing
        else moves and acting and physical and not state.turn.actions_left
    )
    if drawing:
        main = prompts.prompt_main(controller, drawing)
    elif pad:
        main = MainAction(t("reign.ask.cards_turn", player=state.active.called, number=1, total=CARDS_PER_TURN))
    elif acting:
        then = "reign.ui.then_tell" if physical else "reign.ui.then_draw"
        detail = "reign.ui.cannot_draw" if state.deck.size < CARDS_PER_TURN else then
        main = MainAction(t("reign.ui.end_actions"), t(detail), controller.sends(EndActions()))
    else:
        main = light_screen.summon_action(controller)
    actions, slots = action_row(controller)
    dock = [prompts.card_pad(controller) if pad else active_row(controller), actions]
    layout, notes = ("map", pad, slots), [standing_notes(controller)]
    return Stage([*alerts, board], dock, main, layout, MAP_SIDE, folded, board=True, notes=notes)


def _map_size(session: Session, alerts: int) -> tuple[Geometry, bool]:
    """The map's geometry, and whether the gauges must fold away for it."""
    width, height = session.metrics.width - 2 * MAP_SIDE, session.metrics.height - ALERT_HEIGHT * alerts
    if session.metrics.panes.low:
        return Geometry(width, max(height - theme.GAP, LOWEST_HEIGHT)), False
    tallest = max(TALLEST_MAP, 1.15 * width)
    if session.metrics.panes.side or session.metrics.large_text:
        around = AROUND_MAP if session.metrics.large_text else 2 * GAUGES_HEIGHT
        return Geometry(width, min(max(height - around, SMALLEST_HEIGHT), tallest)), False
    room = height - AROUND_MAP
    folded = room - GAUGES_HEIGHT < SMALLEST_HEIGHT
    return Geometry(width, min(max(room, SMALLEST_HEIGHT) if folded else room - GAUGES_HEIGHT, tallest)), folded


def _ending(controller: Controller) -> Stage:
    summary, report, dock = ending.summary(controller), [sanity_row(controller), *report_cards(controller)], []
    if controller.may_send(PlayOn()) and not controller.refusal(PlayOn()):
        dock.append(play_on_button(controller))
    return ending_stage(controller, summary, dock, report)
