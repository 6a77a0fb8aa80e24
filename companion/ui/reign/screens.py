"""Which face the game shows at each moment."""

from typing import Any, cast

import flet as ft

from companion.engine.commands import LetAppDecide
from companion.engine.prompts import Prompt, Question
from companion.engine.records import replace
from companion.games.reign import agenda
from companion.games.reign.commands import EndActions, PlayOn, PlayRelic, Trade
from companion.games.reign.data import CARDS_PER_TURN, Card
from companion.games.reign.narration import Role, role_of
from companion.games.reign.rules import legal
from companion.games.reign.tasks import DrawCards
from companion.table.chair import Chair
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.faces import Face, answer_awaited, ending_face, last_narration
from companion.ui.frame import GameScreen, MainAction
from companion.ui.reign import corrections, ending, light_screen, look, prompts
from companion.ui.reign.action_sheets import go_to
from companion.ui.reign.actions import action_row
from companion.ui.reign.common import Game, hand_text
from companion.ui.reign.heading import gauges, is_dealing, titles
from companion.ui.reign.map import LOWEST_HEIGHT, SMALLEST_HEIGHT, Geometry, board_map, place_picker
from companion.ui.reign.menu import menu_sheet
from companion.ui.reign.players import active_row, own_rows, sanity_row
from companion.ui.reign.report import headline, needs_reading, report_cards
from companion.ui.reign.setup_form import first_draft, setup_form
from companion.ui.reign.setup_list import placement_list
from companion.ui.reign.shortage import play_on_button
from companion.ui.reign.status import standing_notes, warnings
from companion.ui.reign.topics import step_topics
from companion.ui.session import Session
from companion.ui.sitting import Sitting
from companion.ui.taps import Tap

__all__ = ["first_draft", "game_screen", "setup_form", "sit"]

MAP_SIDE, ALERT_HEIGHT = 5, 58
AROUND_MAP, GAUGES_HEIGHT, TALLEST_MAP = 318, 56, 560
"""The height of everything but the map and the gauges, which fold away before the tiles get too small."""


def sit(session: Session, table: Chair[Any]) -> Game:
    return Sitting(session, table, look.PALETTE, corrections.corrections_sheet)


def game_screen(game: Game) -> GameScreen:
    face = _face(game)
    title, subtitle = titles(game)
    return GameScreen(
        title=title,
        subtitle=subtitle,
        gauges=() if face.gauges_folded or (game.state.ending and game.session.folds_gauges) else gauges(game),
        middle=face.middle,
        notes=() if game.state.ending else [*face.notes, *own_rows(game)],
        dock=face.dock,
        last_step=headline(game.t, last_narration(game)),
        main=face.main,
        menu=game.shows(menu_sheet),
        layout=face.layout,
        side=face.side,
        topics=step_topics(game),
        board=face.board,
    )


def _face(game: Game) -> Face:
    state = game.state
    prompt = agenda.pending(state)
    if state.ending:
        return _ending(game)
    if prompt and not prompts.is_card_draw(prompt):
        return _asking(game, prompt)
    if not state.full:
        return _light(game)
    if prompt and is_dealing(state):
        return _dealing(game, prompt)
    if needs_reading(state.report) and game.session.put_away != state.report and not prompt:
        return _reading(game)
    return _map(game, prompt)


def _asking(game: Game, prompt: Prompt) -> Face:
    state = game.state
    report = placement_list(game) if state.turn.phase == "setup" else report_cards(game)
    answers = tuple(option.id for option in prompt.options) if isinstance(prompt, Question) else prompt.source
    # While tokens are counted the same buttons stay in the dock, and must not rest between taps.
    moment = "counting" if prompts.is_counting(state) else len(state.report)
    main, layout = prompts.prompt_main(game, prompt), ("asking", answers, moment, _unfolded(game))
    if prompts.is_large(prompt):
        return Face([*_real_cards_due(game), prompts.prompt_panel(game, prompt), *report], [], main, layout)
    if state.full and state.turn.phase != "setup":
        report.append(prompts.answer_map(game, prompt))
    if not prompts.is_only_a_pause(prompt):
        return Face(report, [prompts.prompt_panel(game, prompt)], main, layout)
    if state.turn.phase == "setup":
        return Face(report, [], main, layout)
    dock = _anytime_row(game) if state.full else [sanity_row(game), light_screen.report_row(game)]
    return Face(report, dock, main, layout)


def _real_cards_due(game: Game) -> list[ft.Control]:
    """A large question pushes the report out of view, and the deck must be put right before the next card is drawn."""
    lines = [line for line in last_narration(game) if role_of(line) == Role.REAL_CARDS]
    return [w.note(look.DECK, game.t.spans(line), look.PALETTE.accent) for line in lines]


def _anytime_row(game: Game) -> list[ft.Control]:
    """Outside the actions, the row earns its room only while someone has a relic to play or pass."""
    useful = any(isinstance(command, PlayRelic | Trade) for command in legal(game.state))
    return [action_row(game)[0]] if useful else []


