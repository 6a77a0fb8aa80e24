"""Waking the Old Ones (pp. 8 and 11). A permanent one acts where its rule applies, through `in_force`."""

from collections.abc import Callable
from typing import cast

from companion.engine.messages import message, term
from companion.engine.prompts import Chance, Option, Question, ask
from companion.engine.records import replace
from companion.games.reign import names, tasks
from companion.games.reign.board import GATE_TOWNS
from companion.games.reign.commands import ReportNoCultists, ReportRitual
from companion.games.reign.data import BOX, LESSER_OLD_ONES, SLOTS_BEFORE_CTHULHU, Card, OldOne
from companion.games.reign.play import Play
from companion.games.reign.sanity import lose_sanity
from companion.games.reign.state import State

SHUB_NIGGURATH_CARDS = 4


def ask_old_one(state: State, task: tasks.Awaken) -> Chance | str:
    if len(state.old_ones) >= SLOTS_BEFORE_CTHULHU:
        return "cthulhu"
    asleep = tuple(name for name in LESSER_OLD_ONES if name not in state.old_ones)
    text = message("reign.ask.old_one", "reign.old_ones")
    return Chance("old_ones", "0", "top", asleep, text, "old_ones" in state.options.by_table)


def awaken(play: Play, task: tasks.Awaken, answer: str) -> None:
    name, level = cast(OldOne, answer), play.state.level
    play.state = replace(play.state, old_ones=(*play.state.old_ones, name))
    play.say("reign.say.awaken", f"reign.{name}", old_one=names.old_one(name), number=len(play.state.old_ones))
    if play.state.level != level:
        play.say("reign.say.level", "reign.summoning_level", level=play.state.level)
    if effect := WHEN_WOKEN.get(name):
        effect(play)


def _azathoth(play: Play) -> None:
    if not play.state.full:
        play.say("reign.say.azathoth_light", "reign.azathoth")
    elif play.state.cultist_supply < 0:
        play.end("no_cultists")


def _dagon(play: Play) -> None:
    play.then(*(tasks.PlaceCultists(gate, 1, "dagon") for gate in GATE_TOWNS))


WHEN_WOKEN: dict[OldOne, Callable[[Play], None]] = {
    "atlach_nacha": lambda play: play.then(*map(tasks.AtlachChoice, play.state.seats)),
    "azathoth": _azathoth,
    "cthulhu": lambda play: play.end("cthulhu"),
    "dagon": _dagon,
    "hastur": lambda play: play.then(tasks.DrawSummoning("hastur", 0), tasks.AdvanceShoggoths()),
    "shub_niggurath": lambda play: play.then(*[tasks.DrawSummoning("shub_niggurath", 1)] * SHUB_NIGGURATH_CARDS),
    "shudde_mell": lambda play: play.then(tasks.SanityToll(BOX.by_players[len(play.state.players)].sanity_toll)),
    "tsathoggua": lambda play: play.then(tasks.CardToll(BOX.by_players[len(play.state.players)].card_toll)),
}


def ask_atlach(state: State, task: tasks.AtlachChoice) -> Question | str:
    player = state.players[task.seat]
    if player.sanity <= 1:
        return "cultist"
    text = message("reign.ask.atlach", "reign.atlach_nacha", player=player.called, sanity=player.sanity)
    return Question(
        text, (Option("cultist", term("reign.option.cultist")), Option("sanity", term("reign.option.sanity")))
    )


def pay_atlach(play: Play, task: tasks.AtlachChoice, answer: str) -> None:
    if answer == "sanity":
        lose_sanity(play, task.seat, 1)
    else:
        play.then(tasks.PlaceCultists(task.seat, 1, "atlach_nacha"))


def ask_sanity_toll(state: State, task: tasks.SanityToll) -> Question | str | None:
    options = [
        Option(str(seat), message("reign.option.player_sanity", player=player.called, sanity=player.sanity))
        for seat, player in enumerate(state.players)
        if player.sane
    ]
    no_choice = sum(player.sanity for player in state.players) <= task.left
    text = message("reign.ask.sanity_toll", "reign.shudde_mell", count=task.left)
    return ask(text, options[:1] if no_choice else options)


def pay_sanity_toll(play: Play, task: tasks.SanityToll, seat: str) -> None:
    if task.left > 1:
        play.then(tasks.SanityToll(task.left - 1))
    lose_sanity(play, int(seat), 1)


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


def pay_card_toll(play: Play, task: tasks.CardToll, answer: str) -> None:
    if answer == "table":
        play.say("reign.say.card_toll_light", "reign.tsathoggua", count=task.left)
        return
    seat, card = answer.split(":")
    play.discard(int(seat), cast(Card, card))
    play.say(
        "reign.say.discard",
        "reign.tsathoggua",
        player=play.state.players[int(seat)].called,
        card=names.card(card),
    )
    if task.left > 1:
        play.then(tasks.CardToll(task.left - 1))


def report_ritual(play: Play, command: ReportRitual) -> None:
    play.say("reign.say.ritual", "reign.awakening_ritual")
    play.then(tasks.Awaken())


def report_no_cultists(play: Play, command: ReportNoCultists) -> None:
    play.end("no_cultists")
