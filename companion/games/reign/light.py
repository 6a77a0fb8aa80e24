"""Dropping from full mode to light, which can happen in the middle of anything."""

from companion.engine.records import replace
from companion.games.reign import tasks
from companion.games.reign.commands import DropToLight
from companion.games.reign.data import BOARD, BOX, RELICS, TOWNS
from companion.games.reign.play import Play
from companion.games.reign.player_deck import Pile, PlayerDeck, after_drawing
from companion.games.reign.real_cards import hand_over_player_cards
from companion.games.reign.relic_effects import blur_top
from companion.games.reign.setup import describe_player_deck
from companion.games.reign.state import Recap, State

BOARD_WORK = (tasks.Walking, tasks.Enter, tasks.DrawCards, tasks.HandLimit, tasks.ArrangeTop)


def drop_to_light(play: Play, command: DropToLight) -> None:
    state = play.state
    play.say("reign.fixed.light")
    draws = [task for task in state.agenda if isinstance(task, tasks.DrawCards)]
    deck = _unseen_deck(state, draws)
    if "player_deck" not in state.options.by_table:
        if state.turn.phase == "setup":
            describe_player_deck(play, deck.piles)
        else:
            hand_over_player_cards(play)
    play.state = replace(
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
        play.set_turn(replace(state.turn, cards_drawn=0))
    if any(draw.purpose == "peek" for draw in draws):
        blur_top(play)
    play.state = replace(play.state, recap=Recap(play.state))


def _unseen_deck(state: State, draws: list[tasks.DrawCards]) -> PlayerDeck:
    """The piles alone, with a draw in progress put back and the hands dealt."""
    deck = state.deck
    undealt = sum(draw.count for draw in draws if draw.purpose == "deal")
    if state.turn.phase == "setup":
        undealt = BOX.by_players[len(state.players)].hand * len(state.players)
    known = tuple(Pile(1, int(card == "evil_stirs")) for card in deck.known)
    return PlayerDeck(known + after_drawing(deck.piles, undealt, 0), dict.fromkeys(TOWNS, 0), 0)
