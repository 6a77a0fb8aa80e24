"""Laying out a game: the first player, the stories, the mulligan and the first resources."""

from companion.engine.messages import Refusal, forbidden, impossible, term
from companion.engine.prompts import Chance
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.cards import first_game_deck
from companion.games.lcg.model.commands import Mulligan
from companion.games.lcg.model.data import DOMAINS_AT_START, OPENING_HAND, SIDES, STORIES_IN_PLAY, Side, other
from companion.games.lcg.model.options import Setup
from companion.games.lcg.model.state import Domain, Player, State, Story
from companion.games.lcg.model.transition import Transition
from companion.games.lcg.turn import phases

_PACKET_NUMBERS = ("F141–F147", "F148–F154")


def _player(setup: Setup, side: Side) -> Player:
    entrant = setup.players[side]
    size = len(first_game_deck(entrant.factions, side)) if entrant.factions else entrant.deck_size
    domains = (Domain(),) * DOMAINS_AT_START if setup.mode == "full" else ()
    return Player(entrant.name, entrant.factions, size - OPENING_HAND, domains)


def lay_out(setup: Setup) -> Transition:
    players = _player(setup, 0), _player(setup, 1)
    transition = Transition(State(setup.mode, setup.options, players, setup.cards, active=setup.first or 0))
    stories = tuple(Story(transition.new_id("s")) for _ in range(STORIES_IN_PLAY))
    transition.set(stories=stories)
    deals = () if setup.options.own_story_deck else (tasks.Deal(story.id) for story in stories)
    transition.then(*([tasks.PickFirst()] if setup.first is None else []), *deals, tasks.Announce())
    return transition


def ask_first(_: State, __: tasks.PickFirst) -> Chance:
    return Chance("first_player", "0", "roll", ("0", "1"), term("lcg.ask.first"), False, (1, 1))


def pick_first(transition: Transition, _: tasks.PickFirst, side: str) -> None:
    transition.set(active=SIDES[int(side)])


def announce(transition: Transition, _: tasks.Announce) -> None:
    state = transition.state
    transition.say("lcg.setup.first", "lcg.first_turn", player=transition.name(state.active))
    for side, player in zip(SIDES, state.players, strict=True):
        if player.factions:
            factions, count = tuple(map(names.faction, player.factions)), player.deck + OPENING_HAND
            packet = _PACKET_NUMBERS[side]
            transition.say(
                "lcg.setup.deck",
                "lcg.first_game",
                player=transition.name(side),
                factions=factions,
                packet=packet,
                count=count,
            )
    if state.options.own_story_deck:
        transition.say("lcg.setup.own_stories", "lcg.story_cards")
    else:
        transition.say(
            "lcg.setup.stories", "lcg.story_cards", stories=tuple(names.story(state, s) for s in state.stories)
        )
    transition.say("lcg.setup.hand", "lcg.setup", player=transition.name(state.active))
    transition.say("lcg.setup.resources", "lcg.setup")


def has_resourced(player: Player) -> bool:
    return any(domain.resources for domain in player.domains)


def mulligan_refusal(state: State, command: Mulligan) -> Refusal | None:
    player = state.players[command.side]
    if state.phase != "setup" or has_resourced(player):
        return forbidden("lcg.no.mulligan_late", "lcg.setup")
    if player.mulligan:
        return forbidden("lcg.no.mulligan_twice", "lcg.setup")
    if command.side == state.active and state.players[other(command.side)].mulligan:
        return forbidden("lcg.no.mulligan_order", "lcg.setup")
    return None


def mulligan(transition: Transition, command: Mulligan) -> None:
    transition.set_player(command.side, mulligan=True)
    transition.say("lcg.did.mulligan", "lcg.setup", player=transition.name(command.side))


def bare_domain(state: State) -> tuple[Side, int] | None:
    """The next that needs its first resource."""
    for side in (state.active, other(state.active)):
        for index, domain in enumerate(state.players[side].domains):
            if not domain.resources:
                return side, index
    return None


def begin_refusal(state: State, _: object) -> Refusal | None:
    if state.phase != "setup":
        return impossible("lcg.no.begun")
    return forbidden("lcg.no.one_each", "lcg.setup") if bare_domain(state) else None


def begin(transition: Transition, _: object) -> None:
    if transition.state.full:
        phases.start(transition, transition.state.active)
    else:
        transition.set(phase="operations", turn=1)
        transition.say("lcg.did.begin", "lcg.first_turn", player=transition.name(transition.state.active))
