"""What to do with the real cards when a deck moves between the table and the app."""

from collections.abc import Sequence

from companion.games.descent.model import names
from companion.games.descent.model.data import Source
from companion.games.descent.model.state import State
from companion.games.descent.model.transition import Transition
from companion.games.descent.overlord import deck


def announce(transition: Transition, before: State) -> None:
    state = transition.state
    if deck.is_physical(state) != deck.is_physical(before):
        to_table = deck.is_physical(state)
        transition.say("descent.say.deck_to_table" if to_table else "descent.say.deck_to_app", "descent.overlord_cards")
    drawn: dict[Source, Sequence[str]] = {
        "skills": [skill for hero in state.heroes for skill in hero.skills],
        "treasures": state.progress.treasures_drawn,
    }
    for source, cards in drawn.items() if state.full else ():
        decks, was_physical = names.source(source), source in before.options.by_table
        if was_physical == (source in state.options.by_table):
            continue
        if was_physical:
            transition.say("descent.say.decks_to_app", decks=decks)
        elif cards:
            transition.say(
                "descent.say.decks_to_table_without", decks=decks, cards=tuple(names.card(state, c) for c in cards)
            )
        else:
            transition.say("descent.say.decks_to_table", decks=decks)
