"""Choosing an attack's targets, weapon and distance, and what else the table can see."""

from typing import Any, get_args

import flet as ft

from companion.games.descent import attack_profile, figures, names
from companion.games.descent import commands as c
from companion.games.descent.options import MOST_MODIFIER
from companion.games.descent.state import Aim, Attack, Bonus, Hero, Monster, State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.card_text import card_text
from companion.ui.descent.common import Game, number_pad
from companion.ui.descent.figure_rows import area_by_area, figure_row
from companion.ui.descent.topics import card_topics
from companion.ui.guidance import keywords
from companion.ui.parts import counter
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap

DISTANCES = range(1, 19)


def _needs_distance(state: State, attacker: str, aim: Aim) -> bool:
    return attack_profile.profile_of(state, Attack(attacker, aim)).strike.range_needed > 0


def attacks(game: Game, attacker: str, target: str) -> Tap | None:
    """None on a phone that does not play the attacker."""
    allowed = game.may_send(c.DeclareAttack(figure=attacker, aim=Aim(targets=(target,))))
    return game.session.tap(_attack, game, attacker, target) if allowed else None


def _attack(game: Game, attacker: str, target: str) -> None:
    state, figure = game.state, game.state.figure(attacker)
    aim = Aim(
        weapon=attack_profile.usual_weapon(state, figure) if isinstance(figure, Hero) else None, targets=(target,)
    )
    aim = aim.model_copy(update={"command": attack_profile.usual_command(state, figure)})
    if _needs_distance(state, attacker, aim):
        game.open(_distance_sheet, attacker, aim)
    else:
        game.send(c.DeclareAttack(figure=attacker, aim=aim))


def _weapon_rows(game: Game, attacker: Hero | Monster, aim: Aim, pick: Any) -> list[ft.Control]:
    t = game.t
    weapons = attack_profile.weapons_of(game.state, attacker) if isinstance(attacker, Hero) else []
    rows = [
        w.choice(
            t.text(names.of(weapon)),
            weapon.id == aim.weapon,
            pick(weapon),
            f"weapon-{weapon.id}",
            look.PALETTE,
            card_text(t, weapon),
        )
        for weapon in weapons
    ]
    printed = keywords(game, (topic for weapon in weapons for topic in card_topics(weapon)))
    return [w.caption(t("descent.kind.weapon")), *rows, *printed] if len(rows) > 1 else []


def _with_weapon(aim: Aim, weapon: Any) -> Aim:
    return aim.model_copy(
        update={"weapon": weapon.id, "distance": 1 if weapon.attack_type == "melee" else aim.distance}
    )


def _distance_sheet(game: Game, attacker: str, aim: Aim) -> Sheet:
    t, state = game.t, game.state

    def declares(new: Aim) -> Tap:
        return game.sends(c.DeclareAttack(figure=attacker, aim=new))

    def pick(weapon: Any) -> Tap:
        new = _with_weapon(aim, weapon)
        return game.opens(_distance_sheet, attacker, new) if _needs_distance(state, attacker, new) else declares(new)

    pad = number_pad(DISTANCES, [declares(aim.model_copy(update={"distance": n})) for n in DISTANCES], "distance")
    title = t("descent.ui.distance_to", who=names.who(state, aim.targets[0]))
    return Sheet(title, _weapon_rows(game, state.figure(attacker), aim, pick), [pad])


def targets_sheet(game: Game, attacker: str) -> Sheet:
    state = game.state
    active = state.activation.monster if state.activation else None

    def row(target: Hero | Monster) -> ft.Control:
        return figure_row(game, target, attacks(game, attacker, target.id), f"target-{target.id}")

    rows = area_by_area(game, (monster for monster in state.monsters if monster.id != active), row)
    rows += (row(hero) for hero in state.heroes if hero.id != attacker)
    if active:
        now, other = w.caption(game.t("descent.ui.acting_now")), w.caption(game.t("descent.ui.other"))
        rows[:0] = (now, row(state.monster(active)), other)
    return Sheet(
        game.t("descent.ui.whom", who=names.who(state, attacker)), rows, shape=look.SWORD, colour=look.PALETTE.accent
    )


def adjusts(game: Game, then_close: int = 0, **changes: Any) -> Tap:
    assert game.state.attack
    return game.corrects(c.AdjustAttack(aim=game.state.attack.aim.model_copy(update=changes)), then_close)


