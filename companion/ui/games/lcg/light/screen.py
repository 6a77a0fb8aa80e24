"""Light mode: the phone lies between the players, with one half turned to each."""

import flet as ft

from companion.engine.commands import Choose
from companion.engine.frozen import replace
from companion.engine.messages import Message
from companion.engine.prompts import Question
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.data import STORIES_TO_WIN, TOKENS_TO_WIN, Side, other
from companion.games.lcg.model.state import State, Story
from companion.games.lcg.narration import Role, role_of
from companion.games.lcg.seating import chooser
from companion.games.lcg.stories import effects as story_effects
from companion.games.lcg.stories import resolution
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.calculators import story as story_calculator
from companion.ui.games.lcg.cards.search import Finder
from companion.ui.games.lcg.common import Controller, player
from companion.ui.games.lcg.corrections import corrections_sheet
from companion.ui.games.lcg.full.tiles import CUT, story_title
from companion.ui.games.lcg.light.display import display_parts
from companion.ui.games.lcg.light.scoreboard import scoreboard
from companion.ui.games.lcg.menu import menu_sheet
from companion.ui.games.lcg.prompts import answer_grid, question_card, question_of
from companion.ui.games.lcg.stories.sheets import story_sheet
from companion.ui.manifest import View
from companion.ui.play.frame import opens_rules, save_warning
from companion.ui.play.history import history_sheet
from companion.ui.play.rule_links import cited, why
from companion.ui.render.elements import Element, el
from companion.ui.render.text_fit import fitted, steady
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

ANSWERS_IN_A_ROW = 3
USUAL_TOPICS = ("lcg.story_resolution", "lcg.success", "lcg.unchallenged", "lcg.winning_story")


def light_screen(controller: Controller) -> View:
    layout = tuple(story.id for story in controller.state.stories), controller.state.agenda[:1]
    return View(steady(w.column([*_halves(controller), *save_warning(controller)], 0, tight=False)), layout)


def _halves(controller: Controller) -> list[Element]:
    divider, seats = el.Container(height=2, bgcolor=PALETTE.accent), controller.access.seats
    if controller.access.watches:
        return display_parts(controller, _last_step(controller, 0))
    if len(seats) == 1:
        own: Side = 1 if seats == ("1",) else 0
        rival = el.Container(scoreboard(controller, other(own), own), expand=1)
        return [rival, divider, el.Container(_half(controller, own), expand=2)]
    turned = w.upside_down(_half(controller.facing(True), 1))
    return [el.Container(turned, expand=True), divider, el.Container(_half(controller, 0), expand=True)]


def _half(controller: Controller, side: Side) -> Element:
    state, question = controller.state, question_of(controller.state)
    if question and (chooser(state) == side or isinstance(state.agenda[0], tasks.Fight)):
        parts = _asking(controller, side, question)
    else:
        # Turned round, the far half would put each story at the wrong end.
        columns = [_column(controller, side, index, story) for index, story in enumerate(state.stories)][
            :: -1 if side else 1
        ]
        stories = w.row(columns, 6 if len(columns) < 4 else 3, expand=True, vertical_alignment=w.STRETCH)
        roomy = controller.session.metrics.height >= (380 if controller.session.metrics.panes.low else 660) and not (
            controller.session.metrics.large_text and controller.session.metrics.short
        )
        status = [_score_row(controller, side), *([_last_step(controller, side)] if roomy else [])]
        parts = [stories, *(_effect_in_hand(controller, side) or status)]
    bottom, room = _bottom_row(controller, side, question), controller.session.metrics.panes
    if room.low:
        # The far player has the buttons on the left, so that each story faces its own column.
        keys = w.column([w.scrolling_at_foot([steady(w.column(parts[1:], 0))], 0), bottom], 2, width=room.side)
        panes = [w.column(parts[:1], expand=True, tight=False), keys]
        mirrored = side == 1 and len(controller.access.seats) != 1
        content: Element = w.row(panes[:: -1 if mirrored else 1], vertical_alignment=w.STRETCH)
    else:
        content = w.column([*parts, bottom], 2, tight=False)
    return el.Container(content, ft.Padding.only(left=theme.GAP, right=theme.GAP, bottom=theme.GAP))


def _asking(controller: Controller, side: Side, question: Question) -> list[Element]:
    """Both halves say what the last answer has led to, since it may be either player's casualty."""
    t, state, size = controller.t, controller.state, theme.LABEL if controller.session.metrics.short else theme.BODY
    results = (line for line in state.report[-1:] if role_of(line) is Role.STRUGGLE_RESULT)
    told: list[Element] = [w.rich(t.spans(line), size) for line in results]
    question = replace(question, options=tuple(option for option in question.options if option.id != resolution.STOP))
    answers = []
    if chooser(state) != side:
        told.append(w.rich(t.spans(question.text), size, theme.MUTED))
    elif len(question.options) > ANSWERS_IN_A_ROW:
        told.append(question_card(controller, question, size))
    else:
        # The words take the place of the tokens, and the answers lie below, where no finger has been counting.
        told.append(question_card(controller, question, size, answers=False))
        answers.append(el.Container(answer_grid(controller, question), ft.Padding.only(top=4, bottom=6)))
    # Half of a short screen cannot hold the answers under a question in large text.
    told = list(map(steady, told)) if controller.session.metrics.short else told
    return [w.scrolling([el.Container(), *told], 0, f"ask-{state.agenda[0]}"), *answers]


