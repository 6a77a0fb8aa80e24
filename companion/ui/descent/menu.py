"""This game's part of the menu."""

import flet as ft

from companion.games.descent import commands as c
from companion.games.descent import names, overlord_deck
from companion.games.descent.data import OVERLORD
from companion.games.descent.options import Options
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import attack_bench, ending, look, sight_board
from companion.ui.descent.common import Game, opens_covered
from companion.ui.descent.deck_sheet import deck_sheet
from companion.ui.descent.figure_rows import conditions, figure_row
from companion.ui.descent.hand import elsewhere_sheet
from companion.ui.descent.monster_sheets import roster_sheet
from companion.ui.descent.options import options_sheet
from companion.ui.descent.own_cards import catalogue_sheet, keep_in
from companion.ui.descent.party_sheet import party_sheet
from companion.ui.menu import game_menu
from companion.ui.parts import dotted
from companion.ui.sheets import Sheet


def menu_sheet(game: Game) -> Sheet:
    t, session, state = game.t, game.session, game.state
    sight = session.tap(sight_board.open_tool, session)
    cards = session.opens(catalogue_sheet, session, lambda: game.state.cards, keep_in(game))
    rows = [
        w.list_row(t("app.tool.sight_board"), "", sight, "sight_board", look.SIGHT),
        w.list_row(
            t("app.tool.attack_bench"),
            "",
            session.tap(attack_bench.open_tool, session),
            "attack_bench",
            look.DIE,
        ),
        w.list_row(t("descent.ui.cards_left"), "", game.shows(deck_sheet), "deck", look.DECK),
    ]
    if game.table.hosts:
        rows += [
            w.list_row(
                t("descent.ui.options"), _difficulty(game), game.opens(_options_sheet), "options", ft.Icons.TUNE
            ),
            w.list_row(t("descent.ui.cards"), t("descent.ui.cards_detail"), cards, "cards", ft.Icons.STYLE),
            w.list_row(t("descent.ui.party"), "", game.opens(party_sheet), "party", ft.Icons.GROUP),
        ]
    else:
        rows.append(w.text(_difficulty(game), theme.LABEL, theme.MUTED))
    if game.may_send(c.CompleteQuest()) and not state.ending:
        rows.append(
            w.list_row(t("descent.ui.quest_done"), "", game.sends(c.CompleteQuest()), "quest-done", look.CONQUEST)
        )
    if game.may_send(c.GiveUp()) and not state.ending:
        rows.append(w.list_row(t("descent.ui.give_up"), "", game.opens(_give_up_sheet), "give-up", look.SKULL))
    if _has_cards_to_fetch(game):
        # The host may have chosen the real cards, but only the overlord's phone may show how to lay them out.
        fetch = opens_covered(game, _handover_sheet, OVERLORD in game.table.seats)
        rows.append(w.list_row(t("descent.ui.lay_out_cards"), "", fetch, "handover", look.HAND))
    if state.full and game.table.hosts:
        rows.append(
            w.list_row(t("descent.ui.drop"), "", game.opens(_drop_sheet), "drop-to-light", ft.Icons.FAST_FORWARD)
        )
    return game_menu(game, rows, ending.plot)


def _give_up_sheet(game: Game) -> Sheet:
    t = game.t
    lose = w.button(t("descent.ui.end_as_lost"), game.sends(c.GiveUp()), "end-as-lost", colour=theme.DANGER)
    stay = w.main_button(t("descent.ui.keep_playing"), "", game.session.tap(game.close_sheets), look.PALETTE, id="stay")
    return Sheet(
        t("descent.ui.give_up"), [w.text(t("descent.ui.give_up_detail"))], [lose, stay], look.SKULL, theme.DANGER
    )


def _difficulty(game: Game) -> str:
    t, options = game.t, game.state.options
    strength = t(f"descent.overlord.{options.automated or 'person'}")
    numbers = {"threat_modifier": f"{options.threat_modifier:+}".replace("-", "−"), "round_limit": options.round_limit}
    return dotted(
        [
            f"{t('seats.overlord')}: {strength}",
            t("descent.switch.thin_ranks") * options.thin_ranks,
            *(f"{t(f'descent.switch.{name}')}: {shown}" for name, shown in numbers.items() if getattr(options, name)),
        ]
    )


def _has_cards_to_fetch(game: Game) -> bool:
    """The deck has gone to the table, and the app still knows cards that are in the hand."""
    is_physical = overlord_deck.is_physical(game.state)
    return is_physical and game.table.sees(OVERLORD) and bool(game.table.view(OVERLORD).overlord.hand)


def _options_sheet(game: Game) -> Sheet:
    state = game.state
    return options_sheet(
        game.session,
        state.options,
        state.mode,
        len(state.heroes),
        lambda options: game.session.tap(_change, game, options),
    )


def _change(game: Game, options: Options) -> None:
    was_physical, had_roster = overlord_deck.is_physical(game.state), game.state.has_roster

    def follow_up() -> None:
        if overlord_deck.is_physical(game.state) and not was_physical:
            game.open(_handover_sheet, False)
        elif game.state.has_roster and not had_roster and game.state.phase != "setup":
            game.open(roster_sheet)

    game.send(c.SetOptions(options=options), then_close=0, then=follow_up)


def _handover_sheet(game: Game, revealed: bool) -> Sheet:
    """Cards that have been in the box must be laid out as the app had them."""
    t, body = game.t, [w.text(game.t("descent.hint.handover"))]
    if not revealed:
        show = w.main_button(
            t("descent.ui.reveal_hand"), "", opens_covered(game, _handover_sheet, True), look.PALETTE, id="show"
        )
        return Sheet(t("descent.ui.overlord_only"), body, [show], look.HAND)
    if not game.table.sees(OVERLORD):
        return elsewhere_sheet(game)
    state = game.table.view(OVERLORD)
    for place, copies in (
        ("hand", state.overlord.hand),
        ("discard", state.overlord.deck.discard),
        ("play", state.overlord.powers),
    ):
        listed = t.text(tuple(names.card(state, copy) for copy in copies)) or t("app.none")
        body.append(w.text(f"{t(f'descent.place.{place}')}: {listed}", bold=True))
    return Sheet(t("descent.ui.overlord_only"), body, shape=look.HAND)


def _drop_sheet(game: Game) -> Sheet:
    t = game.t
    drop = w.main_button(t("descent.ui.drop"), "", game.sends(c.DropToLight()), look.PALETTE, id="drop")
    sheets = (
        figure_row(game, figure, None, figure.id)
        for figure in game.state.figures
        if figure.wounds or figure in game.state.heroes or conditions(game, figure)
    )
    return Sheet(t("descent.mode.light"), [w.text(t("descent.hint.drop")), *sheets], [drop], ft.Icons.FAST_FORWARD)
