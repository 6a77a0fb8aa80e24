"""Full mode: the stories, both players' cards, and the step that the turn has reached."""

import flet as ft

from companion.games.lcg import setup
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names
from companion.games.lcg.model.data import SIDES, Side, other
from companion.games.lcg.model.state import STORY_PHASE
from companion.games.lcg.stories.committing import free_characters
from companion.games.lcg.turn import phases
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.cards.search import COSTS
from companion.ui.games.lcg.common import (
    Controller,
    lines_card,
    offered,
    own_sides,
    player,
    reasoning_card,
    report_card,
)
from companion.ui.games.lcg.full import tiles
from companion.ui.games.lcg.full.committing import commit_stage
from companion.ui.games.lcg.full.domains import domain_row, faction_pad, resource_sheet, wants_resource
from companion.ui.games.lcg.full.effects import standing_keys
from companion.ui.games.lcg.full.paying import find_card
from companion.ui.games.lcg.full.piece_sheet import piece_grid
from companion.ui.games.lcg.prompts import prompt_stage, question_of
from companion.ui.games.lcg.stories.preview import preview_card
from companion.ui.games.lcg.stories.sheets import story_sheet
from companion.ui.play.controls import key, tint
from companion.ui.play.frame import MainAction
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w

FEW_CARDS_LEFT = 6


def _mulligan_key(controller: Controller, side: Side) -> Element:
    mulligan, taken = c.Mulligan(side=side), controller.state.players[side].mulligan
    label, colour = controller.t("lcg.ui.mulligan_taken" if taken else "lcg.ui.mulligan"), tint(controller, mulligan)
    return w.button(
        label, controller.sends(mulligan), f"mulligan-{side}", None, player(controller, side), quiet=True, colour=colour
    )


def setup_stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    middle = lines_card(controller, controller.access.match.opening, "setup")
    begin = MainAction(
        t("lcg.ui.begin"), t("lcg.ui.first", player=player(controller, state.active)), controller.sends(c.Begin())
    )
    if not state.full:
        return Stage(middle, [], begin, "setup")
    for side in SIDES:
        middle += [w.caption(player(controller, side)), domain_row(controller, side)]
    if not (bare := setup.bare_domain(state)):
        return Stage(middle, [], begin, "setup")
    side, index = bare
    if side not in own_sides(controller):
        keys = [
            _mulligan_key(controller, who)
            for who in own_sides(controller)
            if not setup.has_resourced(state.players[who])
        ]
        awaited = MainAction(t("seats.waiting", who=player(controller, side)))
        return Stage(middle, [w.even_row(keys)] if keys else [], awaited, ("setup", side))
    add = c.AddResource(side=side, domain=index, faction="neutral")
    transient = controller.opens(resource_sheet, add.replace(transient=True))
    others = [
        *(
            _mulligan_key(controller, who)
            for who in own_sides(controller)
            if not setup.has_resourced(state.players[who])
        ),
        w.button(t("lcg.aspect.transient"), transient, "transient", quiet=True, upright=True),
    ]
    asked = t("lcg.ui.resource_for", player=player(controller, side), number=index + 1)
    dock = [w.text(asked, bold=True), faction_pad(controller, add), w.even_row(others)]
    return Stage(middle, dock, MainAction(t("lcg.ui.tap_faction")), ("setup", side))


def _stories(controller: Controller) -> Element:
    stories = enumerate(controller.state.stories)
    return tiles.story_rows(
        controller,
        [
            tiles.story_tile(controller, s, offered(controller, controller.opens(story_sheet, s.id)), f"story-{i}")
            for i, s in stories
        ],
    )


def _side_panel(controller: Controller, side: Side, with_domains: bool) -> list[Element]:
    t, left, pieces = controller.t, controller.state.players[side].deck, controller.state.controlled(side)
    panel = [w.caption(player(controller, side))]
    if left <= FEW_CARDS_LEFT:
        panel.append(w.text(t("lcg.ui.few_cards", count=left), theme.LABEL, theme.DANGER))
    if with_domains:
        panel.append(domain_row(controller, side))
    return (
        [*panel, *([piece_grid(controller, pieces)] if pieces else [])]
        if with_domains or pieces or len(panel) > 1
        else []
    )


def _above_board(controller: Controller, top: list[Element], own_domains: bool = True) -> list[Element]:
    """The two parts get a column each, since Flutter builds all of a column anew when a row comes or goes."""
    active = controller.state.active
    board = [*_side_panel(controller, active, own_domains), *_side_panel(controller, other(active), True)]
    return [w.column(top), w.column(board)]


