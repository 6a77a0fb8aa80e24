"""The app catching up with the table."""

from companion.engine.frozen import LONGEST_NAME, replace
from companion.engine.messages import Refusal, impossible, term
from companion.games.lcg.in_play import pieces
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, tasks
from companion.games.lcg.model.cards import PRINTED, Card
from companion.games.lcg.model.data import SIDES, STORIES_TO_WIN, Struggle
from companion.games.lcg.model.state import STORY_PHASE, Domain, Phase, State
from companion.games.lcg.model.transition import Transition
from companion.games.lcg.stories import conspiracies, effects, resolution
from companion.games.lcg.turn import phases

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


def name_story(transition: Transition, command: c.NameStory) -> None:
    story = transition.state.story(command.story)
    before = names.story(transition.state, story)
    effects.name_story(transition, story, command.card)
    transition.set_story(story.id, struggles=None)
    transition.say(
        "lcg.fixed.story", before=before, after=names.story(transition.state, transition.state.story(story.id))
    )
    conspiracies.learn_struggles(transition, story.id)


def set_struggles(transition: Transition, command: c.SetStruggles) -> None:
    transition.set_story(command.story, struggles=command.struggles)
    name = names.story(transition.state, transition.state.story(command.story))
    transition.say("lcg.fixed.struggles", story=name, order=names.struggles(command.struggles))


def set_won(transition: Transition, command: c.SetWon) -> None:
    side, count = command.side, command.count
    transition.set_player(side, won=(*transition.state.players[side].won, *(None,) * count)[:count])
    transition.say("lcg.fixed.won", player=transition.name(side), total=count)
    if count >= STORIES_TO_WIN:
        transition.end("stories", side)
    elif (transition.state.ending, transition.state.winner) == ("stories", side):
        transition.set(ending=None, winner=None)


def set_domain(transition: Transition, command: c.SetDomain) -> None:
    transition.set_domain(command.side, command.domain, Domain(command.resources, command.drained))
    transition.say(
        "lcg.fixed.drained" if command.drained else "lcg.fixed.domain",
        player=transition.name(command.side),
        number=command.domain + 1,
        resources=names.resources(command.resources),
    )


def remove_domain(transition: Transition, command: c.RemoveDomain) -> None:
    domains, index = transition.state.players[command.side].domains, command.domain
    transition.set_player(command.side, domains=domains[:index] + domains[index + 1 :])
    transition.say("lcg.fixed.domain_gone", player=transition.name(command.side), number=index + 1)


def set_deck(transition: Transition, command: c.SetDeck) -> None:
    transition.set_player(command.side, deck=command.count)
    transition.say("lcg.fixed.deck", player=transition.name(command.side), total=command.count)


def discard_refusal(state: State, command: c.SetDiscard) -> Refusal | None:
    return None if all(map(state.knows, command.cards)) else impossible("lcg.no.unknown_card")


def set_discard(transition: Transition, command: c.SetDiscard) -> None:
    transition.set_player(command.side, discard=command.cards)
    transition.say("lcg.fixed.discard", player=transition.name(command.side), total=len(command.cards))


def moment_refusal(_: State, command: c.SetMoment) -> Refusal | None:
    return impossible("lcg.no.option") if command.phase == "setup" else None


def set_moment(transition: Transition, command: c.SetMoment) -> None:
    if transition.state.phase in STORY_PHASE and command.phase not in STORY_PHASE:
        phases.enter(transition, command.phase)
    transition.set(active=command.active, turn=command.turn, phase=command.phase)
    if command.phase in ("refresh", "draw", "resource"):
        transition.set(resourced=False)
    if command.phase in ("attack", "defend", "showdown"):
        transition.set(resolved=())
    transition.say(
        "lcg.fixed.moment",
        number=command.turn,
        player=transition.name(command.active),
        phase=names.phase(command.phase),
    )


def rename(transition: Transition, command: c.Rename) -> None:
    before = transition.name(command.side)
    transition.set_player(command.side, name=command.name)
    transition.say(
        "lcg.fixed.player" if command.takes_over else "lcg.fixed.story",
        before=before,
        after=transition.name(command.side),
    )


def swap_refusal(state: State, _: object) -> Refusal | None:
    return impossible("lcg.no.option") if state.players[0].name == state.players[1].name else None


def swap_players(transition: Transition, _: object) -> None:
    first, second = transition.state.players
    transition.say("lcg.fixed.swap", first=transition.name(0), second=transition.name(1))
    transition.set(players=(replace(first, name=second.name), replace(second, name=first.name)))


def cards_in_use(state: State) -> set[str]:
    named = [card for player in state.players for card in (*player.discard, *player.won)]
    named += [piece.card for piece in state.pieces] + [story.card for story in state.stories]
    return {card for card in named if card}


def title_refusal(card: Card) -> Refusal | None:
    """Refuse too long a title as it is entered. `Card` itself has no limit, since it also reads what is stored."""
    if len(card.title) > LONGEST_NAME:
        return impossible("lcg.no.long_title", limit=LONGEST_NAME)
    return None if card.title.strip() else impossible("lcg.no.title")


def card_refusal(_: State, command: c.SetCard) -> Refusal | None:
    return title_refusal(command.card)


def set_card(transition: Transition, command: c.SetCard) -> None:
    others = (card for card in transition.state.own_cards if card.id != command.card.id)
    transition.set(own_cards=(*others, command.card))
    transition.say("lcg.fixed.card", card=command.card.title)
    pieces.bury_the_dead(transition)


def reset_refusal(state: State, command: c.ResetCard) -> Refusal | None:
    if command.card not in PRINTED and command.card in cards_in_use(state):
        return impossible("lcg.no.card_in_use", card=state.card(command.card).title)
    return None


def reset_card(transition: Transition, command: c.ResetCard) -> None:
    transition.say("lcg.fixed.card", card=transition.state.card(command.card).title)
    transition.set(own_cards=tuple(card for card in transition.state.own_cards if card.id != command.card))
    pieces.bury_the_dead(transition)


def set_options(transition: Transition, command: c.SetOptions) -> None:
    transition.set(options=command.options)
    transition.say("lcg.fixed.options")


def drop_to_light(transition: Transition, _: object) -> None:
    state = transition.state
    kept = tuple(task for task in state.agenda if isinstance(task, _LIGHT_TASKS))
    stories = tuple(replace(story, adjustments=()) for story in state.stories)
    phase: Phase = "setup" if state.phase == "setup" else "operations"
    transition.set(mode="light", pieces=(), stories=stories, agenda=kept, phase=phase, resolved=())
    for side in SIDES:
        transition.set_player(side, domains=(), discard=())
    transition.say("lcg.fixed.mode", mode=term("lcg.mode.light"))
    for task in state.agenda:
        if isinstance(task, tasks.Casualty | tasks.Rally):
            struggle: Struggle = task.struggle if isinstance(task, tasks.Casualty) else "arcane"
            resolution.leave_to_the_table(transition, task.side, struggle)


def play_on_refusal(state: State, _: object) -> Refusal | None:
    return None if state.ending else impossible("lcg.no.not_over")


def play_on(transition: Transition, _: object) -> None:
    transition.set(ending=None, winner=None)
    transition.say("lcg.fixed.play_on")
