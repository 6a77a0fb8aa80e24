"""New monsters: from spawn cards (p. 12), and with a new area (p. 13)."""

from collections import Counter

from companion.engine.messages import Refusal, impossible, message, term
from companion.engine.prompts import Option, Question, ask
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.cards import OverlordCard, card_of
from companion.games.descent.model.ids import FigureId, number_in
from companion.games.descent.model.state import Monster, State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import roster
from companion.games.descent.overlord import turn as overlord_turn
from companion.games.descent.overlord.deck import power, spawn_counts

NEW, SKIP = "new", "skip"
HORDE_MONSTERS = ("beastman", "skeleton", "bane_spider")


def spawn(transition: Transition, card: OverlordCard) -> None:
    state = transition.state
    if state.overlord.gust:
        transition.say(
            "descent.say.spawn_in_gust", "descent.spawning", count=state.cards.overlord["gust_of_wind"].amount
        )
    if stats.party_effect(state, "boggs"):
        transition.say("descent.say.spawn_boggs", "descent.familiars")
    if state.full and not state.automated:
        transition.say("descent.say.no_room", "descent.spawning")
    if state.has_roster:
        counts = spawn_counts(state, card).items()
        transition.then(*(tasks.PlaceMonster(card.monster, rank) for rank, count in counts for _ in range(count)))
    else:
        transition.say("descent.say.figure_limit", "descent.spawning")


def _option(state: State, monster: Monster) -> Option:
    return Option(monster.id, names.plain(names.called(state, monster)))


def ask_figure(state: State, task: tasks.PlaceMonster) -> Question | str | None:
    if task.mimic or roster.figures_left(state, task.monster, task.rank):
        return NEW
    options = [_option(state, monster) for monster in stats.alike(state, task.monster, task.rank)]
    text = message("descent.ask.reuse", "descent.spawning", monster=names.kind(state.cards, task.monster, task.rank))
    return ask(text, [*options, Option(SKIP, term("descent.ask.skip_figure"))])


def place(transition: Transition, task: tasks.PlaceMonster, answer: str) -> None:
    if answer == SKIP:
        name = names.kind(transition.state.cards, task.monster, task.rank)
        transition.say("descent.say.no_figure", "descent.spawning", monster=name)
        return
    if answer != NEW:
        transition.say("descent.say.reused", "descent.spawning", who=names.who(transition.state, FigureId(answer)))
        roster.remove(transition, FigureId(answer))
    monster = roster.add(transition, c.Newcomer(card=task.monster, rank=task.rank), task.area)
    if task.mimic:
        transition.change(monster.id, is_chest=True)
        transition.set_progress(open_chests=max(0, transition.state.progress.open_chests - 1))
    if task.mimic and transition.state.takes_reports:
        overlord_turn.activate(transition, c.Activate(monster=monster.id))


def newcomer_refusal(state: State, *newcomers: c.Newcomer) -> Refusal | None:
    if newcomers and not state.has_roster:
        return impossible("descent.no.full_only")
    known = all(newcomer.card in state.cards.monsters for newcomer in newcomers)
    return None if known else impossible("descent.no.option")


def reveal_refusal(state: State, command: c.RevealArea) -> Refusal | None:
    return newcomer_refusal(state, *command.monsters)


def reveal(transition: Transition, command: c.RevealArea) -> None:
    """A quest may need more figures than the box has. Stand-ins are used then, so no limit applies."""
    first = transition.state.progress.monsters_seen + 1
    added = [roster.add(transition, newcomer, transition.state.progress.areas + 1) for newcomer in command.monsters]
    state = transition.state
    transition.set_progress(areas=state.progress.areas + 1)
    transition.say("descent.say.area", "descent.exploration")
    kinds = Counter((monster.card, monster.rank, monster.named and monster.named.name) for monster in added)
    examples = {(monster.card, monster.rank, monster.named and monster.named.name): monster for monster in added}
    if added:
        listed = tuple(names.times(names.called(state, examples[kind]), number) for kind, number in kinds.items())
        transition.say("descent.say.area_monsters", "descent.monster_cards", monsters=listed)
    promotions = power(state, "brilliant_commander")
    hordes = sum(card_of(copy) == "hordes_of_the_things" for copy in state.overlord.powers)
    if state.has_roster:
        transition.then(*[tasks.Horde()] * (hordes if added else 0), *[tasks.Promote(first)] * promotions)
        return
    if hordes:
        transition.say("descent.say.hordes_due", "descent.power_cards", count=power(state, "hordes_of_the_things"))
    if promotions:
        transition.say("descent.say.promotion_due", "descent.power_cards", count=promotions)


def ask_promotion(state: State, task: tasks.Promote) -> Question | str | None:
    fresh = (monster for monster in state.monsters if number_in(monster.id) >= task.first and monster.rank == "normal")
    options = (_option(state, monster) for monster in fresh)
    return ask(message("descent.ask.promote", "descent.power_cards"), options)


def promote(transition: Transition, _: tasks.Promote, answer: str) -> None:
    monster = FigureId(answer)
    transition.say("descent.say.promoted", "descent.power_cards", who=names.who(transition.state, monster))
    transition.change(monster, rank="master", number=0)


def ask_horde(state: State, _: tasks.Horde) -> Question | str | None:
    options = (Option(card, names.plain(names.kind(state.cards, card, "normal"))) for card in HORDE_MONSTERS)
    count = state.cards.overlord["hordes_of_the_things"].amount
    return ask(message("descent.ask.horde", "descent.power_cards", count=count), options)


def add_horde(transition: Transition, _: tasks.Horde, card: str) -> None:
    count = transition.state.cards.overlord["hordes_of_the_things"].amount
    name = names.kind(transition.state.cards, card, "normal")
    transition.say("descent.say.horde", "descent.power_cards", monster=name, number=count)
    area = transition.state.progress.areas
    if transition.state.automated and (
        there := [monster for monster in transition.state.monsters if monster.area == area]
    ):
        # A commander makes the most of them. Those that fight hand to hand go in front of it, and shooters behind.
        leader = max(there, key=lambda monster: stats.effects_of(transition.state, monster)["command"])
        melee = transition.state.cards.monsters[card].attack_type == "melee"
        key = "descent.direction.horde_in_front" if melee else "descent.direction.horde_behind"
        transition.say(key, "descent.power_cards", who=names.called(transition.state, leader))
    transition.then(*[tasks.PlaceMonster(card, "normal", area=area)] * count)
