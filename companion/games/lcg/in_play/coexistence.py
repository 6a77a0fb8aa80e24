"""Who may be in play together: one copy of a unique card, and never Heroic with Villainous."""

from companion.engine.messages import Refusal, forbidden, message, term
from companion.engine.prompts import Option, Question
from companion.games.lcg.in_play import pieces
from companion.games.lcg.model import names, stats, tasks
from companion.games.lcg.model.cards import PRINTED, Card
from companion.games.lcg.model.data import SIDES, Side
from companion.games.lcg.model.state import Piece, State, Trait
from companion.games.lcg.model.transition import Transition

_RIVALS: dict[Trait, Trait] = {"heroic": "villainous", "villainous": "heroic"}
_PRINTED_HEROES = frozenset(card.id for card in PRINTED.values() if "heroic" in card.keywords)
KEEP_ALL = "keep"


def unique_refusal(state: State, side: Side, card: Card, itself: str | None = None) -> Refusal | None:
    """A copy that the opponent has taken still counts against its owner."""
    if not card.unique:
        return None
    for piece in state.pieces:
        if piece.id != itself and side in (piece.owner, piece.controller):
            copy = state.card(piece.card)
            if copy.unique and copy.title == card.title:
                key = "lcg.no.unique" if piece.controller == side else "lcg.no.unique_owned"
                return forbidden(key, "lcg.unique", player=names.player(state, side), card=card.title)
    return None


def joining_refusal(state: State, side: Side, card: Card, piece: Piece | None = None) -> Refusal | None:
    """Why a card cannot come into play under a player or, with `piece`, change hands."""
    if refusal := unique_refusal(state, side, card, piece.id if piece else None):
        return refusal
    for trait, opposite in _RIVALS.items():
        joins_as = stats.has(state, piece, trait) if piece else trait in card.keywords
        if joins_as and (rival := next((p for p in state.controlled(side) if stats.has(state, p, opposite)), None)):
            return forbidden(
                "lcg.no.rivals",
                "lcg.heroic_villainous",
                card=card.title,
                keyword=names.aspect(trait),
                rival=names.piece(state, rival),
                opposite=names.aspect(opposite),
            )
    return None


def _heroes(state: State) -> list[Piece]:
    likely = (
        list(state.pieces)
        if state.own_cards
        else [p for p in state.pieces if p.card in _PRINTED_HEROES or p.adjustments]
    )
    return likely and [piece for piece in likely if stats.has(state, piece, "heroic")]


def _at_odds(state: State, side: Side) -> list[Piece]:
    heroes = [piece for piece in _heroes(state) if piece.controller == side]
    villains = [p for p in state.controlled(side) if stats.has(state, p, "villainous")] if heroes else []
    return list(dict.fromkeys(heroes + villains)) if villains else []


def review(transition: Transition) -> None:
    # It runs after every change, and most games have no Heroic card.
    heroes, (first, second) = _heroes(transition.state), transition.state.players
    if transition.state.one_story or not (heroes or first.may_mix or second.may_mix):
        return
    for side in SIDES:
        player, mixed = transition.state.players[side], bool(_at_odds(transition.state, side))
        if mixed and not player.may_mix and tasks.Purge(side) not in transition.state.agenda:
            transition.then(tasks.Purge(side))
        elif player.may_mix and not mixed:
            transition.set_player(side, may_mix=False)


def ask_purge(state: State, task: tasks.Purge) -> Question | None:
    if not (mixed := _at_odds(state, task.side)):
        return None
    options = [Option(piece.id, message("lcg.option.card", card=names.piece(state, piece))) for piece in mixed]
    return Question(
        message("lcg.ask.purge", "lcg.heroic_villainous", player=names.player(state, task.side)),
        (*options, Option(KEEP_ALL, term("lcg.option.keep_all"))),
        {KEEP_ALL: forbidden("lcg.no.mixed", "lcg.heroic_villainous")},
    )


def purge(transition: Transition, task: tasks.Purge, choice: str) -> None:
    if choice == KEEP_ALL:
        transition.set_player(task.side, may_mix=True)
        transition.say("lcg.did.keep_mixed", "lcg.heroic_villainous", player=transition.name(task.side))
    else:
        pieces.leave(transition, choice, "discard")
