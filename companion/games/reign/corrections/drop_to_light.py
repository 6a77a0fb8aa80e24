"""Dropping from full mode to light, which can happen in the middle of anything."""

from companion.engine.frozen import replace
from companion.games.reign.cards.real_cards import hand_over_player_cards
from companion.games.reign.cards.relic_effects import blur_top
from companion.games.reign.model import tasks
from companion.games.reign.model.commands import DropToLight
from companion.games.reign.model.data import BOARD, BOX, RELICS, TOWNS
from companion.games.reign.model.player_deck import Pile, PlayerDeck, after_drawing
from companion.games.reign.model.state import PhaseReplay, State
from companion.games.reign.model.transition import Transition
from companion.games.reign.setup import describe_player_deck

BOARD_WORK = (tasks.Walking, tasks.Enter, tasks.DrawCards, tasks.HandLimit, tasks.ArrangeTop)


def drop_to_light(transition: Transition, command: DropToLight) -> None:
    state = transition.state
    transition.say("reign.fixed.light")
    draws = [task for task in state.agenda if isinstance(task, tasks.DrawCards)]
    deck = _unseen_deck(state, draws)
    if "player_deck" not in state.options.by_table:
        if state.turn.phase == "setup":
            describe_player_deck(transition, deck.piles)
        else:
            hand_over_player_cards(transition)
    transition.state = replace(
        state,
        mode="light",
        players=tuple(replace(player, place=BOARD.start, hand=()) for player in state.players),
        cultists={},
        deck=deck,
        unseen_relics=RELICS,
        agenda=tuple(task for task in state.agenda if not isinstance(task, BOARD_WORK)),
    )
    if any(draw.purpose == "turn" for draw in draws):
        # The table reports this turn's Evil Stirs afresh, as it will from now on.
        transition.set_turn(replace(state.turn, cards_drawn=0))
    if any(draw.purpose == "peek" for draw in draws):
        blur_top(transition)
    transition.state = replace(transition.state, recap=PhaseReplay(transition.state))


def _unseen_deck(state: State, draws: list[tasks.DrawCards]) -> PlayerDeck:
    """The piles alone, with a draw in progress put back and the hands dealt."""
    deck = state.deck
    undealt = sum(draw.count for draw in draws if draw.purpose == "deal")
    if state.turn.phase == "setup":
        undealt = BOX.by_players[len(state.players)].hand * len(state.players)
    known = tuple(Pile(1, int(card == "evil_stirs")) for card in deck.known)
    return PlayerDeck(known + after_drawing(deck.piles, undealt, 0), dict.fromkeys(TOWNS, 0), 0)
