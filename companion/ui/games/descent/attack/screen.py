"""An attack, from its odds to its wounds."""

import flet as ft

from companion.engine.messages import Message, message
from companion.games.descent.combat import attacks, rerolls, rolling
from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.combat.arithmetic import AttackResult
from companion.games.descent.combat.profile import Profile
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.effects import Effect
from companion.games.descent.model.state import Attack, Hero, Monster
from companion.games.descent.overlord.automated.strengths import STRATEGIES
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack import aiming
from companion.ui.games.descent.attack import sheets as attack_sheets
from companion.ui.games.descent.attack.dice import dice_grid, die
from companion.ui.games.descent.attack.odds_chart import odds_chart
from companion.ui.games.descent.common import Controller, figure, opens_to_send
from companion.ui.games.descent.topics import effect_topics
from companion.ui.play.controls import dotted, key
from companion.ui.play.frame import MainAction
from companion.ui.play.rule_links import explained, keywords, ruled_note
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.percent import percent

_ABILITY_TOPICS: dict[Effect, str] = {
    "blast": "descent.blast",
    "breath": "descent.breath",
    "sweep": "descent.sweep",
    "burst": "descent.item_cards",
    "reach": "descent.reach",
    "crack_shot": "descent.line_of_sight",
    "precision": "descent.line_of_sight",
}


def attack_stage(controller: Controller, attack: Attack, more_keys: list[Element]) -> Stage:
    t, state = controller.t, controller.state
    profile = attack_profile.profile_of(state, attack)
    result = attack_profile.result_in(attack, profile) if attack.rolled else None
    chart = (
        [odds_chart(controller, attack, profile, result)]
        if controller.session.settings.show_odds and profile.spec.dice
        else []
    )
    # Once the dice are down, a small screen or a list of targets needs the room for the result.
    above, below = (
        ([], chart) if result and (controller.session.metrics.short or len(profile.targets) > 1) else (chart, [])
    )
    middle = [_targets(controller, attack, profile), *above]
    main = _roll_action(controller)
    if result is None:
        middle.append(dice_grid([die(t, colour, None, None, f"die-{n}") for n, colour in enumerate(profile.spec.dice)]))
    else:
        main = _apply_action(controller, profile, result)
        right = rerolls.open_reroll(state, attack)
        again = rerolls.suggestion(state, attack, right) if right else ()
        # No small die shows the X, so rolling one again cannot turn a miss.
        pointless = right and right.only_one and result.failure == "miss" and not again
        middle += [
            *_dice(controller, attack, again, bool(right)),
            _result(controller, attack, profile, result),
            *_reroll_note(controller, None if pointless else right, again),
        ]
        if again:
            main = MainAction(
                t("descent.ui.reroll", count=len(again)),
                t.text(tuple(names.colour(attack.dice[n].colour) for n in again)),
                controller.sends(c.Reroll(dice=again)),
                ft.Icons.REPLAY,
            )
    middle += [*aiming.circumstances(controller, attack), *below, *_notes(controller, attack, profile)]
    physical = "dice" in state.options.by_table
    own = (
        key(t("descent.ui.enter_faces"), controller.sends(c.Roll()), "faces", appearance.DIE)
        if physical and not attack.rolled
        else key(t("descent.ui.my_dice"), controller.opens(attack_sheets.result_sheet), "my-dice", ft.Icons.BACK_HAND)
    )
    keys = [
        own,
        key(t("descent.ui.modifiers"), controller.opens(aiming.modifiers_sheet), "modifiers", ft.Icons.TUNE),
        *more_keys,
    ]
    if controller.may_send(c.Roll()):
        dock = [*_fatigue_row(controller, attack, profile, result), w.even_row(keys)]
    else:
        dock = [w.even_row(more_keys)] if more_keys else []
    return Stage(middle, dock, main, ("attack", attack.attacker, main.label, len(dock)))


def _roll_action(controller: Controller) -> MainAction:
    t = controller.t
    if "dice" in controller.state.options.by_table:
        enter = opens_to_send(controller, c.Roll(), attack_sheets.result_sheet)
        return MainAction(t("descent.ui.enter_result"), t("descent.ui.miss_or_damage"), enter)
    return MainAction(t("descent.ui.roll"), "", controller.sends(c.Roll()), appearance.DIE)


def _apply_action(controller: Controller, profile: Profile, result: AttackResult) -> MainAction:
    t, apply = controller.t, controller.sends(c.ApplyAttack())
    if result.failure or len(attacks.victims_of(profile, result)) > 1:
        return MainAction(t("descent.ui.accept_miss" if result.failure else "descent.ui.apply_all"), "", apply)
    wounds, left = result.wounds_to(profile.targets[0]), profile.targets[0].wounds_left or 0
    detail = t("descent.bar.kill") if wounds >= left else t("descent.ui.leaves", count=left - wounds)
    return MainAction(t("descent.ui.apply", count=wounds), detail, apply)


