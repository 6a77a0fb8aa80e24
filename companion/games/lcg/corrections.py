"""The app catching up with the table."""

from companion.engine.messages import Refusal, impossible, term
from companion.engine.records import LONGEST_NAME, replace
from companion.games.lcg import commands as c
from companion.games.lcg import conspiracies, names, pieces, resolution, story_effects, tasks, turn
from companion.games.lcg.cards import PRINTED, Card
from companion.games.lcg.data import SIDES, STORIES_TO_WIN
from companion.games.lcg.play import Play
from companion.games.lcg.state import STORY_PHASE, Domain, State

_LIGHT_TASKS = (
    tasks.Claim,
    tasks.OfferEffect,
    tasks.Identify,
    tasks.Replace,
    tasks.ReturnStory,
    tasks.OtherPath,
    tasks.AskStruggles,
    tasks.Fight,
)


def name_refusal(state: State, command: c.NameStory) -> Refusal | None:
    if command.card is None:
        return None
    story, card = state.story(command.story), state.card(command.card)
    if card.type != ("story" if story.played_by is None else "conspiracy"):
        return impossible("lcg.no.option")
    elsewhere = [other.card for other in state.stories if other.id != story.id]
    elsewhere += [won for player in state.players for won in player.won if won != story.card]
    if card.type == "story" and card.id in elsewhere:
        return impossible("lcg.no.story_twice", "lcg.story_cards", story=card.title)
    return None


def name_story(play: Play, command: c.NameStory) -> None:
    story = play.state.story(command.story)
    before = names.story(play.state, story)
    story_effects.name_story(play, story, command.card)
    play.set_story(story.id, struggles=None)
    play.say("lcg.fixed.story", before=before, after=names.story(play.state, play.state.story(story.id)))
    conspiracies.learn_struggles(play, story.id)


def set_struggles(play: Play, command: c.SetStruggles) -> None:
    play.set_story(command.story, struggles=command.struggles)
    name = names.story(play.state, play.state.story(command.story))
    play.say("lcg.fixed.struggles", story=name, order=names.struggles(command.struggles))


def set_won(play: Play, command: c.SetWon) -> None:
    side, count = command.side, command.count
    play.set_player(side, won=(*play.state.players[side].won, *(None,) * count)[:count])
    play.say("lcg.fixed.won", player=play.name(side), total=count)
    if count >= STORIES_TO_WIN:
        play.end("stories", side)
    elif (play.state.ending, play.state.winner) == ("stories", side):
        play.set(ending=None, winner=None)


def set_domain(play: Play, command: c.SetDomain) -> None:
    play.set_domain(command.side, command.domain, Domain(command.resources, command.drained))
    play.say(
        "lcg.fixed.drained" if command.drained else "lcg.fixed.domain",
        player=play.name(command.side),
        number=command.domain + 1,
        resources=names.resources(command.resources),
    )


def remove_domain(play: Play, command: c.RemoveDomain) -> None:
    domains, index = play.state.players[command.side].domains, command.domain
    play.set_player(command.side, domains=domains[:index] + domains[index + 1 :])
    play.say("lcg.fixed.domain_gone", player=play.name(command.side), number=index + 1)


def set_deck(play: Play, command: c.SetDeck) -> None:
    play.set_player(command.side, deck=command.count)
    play.say("lcg.fixed.deck", player=play.name(command.side), total=command.count)


def discard_refusal(state: State, command: c.SetDiscard) -> Refusal | None:
    return None if all(map(state.knows, command.cards)) else impossible("lcg.no.unknown_card")


def set_discard(play: Play, command: c.SetDiscard) -> None:
    play.set_player(command.side, discard=command.cards)
    play.say("lcg.fixed.discard", player=play.name(command.side), total=len(command.cards))


def moment_refusal(_: State, command: c.SetMoment) -> Refusal | None:
    return impossible("lcg.no.option") if command.phase == "setup" else None


