"""Putting right whatever the app has wrong."""

from typing import Unpack, get_args

import flet as ft

from companion.engine.frozen import Fields
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import STORIES_TO_WIN, Side
from companion.games.lcg.model.options import LARGEST_DECK
from companion.games.lcg.model.state import Phase
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards import own_cards
from companion.ui.games.lcg.cards.search import PLAYABLE, Finder
from companion.ui.games.lcg.common import Controller, own_sides, player, side_choice
from companion.ui.games.lcg.full import tiles
from companion.ui.games.lcg.full.effects import domains_sheet, effect_sheet
from companion.ui.games.lcg.full.paying import finder_for
from companion.ui.games.lcg.players import players_row
from companion.ui.games.lcg.stories.sheets import story_sheet
from companion.ui.play.controls import counter
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def corrections_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state

    def won(side: Side) -> Element:
        count = len(state.players[side].won)
        return counter(
            player(controller, side),
            count,
            lambda n: controller.corrects(c.SetWon(side=side, count=n)),
            f"won-{side}",
            STORIES_TO_WIN,
        )

    stories = [
        tiles.story_tile(controller, story, controller.opens(story_sheet, story.id), f"story-{i}")
        for i, story in enumerate(state.stories)
    ]
    body = [
        w.caption(t("lcg.ui.stories_won")),
        *map(won, own_sides(controller)),
        w.caption(t("lcg.ui.tokens")),
        w.card([tiles.story_rows(controller, stories)], theme.BUTTON),
    ]
    if state.full:
        moment = c.SetMoment(active=state.active, turn=max(1, state.turn), phase=state.phase)
        body += [
            w.list_row(t("lcg.ui.cards_in_play"), "", controller.opens(effect_sheet), "in-play", appearance.EFFECT),
            w.list_row(t("lcg.ui.domains"), "", controller.opens(domains_sheet), "domains", ft.Icons.LAYERS),
            w.list_row(t("lcg.ui.decks"), "", controller.opens(_decks_sheet), "decks", appearance.DECK),
        ]
        if controller.access.hosts:
            change = controller.opens(_moment_sheet, moment)
            body.append(w.list_row(t("lcg.ui.turn_and_phase"), "", change, "moment", appearance.TIMING))
    body += [
        w.list_row(
            t("lcg.ui.card_values"),
            t("lcg.ui.card_values_detail"),
            controller.session.tap(_find_to_edit, controller),
            "cards",
            ft.Icons.EDIT,
        ),
        players_row(controller),
    ]
    return Sheet(t("app.menu.correct"), body, shape=ft.Icons.EDIT, colour=PALETTE.accent)


def _find_to_edit(controller: Controller) -> None:
    def edit(card: Card) -> None:
        own_cards.edit(controller.session, controller, card)

    Finder(controller.session, controller, controller.t("lcg.ui.card_values"), edit, PLAYABLE, ("story",)).open()


def _moment_sheet(controller: Controller, command: c.SetMoment) -> Sheet:
    t = controller.t

    def changes(**fields: Unpack[Fields[c.SetMoment]]) -> Tap:
        return controller.opens(_moment_sheet, command.replace(**fields))

    phases = [
        w.choice(t.text(names.phase(phase)), phase == command.phase, changes(phase=phase), f"phase-{phase}", PALETTE)
        for phase in get_args(Phase)
        if phase != "setup"
    ]
    body = [
        side_choice(controller, command.active, lambda side: changes(active=side)),
        counter(t("lcg.ui.turn"), command.turn, lambda turn: changes(turn=turn), "turn", 999, 1),
        w.grid(phases, 2),
    ]
    return Sheet(
        t("lcg.ui.turn_and_phase"),
        body,
        [w.main_button(t("lcg.ui.apply"), "", controller.sends(command), PALETTE, id="apply")],
    )


def _add_discard(controller: Controller, side: Side) -> None:
    def add(card: Card) -> None:
        controller.send(c.SetDiscard(side=side, cards=(*controller.state.players[side].discard, card.id)), then_close=1)

    finder_for(controller, side, controller.t("lcg.ui.discard_of", player=player(controller, side)), add).open()


def _deck_rows(controller: Controller, side: Side) -> list[Element]:
    t, deck, pile = controller.t, controller.state.players[side].deck, controller.state.players[side].discard
    discarded = [
        w.list_row(
            controller.state.card(card).title,
            "",
            controller.corrects_once(c.SetDiscard(side=side, cards=pile[:place] + pile[place + 1 :])),
            f"discarded-{side}-{place}",
            end=w.text(t("lcg.ui.take_out"), theme.LABEL, PALETTE.accent),
        )
        for place, card in enumerate(pile)
    ]
    return [
        w.caption(player(controller, side)),
        counter(
            t("lcg.ui.cards_left"),
            deck,
            lambda n: controller.corrects(c.SetDeck(side=side, count=n)),
            f"deck-{side}",
            LARGEST_DECK,
        ),
        *discarded,
        w.button(
            t("lcg.ui.add_discard"),
            controller.session.tap(_add_discard, controller, side),
            f"add-discard-{side}",
            ft.Icons.ADD,
            quiet=True,
        ),
    ]


def _decks_sheet(controller: Controller) -> Sheet:
    note = w.text(controller.t("lcg.ui.decks_note"), theme.LABEL, theme.MUTED)
    rows = (row for side in own_sides(controller) for row in _deck_rows(controller, side))
    return Sheet(controller.t("lcg.ui.decks"), [note, *rows], tall=True)
