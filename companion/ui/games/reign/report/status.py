"""What is in force and what is likely: the standing lines under the report, and the odds in full."""

from collections import defaultdict
from fractions import Fraction

import flet as ft

from companion.engine.messages import Message, message, term
from companion.games.reign.actions.turn import owes_relic
from companion.games.reign.model import names
from companion.games.reign.model.board import GATE_TOWNS
from companion.games.reign.model.data import BOX, CARDS_PER_TURN
from companion.games.reign.model.state import State
from companion.games.reign.mythos.odds import evil_stirs_odds, next_summoning
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.board.shoggoth_sheets import shoggoths_sheet
from companion.ui.games.reign.common import Controller, ability, role
from companion.ui.play.rule_links import keywords, ruled_note
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.percent import percent
from companion.ui.widgets.sheets import Sheet


def effects_in_force(state: State) -> list[tuple[str, Message]]:
    """Each with the id of its rule topic."""
    relics = {
        "mi_go_eye": state.mi_go_eye,
        "bizarre_statue": state.skip_summoning,
        "warded_box": state.ward,
        "elder_sign": state.elder_sign,
    }
    old_ones = [(name, names.old_one(name)) for name in BOX.permanent_old_ones if state.in_force(name)]
    return [*old_ones, *((relic, names.card(relic)) for relic, active in relics.items() if active)]


def warnings(controller: Controller) -> list[Element]:
    state, notes = controller.state, []
    if owes_relic(state):
        owes = message("reign.no.owes_relic", player=state.active.called)
        notes.append(ruled_note(controller, appearance.RELIC, owes, "reign.magician", theme.DANGER))
    if not state.turn.cards_drawn and state.deck.size < CARDS_PER_TURN:
        notes.append(ruled_note(controller, ft.Icons.WARNING, term("reign.ui.last_turn"), "reign.losing", theme.DANGER))
    return notes


def standing_notes(controller: Controller) -> Element:
    t, state = controller.t, controller.state
    notes = [] if state.full else warnings(controller)
    if not state.full:
        notes.append(_shoggoths(controller))
        if not state.active.sane:
            side = message("reign.ui.in_force", name=role(t, state.active), effect=ability(t, state.active))
            notes.append(
                ruled_note(controller, appearance.SANITY, side, f"reign.{state.active.investigator}", theme.DANGER)
            )
    for name, title in effects_in_force(state):
        if name == "elder_sign":
            effect = message("reign.ui.sign_on", town=names.town(state.elder_sign or ""))
        elif name == "warded_box" and state.ward:
            effect = message("reign.ui.ward_until", player=state.players[state.ward.seat].called)
        else:
            effect = term(f"reign.gist.{name}")
        shape = appearance.OLD_ONE if name in BOX.permanent_old_ones else appearance.RELIC
        notes.append(
            ruled_note(controller, shape, message("reign.ui.in_force", name=title, effect=effect), f"reign.{name}")
        )
    if controller.session.settings.show_odds:
        notes.append(
            w.note(
                ft.Icons.PERCENT,
                t.spans(_odds_line(state)),
                appearance.PALETTE.accent,
                controller.shows(odds_sheet),
                "odds",
            )
        )
    return w.column(notes, 0)


def _shoggoths(controller: Controller) -> Element:
    state = controller.state
    on_gate = [place for place in state.shoggoths if place in GATE_TOWNS and GATE_TOWNS[place] not in state.sealed]
    places = tuple(
        message("reign.ui.place_on_gate", place=names.place(place)) if place in on_gate else names.place(place)
        for place in state.shoggoths
    )
    line = message("reign.ui.shoggoths_at", places=places) if places else term("reign.ui.no_shoggoths")
    colour = theme.DANGER if places else theme.MUTED
    return w.note(
        appearance.SHOGGOTH,
        controller.t.spans(line),
        colour,
        None if controller.access.watches else controller.opens(shoggoths_sheet),
        "shoggoths",
    )


def _by_chance(state: State) -> list[tuple[Fraction, list[str]]]:
    groups: dict[Fraction, list[str]] = defaultdict(list)
    for place, chance in next_summoning(state).places.items():
        if chance:
            groups[chance].append(place)
    return sorted(groups.items(), reverse=True)


def _odds_line(state: State) -> Message:
    groups = _by_chance(state)
    if len(groups) == 1:
        outlook = message("reign.odds.even", count=len(groups[0][1]), odds=percent(groups[0][0]))
    elif groups:
        outlook = message("reign.odds.certain", places=tuple(map(names.place, groups[0][1])))
    else:
        outlook = term("reign.odds.skipped")
    return message("reign.odds.line", outlook=outlook)


def evil_outlook(controller: Controller) -> str:
    state = controller.state
    odds = percent(evil_stirs_odds(state))
    if state.deck.blurred:
        return controller.t("reign.odds.evil_uncertain", odds=odds)
    return controller.t("reign.odds.evil_on_turn", odds=odds, number=state.turn.number + bool(state.turn.cards_drawn))


def odds_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state

    def figure(chance: Fraction, words: str) -> Element:
        exact = w.centred(str(chance) if 0 < chance < 1 else "", theme.CAPTION, theme.MUTED)
        number = w.column([w.centred(percent(chance), 24, bold=True), exact], 0, width=72)
        return w.card([w.row([number, w.text(words, expand=True)])], theme.BUTTON)

    body = [figure(evil_stirs_odds(state), t("reign.odds.evil_blurred" if state.deck.blurred else "reign.odds.evil"))]
    if state.full:
        body.append(figure(next_summoning(state).ritual, t("reign.odds.ritual")))
    body.append(w.caption(t("reign.odds.each_place")))
    body += (
        figure(chance, ", ".join(sorted(t.text(names.place(place)) for place in places)))
        for chance, places in _by_chance(state)
    )
    body.append(w.text(t("reign.odds.method"), theme.LABEL, theme.MUTED))
    body += keywords(controller, ("reign.evil_stirs", "reign.summoning", "reign.awakening_ritual"))
    return Sheet(t("reign.odds.title"), body, shape=ft.Icons.PERCENT, colour=appearance.PALETTE.accent)
