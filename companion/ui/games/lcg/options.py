"""The options, before a game or during one."""

from collections.abc import Callable

import flet as ft

from companion.engine.frozen import toggled
from companion.games.lcg.model.cards import SETS
from companion.games.lcg.model.data import Mode
from companion.games.lcg.model.options import Options
from companion.ui.games.lcg.appearance import DECK, PALETTE
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

Current = Callable[[], Options]
Sets = Callable[[Options], Tap]


def option_rows(session: Session, mode: Mode, current: Current, sets: Sets) -> list[Element]:
    t, options = session.t, current()

    def switch(name: str, on: bool, flipped: Options) -> Element:
        title, detail = t(f"lcg.choice.{name}"), t(f"lcg.choice_detail.{name}")
        return w.switch_row(title, detail, on, sets(flipped), name, PALETTE)

    owned = t("lcg.ui.packs_owned", count=len(options.packs))
    packs = w.list_row(t("lcg.ui.packs"), owned, session.opens(_packs_sheet, session, current, sets), "packs", DECK)
    return [
        switch("own_story_deck", options.own_story_deck, options.replace(own_story_deck=not options.own_story_deck)),
        *(
            [switch("unhurried", options.unhurried, options.replace(unhurried=not options.unhurried))]
            if mode == "full"
            else []
        ),
        packs,
    ]


def _packs_sheet(session: Session, current: Current, sets: Sets, opened: str = "") -> Sheet:
    t, options = session.t, current()

    def switch(title: str, packs: tuple[str, ...], id: str, detail: str = "") -> Element:
        on, changed = set(packs) <= set(options.packs), options.packs
        for pack in packs:
            changed = toggled(changed, pack, not on)
        return w.switch_row(title, detail, on, sets(options.replace(packs=changed)), id, PALETTE)

    body = [switch(t("lcg.ui.every_pack"), tuple(pack for packs in SETS.values() for pack in packs), "every-pack")]
    for number, (name, packs) in enumerate(SETS.items()):
        if len(packs) == 1:
            body.append(switch(name, packs, f"set-{number}"))
            continue
        row = switch(
            name, packs, f"set-{number}", t("app.refusal.have", have=len({*packs} & {*options.packs}), need=len(packs))
        ).having(expand=1)
        unfold = session.opens(_packs_sheet, session, current, sets, "" if name == opened else name)
        shape = ft.Icons.EXPAND_LESS if name == opened else ft.Icons.EXPAND_MORE
        body.append(w.row([row, w.icon_button(shape, t("lcg.ui.single_packs"), unfold, f"unfold-{number}")], 0))
        if name == opened:
            body += (
                el.Container(switch(pack, (pack,), f"pack-{index}"), ft.Padding.only(left=24))
                for index, pack in enumerate(packs)
            )
    return Sheet(t("lcg.ui.packs"), body, shape=DECK, tall=True)
