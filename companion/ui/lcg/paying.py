"""Playing a card or an ability, and choosing the domain that pays."""

from collections.abc import Callable, Iterable

import flet as ft

from companion.games.lcg import commands as c
from companion.games.lcg import names, paying, playing, timing
from companion.games.lcg.cards import Card, first_game_deck
from companion.games.lcg.data import MOST, SIDES, TRIGGERS, CardType, Faction, Side, other
from companion.games.lcg.state import State
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.guidance import keywords
from companion.ui.lcg import card_text, look, own_cards, tiles
from companion.ui.lcg.common import Changes, Game, gone_sheet, player, side_choice
from companion.ui.lcg.finder import PLAYABLE, Finder
from companion.ui.lcg.look import PALETTE
from companion.ui.parts import counter
from companion.ui.sheets import Sheet


def factions_shown(state: State, side: Side) -> tuple[Faction, ...]:
    """From what lies face up: a first-game pair, or else the player's resources."""
    held = (resource.faction for domain in state.players[side].domains for resource in domain.resources)
    return tuple(dict.fromkeys((*state.players[side].factions, *held, "neutral")))


def acting_player(state: State) -> Side:
    return other(state.active) if state.phase == "defend" else state.active


def likely_player(game: Game) -> Side:
    return SIDES[game.own_seat(acting_player(game.state))]


def finder_for(game: Game, side: Side, title: str, pick: Callable[[Card], None]) -> Finder:
    factions = game.state.players[side].factions
    only = first_game_deck(factions, side) if factions else ()
    return Finder(game.session, game, title, pick, factions=factions_shown(game.state, side), only=only)


def find_card(game: Game, side: Side, cost: str | None = None, typing: bool = False) -> None:
    state = game.state
    finder = finder_for(
        game, side, game.t("lcg.ui.plays", player=player(game, side)), lambda card: _play(game, side, card)
    )
    operating = side == state.active and state.phase in ("resource", "operations") and not state.agenda
    types: tuple[CardType, ...] = PLAYABLE if operating else ("event",)
    finder.change({"types": types, "findable": PLAYABLE, "cost": cost, "typing": typing})
    finder.details = lambda card: game.open(card_sheet, c.PlayCard(side=side, card=card.id))
    finder.tint = lambda card: theme.TEXT if _is_playable(game, side, card) else theme.MUTED
    finder.top = lambda: [side_choice(game, side, lambda picked: game.session.tap(find_card, game, picked))]
    finder.open()


def _is_playable(game: Game, side: Side, card: Card) -> bool:
    affordable = paying.can_pay(paying.bill_for(card), game.state.players[side].domains)
    return affordable and not playing.entry_refusal(game.state, side, card)


def _play(game: Game, side: Side, card: Card) -> None:
    """At once where there is only one way to pay, since Undo takes it back."""
    bill = paying.bill_for(card)
    payers = paying.payers(bill, game.state.players[side].domains)
    command = c.PlayCard(
        side=side, card=card.id, domain=payers[0] if len(payers) == 1 else None, x=int(card.cost == "X")
    )
    if card.cost != "X" and not game.refusal(command):
        game.send(command)
    else:
        game.open(card_sheet, command)


def _trigger_rows(game: Game, command: c.PlayCard | c.PayAbility, changes: Changes) -> list[ft.Control]:
    """Asked only when the kind of effect decides whether it may be played."""
    if not timing.refusal(game.state, "action"):
        return []
    t = game.t
    keys = [
        w.choice(t(f"lcg.trigger.{kind}"), kind == command.trigger, changes(trigger=kind), f"trigger-{kind}", PALETTE)
        for kind in TRIGGERS
    ]
    return [w.caption(t("lcg.ui.what_kind")), w.grid(keys, 2)]


def _domain_keys(game: Game, command: c.PlayCard | c.PayAbility, bill: paying.Bill) -> list[ft.Control]:
    t, domains = game.t, game.state.players[command.side].domains
    payers = paying.payers(bill, domains)
    keys = [
        tiles.domain_tile(t, domain, game.sends(command.model_copy(update={"domain": i})), f"pay-{i}", i in payers)
        for i, domain in enumerate(domains)
    ]
    prompt = t("lcg.ui.which_domain", cost=bill.cost) if payers else t("lcg.ui.no_domain", cost=bill.cost)
    return [w.text(prompt, bold=True, colour=theme.TEXT if payers else theme.DANGER), w.grid(keys, 3)]


def keyword_keys(game: Game, words: Iterable[str]) -> list[ft.Control]:
    return keywords(game, map(card_text.topic_of, words))


def edit_row(game: Game, card: Card) -> ft.Control:
    edit = game.session.tap(own_cards.edit, game.session, game, card)
    return w.list_row(game.t("lcg.ui.correct_card"), "", edit, "edit-card", ft.Icons.EDIT, fill=None)


def card_sheet(game: Game, command: c.PlayCard) -> Sheet:
    t, state = game.t, game.state
    if not state.knows(command.card):
        return gone_sheet(game)
    card, changes = state.card(command.card), Changes(game, card_sheet, command)
    bill = paying.bill_for(card, command.x, command.cost_change)
    body = [
        w.text(card_text.summary(t, card), theme.LABEL, theme.MUTED),
        *keyword_keys(game, card_text.printed_keywords(t, card)),
    ]
    if card.cost == "X":
        body.append(counter("X", command.x, lambda x: changes(x=x), "x", MOST))
    unchanged = paying.bill_for(card, command.x).cost
    body.append(counter(t("lcg.ui.cost_now"), bill.cost, lambda n: changes(cost_change=n - unchanged), "cost", MOST))
    body += _trigger_rows(game, command, changes) if card.type == "event" else []
    free = w.main_button(t("lcg.ui.play_free"), "", game.sends(command), PALETTE, id="play-free")
    footer = _domain_keys(game, command, bill) if bill.cost else [free]
    return Sheet(card_text.title(card), [*body, edit_row(game, card)], footer, look.DECK, PALETTE.accent)


def ability_sheet(game: Game, command: c.PayAbility) -> Sheet:
    t, changes = game.t, Changes(game, ability_sheet, command)
    factions = [
        w.choice(
            t.text(names.faction(faction)) if faction else t("lcg.ui.any_faction"),
            faction == command.faction,
            changes(faction=faction),
            f"needs-{faction}",
            PALETTE,
        )
        for faction in dict.fromkeys((None, *factions_shown(game.state, command.side), command.faction))
        if faction != "neutral"
    ]
    body = [
        side_choice(game, command.side, lambda side: changes(side=side)),
        counter(t.text(names.aspect("cost")), command.cost, lambda cost: changes(cost=cost), "cost", MOST, 1),
        w.caption(t("lcg.ui.needs_faction")),
        w.grid(factions, 2 if game.session.narrow else 3),
        *_trigger_rows(game, command, changes),
    ]
    footer = _domain_keys(game, command, paying.Bill(command.cost, faction=command.faction))
    return Sheet(t("lcg.ui.ability"), body, footer)
