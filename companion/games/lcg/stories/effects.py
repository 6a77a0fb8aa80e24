"""What the ten core stories do to the things that the app tracks. The rest is an instruction."""

from collections.abc import Callable

from companion.engine.frozen import replace
from companion.engine.messages import Message, forbidden, message, term
from companion.engine.prompts import Option, Prompt, Question, ask
from companion.games.lcg.in_play import coexistence, pieces
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names, stats, tasks
from companion.games.lcg.model.cards import STORY_DECK
from companion.games.lcg.model.data import MOST, SIDES, Side, other
from companion.games.lcg.model.state import Piece, Resource, State, Story
from companion.games.lcg.model.transition import Transition
from companion.games.lcg.stories import success
from companion.games.lcg.turn import phases, playing

USE, DECLINE, NONE = "use", "decline", "none"
TOPIC = "lcg.story_effects"
DREAMWALKERS, OTHER_PATH = "core-164", "core-165"
TOKEN_EFFECTS = ("core-156", DREAMWALKERS, OTHER_PATH)
"""The only ones that change what light mode tracks."""
LEAST_SKILL_FOR_THE_GATES, MOST_TOKENS_ON_THE_PATH, CARDS_PER_FROZEN_RESOURCE = 3, 2, 2


def gist(card: str | None) -> Message:
    return term(f"lcg.story.{card.removeprefix('core-')}") if card in STORY_DECK else term("lcg.story.on_card")


def _in_turn(state: State) -> tuple[Side, Side]:
    return state.active, other(state.active)


def _returnable(state: State, story: Story, side: Side) -> list[int]:
    """Places in the player's pile. The story that has just been won lies last in its winner's."""
    return list(range(len(state.players[side].won) - (side == story.won_by)))


def ask_offer(state: State, task: tasks.OfferEffect) -> Question:
    story = state.story(task.story)
    assert story.won_by is not None
    name, winner = names.story(state, story), names.player(state, story.won_by)
    text = message("lcg.ask.effect", TOPIC, player=winner, story=name, effect=gist(story.card))
    options = Option(USE, term("lcg.option.use")), Option(DECLINE, term("lcg.option.decline"))
    if story.card == DREAMWALKERS and not all(_returnable(state, story, side) for side in SIDES):
        return Question(text, options, {USE: forbidden("lcg.no.dreamwalkers", TOPIC)})
    return Question(text, options)


def offer(transition: Transition, task: tasks.OfferEffect, choice: str) -> None:
    story = transition.state.story(task.story)
    if choice == DECLINE:
        transition.say("lcg.did.decline", TOPIC)
    elif story.card is None and story.played_by is None:
        transition.then(tasks.Identify(story.id))
    else:
        _use(transition, story)


def ask_identity(state: State, _: tasks.Identify) -> Prompt | str | None:
    matter = (card for card in success.deck(state) if state.full or card in TOKEN_EFFECTS)
    options = (Option(card, message("lcg.option.card", card=state.card(card).title)) for card in matter)
    return ask(message("lcg.ask.identify", TOPIC), (*options, Option(NONE, term("lcg.option.another_story"))))


def identify(transition: Transition, task: tasks.Identify, choice: str) -> None:
    if choice != NONE:
        name_story(transition, transition.state.story(task.story), choice)
    story = transition.state.story(task.story)
    if story.card == DREAMWALKERS and ask_offer(transition.state, tasks.OfferEffect(story.id)).barred:
        transition.narration.append(message("lcg.no.dreamwalkers", TOPIC))
        transition.then(tasks.OfferEffect(story.id))
    else:
        _use(transition, story)


def name_story(transition: Transition, story: Story, card: str | None) -> None:
    transition.set_story(story.id, card=card)
    if story.won_by is not None and tasks.Replace(story.id) in transition.state.agenda:
        won = transition.state.players[story.won_by].won
        transition.set_player(story.won_by, won=(*won[:-1], card) if won else ())


def _use(transition: Transition, story: Story) -> None:
    transition.say("lcg.did.use", TOPIC, story=names.story(transition.state, story), effect=gist(story.card))
    if effect := _EFFECTS.get(story.card or ""):
        effect(transition, story)
    elif transition.state.full and story.card in FULL_EFFECTS:
        transition.then(*(tasks.Undergo(story.card, side) for side in _in_turn(transition.state)))


def undergo(transition: Transition, task: tasks.Undergo) -> None:
    FULL_EFFECTS[task.card](transition, task.side)


def _wipe_tokens(transition: Transition, _: Story) -> None:
    for story in transition.state.stories:
        if story.won_by is None:
            transition.set_story(story.id, tokens=(0, 0))


def _swap_hands(transition: Transition, side: Side) -> None:
    if transition.state.players[side].discard:
        transition.say("lcg.did.check_discard", player=transition.name(side))


def _raise_the_dead(transition: Transition, side: Side) -> None:
    staying, raised = [], []
    for card in map(transition.state.card, transition.state.players[side].discard):
        if card.type != "character" or coexistence.unique_refusal(transition.state, side, card):
            staying.append(card.id)
        else:
            piece = Piece(transition.new_id("c"), card.id, side, insane=True)
            transition.set(pieces=(*transition.state.pieces, piece))
            raised.append(card.title)
    transition.set_player(side, discard=tuple(staying))
    transition.say("lcg.did.raise", TOPIC, player=transition.name(side), cards=tuple(raised) or term("app.none"))