def set_moment(play: Play, command: c.SetMoment) -> None:
    if play.state.phase in STORY_PHASE and command.phase not in STORY_PHASE:
        turn.enter(play, command.phase)
    play.set(active=command.active, turn=command.turn, phase=command.phase)
    if command.phase in ("refresh", "draw", "resource"):
        play.set(resourced=False)
    if command.phase in ("attack", "defend", "showdown"):
        play.set(resolved=())
    play.say(
        "lcg.fixed.moment", number=command.turn, player=play.name(command.active), phase=names.phase(command.phase)
    )


def rename(play: Play, command: c.Rename) -> None:
    before = play.name(command.side)
    play.set_player(command.side, name=command.name)
    play.say(
        "lcg.fixed.player" if command.takes_over else "lcg.fixed.story", before=before, after=play.name(command.side)
    )


def swap_refusal(state: State, _: object) -> Refusal | None:
    return impossible("lcg.no.option") if state.players[0].name == state.players[1].name else None


def swap_players(play: Play, _: object) -> None:
    first, second = play.state.players
    play.say("lcg.fixed.swap", first=play.name(0), second=play.name(1))
    play.set(players=(replace(first, name=second.name), replace(second, name=first.name)))


def cards_in_use(state: State) -> set[str]:
    named = [card for player in state.players for card in (*player.discard, *player.won)]
    named += [piece.card for piece in state.pieces] + [story.card for story in state.stories]
    return {card for card in named if card}


def title_refusal(card: Card) -> Refusal | None:
    """For a card as it is entered. `Card` itself has no limit, since it also reads what is already stored."""
    if len(card.title) > LONGEST_NAME:
        return impossible("lcg.no.long_title", limit=LONGEST_NAME)
    return None if card.title.strip() else impossible("lcg.no.title")


def card_refusal(_: State, command: c.SetCard) -> Refusal | None:
    return title_refusal(command.card)


def set_card(play: Play, command: c.SetCard) -> None:
    others = (card for card in play.state.own_cards if card.id != command.card.id)
    play.set(own_cards=(*others, command.card))
    play.say("lcg.fixed.card", card=command.card.title)
    pieces.bury_the_dead(play)


def reset_refusal(state: State, command: c.ResetCard) -> Refusal | None:
    if command.card not in PRINTED and command.card in cards_in_use(state):
        return impossible("lcg.no.card_in_use", card=state.card(command.card).title)
    return None


def reset_card(play: Play, command: c.ResetCard) -> None:
    play.say("lcg.fixed.card", card=play.state.card(command.card).title)
    play.set(own_cards=tuple(card for card in play.state.own_cards if card.id != command.card))
    pieces.bury_the_dead(play)


def set_options(play: Play, command: c.SetOptions) -> None:
    play.set(options=command.options)
    play.say("lcg.fixed.options")


def drop_to_light(play: Play, _: object) -> None:
    state = play.state
    kept = tuple(task for task in state.agenda if isinstance(task, _LIGHT_TASKS))
    stories = tuple(replace(story, adjustments=()) for story in state.stories)
    phase = "setup" if state.phase == "setup" else "operations"
    play.set(mode="light", pieces=(), stories=stories, agenda=kept, phase=phase, resolved=())
    for side in SIDES:
        play.set_player(side, domains=(), discard=())
    play.say("lcg.fixed.mode", mode=term("lcg.mode.light"))
    for task in state.agenda:
        if isinstance(task, tasks.Casualty | tasks.Rally):
            resolution.leave_to_the_table(play, task.side, getattr(task, "struggle", "arcane"))


def play_on_refusal(state: State, _: object) -> Refusal | None:
    return None if state.ending else impossible("lcg.no.not_over")


def play_on(play: Play, _: object) -> None:
    play.set(ending=None, winner=None)
    play.say("lcg.fixed.play_on")