class EffectsDone(list[tuple[Side, Message]]):
    """The story effects that each player has said they have carried out."""


def _effect_in_hand(controller: Controller, side: Side) -> list[Element]:
    """A story's effect is both players' to carry out, so each sees it until they say that it is done."""
    session, used = controller.session, [line for line in controller.state.report if role_of(line) is Role.STORY_EFFECT]
    if not used or _is_carried_out(controller.state, used[-1]):
        return []
    memory = session.router.screen_state
    done = memory.get(EffectsDone) or EffectsDone()
    if (side, used[-1]) in done:
        return []
    words = w.rich(controller.t.spans(used[-1]), theme.LABEL, expand=True)
    put_away = session.tap(memory.put, EffectsDone([*done, (side, used[-1])]))
    button = w.icon_button(ft.Icons.CHECK, controller.t("lcg.ui.done"), put_away, f"done-{side}", theme.BUTTON)
    return [el.Container(w.row([words, button]), 6, bgcolor=PALETTE.fill, border_radius=theme.CORNER)]


def _is_carried_out(state: State, used: Message) -> bool:
    """The Other Path asks each player, and then leaves the table nothing to do."""
    asking = any(isinstance(task, tasks.OtherPath) for task in state.agenda)
    return used.args["effect"] == story_effects.gist(story_effects.OTHER_PATH) and not asking


def _column(controller: Controller, side: Side, index: int, story: Story) -> Element:
    t, session, tokens = controller.t, controller.session, story.tokens[side]
    slim, last = session.metrics.width / len(controller.state.stories) < 100, tokens == TOKENS_TO_WIN - 1
    name = t.text(names.story(controller.state, story))
    colour = PALETTE.accent if story.played_by is not None else theme.TEXT
    title = story_title(controller, story, theme.CAPTION - 1 if slim else theme.LABEL, colour, bold=not slim)
    if slim:
        title = fitted(title, session.metrics.width / len(controller.state.stories) - 13, 1, 1)
    pips = [
        w.picture(
            ft.Icons.CIRCLE if place < tokens else ft.Icons.CIRCLE_OUTLINED,
            8 if slim else 15,
            PALETTE.accent if place < tokens else theme.OUTLINE,
        )
        for place in range(TOKENS_TO_WIN)
    ]
    figure = w.text(str(tokens), 36 if session.metrics.short else 52, PALETTE.accent if last else theme.TEXT, bold=True)
    hint = w.line(
        "+1" if slim else t("lcg.ui.last_token" if last else "lcg.ui.add_token"), theme.LABEL, PALETTE.accent, bold=last
    )
    face = figure if session.metrics.short else w.stacked([figure, w.row(pips, 1, alignment=w.CENTER), hint], 2)
    add = controller.counts(c.AddToken(story=story.id, side=side))
    less = controller.counts(c.RemoveToken(story=story.id, side=side)) if tokens else None
    minus = w.picture(ft.Icons.REMOVE, 22, theme.MUTED if tokens else theme.DIVIDER)
    centre = ft.Alignment.CENTER
    parts = [
        w.pressable(
            title,
            controller.opens(story_sheet, story.id),
            f"story-{side}-{index}",
            height=theme.TARGET,
            alignment=centre,
        ),
        w.pressable(
            face,
            add,
            f"token-{side}-{index}",
            label=t("lcg.ui.token_at", story=name),
            fill=theme.BUTTON,
            expand=1,
            alignment=centre,
        ),
        w.pressable(
            minus,
            less,
            f"less-{side}-{index}",
            label=t("lcg.ui.less_at", story=name),
            height=theme.TARGET,
            alignment=centre,
        ),
    ]
    return el.Container(
        w.column(parts, 0, tight=False),
        ft.Padding.symmetric(horizontal=2 if slim else 6),
        bgcolor=PALETTE.fill if last else theme.CARD,
        border=theme.border(1.5, PALETTE.accent if last else theme.CARD),
        border_radius=ft.BorderRadius.vertical(bottom=16),
        expand=1,
    )


