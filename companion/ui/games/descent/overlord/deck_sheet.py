"""What may still be in the overlord deck, as far as the whole table can know."""

import flet as ft

from companion.games.descent.model import names
from companion.games.descent.overlord import deck as overlord_deck
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.common import Controller
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def deck_sheet(controller: Controller) -> Sheet:
    t, state, overlord = controller.t, controller.state, controller.state.overlord
    unseen = overlord_deck.unseen(overlord)
    face_down = max(0, unseen.total() - overlord.deck_size - overlord.hand_size)
    hint = t("descent.hint.unseen", deck=overlord.deck_size, hand=overlord.hand_size, discarded=face_down)
    body: list[Element] = [w.text(hint, theme.LABEL, theme.MUTED)]
    for kind in overlord_deck.CARD_TOPICS:
        body.append(w.caption(t(f"descent.type.{kind}")))
        for card in (card for card in state.cards.overlord.values() if card.type == kind):
            colour = theme.TEXT if unseen[card.id] else theme.MUTED
            name = w.text(t.text(names.of(card)), colour=colour, expand=True)
            body.append(w.row([name, w.text(f"{unseen[card.id]}/{card.copies}", colour=colour, bold=True)]))
    correct = w.button(
        t("app.menu.correct"), controller.opens(controller.corrections), "corrections", ft.Icons.EDIT, quiet=True
    )
    footer = [] if controller.access.watches else [correct]
    return Sheet(t("descent.ui.cards_left"), body, footer, appearance.DECK, appearance.PALETTE.accent, tall=True)
