"""Full mode against the automated overlord: the table says whom a monster can reach, and the app goes on from there."""

import flet as ft

from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.state import Activation, Hero, Monster, Sighting, State
from companion.games.descent.overlord import monster_order
from companion.games.descent.overlord.automated import combat_worth
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.aiming import DISTANCES
from companion.ui.games.descent.common import Controller, in_series, number_pad
from companion.ui.games.descent.full_parts import in_rows
from companion.ui.games.descent.overlord.orders import advance_rows, order_card, orders_of
from companion.ui.games.descent.report import is_routine, report_card, standing_notes
from companion.ui.play.controls import counter, key
from companion.ui.play.frame import MainAction
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

USUAL_DISTANCES = 10


def _shoots(state: State, monster: Monster) -> bool:
    return combat_worth.attack_spec(state, combat_worth.attacker(state, monster)).range_needed > 0


def _ranked(controller: Controller, activation: Activation) -> list[Hero]:
    return [
        controller.state.hero(hero) for hero in orders_of(controller, activation).targets
    ] or controller.state.in_dungeon


def _reaches(controller: Controller, hero: Hero, distance: int, step_by_step: bool = False) -> Tap:
    sighting = Sighting(target=hero.id, distance=distance, step_by_step=step_by_step)
    return in_series(controller, c.ReportReach(sighting=sighting))


def sighting_stage(controller: Controller, activation: Activation, interrupts: list[Element]) -> Stage:
    t, state = controller.t, controller.state
    monster, ranked = state.monster(activation.monster), _ranked(controller, activation)
    shoots, orders = _shoots(state, monster), orders_of(controller, activation)
    # A shooter that has kept to its orders stands at the distance that they give.
    distance = orders.closes_to if shoots else 1
    targets = [
        key(
            f"{place}. " * bool(orders.targets) + t.text(names.called(state, hero)),
            _reaches(controller, hero, distance),
            f"reach-{hero.id}",
            None,
            t("descent.ui.from_distance", distance=distance)
            if shoots
            else t("descent.ui.has_left", count=stats.wounds_left(state, hero)),
        )
        for place, hero in enumerate(ranked, start=1)
    ]
    dock = [
        *_command_row(controller, monster),
        *in_rows([*interrupts, *_aura_key(controller, monster)]),
        _other_answers(controller, shoots),
        *([w.even_row(targets, 6)] * bool(targets)),
    ]
    middle = [*report_card(controller, is_routine), order_card(controller, activation), *standing_notes(controller)]
    middle += advance_rows(controller) if monster_order.still_to_act(state) else []
    asks = (
        t("descent.ui.attacks_left", count=activation.attacks)
        if activation.attacks > 1
        else t("descent.ui.tap_its_target")
    )
    main = MainAction(t.text(names.called(state, monster)), asks)
    if waiting := controller.waiting_for(c.AdvanceAll()):
        dock, main = in_rows(interrupts), MainAction(waiting, main.label)
    layout = ("orders", activation, tuple(hero.id for hero in ranked), len(dock), len(interrupts))
    return Stage(middle, dock, main, layout)


def _other_answers(controller: Controller, shoots: bool) -> Element:
    def answer(label: str, tap: Tap, id: str, shape: w.Picture) -> Element:
        # On a short screen the orders need the room that the pictures would take.
        return key(controller.t(label), tap, id, None if controller.session.metrics.short else shape)

    nearly, nobody = (
        controller.sends(c.ReportReach(sighting=Sighting(at_double_speed=near))) for near in (True, False)
    )
    keys = [
        answer("descent.ui.nearly", nearly, "nearly", ft.Icons.KEYBOARD_DOUBLE_ARROW_RIGHT),
        answer("descent.ui.no_target", nobody, "no-target", ft.Icons.BLOCK),
    ]
    if monster_order.still_to_act(controller.state):
        keys.append(
            answer("descent.ui.all_advance", controller.sends(c.AdvanceAll()), "advance", ft.Icons.FAST_FORWARD)
        )
    label, shape = ("descent.ui.distance", ft.Icons.STRAIGHTEN) if shoots else ("descent.ui.more", ft.Icons.MORE_HORIZ)
    return w.even_row([*keys, answer(label, controller.opens(_otherwise_sheet), "otherwise", shape)], 6)


def _command_row(controller: Controller, monster: Monster) -> list[Element]:
    """What has to be known before the attack, since it is then over in one step."""
    t, state, rows = controller.t, controller.state, []
    if commanders := attack_profile.command_on_the_board(state, monster):
        lent, label = attack_profile.usual_command(state, monster), t("descent.ui.command_near")
        rows.append(
            counter(label, lent, lambda n: controller.corrects(c.ReportCommand(ranks=n)), "command", commanders)
        )
    return rows


def _aura_key(controller: Controller, monster: Monster) -> list[Element]:
    burns = c.Hazard(figure=monster.id, cause="aura")
    if not stats.aura_bearer(controller.state) or not controller.may_send(burns):
        return []
    shape = None if controller.session.metrics.short else ft.Icons.FLARE
    return [
        w.button(
            controller.t("descent.ui.in_aura"), controller.sends(burns), "aura", shape, quiet=True, upright=not shape
        )
    ]


def _otherwise_sheet(controller: Controller, step_by_step: bool = False, far: bool = False) -> Sheet:
    t, state, activation = controller.t, controller.state, controller.state.activation
    assert activation
    monster, body = state.monster(activation.monster), list[Element]()
    shoots, distances = _shoots(state, monster), DISTANCES if far else DISTANCES[:USUAL_DISTANCES]
    for hero in _ranked(controller, activation):
        name = t.text(names.called(state, hero))
        if shoots:
            taps = [_reaches(controller, hero, distance, step_by_step) for distance in distances]
            body += (w.caption(name), number_pad(distances, taps, f"distance-{hero.id}", 5))
        else:
            body.append(
                w.button(name, _reaches(controller, hero, 1, step_by_step=True), f"slowly-{hero.id}", appearance.SWORD)
            )
    if not shoots:
        return Sheet(t("descent.ui.step_by_step"), [w.text(t("descent.hint.step_by_step"), theme.LABEL), *body])
    if not far:
        body.append(
            w.button(t("descent.ui.farther"), controller.opens(_otherwise_sheet, step_by_step, True), "far", quiet=True)
        )
    title, toggle = t("descent.ui.step_by_step"), controller.opens(_otherwise_sheet, not step_by_step, far)
    body.append(w.switch_row(title, t("descent.hint.step_by_step"), step_by_step, toggle, "slowly", appearance.PALETTE))
    return Sheet(t("descent.ui.target_and_distance"), body, shape=ft.Icons.STRAIGHTEN, tall=True, layout=far)
