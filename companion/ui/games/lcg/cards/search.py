"""Choosing a card: by its cost and faction among the packs owned, or by a few letters among all."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from secrets import token_hex
from typing import Unpack

import flet as ft

from companion.engine.frozen import LONGEST_NAME, Fields
from companion.games.lcg import card_search
from companion.games.lcg.model import names
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import CORE_SET, FACTIONS, CardType, Faction
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards import own_cards
from companion.ui.games.lcg.cards import text as card_text
from companion.ui.games.lcg.common import Controller
from companion.ui.play.controls import dotted
from companion.ui.render.elements import Element, el
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

PLAYABLE: tuple[CardType, ...] = ("character", "support", "event", "conspiracy")
COSTS = ("0/X", "1", "2", "3", "4+")
PAGE, MOST_RECENT = 30, 60


@dataclass(kw_only=True)
class Filters:
    """What the player changes while looking for a card."""

    cost: str | None = None
    factions: Collection[Faction] = ()
    """Empty for all."""
    only: Collection[str] = ()
    """A first-game deck, which is no secret."""
    letters: str = ""
    typing: bool = False
    wants_details: bool = False
    choosing_faction: bool = False
    shown: int = PAGE


@dataclass
class Finder(Filters):
    session: Session
    controller: Controller | None
    title: str
    pick: Callable[[Card], None]
    types: tuple[CardType, ...] = PLAYABLE
    """What is listed until something is typed."""
    findable: tuple[CardType, ...] = ()
    """What typing finds besides."""
    details: Callable[[Card], None] | None = None
    tint: Callable[[Card], str] = lambda _: theme.TEXT
    top: Callable[[], list[Element]] = list

    def open(self) -> None:
        self.session.sheets.open(finder_sheet, self)

    def change(self, **changes: Unpack[Fields[Filters]]) -> None:
        vars(self).update({"shown": PAGE, **changes})

    def sets(self, **changes: Unpack[Fields[Filters]]) -> Tap:
        return self.session.tap(self.change, **changes)

    def type(self, letters: str) -> None:
        self.change(letters=letters)
        self.session.redraw()

    def choose(self, card: Card, then: Callable[[Card], None]) -> None:
        recent = self.session.settings.recent_cards
        latest = tuple(dict.fromkeys((card.id, *recent.get("lcg", ()))))[:MOST_RECENT]
        then(card)
        self.session.change_settings(recent_cards={**recent, "lcg": latest})

    def type_in(self) -> None:
        cost, factions = COSTS.index(self.cost) if self.cost else 0, list(self.factions) or ["neutral"]
        card = Card(
            id=f"own-{token_hex(4)}",
            title=self.letters.strip()[:LONGEST_NAME],
            type=self.types[0],
            cost=cost,
            faction=factions[0],
        )
        # Whatever its values turn out to be, its title finds it.
        own_cards.edit(
            self.session, self.controller, card, lambda saved: self.change(letters=saved.title, typing=False)
        )


def cost_band(card: Card) -> str:
    return COSTS[0 if card.cost == "X" else min(card.cost, len(COSTS) - 1)]


def _packs(finder: Finder) -> Collection[str]:
    if finder.controller and not finder.controller.state.one_story:
        return finder.controller.state.options.packs
    packs: Collection[str] = (
        finder.session.settings.last_setups.get("lcg", {}).get("options", {}).get("packs", (CORE_SET,))
    )
    return packs


def _found(finder: Finder) -> list[Card]:
    cards, packs = own_cards.known(finder.session, finder.controller).values(), _packs(finder)
    if finder.letters.strip():
        return card_search.matching(
            (c for c in cards if c.type in (*finder.types, *finder.findable)), finder.letters, packs
        )
    listed = (
        card
        for card in cards
        if card.type in finder.types
        and finder.cost in (None, cost_band(card))
        and (not finder.factions or card.faction in finder.factions or not card.pack)
        and (card.id in finder.only or not card.pack if finder.only else card_search.is_owned(card, packs))
    )
    return card_search.recent_first(listed, finder.session.settings.recent_cards.get("lcg", ()))


def _filters(finder: Finder) -> list[Element]:
    t = finder.session.t
    costs = [
        w.choice(
            cost, cost == finder.cost, finder.sets(cost=None if cost == finder.cost else cost), f"cost-{cost}", PALETTE
        )
        for cost in COSTS
    ]
    filtering = finder.sets(choosing_faction=not finder.choosing_faction)
    by_faction = w.icon_button(ft.Icons.FILTER_LIST, t("lcg.ui.by_faction"), filtering, "by-faction", theme.BUTTON)
    rows: list[Element] = [w.even_row([*costs, by_faction], 4)]
    if finder.choosing_faction:
        choices: dict[str, tuple[str, tuple[Faction, ...]]] = {f: (t.text(names.faction(f)), (f,)) for f in FACTIONS}
        keys = [
            w.choice(
                label,
                set(only) == set(finder.factions),
                finder.sets(factions=only, only=(), choosing_faction=False),
                f"faction-{id}",
                PALETTE,
            )
            for id, (label, only) in {**choices, "all": (t("lcg.ui.all_factions"), ())}.items()
        ]
        rows.append(w.grid(keys, 2))
    return rows


def _results(finder: Finder, found: list[Card]) -> list[Element]:
    """Titles alone where the player is scanning for one, and all the values where some letters have narrowed it."""
    session, t = finder.session, finder.session.t
    then = finder.details if finder.details and finder.wants_details else finder.pick
    titles = Counter(card.title for card in found)

    def entry(card: Card) -> Element:
        title, pick, id = card_text.title(card), session.tap(finder.choose, card, then), f"card-{card.id}"
        if finder.letters.strip():
            detail = dotted([card_text.summary(t, card), card.pack * (card.type != "story")])
            return w.list_row(title, detail, pick, id, colour=finder.tint(card))
        detail = (card.subtitle or card.pack) * (titles[card.title] > 1)
        return w.button(title, pick, id, detail=detail, colour=finder.tint(card))

    entries = list(map(entry, found[: finder.shown]))
    return entries if finder.letters.strip() else [w.grid(entries, 2)]


def finder_sheet(finder: Finder) -> Sheet:
    session, t, found = finder.session, finder.session.t, _found(finder)
    field = w.text_field(t("lcg.ui.letters"), finder.letters, finder.type, autofocus=finder.typing, autocorrect=False)
    by_cost = not finder.letters.strip() and finder.types != ("story",)
    body = [w.column([*finder.top(), el.Container()]), field, *(_filters(finder) if by_cost else [])]
    body += _results(finder, found)
    if len(found) > finder.shown:
        body.append(w.button(t("lcg.ui.more_cards"), finder.sets(shown=finder.shown + PAGE), "more-cards", quiet=True))
    if not found:
        body.append(
            w.text(t("lcg.ui.no_match" if finder.letters.strip() else "lcg.ui.none_listed"), colour=theme.MUTED)
        )
    body.append(w.button(t("lcg.ui.type_in"), session.tap(finder.type_in), "type-in", ft.Icons.ADD, quiet=True))
    flip = finder.sets(wants_details=not finder.wants_details)
    otherwise = w.switch_row(t("lcg.ui.pay_otherwise"), "", finder.wants_details, flip, "details", PALETTE)
    footer = [otherwise] if finder.details else []
    return Sheet(finder.title, body, footer, tall=True, layout=(finder.cost, finder.choosing_faction, finder.title))
