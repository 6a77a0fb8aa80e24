"""Which decks and dice are physical, and the rules that a table can choose."""

from collections.abc import Callable

import flet as ft

from companion.engine.frozen import toggled
from companion.games.descent.model.data import MOST, SOURCES, STRENGTHS, Mode, Strength
from companion.games.descent.model.options import MOST_HEROES, MOST_MODIFIER, Options
from companion.ui import theme
from companion.ui.games.descent.appearance import PALETTE
from companion.ui.play.controls import counter
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def overlord_rows(session: Session, options: Options, heroes: int, change: Callable[[Options], Tap]) -> list[Element]:
    t = session.t

    def choice(strength: Strength | None) -> Element:
        name, tap = strength or "person", change(options.replace(automated=strength))
        return w.choice(t(f"descent.overlord.{name}"), options.automated == strength, tap, f"overlord-{name}", PALETTE)

    rows = [
        w.caption(t("descent.ui.who_is_overlord")),
        w.grid([choice(strength) for strength in (None, *STRENGTHS)], 2 if session.metrics.narrow else 4),
        w.text(t(f"descent.overlord_detail.{options.automated or 'person'}"), theme.LABEL, theme.MUTED),
    ]
    if heroes < MOST_HEROES and (options.automated or options.thin_ranks):
        title, detail = t("descent.switch.thin_ranks"), t("descent.switch_detail.thin_ranks")
        rows.append(
            w.switch_row(
                title,
                detail,
                options.thin_ranks,
                change(options.replace(thin_ranks=not options.thin_ranks)),
                "thin_ranks",
                PALETTE,
            )
        )
    return rows


def options_sheet(
    session: Session, options: Options, mode: Mode, heroes: int, change: Callable[[Options], Tap]
) -> Sheet:
    t = session.t

    def switch(name: str, on: bool, flipped: Options) -> Element:
        title, detail = t(f"descent.switch.{name}"), t(f"descent.switch_detail.{name}")
        return w.switch_row(title, detail, on, change(flipped), name, PALETTE)

    def number(name: str, value: int, changed: Callable[[int], Options], least: int, most: int) -> list[Element]:
        return [
            counter(t(f"descent.switch.{name}"), value, lambda n: change(changed(n)), name, most, least),
            w.text(t(f"descent.switch_detail.{name}"), theme.LABEL, theme.MUTED),
        ]

    physical = [
        w.switch_row(
            t(f"descent.source.{source}"),
            "",
            source in options.by_table,
            change(options.replace(by_table=toggled(options.by_table, source, source not in options.by_table))),
            source,
            PALETTE,
        )
        for source in (SOURCES if mode == "full" else ("overlord_deck",))
        if source != "overlord_deck" or not options.automated
    ]
    body = [
        *overlord_rows(session, options, heroes, change),
        *([w.caption(t("descent.hint.sources"))] if physical else []),
        *physical,
        *(
            [
                switch(
                    "wound_counters", options.wound_counters, options.replace(wound_counters=not options.wound_counters)
                )
            ]
            if mode == "light"
            else []
        ),
        w.caption(t("app.rules.title")),
        switch("printed_rules", options.printed_rules, options.replace(printed_rules=not options.printed_rules)),
        switch(
            "threat_on_hits_only",
            options.threat_on_hits_only,
            options.replace(threat_on_hits_only=not options.threat_on_hits_only),
        ),
        *number(
            "threat_modifier",
            options.threat_modifier,
            lambda n: options.replace(threat_modifier=n),
            -MOST_MODIFIER,
            MOST_MODIFIER,
        ),
        *number("round_limit", options.round_limit, lambda n: options.replace(round_limit=n), 0, MOST),
    ]
    return Sheet(t("descent.ui.options"), body, shape=ft.Icons.TUNE, colour=PALETTE.accent, tall=True)
