"""What the ten core stories do to the things that the app tracks. The rest is an instruction."""

from collections.abc import Callable

from companion.engine.messages import Message, forbidden, message, term
from companion.engine.prompts import Option, Prompt, Question, ask
from companion.engine.records import replace
from companion.games.lcg import commands as c
from companion.games.lcg import company, names, pieces, playing, stats, stories, tasks, turn
from companion.games.lcg.cards import STORY_DECK
from companion.games.lcg.data import MOST, SIDES, Side, other
from companion.games.lcg.play import Play
from companion.games.lcg.state import Piece, Resource, State, Story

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


def offer(play: Play, task: tasks.OfferEffect, choice: str) -> None:
    story = play.state.story(task.story)
    if choice == DECLINE:
        play.say("lcg.did.decline", TOPIC)
    elif story.card is None and story.played_by is None:
        play.then(tasks.Identify(story.id))
    else:
        _use(play, story)


def ask_identity(state: State, _: tasks.Identify) -> Prompt | str | None:
    matter = (card for card in stories.deck(state) if state.full or card in TOKEN_EFFECTS)
    options = (Option(card, message("lcg.option.card", card=state.card(card).title)) for card in matter)
    return ask(message("lcg.ask.identify", TOPIC), (*options, Option(NONE, term("lcg.option.another_story"))))


def identify(play: Play, task: tasks.Identify, choice: str) -> None:
    if choice != NONE:
        name_story(play, play.state.story(task.story), choice)
    story = play.state.story(task.story)
    if story.card == DREAMWALKERS and ask_offer(play.state, tasks.OfferEffect(story.id)).barred:
        play.narration.append(message("lcg.no.dreamwalkers", TOPIC))
        play.then(tasks.OfferEffect(story.id))
    else:
        _use(play, story)


def name_story(play: Play, story: Story, card: str | None) -> None:
    play.set_story(story.id, card=card)
    if story.won_by is not None and tasks.Replace(story.id) in play.state.agenda:
        won = play.state.players[story.won_by].won
        play.set_player(story.won_by, won=(*won[:-1], card) if won else ())


def _use(play: Play, story: Story) -> None:
    play.say("lcg.did.use", TOPIC, story=names.story(play.state, story), effect=gist(story.card))
    if effect := _EFFECTS.get(story.card or ""):
        effect(play, story)
    elif play.state.full and story.card in FULL_EFFECTS:
        play.then(*(tasks.Undergo(story.card, side) for side in _in_turn(play.state)))


def undergo(play: Play, task: tasks.Undergo) -> None:
    FULL_EFFECTS[task.card](play, task.side)


def _wipe_tokens(play: Play, _: Story) -> None:
    for story in play.state.stories:
        if story.won_by is None:
            play.set_story(story.id, tokens=(0, 0))


def _swap_hands(play: Play, side: Side) -> None:
    if play.state.players[side].discard:
        play.say("lcg.did.check_discard", player=play.name(side))


def _raise_the_dead(play: Play, side: Side) -> None:
    staying, raised = [], []
    for card in map(play.state.card, play.state.players[side].discard):
        if card.type != "character" or company.unique_refusal(play.state, side, card):
            staying.append(card.id)
        else:
            piece = Piece(play.new_id("c"), card.id, side, insane=True)
            play.set(pieces=(*play.state.pieces, piece))
            raised.append(card.title)
    play.set_player(side, discard=tuple(staying))
    play.say("lcg.did.raise", TOPIC, player=play.name(side), cards=tuple(raised) or term("app.none"))


def _found_domain(play: Play, side: Side) -> None:
    if playing.domain_refusal(play.state, c.AddDomain(side=side)):
        return
    pile = [play.state.card(card) for card in play.state.players[side].discard]
    resources = tuple(Resource(card.faction, "transient" in card.keywords) for card in pile if card.type == "character")
    play.set_player(side, discard=tuple(card.id for card in pile if card.type != "character"))
    playing.add_domain(play, c.AddDomain(side=side), resources[:MOST])
    play.say("lcg.did.found_domain", TOPIC, resources=names.resources(resources))


