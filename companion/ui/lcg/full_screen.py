"""Full mode: the stories, both players' cards, and the step that the turn has reached."""

import flet as ft

from companion.games.lcg import commands as c
from companion.games.lcg import names, setup, turn
from companion.games.lcg.committing import free_characters
from companion.games.lcg.data import SIDES, Side, other
from companion.games.lcg.state import STORY_PHASE
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.lcg import look, tiles
from companion.ui.lcg.committing import commit_face
from companion.ui.lcg.common import Game, lines_card, offered, own_sides, player, reasoning_card, report_card
from companion.ui.lcg.domains import domain_row, faction_pad, resource_sheet, wants_resource
from companion.ui.lcg.effects import standing_keys
from companion.ui.lcg.finder import COSTS
from companion.ui.lcg.paying import find_card
from companion.ui.lcg.piece_sheet import piece_grid
from companion.ui.lcg.preview import preview_card
from companion.ui.lcg.prompts import prompt_face, question_of
from companion.ui.lcg.story_sheets import story_sheet
from companion.ui.parts import key, tint

FEW_CARDS_LEFT = 6


def _mulligan_key(game: Game, side: Side) -> ft.Control:
    mulligan, taken = c.Mulligan(side=side), game.state.players[side].mulligan
    label, colour = game.t("lcg.ui.mulligan_taken" if taken else "lcg.ui.mulligan"), tint(game, mulligan)
    return w.button(
        label, game.sends(mulligan), f"mulligan-{side}", None, player(game, side), quiet=True, colour=colour
    )


def setup_face(game: Game) -> Face:
    t, state = game.t, game.state
    middle = lines_card(game, game.table.match.opening, "setup")
    begin = MainAction(t("lcg.ui.begin"), t("lcg.ui.first", player=player(game, state.active)), game.sends(c.Begin()))
    if not state.full:
        return Face(middle, [], begin, "setup")
    for side in SIDES:
        middle += [w.caption(player(game, side)), domain_row(game, side)]
    if not (bare := setup.bare_domain(state)):
        return Face(middle, [], begin, "setup")
    side, index = bare
    if side not in own_sides(game):
        keys = [_mulligan_key(game, who) for who in own_sides(game) if not setup.has_resourced(state.players[who])]
        awaited = MainAction(t("seats.waiting", who=player(game, side)))
        return Face(middle, [w.even_row(keys)] if keys else [], awaited, ("setup", side))
    add = c.AddResource(side=side, domain=index, faction="neutral")
    transient = game.opens(resource_sheet, add.model_copy(update={"transient": True}))
    others = [
        *(_mulligan_key(game, who) for who in own_sides(game) if not setup.has_resourced(state.players[who])),
        w.button(t("lcg.aspect.transient"), transient, "transient", quiet=True, upright=True),
    ]
    asked = t("lcg.ui.resource_for", player=player(game, side), number=index + 1)
    dock = [w.text(asked, bold=True), faction_pad(game, add), w.even_row(others)]
    return Face(middle, dock, MainAction(t("lcg.ui.tap_faction")), ("setup", side))


def _stories(game: Game) -> ft.Control:
    stories = enumerate(game.state.stories)
    return tiles.story_rows(
        game,
        [tiles.story_tile(game, s, offered(game, game.opens(story_sheet, s.id)), f"story-{i}") for i, s in stories],
    )


def _side_panel(game: Game, side: Side, with_domains: bool) -> list[ft.Control]:
    t, left, pieces = game.t, game.state.players[side].deck, game.state.controlled(side)
    panel = [w.caption(player(game, side))]
    if left <= FEW_CARDS_LEFT:
        panel.append(w.text(t("lcg.ui.few_cards", count=left), theme.LABEL, theme.DANGER))
    if with_domains:
        panel.append(domain_row(game, side))
    return [*panel, *([piece_grid(game, pieces)] if pieces else [])] if with_domains or pieces or len(panel) > 1 else []


def _board(game: Game, own_domains: bool = True) -> list[ft.Control]:
    active = game.state.active
    return [*_side_panel(game, active, own_domains), *_side_panel(game, other(active), True)]