def _dealing(game: Game, prompt: Prompt) -> Face:
    t, state, task = game.t, game.state, game.state.agenda[0]
    rows = []
    for seat, player in enumerate(state.players):
        dealt = isinstance(task, DrawCards) and task.seat == seat
        hand = replace(player, hand=player.hand + cast(tuple[Card, ...], state.deck.drawn)) if dealt else player
        outline = look.PALETTE.accent if dealt else None
        rows.append(w.list_row(t.text(player.called), hand_text(t, hand), None, f"dealt-{seat}", outline=outline))
    pad = [prompts.card_pad(game)] if game.may_send(LetAppDecide()) else []
    dock = [w.text(t.text(prompt.text), theme.ORDER, bold=True), *pad]
    return Face([el.Container(), *rows], dock, answer_awaited(game, t("reign.ui.choose_answer")), "dealing")


def _light(game: Game) -> Face:
    state = game.state
    middle = report_cards(game) or ([light_screen.first_turn_help(game)] if state.turn.number == 1 else [])
    dock = [sanity_row(game), light_screen.report_row(game)]
    return Face(
        middle,
        dock,
        light_screen.summon_action(game),
        ("light", state.turn.number, len(state.report), _unfolded(game)),
        notes=[standing_notes(game)],
    )


def _unfolded(game: Game) -> bool:
    """Then the earlier lines' buttons stand where the row that unfolded them was."""
    return game.session.unfolded == game.state.report


def _put_away(game: Game) -> None:
    game.session.put_away = game.state.report


def _reading(game: Game) -> Face:
    """Full mode, while the table catches up with what just happened."""
    t, state = game.t, game.state
    middle = [
        *report_cards(game),
        standing_notes(game),
        place_picker(game, lambda _: game.session.tap(_put_away, game)),
    ]
    if state.turn.phase == "draw":
        return Face(
            middle,
            [sanity_row(game), *_anytime_row(game)],
            light_screen.summon_action(game),
            ("reading", state.turn.number),
        )
    main = MainAction(
        t("reign.ui.done"),
        t("reign.ui.plays_on", player=state.active.called),
        game.session.tap(_put_away, game),
        ft.Icons.CHECK,
    )
    return Face(middle, [sanity_row(game)], main, ("reading", state.turn.number))


def _map(game: Game, drawing: Prompt | None) -> Face:
    t, state, session = game.t, game.state, game.session
    alerts, moves = warnings(game), game.may_send(EndActions())
    size, folded = _map_size(session, len(alerts))

    def correct(place: str) -> Tap | None:
        return None if game.table.watches else game.opens(corrections.location_sheet, place)

    board = board_map(
        game,
        size,
        lambda place: session.tap(go_to, game, place) if moves else correct(place),
        hold_for=correct,
    )
    physical = "player_deck" in state.options.by_table and not state.deck.known and state.deck.size >= CARDS_PER_TURN
    acting = state.turn.phase == "actions"
    pad = game.may_send(LetAppDecide()) if drawing else moves and acting and physical and not state.turn.actions_left
    if drawing:
        main = prompts.prompt_main(game, drawing)
    elif pad:
        main = MainAction(t("reign.ask.cards_turn", player=state.active.called, number=1, total=CARDS_PER_TURN))
    elif acting:
        then = "reign.ui.then_tell" if physical else "reign.ui.then_draw"
        detail = "reign.ui.cannot_draw" if state.deck.size < CARDS_PER_TURN else then
        main = MainAction(t("reign.ui.end_actions"), t(detail), game.sends(EndActions()))
    else:
        main = light_screen.summon_action(game)
    actions, slots = action_row(game)
    dock = [prompts.card_pad(game) if pad else active_row(game), actions]
    layout, notes = ("map", pad, slots), [standing_notes(game)]
    return Face([*alerts, board], dock, main, layout, MAP_SIDE, folded, board=True, notes=notes)


def _map_size(session: Session, alerts: int) -> tuple[Geometry, bool]:
    """And whether the gauges must fold away for it."""
    width, height = session.width - 2 * MAP_SIDE, session.height - ALERT_HEIGHT * alerts
    if session.room.low:
        return Geometry(width, max(height - theme.GAP, LOWEST_HEIGHT)), False
    tallest = max(TALLEST_MAP, 1.15 * width)
    if session.room.side or session.large_text:
        around = AROUND_MAP if session.large_text else 2 * GAUGES_HEIGHT
        return Geometry(width, min(max(height - around, SMALLEST_HEIGHT), tallest)), False
    room = height - AROUND_MAP
    folded = room - GAUGES_HEIGHT < SMALLEST_HEIGHT
    return Geometry(width, min(max(room, SMALLEST_HEIGHT) if folded else room - GAUGES_HEIGHT, tallest)), folded


def _ending(game: Game) -> Face:
    summary, report, dock = ending.summary(game), [sanity_row(game), *report_cards(game)], []
    if game.may_send(PlayOn()) and not game.refusal(PlayOn()):
        dock.append(play_on_button(game))
    return ending_face(game, summary, dock, report)
