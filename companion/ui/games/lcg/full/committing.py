"""Choosing who goes to which story. Nothing is committed until it is confirmed."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, stats
from companion.games.lcg.model.data import Side, other
from companion.games.lcg.model.state import Piece, State, Story
from companion.games.lcg.stories import committing
from companion.games.lcg.turn import phases
from companion.ui import theme
from companion.ui.games.lcg.cards import text as card_text
from companion.ui.games.lcg.common import Controller, player, report_card
from companion.ui.games.lcg.full import tiles
from companion.ui.games.lcg.full.effects import standing_keys
from companion.ui.games.lcg.full.paying import acting_player
from companion.ui.games.lcg.full.piece_sheet import piece_grid
from companion.ui.games.lcg.stories.preview import preview_card
from companion.ui.play.frame import MainAction
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w


class Choices(NamedTuple):
    moment: Hashable
    story: str | None = None
    postings: Mapping[str, str] = {}
    """The attacker's choices also hold the defenders that it supposes, for the preview alone."""


def choices_of(controller: Controller) -> Choices:
    """The choices made in this phase, less any whose character or story has gone since."""
    state, choices = controller.state, controller.session.tools.get(Choices)
    moment = controller.access.id, state.turn, state.phase
    if not choices or choices.moment != moment:
        return Choices(moment)
    free = {piece.id for piece in state.pieces if not piece.insane}
    return choices._replace(
        postings={p: to for p, to in choices.postings.items() if p in free and state.find_story(to)}
    )


def forget_stale_choices(controller: Controller) -> None:
    """Otherwise an undo would bring back the choices of a phase that is over."""
    controller.session.tools.put(choices_of(controller))


def put_back(controller: Controller) -> None:
    controller.session.tools.put(choices_of(controller)._replace(postings={}))


def _select(controller: Controller, story: str) -> None:
    controller.session.tools.put(choices_of(controller)._replace(story=story))


def _toggle(controller: Controller, piece: str, story: str) -> None:
    choices = choices_of(controller)
    postings = dict(choices.postings)
    if postings.pop(piece, None) != story:
        postings[piece] = story
    controller.session.tools.put(choices._replace(postings=postings))


def _characters(state: State, side: Side) -> list[Piece]:
    """The ready ones first. The others can be chosen too, so that the refusal can say why not."""
    able = [piece for piece in state.controlled(side) if stats.is_character(state, piece) and not piece.insane]
    return sorted(able, key=lambda piece: piece.exhausted or bool(piece.story))


def _grid(controller: Controller, choices: Choices, story: Story, pieces: list[Piece]) -> Element:
    choosing = not controller.access.barred(c.Commit(side=acting_player(controller.state), stories={}))

    def tile(piece: Piece) -> Element:
        going = controller.state.find_story(choices.postings.get(piece.id))
        note = controller.t("lcg.ui.to", story=names.story(controller.state, going)) if going else ""
        # Every tile has this line, so that choosing one moves none of the others.
        note = note or card_text.status(controller.t, controller.state, piece) or controller.t("lcg.ui.stays")
        toggle = controller.session.tap(_toggle, controller, piece.id, story.id) if choosing else None
        return tiles.piece_tile(controller, piece, toggle, f"send-{piece.id}", chosen=going is story, note=note)

    return w.grid(list(map(tile, pieces)), 2)


def _story_tiles(controller: Controller, choices: Choices, chosen: Story) -> Element:
    state, keys = controller.state, []
    for index, story in enumerate(state.stories):
        there = [piece for piece in state.pieces if choices.postings.get(piece.id, piece.story) == story.id]
        attackers = sum(piece.controller == state.active for piece in there)
        note = controller.t("lcg.ui.against", attackers=attackers, defenders=len(there) - attackers)
        keys.append(
            tiles.story_tile(
                controller,
                story,
                controller.session.tap(_select, controller, story.id),
                f"story-{index}",
                story is chosen,
                note,
            )
        )
    return tiles.story_rows(controller, keys)


def commit_stage(controller: Controller) -> Stage:
    t, state, choices = controller.t, controller.state, choices_of(controller)
    attacking = state.phase == "attack"
    side = acting_player(state)
    story = state.find_story(choices.story) or (*phases.unresolved(state), *state.stories)[0]
    mine, attackers = _characters(state, side), state.committed(story.id, state.active)
    middle = [_story_tiles(controller, choices, story)]
    if mine:
        middle += [
            w.caption(t("lcg.ui.send_to", story=names.story(state, story))),
            _grid(controller, choices, story, mine),
        ]
    else:
        middle.append(w.text(t("lcg.ui.nobody_to_send", player=player(controller, side)), colour=theme.MUTED))
    sent = {piece: to for piece, to in choices.postings.items() if state.piece(piece).controller == side}
    if attacking and story.id in sent.values() and (rivals := committing.free_characters(state, other(side))):
        middle += [w.caption(t("lcg.ui.suppose")), _grid(controller, choices, story, rivals)]
    elif not attacking and attackers:
        middle += [w.caption(t("lcg.ui.attackers")), piece_grid(controller, attackers)]
    contested = attackers or (attacking and story.id in sent.values())
    dock = [preview_card(controller, story, choices.postings)] if contested else []
    (middle if controller.session.metrics.short else dock).append(standing_keys(controller))
    label = t("lcg.ui.commit", count=len(sent)) if sent else t("lcg.ui.no_attack" if attacking else "lcg.ui.no_defence")
    main = MainAction(label, player(controller, side), controller.sends(c.Commit(side=side, stories=sent)))
    return Stage([*middle, *report_card(controller)], dock, main, state.phase)
