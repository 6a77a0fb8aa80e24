"""What a card in play is worth now: its printed values with every adjustment. An insane one is blank."""

from companion.games.lcg.model.state import Piece, Stat, State, Trait


def raw(state: State, piece: Piece, stat: Stat) -> int:
    card = state.card(piece.card)
    if stat == "skill":
        printed = card.printed_skill
    elif stat == "toughness":
        printed = card.toughness
    elif stat == "cost":
        printed = 0 if card.cost == "X" else card.cost
    else:
        printed = card.icons.get(stat, 0)
    if not piece.adjustments:
        return printed
    return printed + sum(adjustment.amount for adjustment in piece.adjustments if adjustment.what == stat)


def value(state: State, piece: Piece, stat: Stat) -> int:
    """Adjustments are summed first, and only then is a negative number taken as 0."""
    return 0 if piece.insane else max(0, raw(state, piece, stat))


def has(state: State, piece: Piece, trait: Trait) -> bool:
    if piece.insane:
        return False
    for adjustment in piece.adjustments[::-1]:
        if adjustment.what == trait:
            return adjustment.amount > 0
    return trait in state.card(piece.card).keywords


def is_character(state: State, piece: Piece) -> bool:
    return piece.insane or state.card(piece.card).type == "character"


def is_ready(piece: Piece) -> bool:
    return not piece.exhausted and not piece.insane


def times_of_day(state: State) -> tuple[Trait, ...]:
    """Day, Night, both or neither, for as long as the cards that make it so are in play."""
    both: tuple[Trait, ...] = ("day", "night")
    return tuple(time for time in both if any(has(state, piece, time) for piece in state.pieces))
