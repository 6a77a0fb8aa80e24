"""Choosing who goes to which story. Nothing is committed until it is confirmed."""

from collections.abc import Hashable
from dataclasses import dataclass, field

import flet as ft

from companion.games.lcg import commands as c
from companion.games.lcg import committing, names, stats, turn
from companion.games.lcg.data import Side, other
from companion.games.lcg.state import Piece, State, Story
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.lcg import card_text, tiles
from companion.ui.lcg.common import Game, player, report_card
from companion.ui.lcg.effects import standing_keys
from companion.ui.lcg.paying import acting_player
from companion.ui.lcg.piece_sheet import piece_grid
from companion.ui.lcg.preview import preview_card

TOOL = "commitment"


@dataclass
class Draft:
    moment: Hashable
    story: str | None = None
    postings: dict[str, str] = field(default_factory=dict)
    """The attacker's draft also holds the defenders that it supposes, for the preview alone."""

    def select(self, story: str) -> None:
        self.story = story

    def toggle(self, piece: str, story: str) -> None:
        if self.postings.pop(piece, None) != story:
            self.postings[piece] = story


def draft_of(game: Game) -> Draft:
    state = game.state
    moment = game.table.id, state.turn, state.phase
    draft: Draft = game.session.tools.get(TOOL) or Draft(moment)
    draft = game.session.tools[TOOL] = draft if draft.moment == moment else Draft(moment)
    free = {piece.id for piece in state.pieces if not piece.insane}
    draft.postings = {p: story for p, story in draft.postings.items() if p in free and state.find_story(story)}
    return draft


def _characters(state: State, side: Side) -> list[Piece]:
    """The ready ones first. The others can be chosen too, so that the refusal can say why not."""
    able = [piece for piece in state.controlled(side) if stats.is_character(state, piece) and not piece.insane]
    return sorted(able, key=lambda piece: piece.exhausted or bool(piece.story))


def _grid(game: Game, draft: Draft, story: Story, pieces: list[Piece]) -> ft.Control:
    choosing = not game.table.barred(c.Commit(side=acting_player(game.state), stories={}))

    def tile(piece: Piece) -> ft.Control:
        going = game.state.find_story(draft.postings.get(piece.id))
        note = game.t("lcg.ui.to", story=names.story(game.state, going)) if going else ""
        # Every tile has this line, so that choosing one moves none of the others.
        note = note or card_text.status(game.t, game.state, piece) or game.t("lcg.ui.stays")
        toggle = game.session.tap(draft.toggle, piece.id, story.id) if choosing else None
        return tiles.piece_tile(game, piece, toggle, f"send-{piece.id}", chosen=going is story, note=note)

    return w.grid(list(map(tile, pieces)), 2)


def _story_tiles(game: Game, draft: Draft, chosen: Story) -> ft.Control:
    state, keys = game.state, []
    for index, story in enumerate(state.stories):
        there = [piece for piece in state.pieces if draft.postings.get(piece.id, piece.story) == story.id]
        attackers = sum(piece.controller == state.active for piece in there)
        note = game.t("lcg.ui.against", attackers=attackers, defenders=len(there) - attackers)
        keys.append(
            tiles.story_tile(
                game, story, game.session.tap(draft.select, story.id), f"story-{index}", story is chosen, note
            )
        )
    return tiles.story_rows(game, keys)


def commit_face(game: Game) -> Face:
    t, state, draft = game.t, game.state, draft_of(game)
    attacking = state.phase == "attack"
    side = acting_player(state)
    story = state.find_story(draft.story) or (*turn.unresolved(state), *state.stories)[0]
    mine, attackers = _characters(state, side), state.committed(story.id, state.active)
    middle = [_story_tiles(game, draft, story)]
    if mine:
        middle += [w.caption(t("lcg.ui.send_to", story=names.story(state, story))), _grid(game, draft, story, mine)]
    else:
        middle.append(w.text(t("lcg.ui.nobody_to_send", player=player(game, side)), colour=theme.MUTED))
    sent = {piece: to for piece, to in draft.postings.items() if state.piece(piece).controller == side}
    if attacking and story.id in sent.values() and (rivals := committing.free_characters(state, other(side))):
        middle += [w.caption(t("lcg.ui.suppose")), _grid(game, draft, story, rivals)]
    elif not attacking and attackers:
        middle += [w.caption(t("lcg.ui.attackers")), piece_grid(game, attackers)]
    contested = attackers or (attacking and story.id in sent.values())
    dock = [preview_card(game, story, draft.postings)] if contested else []
    (middle if game.session.short else dock).append(standing_keys(game))
    label = t("lcg.ui.commit", count=len(sent)) if sent else t("lcg.ui.no_attack" if attacking else "lcg.ui.no_defence")
    main = MainAction(label, player(game, side), game.sends(c.Commit(side=side, stories=sent)))
    return Face([*middle, *report_card(game)], dock, main, state.phase)
