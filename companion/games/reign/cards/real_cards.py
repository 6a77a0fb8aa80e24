"""What to do with the real cards when the app draws from a deck on the table, or a deck changes hands."""

from companion.engine.messages import message, term
from companion.games.reign.model import names, tasks
from companion.games.reign.model.data import SLOTS_BEFORE_CTHULHU, TOWNS, Source
from companion.games.reign.model.transition import Transition

STACKING = "reign.evil_stirs"


def fetch(transition: Transition, task: tasks.Task, card: str) -> None:
    """The app is about to draw this card in the table's stead."""
    if isinstance(task, tasks.Awaken):
        transition.say("reign.real.old_one", "reign.old_ones", old_one=names.old_one(card))
    elif isinstance(task, tasks.DrawSummoning):
        _fetch_summoning_card(transition, task.from_top, card)
    else:
        fetch_relic(transition, card)


def _fetch_summoning_card(transition: Transition, from_top: bool, card: str) -> None:
    """Whoever looks for the card sees the order of its part of the deck, so that part is shuffled."""
    size, place = len(transition.state.summoning.layers[0 if from_top else -1].cards), names.place(card)
    if size == 1:
        transition.say("reign.real.only_top" if from_top else "reign.real.only_bottom", "reign.summoning", place=place)
    else:
        key = "reign.real.top_card" if from_top else "reign.real.bottom_card"
        transition.say(key, "reign.summoning", place=place, number=size)


def fetch_relic(transition: Transition, relic: str) -> None:
    """The app cannot know which relics were shuffled into a real player deck."""
    if "player_deck" in transition.state.options.by_table:
        transition.say("reign.real.relic_or_deck", "reign.relics", card=names.card(relic))
    elif "relic_pile" in transition.state.options.by_table:
        transition.say("reign.real.relic", "reign.relics", card=names.card(relic))


def hand_to_table(transition: Transition, source: Source) -> None:
    state = transition.state
    if source == "summoning":
        _stack_summoning_deck(transition)
    elif source == "old_ones":
        awake = tuple(map(names.old_one, state.old_ones)) or term("app.none")
        asleep = max(0, SLOTS_BEFORE_CTHULHU - len(state.old_ones))
        transition.say("reign.real.old_ones", "reign.old_ones", awake=awake, number=asleep)
    elif source == "player_deck" and state.full:
        hand_over_player_cards(transition)
    elif source == "relic_pile" and state.full:
        # Once the player deck is real too, it holds some of these.
        in_deck = state.deck.relics if "player_deck" in state.options.by_table else 0
        relics = tuple(map(names.card, state.unseen_relics)) or term("app.none")
        key = "reign.real.relic_pile_rest" if in_deck else "reign.real.relic_pile"
        transition.say(key, "reign.relics", relics=relics)


def hand_to_app(transition: Transition, source: Source) -> None:
    if source == "player_deck" and transition.state.full:
        transition.say("reign.real.player_cards_away")
    elif source in ("summoning", "old_ones") or (source == "relic_pile" and transition.state.full):
        transition.say("reign.real.away", source=names.source(source))


def _stack_summoning_deck(transition: Transition) -> None:
    deck = transition.state.summoning
    if deck.discard:
        transition.say("reign.real.discard", "reign.summoning", places=tuple(map(names.place, deck.discard)))
    if deck.layers:
        transition.say("reign.real.bottom_part", STACKING, number=len(deck.layers[-1].cards))
    for layer in reversed(deck.layers[:-1]):
        transition.say("reign.real.part", STACKING, places=tuple(map(names.place, layer.cards)))


def hand_over_player_cards(transition: Transition) -> None:
    """The app held the player cards, and the table now needs real ones."""
    state = transition.state
    for player in state.players:
        if player.hand:
            transition.say("reign.say.take_hand", player=player.called, cards=tuple(map(names.card, player.hand)))
    discarded = [town for town in TOWNS for _ in range(state.discard[town])]
    if gone := (*discarded, *state.spent_relics):
        transition.say("reign.say.take_discards", cards=tuple(map(names.card, gone)))
    deck = state.deck
    clues = tuple(message("reign.say.so_many", number=deck.clues[town], card=names.card(town)) for town in TOWNS)
    piles = tuple(f"{pile.size - pile.evil}+{pile.evil}" for pile in deck.piles_left) or term("app.none")
    transition.say("reign.say.build_deck", "reign.player_deck_setup", clues=clues, relics=deck.relics, piles=piles)
    if deck.known:
        transition.say("reign.say.top_cards", "reign.book_of_shadow", cards=tuple(map(names.card, deck.known)))
