"""Choosing an attack's targets, weapon and distance, and what else the table can see."""

from typing import Any, get_args

import flet as ft

from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.ids import FigureId
from companion.games.descent.model.options import MOST_MODIFIER
from companion.games.descent.model.state import Aim, Attack, Bonus, Hero, Monster, State
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.cards.text import card_text
from companion.ui.games.descent.common import Controller, number_pad
from companion.ui.games.descent.figure_rows import area_by_area, figure_row
from companion.ui.games.descent.topics import card_topics
from companion.ui.play.controls import counter
from companion.ui.play.rule_links import keywords
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

DISTANCES = range(1, 19)


def _needs_distance(state: State, attacker: FigureId, aim: Aim) -> bool:
    return attack_profile.profile_of(state, Attack(attacker, aim)).spec.range_needed > 0


def attacks(controller: Controller, attacker: FigureId, target: FigureId) -> Tap | None:
    """The tap that starts this attack, or None on a phone that does not play the attacker."""
    allowed = controller.may_send(c.DeclareAttack(figure=attacker, aim=Aim(targets=(target,))))
    return controller.session.tap(_attack, controller, attacker, target) if allowed else None


def _attack(controller: Controller, attacker: FigureId, target: FigureId) -> None:
    state, figure = controller.state, controller.state.figure(attacker)
    aim = Aim(
        weapon=attack_profile.usual_weapon(state, figure) if isinstance(figure, Hero) else None, targets=(target,)
    )
    aim = aim.replace(command=attack_profile.usual_command(state, figure))
    if _needs_distance(state, attacker, aim):
        controller.open(_distance_sheet, attacker, aim)
    else:
        controller.send(c.DeclareAttack(figure=attacker, aim=aim))


def _weapon_rows(controller: Controller, attacker: Hero | Monster, aim: Aim, pick: Any) -> list[Element]:
    t = controller.t
    weapons = attack_profile.weapons_of(controller.state, attacker) if isinstance(attacker, Hero) else []
    rows = [
        w.choice(
            t.text(names.of(weapon)),
            weapon.id == aim.weapon,
            pick(weapon),
            f"weapon-{weapon.id}",
            appearance.PALETTE,
            card_text(t, weapon),
        )
        for weapon in weapons
    ]
    printed = keywords(controller, (topic for weapon in weapons for topic in card_topics(weapon)))
    return [w.caption(t("descent.kind.weapon")), *rows, *printed] if len(rows) > 1 else []


def _with_weapon(aim: Aim, weapon: Any) -> Aim:
    return aim.replace(weapon=weapon.id, distance=1 if weapon.attack_type == "melee" else aim.distance)


def _distance_sheet(controller: Controller, attacker: FigureId, aim: Aim) -> Sheet:
    t, state = controller.t, controller.state

    def declares(new: Aim) -> Tap:
        return controller.sends(c.DeclareAttack(figure=attacker, aim=new))

    def pick(weapon: Any) -> Tap:
        new = _with_weapon(aim, weapon)
        return (
            controller.opens(_distance_sheet, attacker, new) if _needs_distance(state, attacker, new) else declares(new)
        )

    pad = number_pad(DISTANCES, [declares(aim.replace(distance=n)) for n in DISTANCES], "distance")
    title = t("descent.ui.distance_to", who=names.who(state, aim.targets[0]))
    return Sheet(title, _weapon_rows(controller, state.figure(attacker), aim, pick), [pad])


def targets_sheet(controller: Controller, attacker: FigureId) -> Sheet:
    state = controller.state
    active = state.activation.monster if state.activation else None

    def row(target: Hero | Monster) -> Element:
        return figure_row(controller, target, attacks(controller, attacker, target.id), f"target-{target.id}")

    rows = area_by_area(controller, (monster for monster in state.monsters if monster.id != active), row)
    rows += (row(hero) for hero in state.heroes if hero.id != attacker)
    if active:
        now, other = w.caption(controller.t("descent.ui.acting_now")), w.caption(controller.t("descent.ui.other"))
        rows[:0] = (now, row(state.monster(active)), other)
    return Sheet(
        controller.t("descent.ui.whom", who=names.who(state, attacker)),
        rows,
        shape=appearance.SWORD,
        colour=appearance.PALETTE.accent,
    )


def adjusts(controller: Controller, then_close: int = 0, **changes: Any) -> Tap:
    assert controller.state.attack
    return controller.corrects(c.AdjustAttack(aim=controller.state.attack.aim.replace(**changes)), then_close)


