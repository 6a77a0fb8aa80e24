"""The twelve relics: what each one asks, and what it does with the answer (p. 11 and the cards)."""

from collections.abc import Callable
from functools import cache
from typing import cast

from companion.engine.frozen import replace
from companion.engine.messages import message, term
from companion.engine.prompts import Option, Question, ask
from companion.games.reign.actions.trading import take_from_discard
from companion.games.reign.model import names, tasks
from companion.games.reign.model.board import PLACES
from companion.games.reign.model.data import BOX, TOWNS, OldOne, PlayerCard, Relic, Town
from companion.games.reign.model.state import State, Ward
from companion.games.reign.model.tasks import AimRelic
from companion.games.reign.model.transition import Transition
from companion.games.reign.mythos.sanity import regain_sanity

EXTRA_ACTIONS = 3
FLAME_CULTISTS = 4
BOOK_CARDS = 4
LEFT_TO_THE_TABLE: tuple[Relic, ...] = ("alien_carving", "last_hourglass", "silver_key", "xaos_mirror")
"""These relics touch nothing that light mode tracks."""


def has_no_use(state: State, seat: int, relic: Relic) -> bool:
    if not state.full and relic in LEFT_TO_THE_TABLE:
        return False
    if relic == "alien_carving":
        return state.turn.phase != "actions"
    return relic in TARGETS and not TARGETS[relic](state, AimRelic(seat, relic))


def ask_target(state: State, task: AimRelic) -> Question | str | None:
    if not state.full and task.relic in LEFT_TO_THE_TABLE:
        return None
    if task.relic not in TARGETS:
        return "no_target"
    key = f"reign.ask.{task.relic}_more" if task.chosen else f"reign.ask.{task.relic}"
    return ask(message(key, f"reign.{task.relic}"), TARGETS[task.relic](state, task))


def resolve(transition: Transition, task: AimRelic, answer: str) -> None:
    EFFECTS[task.relic](transition, task, answer)


@cache
def _cultist_option(place: str) -> Option:
    return Option(f"cultist:{place}", message("reign.option.cultist_at", place=names.place(place)))


def _flame_targets(state: State, task: AimRelic) -> list[Option]:
    cultists = [_cultist_option(place) for place in PLACES if state.cultists_at(place)]
    if task.chosen:
        return [*cultists, Option("done", term("reign.option.done"))]
    shoggoths = [
        Option(f"shoggoth:{place}", message("reign.option.shoggoth_at", place=names.place(place)))
        for place in dict.fromkeys(state.shoggoths)
    ]
    return shoggoths + (cultists if state.full else [Option("table", term("reign.option.four_cultists"))])


def _alhazreds_flame(transition: Transition, task: AimRelic, answer: str) -> None:
    figure, _, place = answer.partition(":")
    if figure == "shoggoth":
        transition.move_shoggoth(place, None)
        transition.say("reign.say.burn_shoggoth", "reign.alhazreds_flame", place=names.place(place))
    elif figure == "cultist":
        transition.add_cultists(place, -1)
        transition.say("reign.say.burn_cultist", "reign.alhazreds_flame", place=names.place(place))
        if len(task.chosen) + 1 < FLAME_CULTISTS:
            transition.then(replace(task, chosen=(*task.chosen, place)))
    elif figure == "table":
        transition.say("reign.say.burn_light", "reign.alhazreds_flame")


def _alien_carving(transition: Transition, task: AimRelic, answer: str) -> None:
    if transition.state.turn.phase == "actions":
        transition.add_actions(EXTRA_ACTIONS)


def _bizarre_statue(transition: Transition, task: AimRelic, answer: str) -> None:
    transition.state = replace(transition.state, skip_summoning=True)


def _book_of_shadow(transition: Transition, task: AimRelic, answer: str) -> None:
    if transition.state.full:
        transition.then(tasks.DrawCards("peek", task.seat, BOOK_CARDS))
    else:
        blur_top(transition)


def blur_top(transition: Transition) -> None:
    """Light mode cannot tell whether this turn's cards were drawn before the Book or after it."""
    deck = transition.state.deck
    transition.state = replace(
        transition.state, deck=replace(deck, blurred=len(deck.drawn) + transition.state.cards_to_draw + BOOK_CARDS)
    )


def ask_next_on_top(state: State, task: tasks.ArrangeTop) -> Question | str:
    loose = dict.fromkeys(state.deck.known[task.placed :])
    text = message("reign.ask.arrange", "reign.book_of_shadow", number=task.placed + 1)
    return Question(text, tuple(Option(card, names.card(card)) for card in loose)) if len(loose) > 1 else "done"


def put_on_top(transition: Transition, task: tasks.ArrangeTop, answer: str) -> None:
    deck = transition.state.deck
    if answer == "done":
        if deck.known:
            transition.say("reign.say.top_cards", "reign.book_of_shadow", cards=tuple(map(names.card, deck.known)))
        return
    card, loose = cast(PlayerCard, answer), list(deck.known[task.placed :])
    loose.remove(card)
    transition.state = replace(transition.state, deck=replace(deck, known=(*deck.known[: task.placed], card, *loose)))
    transition.say("reign.say.arranged", number=task.placed + 1, card=names.card(card))
    transition.then(tasks.ArrangeTop(task.placed + 1))


