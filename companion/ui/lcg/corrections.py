"""Putting right whatever the app has wrong."""

from typing import get_args

import flet as ft

from companion.games.lcg import commands as c
from companion.games.lcg import names
from companion.games.lcg.cards import Card
from companion.games.lcg.data import STORIES_TO_WIN, Side
from companion.games.lcg.options import LARGEST_DECK
from companion.games.lcg.state import Phase
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.lcg import look, own_cards, tiles
from companion.ui.lcg.common import Changes, Game, own_sides, player, side_choice
from companion.ui.lcg.effects import domains_sheet, effect_sheet
from companion.ui.lcg.finder import PLAYABLE, Finder
from companion.ui.lcg.look import PALETTE
from companion.ui.lcg.paying import finder_for
from companion.ui.lcg.players import players_row
from companion.ui.lcg.story_sheets import story_sheet
from companion.ui.parts import counter
from companion.ui.sheets import Sheet


def corrections_sheet(game: Game) -> Sheet:
    t, state = game.t, game.state

    def won(side: Side) -> ft.Control:
        count = len(state.players[side].won)
        return counter(
            player(game, side),
            count,
            lambda n: game.corrects(c.SetWon(side=side, count=n)),
            f"won-{side}",
            STORIES_TO_WIN,
        )

    stories = [
        tiles.story_tile(game, story, game.opens(story_sheet, story.id), f"story-{i}")
        for i, story in enumerate(state.stories)
    ]
    body = [
        w.caption(t("lcg.ui.stories_won")),
        *map(won, own_sides(game)),
        w.caption(t("lcg.ui.tokens")),
        w.card([tiles.story_rows(game, stories)], theme.BUTTON),
    ]
    if state.full:
        moment = c.SetMoment(active=state.active, turn=max(1, state.turn), phase=state.phase)
        body += [
            w.list_row(t("lcg.ui.cards_in_play"), "", game.opens(effect_sheet), "in-play", look.EFFECT),
            w.list_row(t("lcg.ui.domains"), "", game.opens(domains_sheet), "domains", ft.Icons.LAYERS),
            w.list_row(t("lcg.ui.decks"), "", game.opens(_decks_sheet), "decks", look.DECK),
        ]
        if game.table.hosts:
            change = game.opens(_moment_sheet, moment)
            body.append(w.list_row(t("lcg.ui.turn_and_phase"), "", change, "moment", look.TIMING))
    body += [
        w.list_row(
            t("lcg.ui.card_values"),
            t("lcg.ui.card_values_detail"),
            game.session.tap(_find_to_edit, game),
            "cards",
            ft.Icons.EDIT,
        ),
        players_row(game),
    ]
    return Sheet(t("app.menu.correct"), body, shape=ft.Icons.EDIT, colour=PALETTE.accent)


def _find_to_edit(game: Game) -> None:
    def edit(card: Card) -> None:
        own_cards.edit(game.session, game, card)

    Finder(game.session, game, game.t("lcg.ui.card_values"), edit, PLAYABLE, ("story",)).open()


def _moment_sheet(game: Game, command: c.SetMoment) -> Sheet:
    t, changes = game.t, Changes(game, _moment_sheet, command)
    phases = [
        w.choice(t.text(names.phase(phase)), phase == command.phase, changes(phase=phase), f"phase-{phase}", PALETTE)
        for phase in get_args(Phase)
        if phase != "setup"
    ]
    body = [
        side_choice(game, command.active, lambda side: changes(active=side)),
        counter(t("lcg.ui.turn"), command.turn, lambda turn: changes(turn=turn), "turn", 999, 1),
        w.grid(phases, 2),
    ]
    return Sheet(
        t("lcg.ui.turn_and_phase"),
        body,
        [w.main_button(t("lcg.ui.apply"), "", game.sends(command), PALETTE, id="apply")],
    )


def _add_discard(game: Game, side: Side) -> None:
    def add(card: Card) -> None:
        game.send(c.SetDiscard(side=side, cards=(*game.state.players[side].discard, card.id)), then_close=1)

    finder_for(game, side, game.t("lcg.ui.discard_of", player=player(game, side)), add).open()


def _deck_rows(game: Game, side: Side) -> list[ft.Control]:
    t, deck, pile = game.t, game.state.players[side].deck, game.state.players[side].discard
    discarded = [
        w.list_row(
            game.state.card(card).title,
            "",
            game.corrects_once(c.SetDiscard(side=side, cards=pile[:place] + pile[place + 1 :])),
            f"discarded-{side}-{place}",
            end=w.text(t("lcg.ui.take_out"), theme.LABEL, PALETTE.accent),
        )
        for place, card in enumerate(pile)
    ]
    return [
        w.caption(player(game, side)),
        counter(
            t("lcg.ui.cards_left"),
            deck,
            lambda n: game.corrects(c.SetDeck(side=side, count=n)),
            f"deck-{side}",
            LARGEST_DECK,
        ),
        *discarded,
        w.button(
            t("lcg.ui.add_discard"),
            game.session.tap(_add_discard, game, side),
            f"add-discard-{side}",
            ft.Icons.ADD,
            quiet=True,
        ),
    ]


def _decks_sheet(game: Game) -> Sheet:
    note = w.text(game.t("lcg.ui.decks_note"), theme.LABEL, theme.MUTED)
    rows = (row for side in own_sides(game) for row in _deck_rows(game, side))
    return Sheet(game.t("lcg.ui.decks"), [note, *rows], tall=True)
