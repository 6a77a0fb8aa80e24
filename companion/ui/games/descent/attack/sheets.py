"""Overruling the app during an attack: the dice, the re-roll, the spending and the result."""

import flet as ft

from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.combat.arithmetic import Spending, cost_of, surges_to_spend
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.cards import SurgeOption
from companion.games.descent.model.data import DICE, MOST, MOST_POWER_DICE, SIDES
from companion.games.descent.model.state import Attack, Hero, Told
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.dice import dice_grid, die
from companion.ui.games.descent.cards.text import option_text
from companion.ui.games.descent.common import Controller, number_pad
from companion.ui.play.controls import counter
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

USUAL_DAMAGE, MOST_SURGES = 18, 12
_IN_THE_DAMAGE = {"damage", "range", "double_damage", "blast"}


def _attack(controller: Controller) -> Attack:
    assert controller.state.attack
    return controller.state.attack


def _side_effects(controller: Controller, options: tuple[SurgeOption, ...], told: Told) -> list[Element]:
    buys, rows = (*told.buys, *[0] * len(options))[: len(options)], []
    for index, option in enumerate(options):
        less, more = (
            controller.opens(result_sheet, told.replace(buys=(*buys[:index], n, *buys[index + 1 :])))
            if 0 <= n <= MOST_SURGES
            else None
            for n in (buys[index] - 1, buys[index] + 1)
        )
        if set(option.gains) - _IN_THE_DAMAGE:
            rows.append(w.stepper(option_text(controller.t, option), buys[index], less, more, f"option-{index}"))
    return rows


def _blast_sheet(controller: Controller, told: Told) -> Sheet:
    t, state, attack = controller.t, controller.state, _attack(controller)
    options = attack_profile.profile_of(state, attack).spec.options
    blast = next(index for index, option in enumerate(options) if "blast" in option.gains)
    buys = (*told.buys, *[0] * len(options))[: len(options)]

    def tells(bought: bool) -> Tap:
        times = (0 if "blast" in option.gains else n for option, n in zip(options, buys, strict=True))
        chosen = tuple(max(1, buys[blast]) if bought and index == blast else n for index, n in enumerate(times))
        return controller.sends(c.TellResult(told=told.replace(buys=chosen)))

    everyone = tuple(names.who(state, target) for target in attack.aim.targets)
    body = [
        w.text(option_text(t, options[blast]), theme.LABEL, theme.MUTED),
        w.list_row(t("descent.ui.blast_bought"), t.text(everyone), tells(True), "blast-yes"),
        w.list_row(t("descent.ui.blast_not_bought"), t.text(everyone[0]), tells(False), "blast-no"),
    ]
    return Sheet(t("descent.ask.blast"), body, shape=appearance.SURGE)


def result_sheet(controller: Controller, draft: Told | None = None, least: int = 0) -> Sheet:
    t, state, attack = controller.t, controller.state, _attack(controller)
    told = (draft or attack.told or Told()).replace(damage=None, short=False)
    spec = attack_profile.profile_of(state, attack).spec
    attacker = state.figure(attack.attacker)
    if isinstance(attacker, Hero) and not attack.charmed:
        field, label, most = (
            "fatigue",
            t("descent.ui.fatigue_on_dice"),
            min(MOST_POWER_DICE, stats.fatigue_left(state, attacker)),
        )
    else:
        field, label, most = "surges", t("descent.ui.surges_left_over"), MOST_SURGES
    value = getattr(told, field)
    less, more = (
        controller.opens(result_sheet, told.replace(**{field: n}), least) if 0 <= n <= most else None
        for n in (value - 1, value + 1)
    )
    damages = range(least, min(MOST + 1, least + USUAL_DAMAGE))
    hits = [told.replace(damage=n) for n in damages]
    taps = [
        controller.opens(_blast_sheet, hit) if spec.wants_blast else controller.sends(c.TellResult(told=hit))
        for hit in hits
    ]
    higher = controller.opens(result_sheet, told, damages.stop if damages.stop <= MOST else 0)
    body = [
        w.stepper(label, value, less, more, field),
        *_side_effects(controller, spec.options, told),
        w.text(t("descent.hint.result"), theme.LABEL, theme.MUTED),
        number_pad(damages, taps, "damage"),
    ]
    misses = [w.button(t("descent.ui.miss"), controller.sends(c.TellResult(told=told)), "miss", ft.Icons.CLOSE)]
    if field == "surges" and spec.range_needed:
        short = controller.sends(c.TellResult(told=told.replace(short=True)))
        misses.append(w.button(t("descent.ui.falls_short"), short, "short"))
    footer = w.even_row([*misses, w.button(t("descent.ui.more"), higher, "higher", quiet=True)])
    return Sheet(t("descent.ui.my_dice"), body, [footer], ft.Icons.BACK_HAND)