def _elder_sign(transition: Transition, task: AimRelic, town: str) -> None:
    transition.state = replace(transition.state, elder_sign=cast(Town, town))
    transition.say("reign.say.elder_sign", "reign.elder_sign", town=names.town(town))


def _last_hourglass(transition: Transition, task: AimRelic, town: str) -> None:
    take_from_discard(transition, cast(Town, town), "reign.last_hourglass")


def _mi_go_eye(transition: Transition, task: AimRelic, answer: str) -> None:
    transition.state = replace(transition.state, mi_go_eye=True)


def _leng_targets(state: State, task: AimRelic) -> list[Option]:
    return [Option(name, names.old_one(name)) for name in BOX.permanent_old_ones if state.in_force(name)]


def _seal_of_leng(transition: Transition, task: AimRelic, old_one: str) -> None:
    transition.state = replace(transition.state, cancelled=(*transition.state.cancelled, cast(OldOne, old_one)))
    transition.say("reign.say.cancelled", "reign.seal_of_leng", old_one=names.old_one(old_one))
    if old_one == "azathoth":
        transition.say("reign.say.azathoth_returns", "reign.seal_of_leng")


def _silver_key(transition: Transition, task: AimRelic, place: str) -> None:
    transition.say("reign.say.moved", "reign.silver_key", player=transition.state.active.called, to=names.place(place))
    transition.then(tasks.Enter(transition.state.turn.seat, place))


def _song_targets(state: State, task: AimRelic) -> list[Option]:
    wounded = [
        Option(str(seat), message("reign.option.song_one", player=player.called))
        for seat, player in enumerate(state.players)
        if player.sanity < BOX.sanity
    ]
    return [Option("all", term("reign.option.song_all")), *wounded]


def _song_of_kadath(transition: Transition, task: AimRelic, answer: str) -> None:
    if answer == "all":
        for seat in transition.state.seats:
            regain_sanity(transition, seat, 1)
    else:
        regain_sanity(transition, int(answer), BOX.sanity)


def _warded_box(transition: Transition, task: AimRelic, answer: str) -> None:
    transition.state = replace(transition.state, ward=Ward(task.seat, transition.state.turn.number))


def _mirror_targets(state: State, task: AimRelic) -> list[Option]:
    """First the clue to take, then the clue to give for it."""
    own = state.players[task.seat].clues
    takes = [
        Option(f"{seat}:{town}", message("reign.option.player_card", player=player.called, card=names.card(town)))
        for seat, player in enumerate(state.players)
        for town in player.clues
        if own and seat != task.seat
    ]
    if not task.chosen:
        return takes
    still_held = any(take.id == task.chosen[0] for take in takes)
    return [Option(town, names.card(town)) for town in own if still_held]


def _xaos_mirror(transition: Transition, task: AimRelic, answer: str) -> None:
    if not task.chosen:
        transition.say("reign.say.mirror_begun", card=names.card(answer.partition(":")[2]))
        transition.then(replace(task, chosen=(answer,)))
        return
    other, taken = task.chosen[0].split(":")
    for giver, taker, town in ((int(other), task.seat, taken), (task.seat, int(other), answer)):
        transition.remove_card(giver, cast(Town, town))
        transition.add_card(taker, cast(Town, town))
        players = transition.state.players
        transition.say(
            "reign.say.trade",
            "reign.xaos_mirror",
            giver=players[giver].called,
            taker=players[taker].called,
            card=names.card(town),
        )


TARGETS: dict[Relic, Callable[[State, AimRelic], list[Option]]] = {
    "alhazreds_flame": _flame_targets,
    "elder_sign": lambda state, _: [Option(town, names.town(town)) for town in state.sealed],
    "last_hourglass": lambda state, _: [Option(town, names.town(town)) for town in TOWNS if state.discard[town]],
    "seal_of_leng": _leng_targets,
    "silver_key": lambda state, _: [Option(place, names.place(place)) for place in PLACES],
    "song_of_kadath": _song_targets,
    "xaos_mirror": _mirror_targets,
}

EFFECTS: dict[Relic, Callable[[Transition, AimRelic, str], None]] = {
    "alhazreds_flame": _alhazreds_flame,
    "alien_carving": _alien_carving,
    "bizarre_statue": _bizarre_statue,
    "book_of_shadow": _book_of_shadow,
    "elder_sign": _elder_sign,
    "last_hourglass": _last_hourglass,
    "mi_go_eye": _mi_go_eye,
    "seal_of_leng": _seal_of_leng,
    "silver_key": _silver_key,
    "song_of_kadath": _song_of_kadath,
    "warded_box": _warded_box,
    "xaos_mirror": _xaos_mirror,
}