def _score_row(controller: Controller, side: Side) -> Element:
    t, won = controller.t, len(controller.state.players[side].won)
    books = [
        w.picture(appearance.STORY, 20, PALETTE.accent if place < won else theme.OUTLINE)
        for place in range(STORIES_TO_WIN)
    ]
    score = w.row([*books, w.text(f"{won}/{STORIES_TO_WIN}", theme.ORDER, bold=True)], 3, tight=True)
    parts = [
        el.Container(w.line(player(controller, side), theme.ORDER, bold=True), ft.Padding.only(left=6), expand=True),
        w.pressable(
            score,
            controller.opens(corrections_sheet),
            f"won-{side}",
            label=t("lcg.ui.stories_won"),
            height=theme.TARGET,
            padding=6,
        ),
        w.icon_button(
            ft.Icons.LIBRARY_ADD,
            t("lcg.ui.add_conspiracy"),
            controller.opens(_conspiracy_sheet, side),
            f"conspiracy-{side}",
        ),
        w.icon_button(ft.Icons.MORE_VERT, t("app.menu.title"), controller.shows(menu_sheet), f"menu-{side}"),
    ]
    return w.row(parts, 0)


def _last_step(controller: Controller, side: Side) -> Element:
    lines = next(controller.access.entries()).narration or controller.state.report
    words = w.rich(controller.t.spans(lines[-1]) if lines else (), theme.LABEL, theme.MUTED, expand=True, **CUT)
    topics = cited(reversed(lines))
    shape = ft.Icons.HELP_OUTLINE if topics else ft.Icons.HISTORY
    content = w.row([el.Container(height=theme.TARGET), w.picture(shape, 18, theme.MUTED), words], 5)
    tap = controller.turning(why(controller, *topics)) if topics else controller.shows(history_sheet)
    return w.pressable(content, tap, f"last-step-{side}", label=None if lines else controller.t("app.history.title"))


def _bottom_row(controller: Controller, side: Side, question: Question | None) -> Element:
    t, session = controller.t, controller.session

    def quiet(label: str, tap: Tap | None, id: str, shape: w.Picture) -> Element:
        colour = theme.TEXT if tap else theme.OUTLINE
        return w.button(label, tap, f"{id}-{side}", shape, colour=colour, quiet=True, upright=True, width=68, expand=0)

    undo = session.tap(controller.undo) if controller.access.may_undo else None
    buttons = [quiet(t("app.undo"), undo, "undo", ft.Icons.UNDO)]
    if controller.access.may_redo:
        buttons.append(quiet(t("app.redo"), session.tap(controller.redo), "redo", ft.Icons.REDO))
    if question and chooser(controller.state) == side and question.options[-1].id == resolution.STOP:
        stop = controller.sends(Choose(option=resolution.STOP))
        main = w.button(t.text(question.options[-1].label), stop, "option-stop", upright=True, quiet=True)
    elif question:
        main = w.button(
            t("lcg.ui.waiting", player=player(controller, chooser(controller.state))),
            None,
            f"waiting-{side}",
            colour=theme.MUTED,
            upright=True,
            fill=None,
        )
    else:
        calculate = controller.opens(_calculate_sheet, side)
        main = w.button(
            t("lcg.ui.calculate"),
            calculate,
            f"calculate-{side}",
            None if controller.access.may_redo and session.metrics.narrow else appearance.CALCULATOR,
            upright=True,
            fill=PALETTE.fill,
            colour=PALETTE.accent,
        )
    rules = quiet(
        t("app.rules.title"),
        controller.turning(opens_rules(controller, question.text.rules if question else USUAL_TOPICS)),
        "rules",
        ft.Icons.SEARCH,
    )
    return w.even_row([*buttons, main, rules], 6)


def _calculate_sheet(controller: Controller, side: Side) -> Sheet:
    t, state = controller.t, controller.state
    rows = [
        w.list_row(
            t.text(names.story(state, story)),
            "",
            controller.sends(c.Resolve(story=story.id, attacker=side)),
            f"resolve-{index}",
            appearance.STORY,
        )
        for index, story in enumerate(state.stories)
    ]
    calculator = controller.session.tap(story_calculator.open_tool, controller.session)
    by_cards = w.list_row(
        t("lcg.ui.by_cards"),
        t("lcg.ui.by_cards_detail"),
        calculator,
        "story_calculator",
        appearance.CALCULATOR,
        fill=None,
    )
    return Sheet(t("lcg.ui.attacks_where", player=player(controller, side)), [by_cards, *rows])


def _conspiracy_sheet(controller: Controller, side: Side) -> Sheet:
    t = controller.t

    def find() -> None:
        title = t("lcg.ui.add_conspiracy")
        Finder(
            controller.session,
            controller,
            title,
            lambda card: controller.send(c.AddConspiracy(side=side, card=card.id)),
            ("conspiracy",),
        ).open()

    add = w.main_button(
        t("lcg.ui.add_conspiracy"),
        player(controller, side),
        controller.sends(c.AddConspiracy(side=side)),
        PALETTE,
        id="add",
    )
    named = w.list_row(
        t("lcg.ui.name_first"), t("lcg.ui.name_first_detail"), controller.session.tap(find), "named", ft.Icons.SEARCH
    )
    return Sheet(t("lcg.type.conspiracy"), [w.text(t("lcg.ui.conspiracy_note")), named], [add])