def _targets(controller: Controller, attack: Attack, profile: Profile) -> Element:
    t, state, lines = controller.t, controller.state, []
    for who, target in zip(attack.aim.targets, profile.targets, strict=True):
        health = f"{target.wounds_left}/{stats.most_wounds(state, state.figure(who))}"
        lines += [
            w.line(t.text(names.who(state, who)), bold=True),
            w.row([figure(appearance.ARMOR, target.armor), figure(appearance.WOUND, health, theme.DANGER)], 12),
        ]
    if profile.has_area or profile.may_buy_blast:
        lines.append(w.text(t("descent.ui.add_targets"), theme.LABEL, appearance.PALETTE.accent))
    parts = [
        w.pressable(
            w.column(lines, 2),
            opens_to_send(controller, c.ApplyAttack(), aiming.change_targets_sheet),
            "targets",
            fill=theme.BUTTON,
            padding=10,
        )
    ]
    if profile.spec.range_needed:
        distance = w.stacked(
            [
                w.text(str(attack.aim.distance), theme.COUNTER, bold=True),
                w.text(t("descent.ui.distance"), theme.CAPTION, theme.MUTED),
            ]
        )
        parts.append(
            w.pressable(
                distance,
                opens_to_send(controller, c.ApplyAttack(), aiming.change_distance_sheet),
                "distance",
                fill=theme.BUTTON,
                width=80,
                expand=0,
            )
        )
    return w.even_row(parts)


def _dice(controller: Controller, attack: Attack, again: tuple[int, ...], may_reroll: bool) -> list[Element]:
    dice = [
        die(
            controller.t,
            colour,
            face,
            opens_to_send(controller, c.Reroll(dice=()), attack_sheets.reroll_sheet, again)
            if may_reroll
            else opens_to_send(controller, c.ApplyAttack(), attack_sheets.face_sheet, index),
            f"die-{index}",
            index in again,
        )
        for index, (colour, face) in enumerate(attack_profile.faces_of(attack))
    ]
    return [dice_grid(dice)] if dice else []


def _reroll_note(controller: Controller, right: rerolls.RerollRight | None, again: tuple[int, ...]) -> list[Element]:
    if right is None:
        return []
    line = message(f"descent.right.{right.cause}", who=names.who(controller.state, right.holder))
    note = ruled_note(controller, ft.Icons.REPLAY, line, right.topic)
    if not controller.may_send(c.Reroll(dice=())):
        return [note]
    choose = w.button(
        controller.t("descent.ui.choose_dice"),
        controller.opens(attack_sheets.reroll_sheet, again),
        "choose-dice",
        quiet=True,
    )
    keep = w.button(controller.t("descent.ui.keep_dice"), controller.sends(c.Reroll(dice=())), "keep-dice", quiet=True)
    return [note, w.even_row([choose, keep])]


def _result(controller: Controller, attack: Attack, profile: Profile, result: AttackResult) -> Element:
    t, state = controller.t, controller.state
    lines: list[Element] = []
    if result.failure:
        reason = t.text(attacks.failure_text(state, attack, result))
        lines += [w.text(t("descent.ui.miss"), theme.COUNTER, theme.DANGER, bold=True), w.text(reason, theme.LABEL)]
    for index in attacks.victims_of(profile, result):
        target, several = profile.targets[index], len(profile.targets) > 1
        sums = [t("descent.ui.damage_less_armor", damage=result.damage, armor=max(0, target.armor - result.pierce))]
        if several:
            sums.insert(0, t.text(names.who(state, attack.aim.targets[index])))
        elif profile.spec.range_needed and attack.dice:
            sums.append(t("descent.ui.range_of", range=result.range, distance=attack.aim.distance))
        wounds = w.text(
            t("descent.ui.wounds", count=result.wounds_to(target)),
            theme.TITLE if several else theme.COUNTER + 4,
            appearance.PALETTE.accent,
            bold=True,
        )
        lines.append(w.row([wounds, w.text("\n".join(sums), theme.LABEL, expand=True)], 12))
    if not result.failure and len(attacks.victims_of(profile, result)) < len(profile.targets):
        lines.append(w.text(t("descent.ui.no_blast"), theme.LABEL, theme.DANGER))
    if threat := attacks.threat_from(state, attack, result):
        lines.append(w.text(t("descent.say.surge_threat", threat=threat), theme.LABEL))
    topics = attacks.failure_text(state, attack, result).rules if result.failure else ("descent.damage",)
    return w.card(
        [explained(controller, w.column(lines), *topics), *_spending(controller, attack, profile, result)],
        outline=appearance.PALETTE.accent,
    )