def change_distance_sheet(controller: Controller) -> Sheet:
    return Sheet(
        controller.t("descent.ui.distance"),
        [number_pad(DISTANCES, [adjusts(controller, 1, distance=n) for n in DISTANCES], "distance")],
    )


def change_targets_sheet(controller: Controller) -> Sheet:
    t, state, attack = controller.t, controller.state, controller.state.attack
    assert attack
    profile, chosen = attack_profile.profile_of(state, attack), attack.aim.targets
    several = profile.has_area or profile.may_buy_blast or len(chosen) > 1
    hero_attacks = isinstance(state.figure(attack.attacker), Hero) and not attack.charmed
    everyone: tuple[Hero | Monster, ...] = (*state.monsters, *state.heroes) if hero_attacks else state.figures
    rows = []
    for figure in everyone:
        name, on = t.text(names.called(state, figure)), figure.id in chosen
        toggled = tuple(who for who in chosen if who != figure.id) if on else (*chosen, figure.id)
        tap = (
            adjusts(controller, targets=(toggled or chosen)[:40])
            if several
            else adjusts(controller, 1, targets=(figure.id,))
        )
        safe = isinstance(figure, Hero) and figure.in_town and not on
        if not safe and (figure.id != attack.attacker or attack.charmed or several):
            rows.append(w.switch_row(name, "", on, tap, f"target-{figure.id}", appearance.PALETTE))
    hint = [w.text(t("descent.hint.area_targets"), theme.LABEL, theme.MUTED)] if several else []
    done = w.main_button(
        t("descent.ui.done"), "", controller.session.tap(controller.session.sheets.close), appearance.PALETTE, id="done"
    )
    return Sheet(t("descent.ui.targets"), [*hint, *rows], [done])


def circumstances(controller: Controller, attack: Attack) -> list[Element]:
    """The questions about an attack that some card in play makes worth asking."""
    t, state, aim = controller.t, controller.state, attack.aim
    attacker = state.figure(attack.attacker)
    effects = stats.effects_of(state, attacker)
    breath = effects["breath"] or (aim.weapon and "breath" in state.cards.weapon(aim.weapon).effects)
    relevant = {
        "uses_aim_order": isinstance(attacker, Hero)
        and attacker.order == "aim"
        and not attack.charmed
        and not attack.rolled,
        "uses_breath": breath and not (state.automated and isinstance(attacker, Monster)),
        "unseen": effects["unseen_damage"],
        "skye_near": stats.party_effect(state, "skye")
        and not attack.charmed
        and (isinstance(attacker, Hero) or "aim" in attack.cards),
    }
    rows = [
        w.switch_row(
            t(f"descent.switch.{name}"),
            "",
            getattr(aim, name),
            adjusts(controller, 0, **{name: not getattr(aim, name)}),
            name,
            appearance.PALETTE,
        )
        for name, matters in relevant.items()
        if matters
    ]
    if commanders := attack_profile.command_on_the_board(state, attacker):
        label = t("descent.ui.commanders")
        rows.append(counter(label, aim.command, lambda n: adjusts(controller, command=n), "command", commanders))
    return rows


def modifiers_sheet(controller: Controller) -> Sheet:
    t, state, attack = controller.t, controller.state, controller.state.attack
    assert attack
    aim = attack.aim

    def pick(weapon: Any) -> Tap:
        return controller.corrects(c.AdjustAttack(aim=_with_weapon(aim, weapon)), 1)

    body = [
        *_weapon_rows(controller, state.figure(attack.attacker), aim, pick),
        w.text(t("descent.hint.modifiers"), theme.LABEL, theme.MUTED),
    ]
    for bonus in get_args(Bonus):
        value = aim.bonuses.get(bonus, 0)
        less, more = (
            adjusts(controller, bonuses={**aim.bonuses, bonus: n}) if abs(n) <= MOST_MODIFIER else None
            for n in (value - 1, value + 1)
        )
        body.append(w.stepper(t(f"descent.bonus.{bonus}"), value, less, more, f"bonus-{bonus}"))
    cancel = w.button(
        t("descent.ui.cancel_attack"), controller.sends(c.CancelAttack()), "cancel-attack", ft.Icons.CLOSE, quiet=True
    )
    return Sheet(
        t("descent.ui.modifiers"), body, [cancel] if state.phase != "calculator" else [], ft.Icons.TUNE, tall=True
    )
