"""Waking the Old Ones (pp. 8 and 11). A permanent one acts where its rule applies, through `in_force`."""

from collections.abc import Callable
from typing import cast

from companion.engine.frozen import replace
from companion.engine.messages import message, term
from companion.engine.prompts import Chance, Option, Question, ask
from companion.games.reign.model import names, tasks
from companion.games.reign.model.board import GATE_TOWNS
from companion.games.reign.model.commands import ReportNoCultists, ReportRitual
from companion.games.reign.model.data import BOX, LESSER_OLD_ONES, SLOTS_BEFORE_CTHULHU, Card, OldOne
from companion.games.reign.model.state import State
from companion.games.reign.model.transition import Transition
from companion.games.reign.mythos.sanity import lose_sanity

SHUB_NIGGURATH_CARDS = 4


def ask_old_one(state: State, task: tasks.Awaken) -> Chance | str:
    if len(state.old_ones) >= SLOTS_BEFORE_CTHULHU:
        return "cthulhu"
    asleep = tuple(name for name in LESSER_OLD_ONES if name not in state.old_ones)
    text = message("reign.ask.old_one", "reign.old_ones")
    return Chance("old_ones", "0", "top", asleep, text, "old_ones" in state.options.by_table)


def awaken(transition: Transition, task: tasks.Awaken, answer: str) -> None:
    name, level = cast(OldOne, answer), transition.state.level
    transition.state = replace(transition.state, old_ones=(*transition.state.old_ones, name))
    transition.say(
        "reign.say.awaken", f"reign.{name}", old_one=names.old_one(name), number=len(transition.state.old_ones)
    )
    if transition.state.level != level:
        transition.say("reign.say.level", "reign.summoning_level", level=transition.state.level)
    if effect := WHEN_WOKEN.get(name):
        effect(transition)


def _azathoth(transition: Transition) -> None:
    if not transition.state.full:
        transition.say("reign.say.azathoth_light", "reign.azathoth")
    elif transition.state.cultist_supply < 0:
        transition.end("no_cultists")


def _dagon(transition: Transition) -> None:
    transition.then(*(tasks.PlaceCultists(gate, 1, "dagon") for gate in GATE_TOWNS))


WHEN_WOKEN: dict[OldOne, Callable[[Transition], None]] = {
    "atlach_nacha": lambda transition: transition.then(*map(tasks.AtlachChoice, transition.state.seats)),
    "azathoth": _azathoth,
    "cthulhu": lambda transition: transition.end("cthulhu"),
    "dagon": _dagon,
    "hastur": lambda transition: transition.then(tasks.DrawSummoning("hastur", 0), tasks.AdvanceShoggoths()),
    "shub_niggurath": lambda transition: transition.then(
        *[tasks.DrawSummoning("shub_niggurath", 1)] * SHUB_NIGGURATH_CARDS
    ),
    "shudde_mell": lambda transition: transition.then(
        tasks.SanityToll(BOX.by_players[len(transition.state.players)].sanity_toll)
    ),
    "tsathoggua": lambda transition: transition.then(
        tasks.CardToll(BOX.by_players[len(transition.state.players)].card_toll)
    ),
}


def ask_atlach(state: State, task: tasks.AtlachChoice) -> Question | str:
    player = state.players[task.seat]
    if player.sanity <= 1:
        return "cultist"
    text = message("reign.ask.atlach", "reign.atlach_nacha", player=player.called, sanity=player.sanity)
    return Question(
        text, (Option("cultist", term("reign.option.cultist")), Option("sanity", term("reign.option.sanity")))
    )


def pay_atlach(transition: Transition, task: tasks.AtlachChoice, answer: str) -> None:
    if answer == "sanity":
        lose_sanity(transition, task.seat, 1)
    else:
        transition.then(tasks.PlaceCultists(task.seat, 1, "atlach_nacha"))


def ask_sanity_toll(state: State, task: tasks.SanityToll) -> Question | str | None:
    options = [
        Option(str(seat), message("reign.option.player_sanity", player=player.called, sanity=player.sanity))
        for seat, player in enumerate(state.players)
        if player.sane
    ]
    no_choice = sum(player.sanity for player in state.players) <= task.left
    text = message("reign.ask.sanity_toll", "reign.shudde_mell", count=task.left)
    return ask(text, options[:1] if no_choice else options)


def pay_sanity_toll(transition: Transition, task: tasks.SanityToll, seat: str) -> None:
    if task.left > 1:
        transition.then(tasks.SanityToll(task.left - 1))
    lose_sanity(transition, int(seat), 1)


def ask_card_toll(state: State, task: tasks.CardToll) -> Question | str | None:
    if not state.full:
        return "table"
    options = [
        Option(f"{seat}:{card}", message("reign.option.player_card", player=player.called, card=names.card(card)))
        for seat, player in enumerate(state.players)
        for card in dict.fromkeys(player.hand)
    ]
    no_choice = sum(len(player.hand) for player in state.players) <= task.left
    text = message("reign.ask.card_toll", "reign.tsathoggua", count=task.left)
    return ask(text, options[:1] if no_choice else options)


def pay_card_toll(transition: Transition, task: tasks.CardToll, answer: str) -> None:
    if answer == "table":
        transition.say("reign.say.card_toll_light", "reign.tsathoggua", count=task.left)
        return
    seat, card = answer.split(":")
    transition.discard(int(seat), cast(Card, card))
    transition.say(
        "reign.say.discard",
        "reign.tsathoggua",
        player=transition.state.players[int(seat)].called,
        card=names.card(card),
    )
    if task.left > 1:
        transition.then(tasks.CardToll(task.left - 1))


def report_ritual(transition: Transition, command: ReportRitual) -> None:
    transition.say("reign.say.ritual", "reign.awakening_ritual")
    transition.then(tasks.Awaken())


def report_no_cultists(transition: Transition, command: ReportNoCultists) -> None:
    transition.end("no_cultists")
