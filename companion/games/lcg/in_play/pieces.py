"""What befalls a card in play: wounds, madness, exhaustion, and leaving."""

from collections.abc import Callable
from typing import Literal

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.lcg.model import names, stats
from companion.games.lcg.model.commands import Affect, Sacrifice
from companion.games.lcg.model.state import Adjustment, Piece, State
from companion.games.lcg.model.transition import Transition

Exit = Literal["destroy", "sacrifice", "discard", "withdraw", "with_host"]
_EXIT_TOPICS: dict[Exit, str] = {"withdraw": "lcg.control_ownership", "with_host": "lcg.support_cards"}


def leave(transition: Transition, which: str, how: Exit) -> None:
    """A card leaves play for its owner, whoever controlled it. It may have gone already, with another card."""
    if not (piece := transition.state.find_piece(which)):
        return
    topic = _EXIT_TOPICS.get(how, "lcg.destroy_sacrifice")
    transition.say(
        f"lcg.left.{how}", topic, card=names.piece(transition.state, piece), owner=transition.name(piece.owner)
    )
    transition.set(pieces=tuple(other for other in transition.state.pieces if other.id != which))
    if how != "withdraw":
        transition.discard(piece.owner, piece.card)
    shed_attachments(transition, which)
    expire(transition, lambda _, adjustment: adjustment.source == which)


def shed_attachments(transition: Transition, host: str) -> None:
    for attachment in transition.state.attached(host):
        leave(transition, attachment.id, "with_host")


def expire(transition: Transition, is_over: Callable[[Piece, Adjustment], bool]) -> None:
    for piece in transition.state.pieces:
        if piece.adjustments and (over := [each for each in piece.adjustments if is_over(piece, each)]):
            transition.set_piece(piece.id, adjustments=tuple(kept for kept in piece.adjustments if kept not in over))
            ended = tuple(names.change(transition.state, adjustment) for adjustment in over)
            transition.say(
                "lcg.did.expire", card=names.piece(transition.state, transition.state.piece(piece.id)), changes=ended
            )
    bury_the_dead(transition)


def bury_the_dead(transition: Transition) -> None:
    """A character that loses Toughness can die of the wounds that it already has."""
    for piece in transition.state.pieces:
        if piece.wounds and piece.wounds > stats.value(transition.state, piece, "toughness"):
            leave(transition, piece.id, "destroy")


def uncommit(transition: Transition, leaving: Callable[[Piece], bool]) -> None:
    if gone := {piece.id for piece in transition.state.pieces if piece.story and leaving(piece)}:
        transition.set(pieces=tuple(replace(p, story=None) if p.id in gone else p for p in transition.state.pieces))
        expire(transition, lambda piece, adjustment: piece.id in gone and adjustment.lasts == "story")


def wound_refusal(state: State, piece: Piece) -> Refusal | None:
    if stats.has(state, piece, "invulnerability"):
        return forbidden("lcg.no.invulnerable", "lcg.invulnerability", card=names.piece(state, piece))
    return None


def wound(transition: Transition, piece: Piece) -> None:
    name, toughness = names.piece(transition.state, piece), stats.value(transition.state, piece, "toughness")
    if piece.wounds < toughness:
        transition.set_piece(piece.id, wounds=piece.wounds + 1)
        transition.say("lcg.did.wound", "lcg.toughness", card=name, wounds=piece.wounds + 1, toughness=toughness)
        return
    if piece.insane:
        transition.say("lcg.did.wound_insane", "lcg.insanity", card=name)
    else:
        transition.say("lcg.did.wound_fatal", "lcg.toughness" if toughness else "lcg.combat", card=name)
    leave(transition, piece.id, "destroy")


def madness_refusal(state: State, piece: Piece) -> Refusal | None:
    if stats.has(state, piece, "willpower"):
        return forbidden("lcg.no.willpower", "lcg.willpower", card=names.piece(state, piece))
    if stats.value(state, piece, "terror"):
        return forbidden("lcg.no.terror_icon", "lcg.terror", card=names.piece(state, piece))
    return None


def madden(transition: Transition, piece: Piece) -> None:
    name = names.piece(transition.state, piece)
    if piece.wounds:
        transition.say("lcg.did.madden_wounded", "lcg.insanity", card=name)
        leave(transition, piece.id, "destroy")
        return
    transition.say("lcg.did.madden", "lcg.insanity", card=name)
    transition.set_piece(piece.id, insane=True, exhausted=False)
    uncommit(transition, lambda other: other.id == piece.id)
    shed_attachments(transition, piece.id)
    expire(transition, lambda _, adjustment: adjustment.source == piece.id)


def restore(transition: Transition, piece: Piece) -> None:
    transition.say("lcg.did.restore", "lcg.refresh_phase", card=names.piece(transition.state, piece))
    transition.set_piece(piece.id, insane=False, exhausted=True)


def affect_refusal(state: State, command: Affect) -> Refusal | None:
    piece, effect = state.piece(command.piece), command.effect
    name = names.piece(state, piece)
    if piece.insane and effect in ("madden", "exhaust", "ready"):
        return impossible("lcg.no.insane", "lcg.insanity", card=name)
    needless = {
        "heal": not piece.wounds,
        "restore": not piece.insane,
        "exhaust": piece.exhausted,
        "ready": not piece.exhausted,
    }
    if needless.get(effect):
        return impossible(f"lcg.needless.{effect}", card=name)
    if effect not in ("wound", "madden"):
        return None
    if not stats.is_character(state, piece):
        return forbidden("lcg.no.not_character", "lcg.character_cards", card=name)
    return wound_refusal(state, piece) if effect == "wound" else madness_refusal(state, piece)


def affect(transition: Transition, command: Affect) -> None:
    piece = transition.state.piece(command.piece)
    match command.effect:
        case "wound":
            wound(transition, piece)
        case "madden":
            madden(transition, piece)
        case "restore":
            restore(transition, piece)
        case "heal":
            transition.say("lcg.did.heal", card=names.piece(transition.state, piece))
            transition.set_piece(piece.id, wounds=piece.wounds - 1)
        case "exhaust" | "ready":
            key = "lcg.did.exhaust" if command.effect == "exhaust" else "lcg.did.ready"
            transition.say(key, "lcg.exhaust_ready", card=names.piece(transition.state, piece))
            transition.set_piece(piece.id, exhausted=command.effect == "exhaust")
        case "destroy" | "discard" | "withdraw":
            leave(transition, piece.id, command.effect)


def sacrifice_refusal(state: State, command: Sacrifice) -> Refusal | None:
    piece = state.piece(command.piece)
    if piece.controller != command.side:
        player, card = names.player(state, command.side), names.piece(state, piece)
        return forbidden("lcg.no.not_yours", "lcg.destroy_sacrifice", player=player, card=card)
    return None


def sacrifice(transition: Transition, command: Sacrifice) -> None:
    leave(transition, command.piece, "sacrifice")
