"""Laying out a game: the first player, the stories, the mulligan and the first resources."""

from companion.engine.messages import Refusal, forbidden, impossible, term
from companion.engine.prompts import Chance
from companion.games.lcg import names, tasks, turn
from companion.games.lcg.cards import first_game_deck
from companion.games.lcg.commands import Mulligan
from companion.games.lcg.data import DOMAINS_AT_START, OPENING_HAND, SIDES, STORIES_IN_PLAY, Side, other
from companion.games.lcg.options import Setup
from companion.games.lcg.play import Play
from companion.games.lcg.state import Domain, Player, State, Story

_PACKET_NUMBERS = ("F141–F147", "F148–F154")


def _player(setup: Setup, side: Side) -> Player:
    entrant = setup.players[side]
    size = len(first_game_deck(entrant.factions, side)) if entrant.factions else entrant.deck_size
    domains = (Domain(),) * DOMAINS_AT_START if setup.mode == "full" else ()
    return Player(entrant.name, entrant.factions, size - OPENING_HAND, domains)


def lay_out(setup: Setup) -> Play:
    players = _player(setup, 0), _player(setup, 1)
    play = Play(State(setup.mode, setup.options, players, setup.cards, active=setup.first or 0))
    stories = tuple(Story(play.new_id("s")) for _ in range(STORIES_IN_PLAY))
    play.set(stories=stories)
    deals = () if setup.options.own_story_deck else (tasks.Deal(story.id) for story in stories)
    play.then(*([tasks.PickFirst()] if setup.first is None else []), *deals, tasks.Announce())
    return play


def ask_first(_: State, __: tasks.PickFirst) -> Chance:
    return Chance("first_player", "0", "roll", ("0", "1"), term("lcg.ask.first"), False, (1, 1))


def pick_first(play: Play, _: tasks.PickFirst, side: str) -> None:
    play.set(active=SIDES[int(side)])


def announce(play: Play, _: tasks.Announce) -> None:
    state = play.state
    play.say("lcg.setup.first", "lcg.first_turn", player=play.name(state.active))
    for side, player in zip(SIDES, state.players, strict=True):
        if player.factions:
            factions, count = tuple(map(names.faction, player.factions)), player.deck + OPENING_HAND
            packet = _PACKET_NUMBERS[side]
            play.say(
                "lcg.setup.deck",
                "lcg.first_game",
                player=play.name(side),
                factions=factions,
                packet=packet,
                count=count,
            )
    if state.options.own_story_deck:
        play.say("lcg.setup.own_stories", "lcg.story_cards")
    else:
        play.say("lcg.setup.stories", "lcg.story_cards", stories=tuple(names.story(state, s) for s in state.stories))
    play.say("lcg.setup.hand", "lcg.setup", player=play.name(state.active))
    play.say("lcg.setup.resources", "lcg.setup")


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


def mulligan(play: Play, command: Mulligan) -> None:
    play.set_player(command.side, mulligan=True)
    play.say("lcg.did.mulligan", "lcg.setup", player=play.name(command.side))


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


def begin(play: Play, _: object) -> None:
    if play.state.full:
        turn.start(play, play.state.active)
    else:
        play.set(phase="operations", turn=1)
        play.say("lcg.did.begin", "lcg.first_turn", player=play.name(play.state.active))
