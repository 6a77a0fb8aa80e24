"""Which decks and dice are physical, and the rules that a table can choose."""

from collections.abc import Callable
from typing import Any

import flet as ft

from companion.engine.records import toggled
from companion.games.descent.data import MOST, SOURCES, Mode
from companion.games.descent.options import MOST_MODIFIER, Options
from companion.i18n import Translator
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent.look import PALETTE
from companion.ui.sheets import Sheet
from companion.ui.taps import Tap


def options_sheet(t: Translator, options: Options, mode: Mode, change: Callable[[Options], Tap]) -> Sheet:
    def sets(name: str, value: Any) -> Tap:
        return change(options.model_copy(update={name: value}))

    def switch(name: str) -> ft.Control:
        on = getattr(options, name)
        return w.switch_row(
            t(f"descent.switch.{name}"), t(f"descent.switch_detail.{name}"), on, sets(name, not on), name, PALETTE
        )

    def number(name: str, least: int, most: int) -> list[ft.Control]:
        value = getattr(options, name)
        less, more = (sets(name, n) if least <= n <= most else None for n in (value - 1, value + 1))
        return [
            w.stepper(t(f"descent.switch.{name}"), value, less, more, name),
            w.text(t(f"descent.switch_detail.{name}"), theme.LABEL, theme.MUTED),
        ]

    physical = [
        w.switch_row(
            t(f"descent.source.{source}"),
            "",
            source in options.by_table,
            sets("by_table", toggled(options.by_table, source, source not in options.by_table)),
            source,
            PALETTE,
        )
        for source in (SOURCES if mode == "full" else ("overlord_deck",))
    ]
    body = [
        w.text(t("descent.hint.sources"), theme.LABEL, theme.MUTED),
        *physical,
        w.caption(t("app.rules.title")),
        switch("printed_rules"),
        switch("threat_on_hits_only"),
        *number("threat_modifier", -MOST_MODIFIER, MOST_MODIFIER),
        *number("round_limit", 0, MOST),
    ]
    return Sheet(t("descent.ui.options"), body, shape=ft.Icons.TUNE, colour=PALETTE.accent, tall=True)