def _sacrificing(is_doomed: Callable[[int], bool]) -> Callable[[Play, Story], None]:
    def sacrifice(play: Play, _: Story) -> None:
        state = play.state
        # A face-down card has no printed skill at all (FAQ 2.26).
        for piece in (piece for piece in state.pieces if stats.is_character(state, piece) and not piece.insane):
            if is_doomed(state.card(piece.card).printed_skill):
                pieces.leave(play, piece.id, "sacrifice")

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


def freeze(play: Play, task: tasks.Freeze, choice: str) -> None:
    side, domains = task.side, play.state.players[task.side].domains
    if choice == NONE:
        count = CARDS_PER_FROZEN_RESOURCE * sum(len(domain.resources) for domain in domains)
        play.say("lcg.did.mill", TOPIC, player=play.name(side), count=count)
        turn.take_from_deck(play, side, count)
        return
    number, place = map(int, choice.split(":"))
    held = domains[number].resources
    play.set_domain(side, number, replace(domains[number], resources=held[:place] + held[place + 1 :]))
    name = names.resource(held[place])
    play.say("lcg.did.lose_resource", TOPIC, player=play.name(side), faction=name, number=number + 1)
    play.then(task)


def ask_return(state: State, task: tasks.ReturnStory) -> Prompt | str | None:
    story, won = state.story(task.story), state.players[task.side].won
    assert story.won_by is not None
    chooser, owner = names.player(state, story.won_by), names.player(state, task.side)
    places = {won[place]: place for place in _returnable(state, story, task.side)}
    return ask(
        message("lcg.ask.return", TOPIC, player=chooser, owner=owner),
        (Option(str(place), message("lcg.option.card", card=names.won(state, card))) for card, place in places.items()),
    )


def return_story(play: Play, task: tasks.ReturnStory, choice: str) -> None:
    won, place = play.state.players[task.side].won, int(choice)
    play.set_player(task.side, won=won[:place] + won[place + 1 :])
    play.set(shuffles=play.state.shuffles + 1)
    play.say("lcg.did.return", TOPIC, player=play.name(task.side), story=names.won(play.state, won[place]))


def ask_path(state: State, task: tasks.OtherPath) -> Question | None:
    open_to = [s for s in state.stories if s.won_by is None and s.tokens[task.side] <= MOST_TOKENS_ON_THE_PATH]
    if not open_to:
        return None
    options = (Option(story.id, message("lcg.option.card", card=names.story(state, story))) for story in open_to)
    text = message("lcg.ask.path", TOPIC, player=names.player(state, task.side))
    return Question(text, (*options, Option(NONE, term("lcg.option.nowhere"))))


def take_path(play: Play, task: tasks.OtherPath, choice: str) -> None:
    if choice == NONE:
        play.say("lcg.did.no_path", TOPIC, player=play.name(task.side))
    else:
        stories.score(play, choice, task.side, "told")


_EFFECTS: dict[str, Callable[[Play, Story], None]] = {
    "core-156": _wipe_tokens,
    "core-161": _sacrificing(lambda skill: skill >= LEAST_SKILL_FOR_THE_GATES),
    "core-162": _sacrificing(lambda skill: skill < LEAST_SKILL_FOR_THE_GATES),
    DREAMWALKERS: lambda play, story: play.then(*(tasks.ReturnStory(story.id, side) for side in _in_turn(play.state))),
    OTHER_PATH: lambda play, _: play.then(*map(tasks.OtherPath, _in_turn(play.state))),
}
FULL_EFFECTS: dict[str, Callable[[Play, Side], None]] = {
    "core-157": _swap_hands,
    "core-158": _raise_the_dead,
    "core-159": _found_domain,
    "core-160": lambda play, side: turn.take_from_deck(play, side, 1),
    "core-163": lambda play, side: play.then(tasks.Freeze(side)),
}
"""Each is done for one player, and then for the other."""
