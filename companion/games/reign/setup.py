"""Setting up (pp. 4–5)."""

from companion.engine.decks import Deck
from companion.engine.frozen import replace
from companion.engine.messages import term
from companion.engine.prompts import Option, Question
from companion.games.reign.instructions.report import cleared
from companion.games.reign.model import names, tasks
from companion.games.reign.model.board import PLACES
from companion.games.reign.model.data import BOARD, BOX, RELICS, TOWNS
from companion.games.reign.model.options import Setup
from companion.games.reign.model.player_deck import Pile, Piles, PlayerDeck, stacked
from companion.games.reign.model.state import Player, State, Turn
from companion.games.reign.model.transition import Transition


def lay_out(setup: Setup) -> Transition:
    full = setup.mode == "full"
    count = BOX.by_players[len(setup.players)]
    removed = BOX.clues_removed[setup.difficulty]
    clues = BOX.clues_per_town - removed
    dealt = count.hand * len(setup.players)
    piles = stacked(clues * len(TOWNS) + count.relics - dealt, BOX.evil_stirs)
    players = tuple(Player(p.investigator, p.name.strip(), BOX.sanity, BOARD.start) for p in setup.players)
    transition = Transition(
        State(
            mode=setup.mode,
            difficulty=setup.difficulty,
            options=setup.options,
            players=players,
            turn=Turn(1, 0, "setup", players[0].side.actions),
            summoning=Deck.shuffled(PLACES),
            # The hands come off a top pile that has no Evil Stirs.
            deck=PlayerDeck((Pile(dealt, 0), *piles) if full else piles, dict.fromkeys(TOWNS, clues), count.relics),
            discard=dict.fromkeys(TOWNS, 0),
            boxed=dict.fromkeys(TOWNS, removed),
            unseen_relics=RELICS,
            cultists=dict.fromkeys(PLACES, 0) if full else {},
        )
    )
    _describe(transition, piles)
    transition.then(
        *(tasks.DrawSummoning("opening", cultists) for cultists in (*BOX.opening_cultists, 0)), tasks.Begin()
    )
    return transition


def _describe(transition: Transition, piles: Piles) -> None:
    state = transition.state
    transition.say("reign.setup.pawns", "reign.choose_investigators", place=names.place(BOARD.start))
    if "old_ones" in state.options.by_table:
        transition.say("reign.setup.old_ones", "reign.setup")
    if not state.full or "player_deck" in state.options.by_table:
        describe_player_deck(transition, piles)
    for player in state.players:
        if player.investigator == "magician":
            transition.say("reign.setup.magician", "reign.magician", player=player.called)


def describe_player_deck(transition: Transition, piles: Piles) -> None:
    count = BOX.by_players[len(transition.state.players)]
    if removed := BOX.clues_removed[transition.state.difficulty]:
        transition.say("reign.setup.remove_clues", "reign.difficulty", count=removed)
    transition.say("reign.setup.relics", "reign.player_deck_setup", count=count.relics)
    transition.say("reign.setup.deal", "reign.player_deck_setup", count=count.hand)
    sizes = tuple(str(pile.size - pile.evil) for pile in piles)
    transition.say("reign.setup.piles", "reign.player_deck_setup", sizes=sizes)


def ask_begin(state: State, task: tasks.Begin) -> Question:
    return Question(term("reign.ask.begin"), (Option("continue", term("reign.option.begin")),))


def begin(transition: Transition, task: tasks.Begin, answer: str) -> None:
    state = transition.state
    transition.state = replace(cleared(state), turn=replace(state.turn, phase="actions"))
    transition.say("reign.say.begin", "reign.turn", player=state.active.called)
    if state.full:
        hand = BOX.by_players[len(state.players)].hand
        magicians = (seat for seat, player in enumerate(state.players) if player.investigator == "magician")
        transition.then(
            *(tasks.DrawCards("deal", seat, hand) for seat in range(len(state.players))),
            *(tasks.DrawRelic(seat) for seat in magicians),
        )
