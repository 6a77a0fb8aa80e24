"""The standing buttons of full mode: card text, and what may be played now."""

import flet as ft

from companion.games.lcg.model import commands as c
from companion.games.lcg.model import names
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import TRIGGERS, Side, other
from companion.games.lcg.turn import timing
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards import text as card_text
from companion.ui.games.lcg.common import Controller, own_sides, player, side_choice
from companion.ui.games.lcg.full.domains import domain_row
from companion.ui.games.lcg.full.paying import ability_sheet, find_card, finder_for, likely_player
from companion.ui.games.lcg.full.piece_sheet import piece_grid
from companion.ui.games.lcg.stories.sheets import tokens_sheet
from companion.ui.play.controls import key
from companion.ui.play.rule_links import why
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def standing_keys(controller: Controller, last: Element | None = None, events: bool = True) -> Element:
    if controller.access.watches:
        return el.Container()
    t, event = controller.t, controller.session.tap(find_card, controller, likely_player(controller))
    keys = [
        *([key(t("lcg.type.event"), event, "event", appearance.DECK)] if events else []),
        key(t("lcg.ui.effect"), controller.opens(effect_sheet), "effect", appearance.EFFECT),
        key(t("lcg.ui.timing"), controller.opens(timing_sheet), "timing", appearance.TIMING),
    ]
    return w.even_row([*keys, *([last] if last else [])], 4)


def effect_sheet(controller: Controller) -> Sheet:
    t, state, side = controller.t, controller.state, likely_player(controller)
    keys = [
        key(
            t("lcg.ui.ability"),
            controller.opens(ability_sheet, c.PayAbility(side=side, domain=0, cost=1)),
            "ability",
            ft.Icons.BOLT,
        ),
        key(t("lcg.ui.tokens"), controller.opens(tokens_sheet, {}), "move-tokens", ft.Icons.TOLL),
        key(t("lcg.ui.put_into_play"), controller.session.tap(put_into_play, controller, side), "put", ft.Icons.LOGIN),
        key(t("lcg.ui.domains"), controller.opens(domains_sheet), "domains", ft.Icons.LAYERS),
    ]
    body: list[Element] = [w.grid(keys, 2)]
    for owner in (state.active, other(state.active)):
        if pieces := state.controlled(owner):
            body += [w.caption(player(controller, owner)), piece_grid(controller, pieces)]
    return Sheet(t("lcg.ui.card_text"), body, shape=appearance.EFFECT, colour=PALETTE.accent)


def put_into_play(controller: Controller, side: Side) -> None:
    def put(card: Card) -> None:
        controller.send(c.PutIntoPlay(side=side, card=card.id))

    def top() -> list[Element]:
        piles = w.list_row(
            controller.t("lcg.ui.from_discard"),
            "",
            controller.opens(_piles_sheet, side),
            "from-discard",
            ft.Icons.DELETE,
        )
        return [
            side_choice(controller, side, lambda picked: controller.session.tap(put_into_play, controller, picked)),
            piles,
        ]

    finder = finder_for(controller, side, controller.t("lcg.ui.put_into_play"), put)
    finder.types, finder.top = ("character", "support", "conspiracy"), top
    finder.open()


def _piles_sheet(controller: Controller, side: Side) -> Sheet:
    t, state, body = controller.t, controller.state, []
    for pile in (side, other(side)):
        cards = [card for card in map(state.card, dict.fromkeys(state.players[pile].discard)) if card.type != "event"]
        body.append(w.caption(t("lcg.ui.discard_of", player=player(controller, pile))))
        body += [
            w.list_row(
                card_text.title(card),
                card_text.summary(t, card),
                controller.sends(c.PutIntoPlay(side=side, card=card.id, from_discard=pile)),
                f"card-{pile}-{card.id}",
            )
            for card in cards
        ] or [w.text(t("app.none"), colour=theme.MUTED)]
    return Sheet(t("lcg.ui.comes_to", player=player(controller, side)), body, tall=True)


def domains_sheet(controller: Controller) -> Sheet:
    t, body = controller.t, []
    for side in own_sides(controller):
        add = w.button(
            t("lcg.topic.add_domain"),
            controller.sends(c.AddDomain(side=side)),
            f"add-domain-{side}",
            ft.Icons.ADD,
            quiet=True,
        )
        body += [w.caption(player(controller, side)), domain_row(controller, side, correcting=True), add]
    return Sheet(t("lcg.ui.domains"), body)


def timing_sheet(controller: Controller) -> Sheet:
    t, state = controller.t, controller.state
    rulings = {kind: (t(f"lcg.trigger.{kind}"), *timing.ruling(state, kind)) for kind in TRIGGERS}
    rows = [
        w.list_row(
            t("lcg.ui.may" if allowed else "lcg.ui.may_not", what=title),
            t.text(reason),
            why(controller, *reason.rules),
            f"timing-{kind}",
            ft.Icons.CHECK if allowed else ft.Icons.BLOCK,
            colour=theme.TEXT if allowed else theme.DANGER,
        )
        for kind, (title, allowed, reason) in rulings.items()
    ]
    operations = w.text(t("lcg.no.operations_only"), theme.LABEL, theme.MUTED)
    return Sheet(
        t("lcg.ui.timing_title", phase=names.phase(state.phase)),
        [*rows, operations],
        shape=appearance.TIMING,
        colour=PALETTE.accent,
    )
