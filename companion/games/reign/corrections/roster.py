"""Players who join, leave or change investigator in the middle of a game. The booklet has no rule for it."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, impossible
from companion.games.reign.model import names, tasks
from companion.games.reign.model.commands import AddPlayer, DropPlayer, SwapInvestigator
from companion.games.reign.model.data import BOARD, BOX, Investigator
from companion.games.reign.model.state import Player, State, Turn
from companion.games.reign.model.transition import Transition


def _taken(state: State, investigator: Investigator) -> Refusal | None:
    if any(player.investigator == investigator for player in state.players):
        return impossible("reign.no.investigator_taken", "reign.choose_investigators")
    return None


def add_refusal(state: State, command: AddPlayer) -> Refusal | None:
    if len(state.players) >= max(BOX.by_players):
        return impossible("reign.no.player_count", "reign.choose_investigators")
    if command.after >= len(state.players) or command.id in state.seat_ids:
        return impossible("reign.no.option")
    return _taken(state, command.investigator)


def add_player(transition: Transition, command: AddPlayer) -> None:
    """Seat a player with no cards: a hand dealt now could hold Evil Stirs, and would shorten the game."""
    player = Player(command.investigator, command.name.strip(), BOX.sanity, BOARD.start, id=command.id)
    seat, order = command.after + 1, list(_with_ids(transition.state))
    order.insert(seat, player)
    _reseat(transition, order)
    transition.say(
        "reign.say.joins",
        "reign.choose_investigators",
        player=player.called,
        place=names.place(BOARD.start),
        after=order[command.after].called,
    )
    if player.investigator == "magician":
        transition.then(tasks.DrawRelic(seat))


def drop_refusal(state: State, command: DropPlayer) -> Refusal | None:
    if len(state.players) <= min(BOX.by_players):
        return impossible("reign.no.player_count", "reign.choose_investigators")
    if command.heir is not None and (command.heir == command.seat or command.heir >= len(state.players)):
        return impossible("reign.no.option")
    if not any(player.sane for seat, player in enumerate(state.players) if seat != command.seat):
        return impossible("reign.no.last_sane", "reign.losing")
    return None


def drop_player(transition: Transition, command: DropPlayer) -> None:
    state, seat, heir = transition.state, command.seat, command.heir
    player = state.players[seat]
    transition.say("reign.say.leaves", player=player.called)
    _pass_cards_on(transition, seat, heir)
    before, after = (seat - 1) % len(state.players), (seat + 1) % len(state.players)
    if state.ward and state.ward.seat == seat:
        # It runs out at the same point of the round as it would have.
        transition.set(ward=replace(state.ward, seat=before))
    if state.turn.seat == seat and state.turn.cards_drawn:
        # The summoning is still due, and the turn then passes to whoever was next.
        transition.set_turn(replace(state.turn, seat=before, actions_left=0, used=("relic",)))
    elif state.turn.seat == seat:
        transition.set_turn(Turn(state.turn.number, after, "actions", state.players[after].side.actions))
    _reseat(transition, [one for index, one in enumerate(_with_ids(transition.state)) if index != seat])
    if heir is not None:
        transition.check_hand(heir - (heir > seat))


def _pass_cards_on(transition: Transition, seat: int, heir: int | None) -> None:
    state = transition.state
    hand = state.players[seat].hand
    if state.full and not hand:
        return
    for card in hand:
        if heir is None:
            transition.discard(seat, card)
        else:
            transition.remove_card(seat, card)
            transition.add_card(heir, card)
    if heir is None:
        transition.say("reign.say.hand_discarded")
    else:
        transition.say("reign.say.hand_passed", "reign.hand_limit", player=state.players[heir].called)


def swap_refusal(state: State, command: SwapInvestigator) -> Refusal | None:
    return _taken(state, command.investigator)


def swap_investigator(transition: Transition, command: SwapInvestigator) -> None:
    old = transition.state.players[command.seat]
    new = replace(old, investigator=command.investigator)
    transition.set_player(command.seat, new)
    transition.say(
        "reign.say.swaps", f"reign.{new.investigator}", player=old.called, new=names.investigator(new.investigator)
    )
    if command.seat == transition.state.turn.seat and transition.state.turn.phase == "actions":
        transition.add_actions(new.side.actions - old.side.actions)
    transition.check_hand(command.seat)


def _with_ids(state: State) -> list[Player]:
    """A phone holds a seat by its id, so each player keeps theirs when the numbers shift."""
    return [replace(player, id=id) for player, id in zip(state.players, state.seat_ids, strict=True)]


def _reseat(transition: Transition, players: list[Player]) -> None:
    """Renumber all that goes by seat. No task does, since the agenda is empty."""
    state, ids = transition.state, [player.id for player in players]
    seats = {old: ids.index(id) for old, id in enumerate(state.seat_ids) if id in ids}
    counters = ((int(seat), purpose, count) for key, count in state.rolls.items() for seat, purpose in [key.split(":")])
    transition.set(
        players=tuple(players),
        turn=replace(state.turn, seat=seats[state.turn.seat]),
        ward=state.ward and replace(state.ward, seat=seats[state.ward.seat]),
        rolls={f"{seats[seat]}:{purpose}": count for seat, purpose, count in counters if seat in seats},
    )
