"""A form for a card's printed values, to correct one or to type in one that is missing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Unpack

import flet as ft

from companion.engine.frozen import Fields, toggled
from companion.engine.messages import message
from companion.games.lcg.corrections import title_refusal
from companion.games.lcg.model import names
from companion.games.lcg.model.cards import Card, Steadfast
from companion.games.lcg.model.data import (
    FACTIONS,
    KEYWORDS,
    MOST,
    MOST_STRUGGLES,
    STRUGGLES,
    CardType,
    Faction,
    Struggle,
)
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.confirming import Confirmation, confirmation_sheet
from companion.ui.play.controls import counter
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

_TYPES: tuple[CardType, ...] = ("character", "support", "event", "conspiracy", "story")


@dataclass
class Form:
    """Nothing changes until it is saved."""

    session: Session
    card: Card
    save: Callable[[Card], None]
    forget: Callable[[], None] | None = None

    def change(self, **changes: Unpack[Fields[Card]]) -> None:
        self.card = self.card.replace(**changes)

    def sets(self, **changes: Unpack[Fields[Card]]) -> Tap:
        return self.session.tap(self.change, **changes)

    def finish(self) -> None:
        """Whoever saves a card has it in front of them, so its values are no longer in doubt."""
        if refusal := title_refusal(self.card):
            self.session.tell(refusal.reason)
        else:
            self.save(self.card.replace(doubts=()))

    def label(self, aspect: str) -> str:
        return self.session.t.text(names.aspect(aspect))

    def number(self, id: str, value: int, sets: Callable[[int], Tap]) -> Element:
        return counter(self.label(id), value, sets, id, MOST)

    def number_or_x(
        self, id: str, value: int | Literal["X"], sets: Callable[[int | Literal["X"]], Tap]
    ) -> list[Element]:
        title = self.session.t("lcg.ui.is_x", value=self.label(id))
        switch = w.switch_row(title, "", value == "X", sets(0 if value == "X" else "X"), f"{id}-x", PALETTE)
        return [switch] if value == "X" else [self.number(id, value, sets), switch]


def faction_grid(session: Session, chosen: Faction | None, picks: Callable[[Faction], Tap], id: str) -> Element:
    keys = [
        w.choice(session.t.text(names.faction(faction)), faction == chosen, picks(faction), f"{id}-{faction}", PALETTE)
        for faction in FACTIONS
    ]
    return w.grid(keys, 2 if session.metrics.narrow else 3)


def order_rows(
    session: Session, order: tuple[Struggle, ...], sets: Callable[[tuple[Struggle, ...]], Tap], id: str
) -> list[Element]:
    """A row of struggles, built by tapping them in order."""
    t = session.t
    drop = w.icon_button(ft.Icons.BACKSPACE, t("lcg.ui.drop_last"), sets(order[:-1]) if order else None, f"{id}-drop")
    keys = [
        w.button(
            t("lcg.ui.plus", what=names.aspect(struggle)),
            sets((*order, struggle)) if len(order) < MOST_STRUGGLES else None,
            f"{id}-{struggle}",
        )
        for struggle in STRUGGLES
    ]
    return [w.row([w.text(t.text(names.struggles(order)), bold=True, expand=True), drop]), w.grid(keys, 2)]


def _character_rows(form: Form) -> list[Element]:
    icons = form.card.icons

    def icon(struggle: Struggle) -> Element:
        return counter(
            form.label(struggle),
            icons.get(struggle, 0),
            lambda n: form.sets(icons={**icons, struggle: n}),
            struggle,
            MOST,
        )

    return [
        *form.number_or_x("skill", form.card.skill, lambda n: form.sets(skill=n)),
        *map(icon, STRUGGLES),
        form.number("toughness", form.card.toughness, lambda n: form.sets(toughness=n)),
    ]


def _playing_rows(form: Form) -> list[Element]:
    session, t, card = form.session, form.session.t, form.card
    steadfast = card.steadfast or Steadfast(faction=card.faction, count=0)

    def symbols(faction: Faction, count: int) -> Tap:
        return form.sets(steadfast=Steadfast(faction=faction, count=count) if count else None)

    attaches = "Attachment" in card.subtypes
    keywords = [
        w.choice(
            form.label(keyword),
            keyword in card.keywords,
            form.sets(keywords=toggled(card.keywords, keyword, keyword not in card.keywords)),
            f"keyword-{keyword}",
            PALETTE,
        )
        for keyword in KEYWORDS
    ]
    rows = [
        faction_grid(session, card.faction, lambda faction: form.sets(faction=faction), "faction"),
        *form.number_or_x("cost", form.card.cost, lambda n: form.sets(cost=n)),
        *(_character_rows(form) if card.type == "character" else []),
        w.switch_row(t("lcg.ui.unique"), "", card.unique, form.sets(unique=not card.unique), "unique", PALETTE),
        w.switch_row(
            t("lcg.ui.attachment"),
            "",
            attaches,
            form.sets(subtypes=toggled(card.subtypes, "Attachment", not attaches)),
            "attachment",
            PALETTE,
        ),
        w.grid(keywords, 2),
        form.number("fated", form.card.fated, lambda n: form.sets(fated=n)),
        counter(t("lcg.topic.steadfast"), steadfast.count, lambda n: symbols(steadfast.faction, n), "steadfast", MOST),
    ]
    if steadfast.count:
        rows.append(
            faction_grid(session, steadfast.faction, lambda faction: symbols(faction, steadfast.count), "symbol")
        )
    boosters = order_rows(session, card.boosters, lambda order: form.sets(boosters=order), "booster")
    return [*rows, w.caption(t("lcg.topic.boosters")), *boosters]


def editor_sheet(form: Form) -> Sheet:
    session, t, card = form.session, form.session.t, form.card
    types = [
        w.choice(t.text(names.card_type(kind)), card.type == kind, form.sets(type=kind), f"type-{kind}", PALETTE)
        for kind in _TYPES
    ]
    body = [
        *(
            [w.text(t("lcg.ui.unconfirmed", values=names.fields(card.doubts)), colour=theme.DANGER)]
            if card.doubts
            else []
        ),
        el.Container(),
        w.text_field(t("lcg.ui.title"), card.title, lambda typed: form.change(title=typed)),
        w.grid(types, 2 if session.metrics.narrow else 3),
        *([] if card.type == "story" else _playing_rows(form)),
    ]
    if card.type in ("story", "conspiracy"):
        body.append(w.caption(t("lcg.ui.struggles")))
        body += order_rows(session, card.struggles or (), lambda order: form.sets(struggles=order or None), "struggle")
    if form.forget:
        label = t("lcg.ui.reset_card" if card.pack else "lcg.ui.delete_card")
        question = Confirmation(label, message("lcg.ui.forget_detail", card=card.title), t("lcg.ui.keep_card"))
        forget = session.opens(confirmation_sheet, session, question, label, form.forget)
        body.append(w.button(label, forget, "forget", ft.Icons.RESTORE, quiet=True))
    save = w.main_button(t("lcg.ui.save"), "", session.tap(form.finish), PALETTE, id="save")
    return Sheet(t("lcg.ui.card_values"), body, [save], ft.Icons.EDIT, PALETTE.accent, tall=True)
