"""Light mode: the same buttons all game, one for each thing that changes threat or conquest."""

from typing import Literal

import flet as ft

from companion.games.descent import commands as c
from companion.games.descent import figures, names, overlord_turn
from companion.games.descent.data import GLYPH_CONQUEST, OVERLORD
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.common import Game, offer
from companion.ui.descent.hand import hand_keys
from companion.ui.descent.monster_sheets import area_sheet
from companion.ui.descent.report import report_card, report_length, standing_notes
from companion.ui.descent.wound_tiles import counted_monsters, hero_counters
from companion.ui.elements import el
from companion.ui.faces import Face
from companion.ui.frame import MainAction
from companion.ui.parts import key
from companion.ui.sheets import Sheet

USUAL_CHESTS = (2, 3, 4)
ROOM_FOR_DOCK, ROOM_FOR_CAPTIONS = 620, 780


def light_face(game: Game) -> Face:
    t, state = game.t, game.state
    hint = w.centred(t(f"descent.waiting.{state.phase}"), colour=theme.MUTED)
    counters = [*hero_counters(game), *counted_monsters(game)]
    news = report_card(game) or ([] if counters else [el.Container(hint, padding=theme.MARGIN)])
    middle = [*news, *counters, *standing_notes(game)]
    conquest = [deaths_row(game), _gains_row(game)]
    reveals = game.opens(area_sheet) if state.has_roster else game.sends(c.RevealArea())
    keys = [
        *hand_keys(game),
        surges_key(game),
        key(t("descent.ui.curse"), game.sends(c.Curse()), "curse", look.THREAT, f"+{len(state.heroes)}"),
        key(t("descent.ui.new_area"), reveals, "area", ft.Icons.MAP),
    ]
    roomy = game.session.height >= (ROOM_FOR_CAPTIONS if counters else ROOM_FOR_DOCK)
    dock = [*(conquest if roomy else []), w.even_row(keys)]
    if game.session.height >= ROOM_FOR_CAPTIONS and not counters and game.table.seats != (OVERLORD,):
        dock = [w.caption(t("descent.counter.conquest")), *conquest, w.caption(t("descent.counter.threat")), dock[-1]]
    if not roomy:
        middle = [*middle, *conquest] if counters else [*conquest, *middle]
    layout = ("light", state.phase, *((len(state.monsters), report_length(game)) if counters else ()))
    return Face(middle, dock, round_action(game), layout)


def surges_key(game: Game) -> ft.Control:
    return key(game.t("descent.ui.two_surges"), game.counts(c.RolledSurges()), "surges", look.SURGE, "+1")


def curse_row(game: Game) -> ft.Control:
    t = game.t
    detail = t("descent.ui.curse_detail", threat=len(game.state.heroes))
    return offer(game, c.Curse(), "late-curse", t("descent.ui.curse"), detail, look.THREAT)


def round_action(game: Game) -> MainAction:
    t, state = game.t, game.state
    if state.phase == "overlord":
        return MainAction(t("descent.ui.end_round"), t("descent.ui.heroes_next"), game.sends(c.EndRound()))
    threat, cards = overlord_turn.threat_per_turn(state), overlord_turn.cards_per_turn(state)
    detail = t("descent.ui.collects", threat=threat, count=cards)
    return MainAction(t("descent.phase.overlord"), detail, game.sends(c.StartOverlordTurn()), look.THREAT)


def deaths_row(game: Game) -> ft.Control:
    t, state = game.t, game.state
    keys = [
        key(
            t.text(names.called(state, hero)),
            game.sends(c.HeroDies(hero=hero.id)),
            f"dies-{hero.id}",
            None if game.session.short else look.SKULL,
            t("descent.ui.dies", count=figures.sheet_of(state, hero).conquest),
        )
        for hero in state.heroes
    ]
    return w.even_row(keys)


def _chest_key(game: Game, tokens: int) -> ft.Control:
    name, tap = game.t("descent.ui.chest"), game.sends(c.ChangeConquest(cause="chest", change=tokens))
    if game.session.narrow:
        content = w.stacked([w.picture(ft.Icons.INVENTORY_2, 22), w.text(f"+{tokens}", theme.LABEL)], 1)
        return w.pressable(content, tap, f"chest-{tokens}", label=name, fill=theme.BUTTON)
    return key(name, tap, f"chest-{tokens}", None, f"+{tokens}")


def _gains_row(game: Game) -> ft.Control:
    t = game.t
    chests = (_chest_key(game, tokens) for tokens in USUAL_CHESTS)
    glyph = key(t("descent.ui.glyph"), game.sends(c.ActivateGlyph()), "glyph", None, f"+{GLYPH_CONQUEST}")
    return w.even_row(
        [glyph, *chests, key(t("descent.ui.other"), game.opens(conquest_sheet), "other", ft.Icons.MORE_HORIZ)], 6
    )


def conquest_sheet(game: Game) -> Sheet:
    t = game.t

    def amounts(cause: Literal["chest", "named", "quest"], *changes: int) -> ft.Control:
        taps = [game.sends(c.ChangeConquest(cause=cause, change=change)) for change in changes]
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
        *([w.caption(t("descent.topic.hero_death")), deaths_row(game)] if game.state.takes_reports else []),
        *([curse_row(game)] if game.state.takes_reports else []),
    ]
    done = w.button(t("descent.ui.quest_done"), game.sends(c.CompleteQuest()), "quest-done", look.CONQUEST, quiet=True)
    footer = [done] if game.may_send(c.CompleteQuest()) else []
    return Sheet(t("descent.counter.conquest"), body, footer, look.CONQUEST, look.PALETTE.accent)
