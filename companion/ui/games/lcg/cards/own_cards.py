"""The cards that the players have corrected or typed in. They go into this game's save, and into later games."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from companion.games.lcg.model import commands as c
from companion.games.lcg.model.cards import PRINTED, Card, Cards
from companion.ui.games.lcg.cards.editor import Form, editor_sheet
from companion.ui.games.lcg.common import Controller
from companion.ui.session.session import Session


class _Validated(dict[str, tuple[object, Card]]):
    """Each stored card by its id, with the values that it was read from."""


def remembered(session: Session) -> tuple[Card, ...]:
    """A card that this version cannot read stays stored, unused."""
    # The finder asks at every letter typed, so a card is validated again only when its values have changed.
    before, now = session.cache.get(_Validated) or _Validated(), session.cache.put(_Validated())
    for card_id, values in session.client.own_cards("lcg").items():
        if card_id in before and before[card_id][0] == values:
            now[card_id] = before[card_id]
            continue
        with suppress(ValueError):
            now[card_id] = values, Card.model_validate(values)
    return tuple(card for _, card in now.values())


def known(session: Session, controller: Controller | None = None) -> Cards:
    return {
        **PRINTED,
        **{card.id: card for card in (controller.state.own_cards if controller else remembered(session))},
    }


def _store(session: Session, controller: Controller | None, card_id: str, card: Card | None) -> None:
    values = card.model_dump(mode="json", exclude_defaults=True) if card else None
    keep = partial(session.client.keep_card, "lcg", card_id, values)
    if controller:
        controller.send(c.SetCard(card=card) if card else c.ResetCard(card=card_id), then_close=1, then=keep)
    else:
        session.sheets.close()
        keep()


def edit(
    session: Session, controller: Controller | None, card: Card, then: Callable[[Card], None] = lambda _: None
) -> None:
    def save(new: Card) -> None:
        _store(session, controller, card.id, new)
        then(new)

    changed = known(session, controller).get(card.id) is not PRINTED.get(card.id)
    forget = (lambda: _store(session, controller, card.id, None)) if changed else None
    session.sheets.open(editor_sheet, Form(session, card, save, forget))
