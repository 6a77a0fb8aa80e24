"""What befalls a card in play: wounds, madness, exhaustion, and leaving."""

from collections.abc import Callable
from typing import Literal

from companion.engine.messages import Refusal, forbidden, impossible
from companion.engine.records import replace
from companion.games.lcg import names, stats
from companion.games.lcg.commands import Affect, Sacrifice
from companion.games.lcg.play import Play
from companion.games.lcg.state import Adjustment, Piece, State

Exit = Literal["destroy", "sacrifice", "discard", "withdraw", "with_host"]
_EXIT_TOPICS: dict[Exit, str] = {"withdraw": "lcg.control_ownership", "with_host": "lcg.support_cards"}


def leave(play: Play, which: str, how: Exit) -> None:
    """It goes to its owner, whoever controlled it. It may have gone already, with another card."""
    if not (piece := play.state.find_piece(which)):
        return
    topic = _EXIT_TOPICS.get(how, "lcg.destroy_sacrifice")
    play.say(f"lcg.left.{how}", topic, card=names.piece(play.state, piece), owner=play.name(piece.owner))
    play.set(pieces=tuple(other for other in play.state.pieces if other.id != which))
    if how != "withdraw":
        play.discard(piece.owner, piece.card)
    shed_attachments(play, which)
    expire(play, lambda _, adjustment: adjustment.source == which)


def shed_attachments(play: Play, host: str) -> None:
    for attachment in play.state.attached(host):
        leave(play, attachment.id, "with_host")


def expire(play: Play, is_over: Callable[[Piece, Adjustment], bool]) -> None:
    for piece in play.state.pieces:
        if piece.adjustments and (over := [each for each in piece.adjustments if is_over(piece, each)]):
            play.set_piece(piece.id, adjustments=tuple(kept for kept in piece.adjustments if kept not in over))
            ended = tuple(names.change(play.state, adjustment) for adjustment in over)
            play.say("lcg.did.expire", card=names.piece(play.state, play.state.piece(piece.id)), changes=ended)
    bury_the_dead(play)


def bury_the_dead(play: Play) -> None:
    """A character that loses Toughness can die of the wounds that it already has."""
    for piece in play.state.pieces:
        if piece.wounds and piece.wounds > stats.value(play.state, piece, "toughness"):
            leave(play, piece.id, "destroy")


def uncommit(play: Play, leaving: Callable[[Piece], bool]) -> None:
    if gone := {piece.id for piece in play.state.pieces if piece.story and leaving(piece)}:
        play.set(pieces=tuple(replace(p, story=None) if p.id in gone else p for p in play.state.pieces))
        expire(play, lambda piece, adjustment: piece.id in gone and adjustment.lasts == "story")


def wound_refusal(state: State, piece: Piece) -> Refusal | None:
    if stats.has(state, piece, "invulnerability"):
        return forbidden("lcg.no.invulnerable", "lcg.invulnerability", card=names.piece(state, piece))
    return None


def wound(play: Play, piece: Piece) -> None:
    name, toughness = names.piece(play.state, piece), stats.value(play.state, piece, "toughness")
    if piece.wounds < toughness:
        play.set_piece(piece.id, wounds=piece.wounds + 1)
        play.say("lcg.did.wound", "lcg.toughness", card=name, wounds=piece.wounds + 1, toughness=toughness)
        return
    if piece.insane:
        play.say("lcg.did.wound_insane", "lcg.insanity", card=name)
    else:
        play.say("lcg.did.wound_fatal", "lcg.toughness" if toughness else "lcg.combat", card=name)
    leave(play, piece.id, "destroy")


def madness_refusal(state: State, piece: Piece) -> Refusal | None:
    if stats.has(state, piece, "willpower"):
        return forbidden("lcg.no.willpower", "lcg.willpower", card=names.piece(state, piece))
    if stats.value(state, piece, "terror"):
        return forbidden("lcg.no.terror_icon", "lcg.terror", card=names.piece(state, piece))
    return None


def madden(play: Play, piece: Piece) -> None:
    name = names.piece(play.state, piece)
    if piece.wounds:
        play.say("lcg.did.madden_wounded", "lcg.insanity", card=name)
        leave(play, piece.id, "destroy")
        return
    play.say("lcg.did.madden", "lcg.insanity", card=name)
    play.set_piece(piece.id, insane=True, exhausted=False)
    uncommit(play, lambda other: other.id == piece.id)
    shed_attachments(play, piece.id)
    expire(play, lambda _, adjustment: adjustment.source == piece.id)


def restore(play: Play, piece: Piece) -> None:
    play.say("lcg.did.restore", "lcg.refresh_phase", card=names.piece(play.state, piece))
    play.set_piece(piece.id, insane=False, exhausted=True)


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


def affect(play: Play, command: Affect) -> None:
    piece = play.state.piece(command.piece)
    match command.effect:
        case "wound":
            wound(play, piece)
        case "madden":
            madden(play, piece)
        case "restore":
            restore(play, piece)
        case "heal":
            play.say("lcg.did.heal", card=names.piece(play.state, piece))
            play.set_piece(piece.id, wounds=piece.wounds - 1)
        case "exhaust" | "ready":
            key = "lcg.did.exhaust" if command.effect == "exhaust" else "lcg.did.ready"
            play.say(key, "lcg.exhaust_ready", card=names.piece(play.state, piece))
            play.set_piece(piece.id, exhausted=command.effect == "exhaust")
        case "destroy" | "discard" | "withdraw":
            leave(play, piece.id, command.effect)


def sacrifice_refusal(state: State, command: Sacrifice) -> Refusal | None:
    piece = state.piece(command.piece)
    if piece.controller != command.side:
        player, card = names.player(state, command.side), names.piece(state, piece)
        return forbidden("lcg.no.not_yours", "lcg.destroy_sacrifice", player=player, card=card)
    return None


def sacrifice(play: Play, command: Sacrifice) -> None:
    leave(play, command.piece, "sacrifice")
