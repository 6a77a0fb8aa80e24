"""Buying and selling."""

import flet as ft

from companion.engine.commands import Command
from companion.games.descent.heroes import town
from companion.games.descent.model import commands as c
from companion.games.descent.model import names
from companion.games.descent.model.data import ATTACK_TYPES, SKILL_DECKS, TIERS, TRAINING_PRICE
from companion.games.descent.model.ids import FigureId
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.cards.text import card_text, unbroken
from companion.ui.games.descent.common import Controller
from companion.ui.games.descent.topics import item_topics
from companion.ui.play.controls import dotted, tint
from companion.ui.play.rule_links import why_button
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def _deal(controller: Controller, command: Command, id: str, title: str, detail: str, price: str) -> Element:
    colour = tint(controller, command)
    end = w.text(price, theme.ORDER, appearance.PALETTE.accent if colour == theme.TEXT else colour, bold=True)
    return w.list_row(title, detail, controller.session.tap(_trade, controller, command), id, end=end, colour=colour)


def _trade(controller: Controller, command: Command) -> None:
    """The market stays open, unless the deal has led to a question."""
    controller.send(command, then_close=0, then=lambda: controller.close_sheets() if controller.state.agenda else None)


def market_sheet(controller: Controller, who: FigureId) -> Sheet:
    t, state = controller.t, controller.state
    hero = state.hero(who)
    body: list[Element] = []
    for item in (item for item in state.cards.items.values() if item.deck == "shop"):
        stock, owned = town.stock_of(state, item), sum(held.item == item.id for held in hero.gear)
        title = dotted(
            [
                t.text(names.of(item)),
                unbroken(t("descent.ui.owned", count=owned)) * bool(owned),
                t("descent.ui.sold_out") * (stock == 0),
            ]
        )
        deal = _deal(
            controller, c.Buy(hero=who, item=item.id), f"buy-{item.id}", title, card_text(t, item), str(item.cost)
        )
        topics = item_topics(item)
        body.append(w.row([el.Container(deal, expand=True), *why_button(controller, f"why-{item.id}", *topics)], 0))
    if state.phase != "setup":
        body.append(w.caption(t("descent.ui.draw_a_card")))
        body += (
            _deal(
                controller,
                c.BuyCard(hero=who, deck=deck),
                f"buy-{deck}",
                t.text(names.deck(deck)),
                "",
                str(town.price_of(deck)),
            )
            for deck in (*TIERS, *SKILL_DECKS)
        )
        body.append(w.caption(t("descent.topic.training")))
        body += (
            _deal(
                controller,
                c.Train(hero=who, trait=trait),
                f"train-{trait}",
                t.text(names.attack_type(trait)),
                "",
                str(TRAINING_PRICE),
            )
            for trait in ATTACK_TYPES
        )
    if hero.gear:
        body.append(w.caption(t("descent.ui.put_back" if state.phase == "setup" else "descent.ui.sell")))
    for slot, held in enumerate(hero.gear):
        item = state.cards.items[held.item]
        where, price = t("descent.ui.in_pack") * (not held.equipped), f"+{town.sale_price(state, item)}"
        body.append(
            _deal(controller, c.Sell(hero=who, slot=slot), f"sell-{slot}", t.text(names.of(item)), where, price)
        )
    purse = t("descent.ui.purse", coins=hero.coins)
    done = w.main_button(
        t("descent.ui.done"),
        purse,
        controller.session.tap(controller.session.sheets.close),
        appearance.PALETTE,
        id="done",
    )
    title = t("descent.ui.market_for", who=names.called(state, hero))
    return Sheet(title, body, [done], ft.Icons.STOREFRONT, appearance.PALETTE.accent, tall=True, layout=len(hero.gear))
