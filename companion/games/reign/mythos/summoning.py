"""The summoning phase, and placing cultists (p. 8)."""

from functools import cache

from companion.engine.frozen import replace
from companion.engine.messages import Argument, Message, Refusal, forbidden, impossible, message
from companion.engine.prompts import Chance
from companion.games.reign.cards.drawing import with_turn_drawn
from companion.games.reign.model import names, tasks
from companion.games.reign.model.board import town_of
from companion.games.reign.model.commands import Summon
from companion.games.reign.model.data import CARDS_PER_TURN, MOST_CULTISTS
from companion.games.reign.model.player_deck import evil_range
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition
from companion.games.reign.mythos.shoggoths import place_shoggoth


def summon_refusal(state: State, command: Summon) -> Refusal | None:
    if state.full:
        return forbidden("reign.no.draw_first", "reign.turn") if state.turn.phase == "actions" else None
    deck = state.deck
    if not state.cards_to_draw or deck.blurred or state.cannot_draw:
        return None
    fewest, _ = evil_range(deck.piles, len(deck.drawn) + state.cards_to_draw)
    if deck.drawn.count("evil_stirs") < fewest:
        return forbidden("reign.no.evil_expected", "reign.player_deck_setup")
    return None


def summon(transition: Transition, command: Summon) -> None:
    state = transition.state
    if not state.full and state.cannot_draw:
        transition.set_turn(replace(state.turn, cards_drawn=CARDS_PER_TURN))
        transition.end("no_cards")
        return
    transition.state = replace(
        state,
        deck=state.deck if state.full else with_turn_drawn(state),
        turn=replace(state.turn, phase="summoning", actions_left=0, cards_drawn=CARDS_PER_TURN),
        skip_summoning=False,
    )
    transition.then(tasks.EndTurn())
    if state.skip_summoning:
        transition.say("reign.say.summon_skipped", "reign.bizarre_statue")
        return
    transition.say("reign.say.summon", "reign.summoning", player=state.active.called, count=state.level)
    # The cards are queued now, so a level that rises during the phase waits for the next one.
    pause = [tasks.Pause("card")] if state.options.reveal_singly else []
    each: list[tasks.Task] = [*pause, tasks.DrawSummoning("summoning", 1)]
    transition.then(*(each * state.level)[len(pause) :])


def ask_summoning_card(state: State, task: tasks.DrawSummoning) -> Chance | str:
    if not state.summoning.layers:
        return "reshuffle"
    from_top = task.from_top
    layer = state.summoning.layers[0 if from_top else -1]
    text, by_table = _card_prompt(state, task, from_top), "summoning" in state.options.by_table
    return Chance("summoning", str(layer.shuffle), "top" if from_top else "bottom", layer.cards, text, by_table)


def _card_prompt(state: State, task: tasks.DrawSummoning, from_top: bool) -> Message:
    left = 0
    for other in state.agenda:
        left += isinstance(other, tasks.DrawSummoning) and other.purpose == task.purpose
    return _wording(task.cultists, left, from_top)


@cache
def _wording(cultists: int, left: int, from_top: bool) -> Message:
    figure = message("reign.ui.cultists", count=cultists) if cultists else message("reign.ui.shoggoths", count=1)
    key = "reign.ask.summoning_top" if from_top else "reign.ask.summoning_bottom"
    return message(key, "reign.summoning", figure=figure, left=left)


def summoning_card_refusal(state: State, chance: Chance, card: str) -> Refusal | None:
    if card in chance.outcomes:
        return None
    if card in state.summoning.discard:
        return forbidden("reign.no.card_discarded", "reign.summoning", place=names.place(card))
    if card in state.summoning.cards:
        return forbidden("reign.no.card_elsewhere", "reign.evil_stirs", place=names.place(card))
    return impossible("reign.no.option")


