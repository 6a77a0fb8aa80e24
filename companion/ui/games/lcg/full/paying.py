"""Playing a card or an ability, and choosing the domain that pays."""

from collections.abc import Callable, Iterable
from typing import Unpack

import flet as ft

from companion.engine.frozen import Fields
from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names
from companion.games.lcg.model.cards import Card, first_game_deck
from companion.games.lcg.model.data import MOST, SIDES, TRIGGERS, Faction, Side, other
from companion.games.lcg.model.state import State
from companion.games.lcg.turn import paying, playing, timing
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards import own_cards
from companion.ui.games.lcg.cards import text as card_text
from companion.ui.games.lcg.cards.search import PLAYABLE, Finder
from companion.ui.games.lcg.common import Controller, gone_sheet, player, side_choice
from companion.ui.games.lcg.full import tiles
from companion.ui.play.controls import counter
from companion.ui.play.rule_links import keywords
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def factions_shown(state: State, side: Side) -> tuple[Faction, ...]:
    """The factions known from what lies face up: a first-game pair, or else the player's resources."""
    held = (resource.faction for domain in state.players[side].domains for resource in domain.resources)
    return tuple(dict.fromkeys((*state.players[side].factions, *held, "neutral")))


def acting_player(state: State) -> Side:
    return other(state.active) if state.phase == "defend" else state.active


def likely_player(controller: Controller) -> Side:
    return SIDES[controller.own_seat(acting_player(controller.state))]


def finder_for(controller: Controller, side: Side, title: str, pick: Callable[[Card], None]) -> Finder:
    factions = controller.state.players[side].factions
    only = first_game_deck(factions, side) if factions else ()
    return Finder(
        controller.session, controller, title, pick, factions=factions_shown(controller.state, side), only=only
    )


def find_card(controller: Controller, side: Side, cost: str | None = None, typing: bool = False) -> None:
    state = controller.state
    finder = finder_for(
        controller,
        side,
        controller.t("lcg.ui.plays", player=player(controller, side)),
        lambda card: _play(controller, side, card),
    )
    operating = side == state.active and state.phase in ("resource", "operations") and not state.agenda
    finder.types, finder.findable = PLAYABLE if operating else ("event",), PLAYABLE
    finder.change(cost=cost, typing=typing)
    finder.details = lambda card: controller.open(card_sheet, c.PlayCard(side=side, card=card.id))
    finder.tint = lambda card: theme.TEXT if _is_playable(controller, side, card) else theme.MUTED
    finder.top = lambda: [
        side_choice(controller, side, lambda picked: controller.session.tap(find_card, controller, picked))
    ]
    finder.open()


def _is_playable(controller: Controller, side: Side, card: Card) -> bool:
    affordable = paying.can_pay(paying.bill_for(card), controller.state.players[side].domains)
    return affordable and not playing.entry_refusal(controller.state, side, card)


def _play(controller: Controller, side: Side, card: Card) -> None:
    """Plays the card at once where there is only one way to pay, since Undo takes it back."""
    bill = paying.bill_for(card)
    payers = paying.payers(bill, controller.state.players[side].domains)
    command = c.PlayCard(
        side=side, card=card.id, domain=payers[0] if len(payers) == 1 else None, x=int(card.cost == "X")
    )
    if card.cost != "X" and not controller.refusal(command):
        controller.send(command)
    else:
        controller.open(card_sheet, command)


def _trigger_rows(
    controller: Controller, command: c.PlayCard | c.PayAbility, changes: Callable[..., Tap]
) -> list[Element]:
    """Asked only when the kind of effect decides whether it may be played."""
    if not timing.refusal(controller.state, "action"):
        return []
    t = controller.t
    keys = [
        w.choice(t(f"lcg.trigger.{kind}"), kind == command.trigger, changes(trigger=kind), f"trigger-{kind}", PALETTE)
        for kind in TRIGGERS
    ]
    return [w.caption(t("lcg.ui.what_kind")), w.grid(keys, 2)]


def _domain_keys(controller: Controller, command: c.PlayCard | c.PayAbility, bill: paying.Bill) -> list[Element]:
    t, domains = controller.t, controller.state.players[command.side].domains
    payers = paying.payers(bill, domains)
    keys = [
        tiles.domain_tile(t, domain, controller.sends(command.replace(domain=i)), f"pay-{i}", i in payers)
        for i, domain in enumerate(domains)
    ]
    prompt = t("lcg.ui.which_domain", cost=bill.cost) if payers else t("lcg.ui.no_domain", cost=bill.cost)
    return [w.text(prompt, bold=True, colour=theme.TEXT if payers else theme.DANGER), w.grid(keys, 3)]


def keyword_keys(controller: Controller, words: Iterable[str]) -> list[Element]:
    return keywords(controller, map(card_text.topic_of, words))


def edit_row(controller: Controller, card: Card) -> Element:
    edit = controller.session.tap(own_cards.edit, controller.session, controller, card)
    return w.list_row(controller.t("lcg.ui.correct_card"), "", edit, "edit-card", ft.Icons.EDIT, fill=None)


def card_sheet(controller: Controller, command: c.PlayCard) -> Sheet:
    t, state = controller.t, controller.state
    if not state.knows(command.card):
        return gone_sheet(controller)
    card = state.card(command.card)

    def changes(**fields: Unpack[Fields[c.PlayCard]]) -> Tap:
        return controller.opens(card_sheet, command.replace(**fields))

    bill = paying.bill_for(card, command.x, command.cost_change)
    body = [
        w.text(card_text.summary(t, card), theme.LABEL, theme.MUTED),
        *keyword_keys(controller, card_text.printed_keywords(t, card)),
    ]
    if card.cost == "X":
        body.append(counter("X", command.x, lambda x: changes(x=x), "x", MOST))
    unchanged = paying.bill_for(card, command.x).cost
    body.append(counter(t("lcg.ui.cost_now"), bill.cost, lambda n: changes(cost_change=n - unchanged), "cost", MOST))
    body += _trigger_rows(controller, command, changes) if card.type == "event" else []
    free = w.main_button(t("lcg.ui.play_free"), "", controller.sends(command), PALETTE, id="play-free")
    footer = _domain_keys(controller, command, bill) if bill.cost else [free]
    return Sheet(card_text.title(card), [*body, edit_row(controller, card)], footer, appearance.DECK, PALETTE.accent)


def ability_sheet(controller: Controller, command: c.PayAbility) -> Sheet:
    t = controller.t

    def changes(**fields: Unpack[Fields[c.PayAbility]]) -> Tap:
        return controller.opens(ability_sheet, command.replace(**fields))

    factions = [
        w.choice(
            t.text(names.faction(faction)) if faction else t("lcg.ui.any_faction"),
            faction == command.faction,
            changes(faction=faction),
            f"needs-{faction}",
            PALETTE,
        )
        for faction in dict.fromkeys((None, *factions_shown(controller.state, command.side), command.faction))
        if faction != "neutral"
    ]
    body = [
        side_choice(controller, command.side, lambda side: changes(side=side)),
        counter(t.text(names.aspect("cost")), command.cost, lambda cost: changes(cost=cost), "cost", MOST, 1),
        w.caption(t("lcg.ui.needs_faction")),
        w.grid(factions, 2 if controller.session.metrics.narrow else 3),
        *_trigger_rows(controller, command, changes),
    ]
    footer = _domain_keys(controller, command, paying.Bill(command.cost, faction=command.faction))
    return Sheet(t("lcg.ui.ability"), body, footer)
