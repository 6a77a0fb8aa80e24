"""New monsters: from spawn cards (p. 12), and with a new area (p. 13)."""

from collections import Counter

from companion.engine.messages import Refusal, impossible, message, term
from companion.engine.prompts import Option, Question, ask
from companion.games.descent import commands as c
from companion.games.descent import figures, names, overlord_turn, roster, tasks
from companion.games.descent.cards import OverlordCard, card_of
from companion.games.descent.overlord_deck import power, spawn_counts
from companion.games.descent.play import Play
from companion.games.descent.state import Monster, State

NEW, SKIP = "new", "skip"
HORDE_MONSTERS = ("beastman", "skeleton", "bane_spider")


def spawn(play: Play, card: OverlordCard) -> None:
    state = play.state
    if state.overlord.gust:
        play.say("descent.say.spawn_in_gust", "descent.spawning", count=state.cards.overlord["gust_of_wind"].amount)
    if figures.party_effect(state, "boggs"):
        play.say("descent.say.spawn_boggs", "descent.familiars")
    if state.full and not state.automated:
        play.say("descent.say.no_room", "descent.spawning")
    if state.has_roster:
        counts = spawn_counts(state, card).items()
        play.then(*(tasks.Place(card.monster, rank) for rank, count in counts for _ in range(count)))
    else:
        play.say("descent.say.figure_limit", "descent.spawning")


def _option(state: State, monster: Monster) -> Option:
    return Option(monster.id, names.plain(names.called(state, monster)))


def ask_figure(state: State, task: tasks.Place) -> Question | str | None:
    if task.mimic or roster.figures_left(state, task.monster, task.rank):
        return NEW
    options = [_option(state, monster) for monster in figures.alike(state, task.monster, task.rank)]
    text = message("descent.ask.reuse", "descent.spawning", monster=names.kind(state.cards, task.monster, task.rank))
    return ask(text, [*options, Option(SKIP, term("descent.ask.skip_figure"))])


def place(play: Play, task: tasks.Place, answer: str) -> None:
    if answer == SKIP:
        name = names.kind(play.state.cards, task.monster, task.rank)
        play.say("descent.say.no_figure", "descent.spawning", monster=name)
        return
    if answer != NEW:
        play.say("descent.say.reused", "descent.spawning", who=names.who(play.state, answer))
        roster.remove(play, answer)
    monster = roster.add(play, c.Newcomer(card=task.monster, rank=task.rank), task.area)
    if task.mimic:
        play.change(monster.id, is_chest=True)
        play.set_progress(open_chests=max(0, play.state.progress.open_chests - 1))
    if task.mimic and play.state.takes_reports:
        overlord_turn.activate(play, c.Activate(monster=monster.id))


def newcomer_refusal(state: State, *newcomers: c.Newcomer) -> Refusal | None:
    if newcomers and not state.has_roster:
        return impossible("descent.no.full_only")
    known = all(newcomer.card in state.cards.monsters for newcomer in newcomers)
    return None if known else impossible("descent.no.option")


def reveal_refusal(state: State, command: c.RevealArea) -> Refusal | None:
    return newcomer_refusal(state, *command.monsters)


def reveal(play: Play, command: c.RevealArea) -> None:
    """A quest may need more figures than the box has. Stand-ins are used then, so no limit applies."""
    first = play.state.progress.monsters_seen + 1
    added = [roster.add(play, newcomer, play.state.progress.areas + 1) for newcomer in command.monsters]
    state = play.state
    play.set_progress(areas=state.progress.areas + 1)
    play.say("descent.say.area", "descent.exploration")
    kinds = Counter((monster.card, monster.rank, monster.named and monster.named.name) for monster in added)
    examples = {(monster.card, monster.rank, monster.named and monster.named.name): monster for monster in added}
    if added:
        listed = tuple(names.times(names.called(state, examples[kind]), number) for kind, number in kinds.items())
        play.say("descent.say.area_monsters", "descent.monster_cards", monsters=listed)
    promotions = power(state, "brilliant_commander")
    hordes = sum(card_of(copy) == "hordes_of_the_things" for copy in state.overlord.powers)
    if state.has_roster:
        play.then(*[tasks.Horde()] * (hordes if added else 0), *[tasks.Promote(first)] * promotions)
        return
    if hordes:
        play.say("descent.say.hordes_due", "descent.power_cards", count=power(state, "hordes_of_the_things"))
    if promotions:
        play.say("descent.say.promotion_due", "descent.power_cards", count=promotions)


def ask_promotion(state: State, task: tasks.Promote) -> Question | str | None:
    fresh = (monster for monster in state.monsters if int(monster.id[1:]) >= task.first and monster.rank == "normal")
    options = (_option(state, monster) for monster in fresh)
    return ask(message("descent.ask.promote", "descent.power_cards"), options)


def promote(play: Play, _: tasks.Promote, monster: str) -> None:
    play.say("descent.say.promoted", "descent.power_cards", who=names.who(play.state, monster))
    play.change(monster, rank="master", number=0)


def ask_horde(state: State, _: tasks.Horde) -> Question | str | None:
    options = (Option(card, names.plain(names.kind(state.cards, card, "normal"))) for card in HORDE_MONSTERS)
    count = state.cards.overlord["hordes_of_the_things"].amount
    return ask(message("descent.ask.horde", "descent.power_cards", count=count), options)


def add_horde(play: Play, _: tasks.Horde, card: str) -> None:
    count = play.state.cards.overlord["hordes_of_the_things"].amount
    name = names.kind(play.state.cards, card, "normal")
    play.say("descent.say.horde", "descent.power_cards", monster=name, number=count)
    area = play.state.progress.areas
    if play.state.automated and (there := [monster for monster in play.state.monsters if monster.area == area]):
        # A commander makes the most of them. Those that fight hand to hand go in front of it, and shooters behind.
        leader = max(there, key=lambda monster: figures.effects_of(play.state, monster)["command"])
        melee = play.state.cards.monsters[card].attack_type == "melee"
        key = "descent.direction.horde_in_front" if melee else "descent.direction.horde_behind"
        play.say(key, "descent.power_cards", who=names.called(play.state, leader))
    play.then(*[tasks.Place(card, "normal", area=area)] * count)
