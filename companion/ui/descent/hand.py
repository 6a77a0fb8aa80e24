"""The overlord's cards. They are covered until a tap, except on the overlord's own phone."""

from typing import Any

import flet as ft

from companion.engine.messages import message, term
from companion.games.descent import commands as c
from companion.games.descent import figures, names, overlord_deck
from companion.games.descent.cards import OverlordCard, card_of
from companion.games.descent.data import OVERLORD
from companion.games.descent.overlord_cards import cost_of, timing_refusal
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.common import Game, opens_covered
from companion.ui.guidance import explained, keywords, ruled_note
from companion.ui.parts import dotted, key
from companion.ui.sheets import Sheet


def hand_keys(game: Game) -> list[ft.Control]:
    physical, chair = overlord_deck.is_physical(game.state), game.table
    if game.state.automated or not (chair.sees(OVERLORD) or (physical and chair.hosts)):
        return []
    label = game.t("descent.ui.play_or_discard" if physical else "descent.ui.reveal_hand")
    return [key(label, opens_covered(game, hand_sheet), "hand", ft.Icons.STYLE if physical else look.HAND)]


def elsewhere_sheet(game: Game) -> Sheet:
    return Sheet(game.t("descent.ui.overlord_only"), [w.text(game.t("seats.hand_elsewhere"))], shape=look.HAND)


def held_cards(game: Game) -> list[ft.Control]:
    state = game.table.view(OVERLORD)
    physical, printed = overlord_deck.is_physical(state), state.cards.overlord
    held = printed.values() if physical else (printed[card_of(copy)] for copy in state.overlord.hand)
    cards = sorted(held, key=lambda card: timing_refusal(state, card) is not None)
    body = _physical_cards(game, cards) if physical else [_card(game, card, index) for index, card in enumerate(cards)]
    return [*_surcharges(game), *body]


def hand_sheet(game: Game) -> Sheet:
    t, state = game.t, game.table.view(OVERLORD)
    overlord, physical = state.overlord, overlord_deck.is_physical(state)
    if not (physical or game.table.sees(OVERLORD)):
        return elsewhere_sheet(game)
    body = held_cards(game)
    status = w.centred(
        t("descent.ui.hand_status", threat=overlord.threat, count=overlord.hand_size), theme.ORDER, bold=True
    )
    cover = w.main_button(
        t("app.close" if physical else "descent.ui.cover"),
        "",
        game.session.tap(game.session.close),
        look.PALETTE,
        id="cover",
    )
    title = t("descent.ui.overlord_cards" if physical else "descent.ui.overlord_only")
    return Sheet(title, body, [status, cover], look.HAND, look.PALETTE.accent, tall=True, layout=overlord.hand)


def _surcharges(game: Game) -> list[ft.Control]:
    state = game.state
    lines = (
        message("descent.ui.in_force", card=names.called(state, hero), text=names.effects({"card_cost": extra}))
        for hero in state.heroes
        if (extra := figures.effects_of(state, hero)["card_cost"])
    )
    return [ruled_note(game, ft.Icons.INFO_OUTLINE, line, "descent.overlord_cards") for line in lines]


def _physical_cards(game: Game, cards: list[OverlordCard]) -> list[ft.Control]:
    """The overlord has the card in hand, so its name is enough."""
    t, state = game.t, game.state
    values = sorted({card.discard for card in cards})
    discards = [w.button(f"+{n}", game.corrects_once(c.DiscardUnseen(threat=n)), f"discard-{n}") for n in values]
    plays = [
        w.button(
            f"{t.text(names.of(card))} −{cost_of(state, card)}",
            game.sends(c.PlayCard(card=card.id)),
            f"play-{card.id}",
            quiet=timing_refusal(state, card) is not None,
        )
        for card in cards
    ]
    return [
        w.caption(t("descent.ui.discard_for")),
        w.grid(discards, 5),
        w.caption(t("descent.ui.or_play")),
        w.grid(plays, 2),
        w.caption(t("app.rules.why")),
        *keywords(game, overlord_deck.CARD_TOPICS.values()),
    ]


def _card(game: Game, card: OverlordCard, index: int) -> ft.Control:
    t, state = game.t, game.state
    play, timely = c.PlayCard(card=card.id), timing_refusal(state, card) is None
    kind = dotted([t(f"descent.type.{card.type}"), t.text(term(f"descent.trigger.{card.trigger}"))])
    playable = timely and state.overlord.threat >= cost_of(state, card)
    style: dict[str, Any] = {"fill": look.PALETTE.fill, "outline": look.PALETTE.accent} if playable else {}
    name = f"{card.id}-{index}"
    label = t("descent.ui.play_for", threat=cost_of(state, card))
    colour = theme.TEXT if playable else theme.MUTED
    discard = game.corrects_once(c.Discard(card=card.id))
    buttons = [
        w.button(t("descent.ui.discard", threat=card.discard), discard, f"discard-{name}", quiet=True),
        w.button(label, game.sends(play), f"play-{name}", colour=colour, quiet=not playable, **style),
    ]
    effect = overlord_deck.card_text(state, card.id)
    words = [
        w.text(t.text(names.of(card)), theme.ORDER, bold=True),
        w.text(kind, theme.LABEL, look.PALETTE.accent if timely else theme.MUTED),
        w.text(dotted([t.text(effect), card.note]), theme.LABEL),
    ]
    about = w.row([w.column(words, 2, expand=True), w.picture(ft.Icons.HELP_OUTLINE, 20, theme.MUTED)])
    return w.card([explained(game, about, *effect.rules), w.even_row(buttons)], theme.BUTTON)