def _next_turn(game: Game) -> MainAction:
    following = player(game, other(game.state.active))
    return MainAction(game.t("lcg.ui.next_turn"), following, game.sends(c.StartTurn()), ft.Icons.PLAY_ARROW)


def _next_phase(game: Game, label: str = "") -> MainAction:
    phase = game.t.text(names.phase(turn.following(game.state)))
    return MainAction(label or phase, phase * bool(label), game.sends(c.NextPhase()))


def _cost_pad(game: Game) -> list[ft.Control]:
    t, session, side = game.t, game.session, game.state.active
    if game.table.barred(c.NextPhase()):
        return []
    costs = [w.button(cost, session.tap(find_card, game, side, cost), f"play-{cost}") for cost in COSTS]
    by_name = session.tap(find_card, game, side, None, True)
    search = w.icon_button(ft.Icons.SEARCH, t("lcg.ui.letters"), by_name, "play-by-name", theme.BUTTON)
    return [w.text(t("lcg.ui.play_by_cost"), theme.LABEL, theme.MUTED), w.even_row([*costs, search], 4)]


def _resolving_face(game: Game) -> Face:
    t, state = game.t, game.state
    first, *others = waiting = turn.unresolved(state)
    middle = [_stories(game), *report_card(game)]
    for story in waiting:
        middle.append(preview_card(game, story, {}, f"preview-{story.id}"))
    slowly = game.sends(c.Resolve(story=first.id, attacker=state.active, pausing=True))
    middle += reasoning_card(game)
    sooner = [
        w.button(
            t("lcg.ui.resolve_first", story=names.story(state, story)),
            game.sends(c.Resolve(story=story.id, attacker=state.active)),
            f"resolve-{story.id}",
            quiet=True,
        )
        for story in others
    ]
    resolve = game.sends(c.Resolve(story=first.id, attacker=state.active))
    main = MainAction(t("lcg.ui.resolve"), t.text(names.story(state, first)), resolve, look.CALCULATOR)
    if slowly.waiting:
        return Face([*middle, *_board(game)], [standing_keys(game)], main, (state.phase, len(waiting)))
    dock: list[ft.Control] = [*([w.grid(sooner, min(2, len(sooner)))] if sooner else [])]
    dock.append(standing_keys(game, key(t("lcg.ui.with_pauses"), slowly, "with-pauses", ft.Icons.PAUSE)))
    return Face([*middle, *_board(game)], dock, main, (state.phase, len(waiting)))


def full_face(game: Game) -> Face:
    t, state = game.t, game.state
    if question := question_of(state):
        face = prompt_face(game, question)
        return face._replace(
            middle=[*face.middle, standing_keys(game), _stories(game), *reasoning_card(game), *_board(game)]
        )
    if state.phase in ("attack", "defend"):
        return commit_face(game)
    if state.phase in STORY_PHASE and turn.unresolved(state):
        return _resolving_face(game)
    top, layout = [_stories(game), *report_card(game), *reasoning_card(game)], (state.phase, state.turn)
    if wants_resource(state) and state.active in own_sides(game):
        dock = [
            w.text(t("lcg.ui.tap_domain"), theme.LABEL, theme.MUTED),
            domain_row(game, state.active),
            standing_keys(game),
        ]
        return Face([*top, *_board(game, own_domains=False)], dock, _next_phase(game, t("lcg.ui.no_resource")), layout)
    middle, last_phase = [*top, *_board(game)], turn.following(state) == "end"
    if last_phase and not (state.options.unhurried and state.phase != "end"):
        main, pass_turn = _next_turn(game), None
    else:
        main, pass_turn = (
            _next_phase(game),
            key(t("lcg.ui.end_turn"), game.sends(c.StartTurn()), "end-turn", ft.Icons.SKIP_NEXT),
        )
    if state.phase == "operations":
        if not (last_phase or state.options.unhurried or free_characters(state, state.active)):
            # With nobody to commit, the story phase is the exception.
            main, pass_turn = _next_turn(game), key(main.label, main.tap, "story-phase", look.STORY)
        pad = _cost_pad(game)
        return Face(middle, [*pad, standing_keys(game, pass_turn if pad else None, events=not pad)], main, layout)
    return Face(middle, [standing_keys(game)], main, layout)
