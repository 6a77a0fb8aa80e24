"""The cards that the players have corrected or added. They go into this game's save, and into later games."""

from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex
from typing import Any, cast

import flet as ft

from companion.engine.messages import term
from companion.games.descent.model import commands as c
from companion.games.descent.model.cards import PRINTED, AnyCard, Catalogue, HeroSheet, Item, MonsterCard, Skill, Stats
from companion.games.descent.model.data import ATTACK_TYPES, SKILL_DECKS
from companion.ui.games.descent.cards.editor import open_editor
from companion.ui.games.descent.cards.picker import shelved
from companion.ui.games.descent.common import Controller
from companion.ui.play.controller import Then
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

Keep = Callable[[str, AnyCard | None, Then], None]
"""Puts a card in its place, or with None takes the players' version away, and unless that is refused goes on."""


def remembered(session: Session) -> Catalogue:
    """A card that this version cannot read stays in the settings, unused."""
    cards = Catalogue()
    for stored in session.client.own_cards("descent").values():
        with suppress(ValueError):
            cards = Catalogue.model_validate({"own": (*cards.own, stored)})
    return cards


def _store(session: Session, keep: Keep, card_id: str, card: AnyCard | None) -> None:
    if card and card_id not in PRINTED and not card.name.strip():
        session.tell(term("descent.no.name"))
        return
    keep(
        card_id,
        card,
        lambda: session.client.keep_card("descent", card_id, card.model_dump(mode="json") if card else None),
    )


def _edit(session: Session, cards: Catalogue, card: AnyCard, keep: Keep) -> None:
    changed = any(own.id == card.id for own in cards.own)
    forget = (lambda: _store(session, keep, card.id, None)) if changed else None
    open_editor(session, card, lambda new: _store(session, keep, card.id, new), forget, card.id in PRINTED)


def keep_in(controller: Controller) -> Keep:
    def keep(card_id: str, card: AnyCard | None, then: Then) -> None:
        controller.send(c.SetCard(card=card) if card else c.ResetCard(card=card_id), then_close=1, then=then)

    return keep


def edit_rows(controller: Controller, card: AnyCard) -> list[Element]:
    """The rows that edit a card. A guest's phone has none, since the cards are the host's to change."""
    tap = controller.session.tap(_edit, controller.session, controller.state.cards, card, keep_in(controller))
    return (
        [w.list_row(controller.t("descent.ui.edit_card"), "", tap, "edit-card", ft.Icons.EDIT)]
        if controller.access.hosts
        else []
    )


def _blank(shelf: str) -> AnyCard:
    common: dict[str, Any] = {"id": f"own_{token_hex(4)}", "name": ""}
    if shelf == "hero":
        traits, skills = dict.fromkeys(ATTACK_TYPES, 1), dict.fromkeys(SKILL_DECKS, 1)
        return HeroSheet(**common, wounds=12, fatigue=4, armor=1, speed=4, conquest=3, traits=traits, skills=skills)
    if shelf == "monster":
        stats = Stats(speed=4, armor=1, wounds=(3, 3, 4, 5), dice=("red",), figures=4)
        return MonsterCard(**common, attack_type="melee", spaces=1, normal=stats, master=stats)
    if shelf in SKILL_DECKS:
        return Skill(**common, deck=cast(Any, shelf))
    return Item(**common, kind="weapon", deck=cast(Any, shelf), hands=1, dice=("red",))


def catalogue_sheet(session: Session, current: Callable[[], Catalogue], keep: Keep, shelf: str = "hero") -> Sheet:
    t, cards = session.t, current()
    body = shelved(
        session,
        list(cards.by_id.values()),
        shelf,
        lambda other: session.opens(catalogue_sheet, session, current, keep, other),
        lambda card: session.tap(_edit, session, cards, card, keep),
    )
    new = session.tap(lambda: _edit(session, cards, _blank(shelf), keep))
    footer = [] if shelf == "overlord" else [w.button(t("descent.ui.own_card"), new, "own-card", ft.Icons.ADD)]
    return Sheet(t("descent.ui.cards"), body, footer, tall=True)
