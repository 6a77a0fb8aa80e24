"""The exact odds of an attack, as bars."""

from fractions import Fraction
from typing import NamedTuple

import flet as ft

from companion.games.descent.combat.arithmetic import AttackResult, Target
from companion.games.descent.combat.odds import Odds
from companion.games.descent.combat.profile import Profile, odds_before
from companion.games.descent.model import names
from companion.games.descent.model.state import Attack
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.common import Controller
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.percent import percent
from companion.ui.widgets.sheets import Sheet

TALLEST_BAR, BARS_PER_ROW = 44, 9
MISS, KILL = "miss", "kill"


class Bar(NamedTuple):
    result: int | str
    chance: Fraction


def bars_of(odds: Odds, target: Target) -> list[Bar]:
    lethal = target.wounds_left or 0
    survivable = {wounds: chance for wounds, chance in odds.wounds.items() if wounds < lethal}
    survivable[0] = survivable.get(0, Fraction(0)) - (1 - odds.hit)
    bars = [
        Bar(MISS, 1 - odds.hit),
        *(Bar(*item) for item in sorted(survivable.items())),
        Bar(KILL, odds.at_least(lethal)),
    ]
    return [bar for bar in bars if bar.chance]


def _label(t: Translator, bar: Bar, short: bool) -> str:
    if isinstance(bar.result, str):
        return t(f"descent.bar.{bar.result}")
    return str(bar.result) if short else t("descent.ui.wounds", count=bar.result)


def _result(result: AttackResult, target: Target) -> int | str:
    wounds = result.wounds_to(target)
    return MISS if not result.lands_on(target) else KILL if wounds >= (target.wounds_left or 0) else wounds


def odds_chart(controller: Controller, attack: Attack, profile: Profile, result: AttackResult | None) -> Element:
    t, target, odds = controller.t, profile.targets[0], odds_before(profile)
    bars = bars_of(odds, target)
    highest, crowded = max(bar.chance for bar in bars), len(bars) > 5
    columns = []
    for bar in bars:
        came_up = result is not None and _result(result, target) == bar.result
        colour = appearance.PALETTE.accent if came_up else theme.TEXT
        block = el.Container(
            height=max(2, float(TALLEST_BAR * bar.chance / highest)),
            bgcolor=appearance.PALETTE.accent if came_up else theme.OUTLINE,
            border_radius=ft.BorderRadius.vertical(top=4),
        )
        label = w.line(
            _label(t, bar, crowded),
            theme.CAPTION,
            colour if came_up else theme.MUTED,
            came_up,
            text_align=ft.TextAlign.CENTER,
        )
        columns.append(
            w.column(
                [
                    w.centred(percent(bar.chance), theme.CAPTION, colour, bold=True),
                    block,
                    label,
                ],
                1,
                expand=1,
            )
        )
    per_row = -(-len(columns) // -(-len(columns) // BARS_PER_ROW))
    rows = [
        w.row(columns[start : start + per_row], 3, vertical_alignment=ft.CrossAxisAlignment.END)
        for start in range(0, len(columns), per_row)
    ]
    kill = percent(odds.at_least(target.wounds_left or 0))
    unit = [w.centred(t("descent.field.wounds"), theme.CAPTION, theme.MUTED)] if crowded else []
    title = w.text(t("descent.ui.odds_before", hit=percent(odds.hit), kill=kill), theme.LABEL, theme.MUTED)
    return w.pressable(
        w.column([title, *rows, *unit], 4),
        controller.shows(_exact_sheet, attack, profile),
        "odds",
        fill=theme.CARD,
        padding=10,
    )


def _exact_sheet(controller: Controller, attack: Attack, profile: Profile) -> Sheet:
    t, body = controller.t, []
    for index, (who, target) in enumerate(zip(attack.aim.targets, profile.targets, strict=True)):
        body.append(w.caption(t.text(names.who(controller.state, who))))
        body += (
            w.row(
                [
                    w.text(_label(t, bar, False), expand=True),
                    w.text(str(bar.chance), theme.LABEL, theme.MUTED),
                    w.text(percent(bar.chance), bold=True, width=52, text_align=ft.TextAlign.RIGHT),
                ]
            )
            for bar in bars_of(odds_before(profile, index), target)
        )
    hints = [*([t("descent.ui.blast_odds")] if profile.spec.wants_blast else []), t("descent.hint.odds")]
    return Sheet(
        t("descent.ui.exact_odds"),
        [*body, *(w.text(hint, theme.LABEL, theme.MUTED) for hint in hints)],
        shape=ft.Icons.PERCENT,
    )