def draw_summoning_card(transition: Transition, task: tasks.DrawSummoning, card: str) -> None:
    state = transition.state
    if card == "reshuffle":
        deck = state.summoning.discard_shuffled_on_top(except_for=state.turn.revealed)
        transition.state = replace(state, summoning=deck if deck.layers else deck.discard_shuffled_on_top())
        transition.say("reign.say.reshuffle", "reign.summoning")
        transition.then(task)
        return
    turn = replace(state.turn, revealed=(*state.turn.revealed, card)) if state.turn.phase == "summoning" else state.turn
    transition.state = replace(state, summoning=state.summoning.discarding(card), turn=turn)
    if task.purpose in ("evil_stirs", "hastur") or not task.cultists:
        place_shoggoth(transition, card, "reign.setup" if task.purpose == "opening" else f"reign.{task.purpose}")
        return
    if task.purpose == "summoning" and card in state.options.shoggoth_icons:
        transition.then(tasks.AdvanceShoggoths())
    transition.then(tasks.PlaceCultists(card, task.cultists, task.purpose))


def place_cultists(transition: Transition, task: tasks.PlaceCultists) -> None:
    state, full = transition.state, transition.state.full
    topic = "reign.setup" if task.cause == "opening" else f"reign.{task.cause}"
    place = task.where if isinstance(task.where, str) else state.players[task.where].place if full else None
    where: Argument = (
        names.place(place) if place else message("reign.place_of", player=state.players[int(task.where)].called)
    )
    if place and town_of(place) == state.elder_sign:
        transition.say("reign.say.protected", "reign.elder_sign", where=where, cause=task.cause)
        return
    placement = "" if full or task.cause == "opening" else _note_placement(transition, task)
    standing = state.recap.flagged.get(placement, 0) if state.recap else state.cultists_at(place or "")
    wanted = min(task.count, MOST_CULTISTS - standing)
    placed = min(wanted, state.cultist_supply) if full else wanted
    if placed and placement and standing:
        # The table may have placed it before flagging, so this says how many should stand there.
        transition.say("reign.say.fill", topic, where=where, count=placed, cause=task.cause)
    elif placed:
        # `placement` lets the screen offer the late report of a ritual.
        transition.say("reign.say.cultists", topic, where=where, count=placed, cause=task.cause, placement=placement)
    if full and place:
        transition.add_cultists(place, placed)
    if placed < wanted:
        transition.say("reign.say.no_supply", "reign.losing", where=where)
        transition.then(tasks.OwedCultists(replace(task, where=place or task.where, count=task.count - placed)))
        transition.end("no_cultists")
        return
    if rituals := task.count - placed:
        transition.say("reign.say.no_room", "reign.awakening_ritual", where=where, cause="" if placed else task.cause)
        transition.then(*[tasks.Awaken()] * (rituals if state.options.two_rituals_for_paranoia else 1))
    elif not place and state.elder_sign:
        transition.say("reign.say.unless_protected", "reign.elder_sign", town=names.town(state.elder_sign))


def place_owed(transition: Transition, task: tasks.OwedCultists) -> None:
    """Place as many cultists as the supply has now, since the table may have corrected it."""
    state, owed = transition.state, task.placement
    room = MOST_CULTISTS - state.cultists_at(str(owed.where))
    if min(owed.count, room) <= state.cultist_supply:
        transition.then(owed)
        return
    transition.say("reign.say.left_out", "reign.losing", where=names.place(str(owed.where)))
    if state.cultist_supply:
        transition.then(replace(owed, count=state.cultist_supply))


def _note_placement(transition: Transition, task: tasks.PlaceCultists) -> str:
    """An id that the same placement gets again when the phase is run again."""
    replay = transition.state.recap
    if replay is None:
        return ""
    stem = f"{task.cause}:{task.where}:"
    placement = f"{stem}{sum(earlier.startswith(stem) for earlier in replay.placements)}"
    transition.state = replace(transition.state, recap=replace(replay, placements=(*replay.placements, placement)))
    return placement
