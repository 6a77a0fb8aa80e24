"""What the sight board answers in each of its modes: a verdict, its reasons, and what to mark."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal, NamedTuple

from companion.engine.frozen import frozen
from companion.engine.messages import Message, message, term
from companion.games.descent.sight import areas, spawning
from companion.games.descent.sight.line_of_sight import View, look, look_at_figure
from companion.games.descent.sight.reasons import BLAST, LARGE, SIGHT, SPAWNING, Reasons
from companion.games.descent.sight.sketch import Figure, Space
from companion.ui.games.descent.sight.state import Board, space_name


class Mark(NamedTuple):
    kind: Literal["seen", "blast", "melee", "spawn", "watched"]
    range: int = 0


@frozen
class Finding:
    headline: Message
    allowed: bool | None = None
    """None while it is only an invitation to tap."""
    reasons: tuple[Message, ...] = ()
    marks: Mapping[Space, Mark] = field(default_factory=dict)
    view: View | None = None
    """The line to draw."""
    framed: Figure | None = None
    """The spaces that the verdict is about."""


def finding_of(board: Board) -> Finding:
    reasons = Reasons(board.sketch, board.conditions, space_name)
    if board.mode == "draw":
        return Finding(term("descent.sight.hint.wall_end" if board.wall_start else f"descent.sight.hint.{board.tool}"))
    if board.mode == "blast":
        return _blast(board, reasons)
    if board.mode == "spawn":
        return _spawn(board, reasons)
    viewer = board.viewer
    if not viewer or board.picking_origin:
        return Finding(term("descent.sight.ask.origin"))
    return _sight(board, viewer, reasons) if board.mode == "sight" else _melee(board, viewer, reasons)


def _sight(board: Board, viewer: Figure, reasons: Reasons) -> Finding:
    area = areas.sight_area(board.sketch, viewer, board.conditions)
    marks = {space: Mark("seen", view.range) for space, view in area.items()}
    if not (aim := board.aim):
        return Finding(term("descent.sight.ask.target"), marks=marks)
    view = look(board.sketch, viewer, aim, board.conditions)
    elsewhere = _elsewhere_on_base(board, viewer, aim, area)
    if view.clear:
        headline = message("descent.sight.verdict.seen", range=view.range)
    else:
        headline = term("descent.sight.verdict.partly" if elsewhere else "descent.sight.verdict.hidden")
    why = (*elsewhere, *reasons.for_sight(viewer, view))
    return Finding(headline, view.clear, why, marks, view, Figure("hero", aim))


def _melee(board: Board, attacker: Figure, reasons: Reasons) -> Finding:
    area = areas.melee_area(board.sketch, attacker, board.conditions, board.reach)
    marks = {space: Mark("melee", view.range) for space, view in area.items()}
    sweep = tuple(reasons.for_sweep(attacker, board.reach))
    if not (aim := board.aim) or attacker.covers(aim):
        return Finding(term("descent.sight.ask.target"), reasons=sweep, marks=marks)
    view = look(board.sketch, attacker, aim, board.conditions)
    elsewhere = _elsewhere_on_base(board, attacker, aim, area)
    verdict = "in_melee" if aim in area else "partly" if elsewhere else "out_of_melee"
    why = (*elsewhere, *reasons.for_melee(attacker, view, board.reach), *sweep)
    return Finding(term(f"descent.sight.verdict.{verdict}"), aim in area, why, marks, view, Figure("hero", aim))


def _elsewhere_on_base(board: Board, viewer: Figure, aim: Space, area: areas.Area) -> tuple[Message, ...]:
    """The players ask about a monster, and may have tapped a worse one of its spaces."""
    figure = board.sketch.figure_at(aim)
    if not figure or not any(space in area for space in figure.spaces):
        return ()
    view = look_at_figure(board.sketch, viewer, figure, board.conditions)
    if aim in area and area[aim].range == view.range:
        return ()
    return (message("descent.sight.why.other_space", LARGE, at=space_name(view.end), range=view.range),)


def _blast(board: Board, reasons: Reasons) -> Finding:
    if not (centre := board.aim):
        return Finding(term("descent.sight.ask.centre"))
    area = areas.blast_area(board.sketch, centre, board.rank)
    why = tuple(reasons.for_blast(centre, board.rank))
    caught = len(areas.caught_in(board.sketch, area))
    headline = message("descent.sight.verdict.blast", count=caught) if caught else term("descent.sight.verdict.nobody")
    viewer = board.viewer
    aimable = not viewer or look(board.sketch, viewer, centre, board.conditions).clear
    if viewer and not aimable:
        headline = term("descent.sight.verdict.hidden")
        start, end = space_name(viewer.at), space_name(centre)
        why = (message("descent.sight.why.cannot_aim", SIGHT, BLAST, start=start, end=end), *why)
    return Finding(headline, aimable, why, dict.fromkeys(area, Mark("blast")), framed=Figure("hero", centre))


def _spawn(board: Board, reasons: Reasons) -> Finding:
    places = spawning.spawn_places(board.sketch, board.footprint, board.conditions)
    legal = [place for place in places if place.legal]
    marks = {
        **{objection.at: Mark("watched") for place in places for objection in place.objections if objection.view},
        **{space: Mark("spawn") for place in legal for space in place.monster.spaces},
    }
    revealed = message("descent.sight.why.revealed_only", SPAWNING, "descent.exploration")
    place = spawning.best_place_over(places, board.spawn_at) if board.spawn_at else None
    if not place:
        key = message("descent.sight.why.spawn_key", SPAWNING)
        if not legal:
            return Finding(term("descent.sight.verdict.nowhere"), False, (key,), marks)
        return Finding(message("descent.sight.verdict.places", count=len(legal)), True, (key, revealed), marks)
    headline = term("descent.sight.verdict.may_spawn" if place.legal else "descent.sight.verdict.may_not_spawn")
    view = next((objection.view for objection in place.objections if objection.view), None)
    why = (*reasons.for_spawn(place), *([revealed] if place.legal else []))
    return Finding(headline, place.legal, why, marks, view, place.monster)