def _next_turn(controller: Controller) -> MainAction:
    following = player(controller, other(controller.state.active))
    return MainAction(controller.t("lcg.ui.next_turn"), following, controller.sends(c.StartTurn()), ft.Icons.PLAY_ARROW)


def _next_phase(controller: Controller, label: str = "") -> MainAction:
    phase = controller.t.text(names.phase(phases.following(controller.state)))
    return MainAction(label or phase, phase * bool(label), controller.sends(c.NextPhase()))


def _cost_pad(controller: Controller) -> list[Element]:
    t, session, side = controller.t, controller.session, controller.state.active
    if controller.access.barred(c.NextPhase()):
        return []
    costs = [w.button(cost, session.tap(find_card, controller, side, cost), f"play-{cost}") for cost in COSTS]
    by_name = session.tap(find_card, controller, side, None, True)
    search = w.icon_button(ft.Icons.SEARCH, t("lcg.ui.letters"), by_name, "play-by-name", theme.BUTTON)
    return [w.text(t("lcg.ui.play_by_cost"), theme.LABEL, theme.MUTED), w.even_row([*costs, search], 4)]


def _resolving_stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    first, *others = waiting = phases.unresolved(state)
    middle = [_stories(controller), *report_card(controller)]
    for story in waiting:
        middle.append(preview_card(controller, story, {}, f"preview-{story.id}"))
    slowly = controller.sends(c.Resolve(story=first.id, attacker=state.active, pausing=True))
    middle += reasoning_card(controller)
    sooner = [
        w.button(
            t("lcg.ui.resolve_first", story=names.story(state, story)),
            controller.sends(c.Resolve(story=story.id, attacker=state.active)),
            f"resolve-{story.id}",
            quiet=True,
        )
        for story in others
    ]
    resolve = controller.sends(c.Resolve(story=first.id, attacker=state.active))
    main = MainAction(t("lcg.ui.resolve"), t.text(names.story(state, first)), resolve, appearance.CALCULATOR)
    if slowly.waiting:
        return Stage(_above_board(controller, middle), [standing_keys(controller)], main, (state.phase, len(waiting)))
    dock: list[Element] = [*([w.grid(sooner, min(2, len(sooner)))] if sooner else [])]
    dock.append(standing_keys(controller, key(t("lcg.ui.with_pauses"), slowly, "with-pauses", ft.Icons.PAUSE)))
    return Stage(_above_board(controller, middle), dock, main, (state.phase, len(waiting)))


def full_stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    if question := question_of(state):
        stage = prompt_stage(controller, question)
        top = [*stage.middle, standing_keys(controller), _stories(controller), *reasoning_card(controller)]
        return stage._replace(middle=_above_board(controller, top))
    if state.phase in ("attack", "defend"):
        return commit_stage(controller)
    if state.phase in STORY_PHASE and phases.unresolved(state):
        return _resolving_stage(controller)
    top, layout = (
        [_stories(controller), *report_card(controller), *reasoning_card(controller)],
        (state.phase, state.turn),
    )
    if wants_resource(state) and state.active in own_sides(controller):
        dock = [
            w.text(t("lcg.ui.tap_domain"), theme.LABEL, theme.MUTED),
            domain_row(controller, state.active),
            standing_keys(controller),
        ]
        return Stage(
            _above_board(controller, top, own_domains=False),
            dock,
            _next_phase(controller, t("lcg.ui.no_resource")),
            layout,
        )
    middle, last_phase = _above_board(controller, top), phases.following(state) == "end"
    if last_phase and not (state.options.unhurried and state.phase != "end"):
        main, pass_turn = _next_turn(controller), None
    else:
        main, pass_turn = (
            _next_phase(controller),
            key(t("lcg.ui.end_turn"), controller.sends(c.StartTurn()), "end-turn", ft.Icons.SKIP_NEXT),
        )
    if state.phase == "operations":
        if not (last_phase or state.options.unhurried or free_characters(state, state.active)):
            # With nobody to commit, the story phase is the exception.
            main, pass_turn = _next_turn(controller), key(main.label, main.tap, "story-phase", appearance.STORY)
        pad = _cost_pad(controller)
        return Stage(
            middle, [*pad, standing_keys(controller, pass_turn if pad else None, events=not pad)], main, layout
        )
    return Stage(middle, [standing_keys(controller)], main, layout)