def face_sheet(controller: Controller, index: int) -> Sheet:
    colour = _attack(controller).dice[index].colour
    sides = SIDES[colour]
    faces = [
        die(controller.t, colour, DICE[colour][side], controller.sends(c.SetFace(die=index, face=side)), f"face-{side}")
        for side in sides
    ]
    return Sheet(controller.t("descent.ask.face", colour=names.colour(colour)), [dice_grid(faces)])


def reroll_sheet(controller: Controller, chosen: tuple[int, ...]) -> Sheet:
    t = controller.t

    def toggles(index: int) -> Tap:
        return controller.opens(reroll_sheet, tuple(sorted(set(chosen) ^ {index})))

    faces = attack_profile.faces_of(_attack(controller))
    dice = [
        die(t, colour, face, toggles(index), f"again-{index}", index in chosen)
        for index, (colour, face) in enumerate(faces)
    ]
    label = t("descent.ui.reroll", count=len(chosen)) if chosen else t("descent.ui.keep_dice")
    confirm = w.main_button(label, "", controller.sends(c.Reroll(dice=chosen)), appearance.PALETTE, id="reroll")
    return Sheet(t("descent.topic.rerolls"), [dice_grid(dice)], [confirm], ft.Icons.REPLAY)


def spending_sheet(controller: Controller) -> Sheet:
    t, attack = controller.t, _attack(controller)
    profile, roll = attack_profile.profile_of(controller.state, attack), attack_profile.roll_of(attack)
    spec, spending = profile.spec, attack_profile.spending_of(attack, profile)
    spare, flexible = surges_to_spend(spec, roll) - cost_of(spec, spending.buys), roll.enhancements + spec.sorcery

    def spends(buys: tuple[int, ...], to_range: int) -> Tap:
        return controller.corrects(c.Spend(spending=Spending(buys, to_range)))

    body: list[Element] = []
    for index, (option, times) in enumerate(zip(spec.options, spending.buys, strict=True)):
        fewer, more = ((*spending.buys[:index], n, *spending.buys[index + 1 :]) for n in (times - 1, times + 1))
        affordable = cost_of(spec, more) <= surges_to_spend(spec, roll)
        body.append(
            w.stepper(
                option_text(t, option),
                times,
                spends(fewer, spending.to_range) if times else None,
                spends(more, spending.to_range) if affordable else None,
                f"option-{index}",
            )
        )
    if flexible:
        label = t("descent.ui.into_range", count=flexible)
        body.append(counter(label, spending.to_range, lambda n: spends(spending.buys, n), "to-range", flexible))
    result = attack_profile.result_in(attack, profile)
    outcome = (
        t("descent.ui.miss") if result.failure else t("descent.ui.wounds", count=result.wounds_to(profile.targets[0]))
    )
    suggest = w.button(
        t("descent.ui.suggested"),
        controller.corrects(c.Spend(spending=None)) if attack.spending else None,
        "suggested",
        quiet=True,
    )
    done = w.main_button(
        t("descent.ui.done"),
        outcome,
        controller.session.tap(controller.session.sheets.close),
        appearance.PALETTE,
        id="done",
    )
    return Sheet(
        t("descent.ui.spare_surges", count=max(0, spare)), body, [w.even_row([suggest, done])], appearance.SURGE
    )
