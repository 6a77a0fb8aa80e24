"""Choosing who goes to which story. Nothing is committed until it is confirmed."""

from collections.abc import Hashable, Mapping
from functools import partial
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


class Draft(NamedTuple):
    moment: Hashable
    story: str | None = None
    postings: Mapping[str, str] = {}
    """The attacker's draft also holds the defenders that it supposes, for the preview alone."""


def draft_of(controller: Controller) -> Draft:
    """The choices made in this phase, less any whose character or story has gone since."""
    state, draft = controller.state, controller.session.tools.get(Draft)
    moment = controller.access.id, state.turn, state.phase
    if not draft or draft.moment != moment:
        return Draft(moment)
    free = {piece.id for piece in state.pieces if not piece.insane}
    return draft._replace(postings={p: to for p, to in draft.postings.items() if p in free and state.find_story(to)})


def put_back(controller: Controller) -> None:
    controller.session.tools.put(draft_of(controller)._replace(postings={}))


def _select(controller: Controller, story: str) -> None:
    controller.session.tools.put(draft_of(controller)._replace(story=story))


def _toggle(controller: Controller, piece: str, story: str) -> None:
    draft = draft_of(controller)
    postings = dict(draft.postings)
    if postings.pop(piece, None) != story:
        postings[piece] = story
    controller.session.tools.put(draft._replace(postings=postings))


def _characters(state: State, side: Side) -> list[Piece]:
    """The ready ones first. The others can be chosen too, so that the refusal can say why not."""
    able = [piece for piece in state.controlled(side) if stats.is_character(state, piece) and not piece.insane]
    return sorted(able, key=lambda piece: piece.exhausted or bool(piece.story))


def _grid(controller: Controller, draft: Draft, story: Story, pieces: list[Piece]) -> Element:
    choosing = not controller.access.barred(c.Commit(side=acting_player(controller.state), stories={}))

    def tile(piece: Piece) -> Element:
        going = controller.state.find_story(draft.postings.get(piece.id))
        note = controller.t("lcg.ui.to", story=names.story(controller.state, going)) if going else ""
        # Every tile has this line, so that choosing one moves none of the others.
        note = note or card_text.status(controller.t, controller.state, piece) or controller.t("lcg.ui.stays")
        toggle = controller.session.tap(_toggle, controller, piece.id, story.id) if choosing else None
        return tiles.piece_tile(controller, piece, toggle, f"send-{piece.id}", chosen=going is story, note=note)

    return w.grid(list(map(tile, pieces)), 2)


def _story_tiles(controller: Controller, draft: Draft, chosen: Story) -> Element:
    state, keys = controller.state, []
    for index, story in enumerate(state.stories):
        there = [piece for piece in state.pieces if draft.postings.get(piece.id, piece.story) == story.id]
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
    t, state, draft = controller.t, controller.state, draft_of(controller)
    attacking = state.phase == "attack"
    side = acting_player(state)
    story = state.find_story(draft.story) or (*phases.unresolved(state), *state.stories)[0]
    mine, attackers = _characters(state, side), state.committed(story.id, state.active)
    middle = [_story_tiles(controller, draft, story)]
    if mine:
        middle += [
            w.caption(t("lcg.ui.send_to", story=names.story(state, story))),
            _grid(controller, draft, story, mine),
        ]
    else:
        middle.append(w.text(t("lcg.ui.nobody_to_send", player=player(controller, side)), colour=theme.MUTED))
    sent = {piece: to for piece, to in draft.postings.items() if state.piece(piece).controller == side}
    if attacking and story.id in sent.values() and (rivals := committing.free_characters(state, other(side))):
        middle += [w.caption(t("lcg.ui.suppose")), _grid(controller, draft, story, rivals)]
    elif not attacking and attackers:
        middle += [w.caption(t("lcg.ui.attackers")), piece_grid(controller, attackers)]
    contested = attackers or (attacking and story.id in sent.values())
    dock = [preview_card(controller, story, draft.postings)] if contested else []
    (middle if controller.session.metrics.short else dock).append(standing_keys(controller))
    label = t("lcg.ui.commit", count=len(sent)) if sent else t("lcg.ui.no_attack" if attacking else "lcg.ui.no_defence")
    commit = controller.sends(c.Commit(side=side, stories=sent), then=partial(controller.session.tools.discard, Draft))
    main = MainAction(label, player(controller, side), commit)
    return Stage([*middle, *report_card(controller)], dock, main, state.phase)
