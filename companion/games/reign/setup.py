"""Setting up (pp. 4–5)."""

from companion.engine.decks import Deck
from companion.engine.messages import term
from companion.engine.prompts import Option, Question
from companion.engine.records import replace
from companion.games.reign import names, tasks
from companion.games.reign.board import PLACES
from companion.games.reign.data import BOARD, BOX, RELICS, TOWNS
from companion.games.reign.options import Setup
from companion.games.reign.play import Play
from companion.games.reign.player_deck import Pile, Piles, PlayerDeck, stacked
from companion.games.reign.report import cleared
from companion.games.reign.state import Player, State, Turn


def lay_out(setup: Setup) -> Play:
    full = setup.mode == "full"
    count = BOX.by_players[len(setup.players)]
    removed = BOX.clues_removed[setup.difficulty]
    clues = BOX.clues_per_town - removed
    dealt = count.hand * len(setup.players)
    piles = stacked(clues * len(TOWNS) + count.relics - dealt, BOX.evil_stirs)
    players = tuple(Player(p.investigator, p.name.strip(), BOX.sanity, BOARD.start) for p in setup.players)
    play = Play(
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
    _describe(play, piles)
    play.then(*(tasks.DrawSummoning("opening", cultists) for cultists in (*BOX.opening_cultists, 0)), tasks.Begin())
    return play


def _describe(play: Play, piles: Piles) -> None:
    state = play.state
    play.say("reign.setup.pawns", "reign.choose_investigators", place=names.place(BOARD.start))
    if "old_ones" in state.options.by_table:
        play.say("reign.setup.old_ones", "reign.setup")
    if not state.full or "player_deck" in state.options.by_table:
        describe_player_deck(play, piles)
    for player in state.players:
        if player.investigator == "magician":
            play.say("reign.setup.magician", "reign.magician", player=player.called)


def describe_player_deck(play: Play, piles: Piles) -> None:
    count = BOX.by_players[len(play.state.players)]
    if removed := BOX.clues_removed[play.state.difficulty]:
        play.say("reign.setup.remove_clues", "reign.difficulty", count=removed)
    play.say("reign.setup.relics", "reign.player_deck_setup", count=count.relics)
    play.say("reign.setup.deal", "reign.player_deck_setup", count=count.hand)
    sizes = tuple(str(pile.size - pile.evil) for pile in piles)
    play.say("reign.setup.piles", "reign.player_deck_setup", sizes=sizes)


def ask_begin(state: State, task: tasks.Begin) -> Question:
    return Question(term("reign.ask.begin"), (Option("continue", term("reign.option.begin")),))


def begin(play: Play, task: tasks.Begin, answer: str) -> None:
    state = play.state
    play.state = replace(cleared(state), turn=replace(state.turn, phase="actions"))
    play.say("reign.say.begin", "reign.turn", player=state.active.called)
    if state.full:
        hand = BOX.by_players[len(state.players)].hand
        magicians = (seat for seat, player in enumerate(state.players) if player.investigator == "magician")
        play.then(
            *(tasks.DrawCards("deal", seat, hand) for seat in range(len(state.players))),
            *(tasks.DrawRelic(seat) for seat in magicians),
        )
