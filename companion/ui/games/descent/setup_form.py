"""The choices before a quest: how much to track, and who the heroes are."""

import random
from contextlib import suppress
from functools import partial
from typing import Any, Unpack, get_args

import flet as ft

from companion.engine.frozen import Fields
from companion.games.descent.model import names
from companion.games.descent.model.cards import AnyCard, Catalogue
from companion.games.descent.model.data import MOST, Mode
from companion.games.descent.model.options import FEWEST_HEROES, Setup
from companion.ui import theme
from companion.ui.games.descent.appearance import PALETTE
from companion.ui.games.descent.cards.own_cards import catalogue_sheet, remembered
from companion.ui.games.descent.cards.text import card_text
from companion.ui.games.descent.options import options_sheet, overlord_rows
from companion.ui.play.controller import Then
from companion.ui.play.controls import counter
from companion.ui.render.elements import Element, el
from companion.ui.session import setup_draft
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

USUAL_HEROES = 3


def first_draft(session: Session, last: dict[str, Any] | None) -> Setup:
    cards = remembered(session)
    with suppress(ValueError):
        return Setup.model_validate({**(last or {}), "cards": cards})
    return Setup(heroes=_dealt(cards, (), USUAL_HEROES), cards=cards)


def _dealt(cards: Catalogue, kept: tuple[str, ...], count: int) -> tuple[str, ...]:
    free = [hero for hero in cards.heroes if hero not in kept]
    return (*kept, *random.sample(free, max(0, count - len(kept))))[:count]


def _draft(session: Session) -> Setup:
    return setup_draft.current(session, Setup)


def _change(session: Session, **changes: Unpack[Fields[Setup]]) -> None:
    session.router.draft = _draft(session).replace(**changes)


def _set_players(session: Session, players: int) -> None:
    draft = _draft(session)
    heroes = _dealt(draft.cards, draft.heroes, max(FEWEST_HEROES, players - 1))
    _change(session, heroes=heroes, lone_player=players == 2)


def _deal(session: Session) -> None:
    _change(session, heroes=_dealt(_draft(session).cards, (), len(_draft(session).heroes)))


def _counters_row(session: Session) -> Element:
    options, title = _draft(session).options, session.t("descent.switch.wound_counters")
    flips = session.tap(_change, session, options=options.replace(wound_counters=not options.wound_counters))
    return w.switch_row(title, "", options.wound_counters, flips, "wound_counters", PALETTE)


def setup_form(session: Session) -> list[Element]:
    t, draft = session.t, _draft(session)
    # With the app as overlord, the table counts only its heroes.
    automated = draft.options.automated is not None
    chosen = len(draft.heroes) + 1 if automated else draft.players
    counts = [
        w.choice(str(n - automated), chosen == n, session.tap(_set_players, session, n), f"players-{n}", PALETTE)
        for n in range(2 + automated, 6)
    ]
    heroes = [
        w.list_row(
            t.text(names.of(draft.cards.heroes[hero])),
            "",
            session.opens(_hero_sheet, session, seat, False),
            f"hero-{seat}",
            end=w.picture(ft.Icons.EXPAND_MORE, 20),
        )
        for seat, hero in enumerate(draft.heroes)
    ]
    deal = w.button(t("descent.ui.deal"), session.tap(_deal, session), "deal", ft.Icons.SHUFFLE, quiet=True)
    choose = w.button(
        t("descent.ui.choose_all"),
        session.opens(_hero_sheet, session, 0, True),
        "choose",
        ft.Icons.CHECKLIST,
        quiet=True,
    )
    return [
        el.Container(),
        setup_draft.mode_row(
            session,
            "descent",
            get_args(Mode),
            draft.mode,
            lambda mode: session.tap(_change, session, mode=mode),
            PALETTE,
        ),
        *([_counters_row(session)] if draft.mode == "light" else []),
        counter(
            t("descent.ui.starting_conquest"),
            draft.conquest,
            lambda n: session.tap(_change, session, conquest=n),
            "conquest",
            MOST,
            1,
        ),
        *overlord_rows(
            session, draft.options, len(draft.heroes), lambda options: session.tap(_change, session, options=options)
        ),
        w.caption(t("descent.ui.heroes" if automated else "descent.ui.players")),
        w.even_row(counts),
        *([w.text(t("descent.hint.lone_player"), theme.LABEL, theme.MUTED)] if chosen == 2 else []),
        *([] if automated else [w.caption(t("descent.ui.heroes"))]),
        *heroes,
        w.even_row([deal, choose]),
        w.list_row(
            t("descent.ui.options"), "", session.opens(_options_sheet, session), "options", ft.Icons.TUNE, fill=None
        ),
        w.list_row(
            t("descent.ui.cards"),
            t("descent.ui.cards_detail"),
            session.opens(catalogue_sheet, session, lambda: _draft(session).cards, partial(_keep_card, session)),
            "cards",
            ft.Icons.STYLE,
            fill=None,
        ),
    ]


def _assign(session: Session, seat: int, hero: str, in_turn: bool) -> None:
    """Whoever had that hero gets this seat's in exchange."""
    heroes = _draft(session).heroes
    swapped = [heroes[seat] if held == hero else held for held in heroes]
    swapped[seat] = hero
    _change(session, heroes=tuple(swapped))
    session.sheets.close()
    if in_turn and seat + 1 < len(heroes):
        session.sheets.open(_hero_sheet, session, seat + 1, True)


def _hero_sheet(session: Session, seat: int, in_turn: bool) -> Sheet:
    t, draft = session.t, _draft(session)
    rows = [
        w.list_row(
            t.text(names.of(sheet)),
            card_text(t, sheet),
            session.tap(_assign, session, seat, sheet.id, in_turn),
            f"pick-{sheet.id}",
        )
        for sheet in draft.cards.heroes.values()
        if not in_turn or sheet.id not in draft.heroes[:seat]
    ]
    return Sheet(t("descent.ui.hero_number", number=seat + 1), rows, tall=True, layout=seat)


def _options_sheet(session: Session) -> Sheet:
    draft = _draft(session)
    return options_sheet(
        session,
        draft.options,
        draft.mode,
        len(draft.heroes),
        lambda options: session.tap(_change, session, options=options),
    )


def _keep_card(session: Session, card_id: str, card: AnyCard | None, then: Then) -> None:
    draft = _draft(session)
    cards = draft.cards.having(card) if card else draft.cards.without(card_id)
    kept = tuple(hero for hero in draft.heroes if hero in cards.heroes)
    _change(session, cards=cards, heroes=_dealt(cards, kept, len(draft.heroes)))
    session.sheets.close()
    then()
