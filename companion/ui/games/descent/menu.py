"""This game's part of the menu."""

import flet as ft

from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.data import OVERLORD
from companion.games.descent.model.options import Options
from companion.games.descent.overlord import deck as overlord_deck
from companion.ui import theme
from companion.ui.games.descent import appearance, ending
from companion.ui.games.descent.cards.own_cards import catalogue_sheet, keep_in
from companion.ui.games.descent.common import Controller, opens_covered
from companion.ui.games.descent.figure_rows import conditions, figure_row
from companion.ui.games.descent.heroes.party_sheet import party_sheet
from companion.ui.games.descent.options import options_sheet
from companion.ui.games.descent.overlord.deck_sheet import deck_sheet
from companion.ui.games.descent.overlord.hand import elsewhere_sheet
from companion.ui.games.descent.overlord.monster_sheets import roster_sheet
from companion.ui.manifest import ui_manifest
from companion.ui.play.controls import dotted
from companion.ui.play.menu import game_menu
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def menu_sheet(controller: Controller) -> Sheet:
    t, session, state = controller.t, controller.session, controller.state
    tools = ui_manifest("descent").calculators
    sight = session.tap(tools["sight_board"].open, session)
    cards = session.opens(catalogue_sheet, session, lambda: controller.state.cards, keep_in(controller))
    rows = [
        w.list_row(t("app.tool.sight_board"), "", sight, "sight_board", appearance.SIGHT),
        w.list_row(
            t("app.tool.attack_calculator"),
            "",
            session.tap(tools["attack_calculator"].open, session),
            "attack_calculator",
            appearance.DIE,
        ),
        w.list_row(t("descent.ui.cards_left"), "", controller.shows(deck_sheet), "deck", appearance.DECK),
    ]
    if controller.access.hosts:
        rows += [
            w.list_row(
                t("descent.ui.options"),
                _difficulty(controller),
                controller.opens(_options_sheet),
                "options",
                ft.Icons.TUNE,
            ),
            w.list_row(t("descent.ui.cards"), t("descent.ui.cards_detail"), cards, "cards", ft.Icons.STYLE),
            w.list_row(t("descent.ui.party"), "", controller.opens(party_sheet), "party", ft.Icons.GROUP),
        ]
    else:
        rows.append(w.text(_difficulty(controller), theme.LABEL, theme.MUTED))
    if controller.may_send(c.CompleteQuest()) and not state.ending:
        rows.append(
            w.list_row(
                t("descent.ui.quest_done"), "", controller.sends(c.CompleteQuest()), "quest-done", appearance.CONQUEST
            )
        )
    if controller.may_send(c.GiveUp()) and not state.ending:
        rows.append(
            w.list_row(t("descent.ui.give_up"), "", controller.opens(_give_up_sheet), "give-up", appearance.SKULL)
        )
    if _has_cards_to_fetch(controller):
        # The host may have chosen the real cards, but only the overlord's phone may show how to lay them out.
        fetch = opens_covered(controller, _handover_sheet, OVERLORD in controller.access.seats)
        rows.append(w.list_row(t("descent.ui.lay_out_cards"), "", fetch, "handover", appearance.HAND))
    if state.full and controller.access.hosts:
        rows.append(
            w.list_row(t("descent.ui.drop"), "", controller.opens(_drop_sheet), "drop-to-light", ft.Icons.FAST_FORWARD)
        )
    return game_menu(controller, rows, ending.plot)


def _give_up_sheet(controller: Controller) -> Sheet:
    t = controller.t
    lose = w.button(t("descent.ui.end_as_lost"), controller.sends(c.GiveUp()), "end-as-lost", colour=theme.DANGER)
    stay = w.main_button(
        t("descent.ui.keep_playing"), "", controller.session.tap(controller.close_sheets), appearance.PALETTE, id="stay"
    )
    return Sheet(
        t("descent.ui.give_up"), [w.text(t("descent.ui.give_up_detail"))], [lose, stay], appearance.SKULL, theme.DANGER
    )


def _difficulty(controller: Controller) -> str:
    t, options = controller.t, controller.state.options
    strength = t(f"descent.overlord.{options.automated or 'person'}")
    numbers = {"threat_modifier": f"{options.threat_modifier:+}".replace("-", "−"), "round_limit": options.round_limit}
    return dotted(
        [
            f"{t('seats.overlord')}: {strength}",
            t("descent.switch.thin_ranks") * options.thin_ranks,
            *(f"{t(f'descent.switch.{name}')}: {shown}" for name, shown in numbers.items() if getattr(options, name)),
        ]
    )


def _has_cards_to_fetch(controller: Controller) -> bool:
    """The deck has gone to the table, and the app still knows cards that are in the hand."""
    is_physical = overlord_deck.is_physical(controller.state)
    return is_physical and controller.access.sees(OVERLORD) and bool(controller.access.view(OVERLORD).overlord.hand)


def _options_sheet(controller: Controller) -> Sheet:
    state = controller.state
    return options_sheet(
        controller.session,
        state.options,
        state.mode,
        len(state.heroes),
        lambda options: controller.session.tap(_change, controller, options),
    )


def _change(controller: Controller, options: Options) -> None:
    was_physical, had_roster = overlord_deck.is_physical(controller.state), controller.state.has_roster

    def follow_up() -> None:
        if overlord_deck.is_physical(controller.state) and not was_physical:
            controller.open(_handover_sheet, False)
        elif controller.state.has_roster and not had_roster and controller.state.phase != "setup":
            controller.open(roster_sheet)

    controller.send(c.SetOptions(options=options), then_close=0, then=follow_up)


def _handover_sheet(controller: Controller, revealed: bool) -> Sheet:
    """Cards that have been in the box must be laid out as the app had them."""
    t, body = controller.t, [w.text(controller.t("descent.hint.handover"))]
    if not revealed:
        show = w.main_button(
            t("descent.ui.reveal_hand"),
            "",
            opens_covered(controller, _handover_sheet, True),
            appearance.PALETTE,
            id="show",
        )
        return Sheet(t("descent.ui.overlord_only"), body, [show], appearance.HAND)
    if not controller.access.sees(OVERLORD):
        return elsewhere_sheet(controller)
    state = controller.access.view(OVERLORD)
    for place, copies in (
        ("hand", state.overlord.hand),
        ("discard", state.overlord.deck.discard),
        ("play", state.overlord.powers),
    ):
        listed = t.text(tuple(names.card(state, copy) for copy in copies)) or t("app.none")
        body.append(w.text(f"{t(f'descent.place.{place}')}: {listed}", bold=True))
    return Sheet(t("descent.ui.overlord_only"), body, shape=appearance.HAND)


def _drop_sheet(controller: Controller) -> Sheet:
    t = controller.t
    drop = w.main_button(t("descent.ui.drop"), "", controller.sends(c.DropToLight()), appearance.PALETTE, id="drop")
    sheets = (
        figure_row(controller, figure, None, figure.id)
        for figure in controller.state.figures
        if figure.wounds or figure in controller.state.heroes or conditions(controller, figure)
    )
    return Sheet(t("descent.mode.light"), [w.text(t("descent.hint.drop")), *sheets], [drop], ft.Icons.FAST_FORWARD)
