"""The overlord's cards. They are covered until a tap, except on the overlord's own phone."""

import flet as ft

from companion.engine.messages import message, term
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats
from companion.games.descent.model.cards import OverlordCard, card_of
from companion.games.descent.model.data import OVERLORD
from companion.games.descent.overlord import deck as overlord_deck
from companion.games.descent.overlord.cards import cost_of, timing_refusal
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.common import Controller, opens_covered
from companion.ui.play.controls import dotted, key
from companion.ui.play.rule_links import explained, keywords, ruled_note
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets import props
from companion.ui.widgets.sheets import Sheet


def hand_keys(controller: Controller) -> list[Element]:
    physical, access = overlord_deck.is_physical(controller.state), controller.access
    if controller.state.automated or not (access.sees(OVERLORD) or (physical and access.hosts)):
        return []
    label = controller.t("descent.ui.play_or_discard" if physical else "descent.ui.reveal_hand")
    return [key(label, opens_covered(controller, hand_sheet), "hand", ft.Icons.STYLE if physical else appearance.HAND)]


def elsewhere_sheet(controller: Controller) -> Sheet:
    return Sheet(
        controller.t("descent.ui.overlord_only"), [w.text(controller.t("seats.hand_elsewhere"))], shape=appearance.HAND
    )


def held_cards(controller: Controller) -> list[Element]:
    state = controller.access.view(OVERLORD)
    physical, printed = overlord_deck.is_physical(state), state.cards.overlord
    held = printed.values() if physical else (printed[card_of(copy)] for copy in state.overlord.hand)
    cards = sorted(held, key=lambda card: timing_refusal(state, card) is not None)
    body = (
        _physical_cards(controller, cards)
        if physical
        else [_card(controller, card, index) for index, card in enumerate(cards)]
    )
    return [*_surcharges(controller), *body]


def hand_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.access.view(OVERLORD)
    overlord, physical = state.overlord, overlord_deck.is_physical(state)
    if not (physical or controller.access.sees(OVERLORD)):
        return elsewhere_sheet(controller)
    body = held_cards(controller)
    status = w.centred(
        t("descent.ui.hand_status", threat=overlord.threat, count=overlord.hand_size), theme.ORDER, bold=True
    )
    cover = w.main_button(
        t("app.close" if physical else "descent.ui.cover"),
        "",
        controller.session.tap(controller.session.sheets.close),
        appearance.PALETTE,
        id="cover",
    )
    title = t("descent.ui.overlord_cards" if physical else "descent.ui.overlord_only")
    return Sheet(
        title, body, [status, cover], appearance.HAND, appearance.PALETTE.accent, tall=True, layout=overlord.hand
    )


def _surcharges(controller: Controller) -> list[Element]:
    state = controller.state
    lines = (
        message("descent.ui.in_force", card=names.called(state, hero), text=names.effects({"card_cost": extra}))
        for hero in state.heroes
        if (extra := stats.effects_of(state, hero)["card_cost"])
    )
    return [ruled_note(controller, ft.Icons.INFO_OUTLINE, line, "descent.overlord_cards") for line in lines]


def _physical_cards(controller: Controller, cards: list[OverlordCard]) -> list[Element]:
    """The overlord has the card in hand, so its name is enough."""
    t, state = controller.t, controller.state
    values = sorted({card.discard for card in cards})
    discards = [w.button(f"+{n}", controller.corrects_once(c.DiscardUnseen(threat=n)), f"discard-{n}") for n in values]
    plays = [
        w.button(
            f"{t.text(names.of(card))} −{cost_of(state, card)}",
            controller.sends(c.PlayCard(card=card.id)),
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
        *keywords(controller, overlord_deck.CARD_TOPICS.values()),
    ]


def _card(controller: Controller, card: OverlordCard, index: int) -> Element:
    t, state = controller.t, controller.state
    play, timely = c.PlayCard(card=card.id), timing_refusal(state, card) is None
    kind = dotted([t(f"descent.type.{card.type}"), t.text(term(f"descent.trigger.{card.trigger}"))])
    playable = timely and state.overlord.threat >= cost_of(state, card)
    style: props.Appearance = (
        {"fill": appearance.PALETTE.fill, "outline": appearance.PALETTE.accent} if playable else {}
    )
    name = f"{card.id}-{index}"
    label = t("descent.ui.play_for", threat=cost_of(state, card))
    colour = theme.TEXT if playable else theme.MUTED
    discard = controller.corrects_once(c.Discard(card=card.id))
    buttons = [
        w.button(t("descent.ui.discard", threat=card.discard), discard, f"discard-{name}", quiet=True),
        w.button(label, controller.sends(play), f"play-{name}", colour=colour, quiet=not playable, **style),
    ]
    effect = overlord_deck.card_text(state, card.id)
    words = [
        w.text(t.text(names.of(card)), theme.ORDER, bold=True),
        w.text(kind, theme.LABEL, appearance.PALETTE.accent if timely else theme.MUTED),
        w.text(dotted([t.text(effect), card.note]), theme.LABEL),
    ]
    about = w.row([w.column(words, 2, expand=True), w.picture(ft.Icons.HELP_OUTLINE, 20, theme.MUTED)])
    return w.card([explained(controller, about, *effect.rules), w.even_row(buttons)], theme.BUTTON)
