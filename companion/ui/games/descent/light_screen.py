"""Light mode: the same buttons all game, one for each thing that changes threat or conquest."""

from typing import Literal

import flet as ft

from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.data import GLYPH_CONQUEST, OVERLORD
from companion.games.descent.overlord import turn as overlord_turn
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.wound_tiles import counted_monsters, hero_counters
from companion.ui.games.descent.common import Controller, offer
from companion.ui.games.descent.overlord.hand import hand_keys
from companion.ui.games.descent.overlord.monster_sheets import area_sheet
from companion.ui.games.descent.report import report_card, report_length, standing_notes
from companion.ui.play.controls import key
from companion.ui.play.frame import MainAction
from companion.ui.play.stage import Stage
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

USUAL_CHESTS = (2, 3, 4)
ROOM_FOR_DOCK, ROOM_FOR_CAPTIONS = 620, 780


def light_stage(controller: Controller) -> Stage:
    t, state = controller.t, controller.state
    hint = w.centred(t(f"descent.waiting.{state.phase}"), colour=theme.MUTED)
    counters = [*hero_counters(controller), *counted_monsters(controller)]
    report = report_card(controller) or ([] if counters else [el.Container(hint, padding=theme.MARGIN)])
    middle = [*report, *counters, *standing_notes(controller)]
    conquest = [deaths_row(controller), _gains_row(controller)]
    reveals = controller.opens(area_sheet) if state.has_roster else controller.sends(c.RevealArea())
    keys = [
        *hand_keys(controller),
        surges_key(controller),
        key(t("descent.ui.curse"), controller.sends(c.Curse()), "curse", appearance.THREAT, f"+{len(state.heroes)}"),
        key(t("descent.ui.new_area"), reveals, "area", ft.Icons.MAP),
    ]
    roomy = controller.session.metrics.height >= (ROOM_FOR_CAPTIONS if counters else ROOM_FOR_DOCK)
    dock = [*(conquest if roomy else []), w.even_row(keys)]
    if (
        controller.session.metrics.height >= ROOM_FOR_CAPTIONS
        and not counters
        and controller.access.seats != (OVERLORD,)
    ):
        dock = [w.caption(t("descent.counter.conquest")), *conquest, w.caption(t("descent.counter.threat")), dock[-1]]
    if not roomy:
        middle = [*middle, *conquest] if counters else [*conquest, *middle]
    layout = ("light", state.phase, *((len(state.monsters), report_length(controller)) if counters else ()))
    return Stage(middle, dock, round_action(controller), layout)


def surges_key(controller: Controller) -> Element:
    return key(
        controller.t("descent.ui.two_surges"), controller.counts(c.RolledSurges()), "surges", appearance.SURGE, "+1"
    )


def curse_row(controller: Controller) -> Element:
    t = controller.t
    detail = t("descent.ui.curse_detail", threat=len(controller.state.heroes))
    return offer(controller, c.Curse(), "late-curse", t("descent.ui.curse"), detail, appearance.THREAT)


def round_action(controller: Controller) -> MainAction:
    t, state = controller.t, controller.state
    if state.phase == "overlord":
        return MainAction(t("descent.ui.end_round"), t("descent.ui.heroes_next"), controller.sends(c.EndRound()))
    threat, cards = overlord_turn.threat_per_turn(state), overlord_turn.cards_per_turn(state)
    detail = t("descent.ui.collects", threat=threat, count=cards)
    return MainAction(t("descent.phase.overlord"), detail, controller.sends(c.StartOverlordTurn()), appearance.THREAT)


def deaths_row(controller: Controller) -> Element:
    t, state = controller.t, controller.state
    keys = [
        key(
            t.text(names.called(state, hero)),
            controller.sends(c.HeroDies(hero=hero.id)),
            f"dies-{hero.id}",
            None if controller.session.metrics.short else appearance.SKULL,
            t("descent.ui.dies", count=stats.sheet_of(state, hero).conquest),
        )
        for hero in state.heroes
    ]
    return w.even_row(keys)


def _chest_key(controller: Controller, tokens: int) -> Element:
    name, tap = controller.t("descent.ui.chest"), controller.sends(c.ChangeConquest(cause="chest", change=tokens))
    if controller.session.metrics.narrow:
        content = w.stacked([w.picture(ft.Icons.INVENTORY_2, 22), w.text(f"+{tokens}", theme.LABEL)], 1)
        return w.pressable(content, tap, f"chest-{tokens}", label=name, fill=theme.BUTTON)
    return key(name, tap, f"chest-{tokens}", None, f"+{tokens}")


def _gains_row(controller: Controller) -> Element:
    t = controller.t
    chests = (_chest_key(controller, tokens) for tokens in USUAL_CHESTS)
    glyph = key(t("descent.ui.glyph"), controller.sends(c.ActivateGlyph()), "glyph", None, f"+{GLYPH_CONQUEST}")
    return w.even_row(
        [glyph, *chests, key(t("descent.ui.other"), controller.opens(conquest_sheet), "other", ft.Icons.MORE_HORIZ)], 6
    )


def conquest_sheet(controller: Controller) -> Sheet:
    t = controller.t

    def amounts(cause: Literal["chest", "named", "quest"], *changes: int) -> Element:
        taps = [controller.sends(c.ChangeConquest(cause=cause, change=change)) for change in changes]
        labels = [f"{change:+}".replace("-", "−") for change in changes]
        return w.even_row([w.button(label, tap, f"{cause}{label}") for label, tap in zip(labels, taps, strict=True)])

    body = [
        w.caption(t("descent.ui.chest")),
        amounts("chest", 1, 2, 3, 4, 5),
        w.caption(t("descent.ui.named_killed")),
        amounts("named", 1, 2, 3, 4, 5),
        w.caption(t("descent.ui.quest_event")),
        amounts("quest", 1, 2, 3, 4, 5),
        amounts("quest", -1, -2, -3, -4, -5),
        *([w.caption(t("descent.topic.hero_death")), deaths_row(controller)] if controller.state.takes_reports else []),
        *([curse_row(controller)] if controller.state.takes_reports else []),
    ]
    done = w.button(
        t("descent.ui.quest_done"), controller.sends(c.CompleteQuest()), "quest-done", appearance.CONQUEST, quiet=True
    )
    footer = [done] if controller.may_send(c.CompleteQuest()) else []
    return Sheet(t("descent.counter.conquest"), body, footer, appearance.CONQUEST, appearance.PALETTE.accent)