def _found_domain(transition: Transition, side: Side) -> None:
    if playing.domain_refusal(transition.state, c.AddDomain(side=side)):
        return
    pile = [transition.state.card(card) for card in transition.state.players[side].discard]
    resources = tuple(Resource(card.faction, "transient" in card.keywords) for card in pile if card.type == "character")
    transition.set_player(side, discard=tuple(card.id for card in pile if card.type != "character"))
    playing.add_domain(transition, c.AddDomain(side=side), resources[:MOST])
    transition.say("lcg.did.found_domain", TOPIC, resources=names.resources(resources))


def _sacrificing(is_doomed: Callable[[int], bool]) -> Callable[[Transition, Story], None]:
    def sacrifice(transition: Transition, _: Story) -> None:
        state = transition.state
        # A face-down card has no printed skill at all (FAQ 2.26).
        for piece in (piece for piece in state.pieces if stats.is_character(state, piece) and not piece.insane):
            if is_doomed(state.card(piece.card).printed_skill):
                pieces.leave(transition, piece.id, "sacrifice")

    return sacrifice


def ask_freeze(state: State, task: tasks.Freeze) -> Question | None:
    domains = state.players[task.side].domains
    if not (held := sum(len(domain.resources) for domain in domains)):
        return None
    losses = (
        Option(f"{number}:{place}", message("lcg.option.lose", faction=names.resource(resource), number=number + 1))
        for number, domain in enumerate(domains)
        for place, resource in enumerate(domain.resources)
        if resource not in domain.resources[:place]
    )
    keep = Option(NONE, message("lcg.option.keep_rest", count=held * CARDS_PER_FROZEN_RESOURCE))
    return Question(message("lcg.ask.freeze", TOPIC, player=names.player(state, task.side)), (keep, *losses))


def freeze(transition: Transition, task: tasks.Freeze, choice: str) -> None:
    side, domains = task.side, transition.state.players[task.side].domains
    if choice == NONE:
        count = CARDS_PER_FROZEN_RESOURCE * sum(len(domain.resources) for domain in domains)
        transition.say("lcg.did.mill", TOPIC, player=transition.name(side), count=count)
        phases.take_from_deck(transition, side, count)
        return
    number, place = map(int, choice.split(":"))
    held = domains[number].resources
    transition.set_domain(side, number, replace(domains[number], resources=held[:place] + held[place + 1 :]))
    name = names.resource(held[place])
    transition.say("lcg.did.lose_resource", TOPIC, player=transition.name(side), faction=name, number=number + 1)
    transition.then(task)


def ask_return(state: State, task: tasks.ReturnStory) -> Prompt | str | None:
    story, won = state.story(task.story), state.players[task.side].won
    assert story.won_by is not None
    chooser, owner = names.player(state, story.won_by), names.player(state, task.side)
    places = {won[place]: place for place in _returnable(state, story, task.side)}
    return ask(
        message("lcg.ask.return", TOPIC, player=chooser, owner=owner),
        (Option(str(place), message("lcg.option.card", card=names.won(state, card))) for card, place in places.items()),
    )


def return_story(transition: Transition, task: tasks.ReturnStory, choice: str) -> None:
    won, place = transition.state.players[task.side].won, int(choice)
    transition.set_player(task.side, won=won[:place] + won[place + 1 :])
    transition.set(shuffles=transition.state.shuffles + 1)
    transition.say(
        "lcg.did.return", TOPIC, player=transition.name(task.side), story=names.won(transition.state, won[place])
    )


def ask_path(state: State, task: tasks.OtherPath) -> Question | None:
    open_to = [s for s in state.stories if s.won_by is None and s.tokens[task.side] <= MOST_TOKENS_ON_THE_PATH]
    if not open_to:
        return None
    options = (Option(story.id, message("lcg.option.card", card=names.story(state, story))) for story in open_to)
    text = message("lcg.ask.path", TOPIC, player=names.player(state, task.side))
    return Question(text, (*options, Option(NONE, term("lcg.option.nowhere"))))


def take_path(transition: Transition, task: tasks.OtherPath, choice: str) -> None:
    if choice == NONE:
        transition.say("lcg.did.no_path", TOPIC, player=transition.name(task.side))
    else:
        success.score(transition, choice, task.side, "told")


_EFFECTS: dict[str, Callable[[Transition, Story], None]] = {
    "core-156": _wipe_tokens,
    "core-161": _sacrificing(lambda skill: skill >= LEAST_SKILL_FOR_THE_GATES),
    "core-162": _sacrificing(lambda skill: skill < LEAST_SKILL_FOR_THE_GATES),
    DREAMWALKERS: lambda transition, story: transition.then(
        *(tasks.ReturnStory(story.id, side) for side in _in_turn(transition.state))
    ),
    OTHER_PATH: lambda transition, _: transition.then(*map(tasks.OtherPath, _in_turn(transition.state))),
}
FULL_EFFECTS: dict[str, Callable[[Transition, Side], None]] = {
    "core-157": _swap_hands,
    "core-158": _raise_the_dead,
    "core-159": _found_domain,
    "core-160": lambda transition, side: phases.take_from_deck(transition, side, 1),
    "core-163": lambda transition, side: transition.then(tasks.Freeze(side)),
}
"""Each effect is done for one player, and then for the other."""
