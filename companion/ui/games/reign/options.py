"""Which decks and dice are physical, and the readings that a table can choose."""

from collections.abc import Callable

import flet as ft

from companion.engine.frozen import replace, toggled
from companion.games.reign.model import names
from companion.games.reign.model.data import SOURCES, Mode
from companion.games.reign.model.options import Options
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.games.reign.appearance import PALETTE
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def options_sheet(t: Translator, options: Options, mode: Mode, change: Callable[[Options], Tap]) -> Sheet:
    body: list[Element] = [w.text(t("reign.ui.sources_detail"), theme.LABEL, theme.MUTED)]
    for source in SOURCES:
        if mode == "full" or source not in ("player_deck", "relic_pile"):
            sides = [
                w.choice(
                    t("reign.ui.by_table" if physical else "reign.ui.by_app"),
                    physical == (source in options.by_table),
                    change(replace(options, by_table=toggled(options.by_table, source, physical))),
                    f"{source}-{'table' if physical else 'app'}",
                    PALETTE,
                )
                for physical in (False, True)
            ]
            body.append(
                w.row([w.text(t.text(names.source(source)), expand=4), el.Container(w.even_row(sides, 4), expand=5)])
            )

    def switch(name: str, on: bool, flipped: Options) -> Element:
        title, detail = t(f"reign.switch.{name}"), t(f"reign.switch_detail.{name}")
        return w.switch_row(title, detail, on, change(flipped), name, PALETTE)

    body += [
        switch("reveal_singly", options.reveal_singly, replace(options, reveal_singly=not options.reveal_singly)),
        w.caption(t("reign.ui.readings")),
        switch(
            "two_rituals_for_paranoia",
            options.two_rituals_for_paranoia,
            replace(options, two_rituals_for_paranoia=not options.two_rituals_for_paranoia),
        ),
    ]
    if mode == "full":
        body.append(
            switch(
                "roll_for_each_shoggoth",
                options.roll_for_each_shoggoth,
                replace(options, roll_for_each_shoggoth=not options.roll_for_each_shoggoth),
            )
        )
    return Sheet(t("reign.ui.options"), body, shape=ft.Icons.TUNE, colour=PALETTE.accent)