def _spending(controller: Controller, attack: Attack, profile: Profile, result: AttackResult) -> list[Element]:
    t, roll, spec = controller.t, attack_profile.roll_of(attack), profile.spec
    if not attack.dice or result.failure in ("miss", "fear"):
        return []
    spending, flexible, rows = attack_profile.spending_of(attack, profile), roll.enhancements + spec.sorcery, []
    if flexible:
        split = names.effects({"range": spending.to_range, "damage": flexible - spending.to_range})
        rows.append((appearance.ENHANCEMENT, t("descent.ui.enhancements", count=flexible), split))
    if spec.options and (surges := roll.surges + spec.surges):
        paid = spec.fear + spec.blast_fear * bool(result.gained("blast"))
        fear = (message("descent.effect.fear", count=paid),) if paid else ()
        rows.append(
            (
                appearance.SURGE,
                t("descent.ui.surges_spent", spent=surges - result.surges_left, count=surges),
                (*fear, *names.effects(result.gains or {})),
            )
        )
    lines = [
        w.row(
            [
                w.picture(shape, 20),
                w.text(label, theme.LABEL, theme.MUTED),
                w.text(t.text(gives), theme.LABEL, bold=True, expand=True, text_align=ft.TextAlign.RIGHT),
            ]
        )
        for shape, label, gives in rows
    ]
    content = w.row(
        [
            el.Container(height=theme.TARGET),
            w.column(lines, 6, expand=True),
            w.picture(ft.Icons.UNFOLD_MORE, 20, theme.MUTED),
        ],
        2,
    )
    return (
        [w.pressable(content, opens_to_send(controller, c.ApplyAttack(), attack_sheets.spending_sheet), "spending")]
        if lines
        else []
    )


def _fatigue_row(
    controller: Controller, attack: Attack, profile: Profile, result: AttackResult | None
) -> list[Element]:
    t, state, attacker = controller.t, controller.state, controller.state.figure(attack.attacker)
    if result is None or not isinstance(attacker, Hero) or controller.refusal(c.BuyDie()):
        return []
    target, count = profile.targets[0], rolling.dice_for_fatigue(state, attack)
    wounds, lethal = result.wounds_to(target), target.wounds_left or 0
    if wounds >= lethal and not target.undying and len(profile.targets) == 1:
        return []
    odds = attack_profile.odds_with_more_dice(attack, profile, count)
    if wounds < lethal and odds.at_least(lethal):
        chance, aim = odds.at_least(lethal), t("descent.ui.to_kill")
    else:
        chance, aim = (
            (odds.hit, t("descent.ui.to_hit"))
            if result.failure
            else (odds.at_least(wounds + 1), t("descent.ui.to_wound_more"))
        )
    end = w.stacked(
        [
            w.text(percent(chance), theme.TITLE, appearance.PALETTE.accent, bold=True),
            w.text(aim, theme.CAPTION, theme.MUTED),
        ]
    )
    detail = t("descent.ui.one_fatigue", left=stats.fatigue_left(state, attacker))
    shown = end if controller.session.settings.show_odds else None
    return [
        w.list_row(
            t("descent.ui.more_dice", count=count),
            detail,
            controller.sends(c.BuyDie()),
            "buy-die",
            appearance.DIE,
            shown,
        )
    ]


def _notes(controller: Controller, attack: Attack, profile: Profile) -> list[Element]:
    t, state = controller.t, controller.state
    lines: list[tuple[Message, str]] = [
        (message(f"descent.effect.{name}", count=profile.effects[name]), topic)
        for name, topic in _ABILITY_TOPICS.items()
        if profile.effects[name] and (profile.type != "melee" or name not in ("crack_shot", "precision"))
    ]
    if fear := profile.spec.fear + profile.spec.blast_fear:
        lines.append((message("descent.judge.fear", count=fear), "descent.fear"))
    if any(target.undying for target in profile.targets):
        lines.append((message("descent.hint.undying"), "descent.undying"))
    attacker, strength = state.figure(attack.attacker), state.options.automated
    can_move = state.activation and state.activation.speed and not state.activation.stunned
    if (
        strength
        and can_move
        and isinstance(attacker, Monster)
        and STRATEGIES[strength].orders(state, attacker).retreats
    ):
        lines.append((message("descent.orders.retreat"), "descent.monster_activation"))
    if strength and not attack.dice and attack.charmed:
        lines.append((message("descent.direction.dark_charm"), "descent.trap_cards"))
    if strength and not attack.dice and "aim" in attack.cards and not rerolls.cancels_out(state, attack):
        lines.append((message("descent.direction.own_reroll"), "descent.aim"))
    if rerolls.cancels_out(state, attack):
        lines.append((message("descent.say.cancel_out"), "descent.rerolls"))
    elif not attack.dice and (right := rerolls.reroll_right(state, attack)):
        lines.append((message(f"descent.right.{right.cause}", who=names.who(state, right.holder)), "descent.rerolls"))
    weapon = state.cards.weapon(attack.aim.weapon).note if attack.aim.weapon else ""
    on_hit = names.effects({name: profile.effects[name] for name in attack_profile.ON_DAMAGE})
    bonuses = dotted([*map(t.text, (*profile.sources, *on_hit)), weapon])
    own = {name: profile.effects[name] for name in (*attack_profile.ON_DAMAGE, "pierce", "sorcery")}
    in_play = effect_topics(own, *(option.gains for option in profile.spec.options))
    return [
        *(ruled_note(controller, ft.Icons.INFO_OUTLINE, *line) for line in lines),
        w.text(bonuses, theme.LABEL, theme.MUTED),
        *keywords(controller, (topic for topic in in_play if topic not in {noted for _, noted in lines})),
    ]