def change_distance_sheet(game: Game) -> Sheet:
    return Sheet(
        game.t("descent.ui.distance"),
        [number_pad(DISTANCES, [adjusts(game, 1, distance=n) for n in DISTANCES], "distance")],
    )


def change_targets_sheet(game: Game) -> Sheet:
    t, state, attack = game.t, game.state, game.state.attack
    assert attack
    profile, chosen = attack_profile.profile_of(state, attack), attack.aim.targets
    several = profile.has_area or profile.may_buy_blast or len(chosen) > 1
    hero_attacks = isinstance(state.figure(attack.attacker), Hero) and not attack.charmed
    everyone: tuple[Hero | Monster, ...] = (*state.monsters, *state.heroes) if hero_attacks else state.figures
    rows = []
    for figure in everyone:
        name, on = t.text(names.called(state, figure)), figure.id in chosen
        toggled = tuple(who for who in chosen if who != figure.id) if on else (*chosen, figure.id)
        tap = adjusts(game, targets=(toggled or chosen)[:40]) if several else adjusts(game, 1, targets=(figure.id,))
        safe = isinstance(figure, Hero) and figure.in_town and not on
        if not safe and (figure.id != attack.attacker or attack.charmed or several):
            rows.append(w.switch_row(name, "", on, tap, f"target-{figure.id}", look.PALETTE))
    hint = [w.text(t("descent.hint.area_targets"), theme.LABEL, theme.MUTED)] if several else []
    done = w.main_button(t("descent.ui.done"), "", game.session.tap(game.session.close), look.PALETTE, id="done")
    return Sheet(t("descent.ui.targets"), [*hint, *rows], [done])


def circumstances(game: Game, attack: Attack) -> list[ft.Control]:
    """Only the questions that some card in play makes worth asking."""
    t, state, aim = game.t, game.state, attack.aim
    attacker = state.figure(attack.attacker)
    effects = figures.effects_of(state, attacker)
    breath = effects["breath"] or (aim.weapon and "breath" in state.cards.weapon(aim.weapon).effects)
    relevant = {
        "uses_aim_order": isinstance(attacker, Hero)
        and attacker.order == "aim"
        and not attack.charmed
        and not attack.rolled,
        "uses_breath": breath and not (state.automated and isinstance(attacker, Monster)),
        "unseen": effects["unseen_damage"],
        "skye_near": figures.party_effect(state, "skye")
        and not attack.charmed
        and (isinstance(attacker, Hero) or "aim" in attack.cards),
    }
    rows = [
        w.switch_row(
            t(f"descent.switch.{name}"),
            "",
            getattr(aim, name),
            adjusts(game, 0, **{name: not getattr(aim, name)}),
            name,
            look.PALETTE,
        )
        for name, matters in relevant.items()
        if matters
    ]
    if commanders := attack_profile.command_on_the_board(state, attacker):
        label = t("descent.ui.commanders")
        rows.append(counter(label, aim.command, lambda n: adjusts(game, command=n), "command", commanders))
    return rows


def modifiers_sheet(game: Game) -> Sheet:
    t, state, attack = game.t, game.state, game.state.attack
    assert attack
    aim = attack.aim

    def pick(weapon: Any) -> Tap:
        return game.corrects(c.AdjustAttack(aim=_with_weapon(aim, weapon)), 1)

    body = [
        *_weapon_rows(game, state.figure(attack.attacker), aim, pick),
        w.text(t("descent.hint.modifiers"), theme.LABEL, theme.MUTED),
    ]
    for bonus in get_args(Bonus):
        value = aim.bonuses.get(bonus, 0)
        less, more = (
            adjusts(game, bonuses={**aim.bonuses, bonus: n}) if abs(n) <= MOST_MODIFIER else None
            for n in (value - 1, value + 1)
        )
        body.append(w.stepper(t(f"descent.bonus.{bonus}"), value, less, more, f"bonus-{bonus}"))
    cancel = w.button(
        t("descent.ui.cancel_attack"), game.sends(c.CancelAttack()), "cancel-attack", ft.Icons.CLOSE, quiet=True
    )
    return Sheet(t("descent.ui.modifiers"), body, [cancel] if state.phase != "bench" else [], ft.Icons.TUNE, tall=True)
