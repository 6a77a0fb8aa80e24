"""Giving and taking cards (p. 6), and the insane Reporter's free clue (p. 12)."""

from functools import lru_cache

from companion.engine.commands import shared
from companion.engine.messages import Refusal, forbidden, impossible
from companion.games.reign.actions.turn import can_afford, cost_refusal
from companion.games.reign.model import names
from companion.games.reign.model.board import town_of
from companion.games.reign.model.commands import RecoverClue, Trade
from companion.games.reign.model.data import TOWNS, Card, Town
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition


def trade_cost(state: State, trade: Trade) -> int:
    """Only the sane Magician's relic trades are free, and those can be made at any time."""
    parties = state.players[trade.giver], state.players[trade.taker]
    if trade.card in TOWNS:
        return max(player.side.clue_trade_cost for player in parties)
    return 0 if any(player.is_sane("magician") for player in parties) else 1


def trade_refusal(state: State, trade: Trade) -> Refusal | None:
    giver, taker = state.players[trade.giver], state.players[trade.taker]
    cost = trade_cost(state, trade)
    if trade.giver == trade.taker:
        return impossible("reign.no.same_player", "reign.trade")
    if trade.card not in giver.hand:
        return impossible("reign.no.not_held", "reign.trade", player=giver.called, card=names.card(trade.card))
    if cost and state.agenda:
        return impossible("reign.no.waiting")
    if giver.place != taker.place:
        return forbidden("reign.no.apart", "reign.trade", giver=giver.called, taker=taker.called)
    if trade.card in TOWNS and trade.card != town_of(giver.place):
        return forbidden("reign.no.wrong_clue", "reign.trade", town=names.town(town_of(giver.place)))
    if trade.card not in TOWNS and giver.is_insane("magician"):
        return forbidden("reign.no.magician_gives", "reign.magician")
    if not cost:
        return None
    if state.turn.seat not in (trade.giver, trade.taker):
        return forbidden("reign.no.not_your_turn", "reign.trade", player=state.active.called)
    return cost_refusal(state, cost, "reign.detective" if cost > 1 else "reign.trade")


def trade(transition: Transition, command: Trade) -> None:
    giver, taker = transition.state.players[command.giver].called, transition.state.players[command.taker].called
    transition.add_actions(-trade_cost(transition.state, command))
    transition.remove_card(command.giver, command.card)
    transition.add_card(command.taker, command.card)
    transition.say("reign.say.trade", "reign.trade", giver=giver, taker=taker, card=names.card(command.card))
    transition.check_hand(command.taker)


def trades_to_try(state: State) -> list[Trade]:
    """Between players who stand together. Without an action to spend, only the Magician can trade."""
    players = state.players
    acting = state.turn.seat if not state.agenda and can_afford(state, 1) else None
    offers: list[Trade] = []
    for seat, player in enumerate(players):
        if seat == acting or player.investigator == "magician":
            for other, partner in enumerate(players):
                # The Magician's trades with the acting player are listed once, from the latter's side.
                if other != seat and partner.place == player.place and other != acting:
                    clue = town_of(player.place) if seat == acting else None
                    offers += _offers(seat, other, player.hand, clue) + _offers(other, seat, partner.hand, clue)
    return offers


@lru_cache(maxsize=1024)
def _offers(giver: int, taker: int, hand: tuple[Card, ...], clue: Town | None) -> tuple[Trade, ...]:
    cards = [card for card in dict.fromkeys(hand) if card == clue or card not in TOWNS]
    return tuple([shared(Trade, giver=giver, taker=taker, card=card) for card in cards])


def recover_refusal(state: State, command: RecoverClue) -> Refusal | None:
    town = town_of(state.active.place)
    if not state.discard[town]:
        return impossible("reign.no.not_discarded", "reign.reporter", town=names.town(town))
    if not state.active.is_insane("reporter"):
        return forbidden("reign.no.not_insane_reporter", "reign.reporter")
    if "recover_clue" in state.turn.used:
        return forbidden("reign.no.once_per_turn", "reign.reporter")
    return cost_refusal(state, 0, "reign.reporter")


def recover_clue(transition: Transition, command: RecoverClue) -> None:
    transition.use("recover_clue")
    take_from_discard(transition, town_of(transition.state.active.place), "reign.reporter")


def take_from_discard(transition: Transition, town: Town, topic: str) -> None:
    transition.count_discard(town, -1)
    transition.add_card(transition.state.turn.seat, town)
    transition.say("reign.say.recover", topic, player=transition.state.active.called, card=names.card(town))
    transition.check_hand(transition.state.turn.seat)
