"""The choices before a game: how much to track, the players and their decks."""

import random
from contextlib import suppress
from itertools import combinations
from typing import Any, Unpack, get_args

import flet as ft

from companion.engine.frozen import LONGEST_NAME, Fields
from companion.games.lcg.decks.deck import Deck
from companion.games.lcg.model import names
from companion.games.lcg.model.data import CORE_FACTIONS, OPENING_HAND, SIDES, Faction, Mode, Side
from companion.games.lcg.model.options import LARGEST_DECK, Entrant, Setup
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards.own_cards import remembered
from companion.ui.games.lcg.decks.listing import DeckList
from companion.ui.games.lcg.decks.store import DeckStore
from companion.ui.games.lcg.options import option_rows
from companion.ui.play.controls import counter
from companion.ui.render.elements import Element, el
from companion.ui.session import setup_draft
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def first_draft(session: Session, last: dict[str, Any] | None) -> Setup:
    """The first player is drawn afresh for every game."""
    with suppress(ValueError, TypeError, KeyError):
        # A name from before there was a limit must not cost the other choices.
        players = [{**one, "name": one["name"][:LONGEST_NAME]} for one in (last or {})["players"]]
        return Setup.model_validate({**(last or {}), "players": players, "first": None, "cards": remembered(session)})
    return Setup(cards=remembered(session))


def _draft(session: Session) -> Setup:
    return setup_draft.current(session, Setup)


def _change(session: Session, **changes: Unpack[Fields[Setup]]) -> None:
    session.router.draft = _draft(session).replace(**changes)


def _change_player(
    session: Session, side: Side, then_close: bool = False, /, **changes: Unpack[Fields[Entrant]]
) -> None:
    players = list(_draft(session).players)
    players[side] = players[side].replace(**changes)
    _change(session, players=(players[0], players[1]))
    if then_close:
        session.sheets.close()


def _deal(session: Session) -> None:
    drawn = random.sample(CORE_FACTIONS, 4)
    for side in SIDES:
        _change_player(session, side, factions=tuple(f for f in CORE_FACTIONS if f in drawn[2 * side : 2 * side + 2]))


def _pair(session: Session, factions: tuple[Faction, ...]) -> str:
    return " + ".join(session.t.text(names.faction(faction)) for faction in factions)


def _player_row(session: Session, side: Side) -> Element:
    t, entrant = session.t, _draft(session).players[side]

    def rename(typed: str) -> None:
        _change_player(session, side, name=typed[:LONGEST_NAME])
        session.redraw()

    name = w.text_field(t("lcg.name.player", number=side + 1), entrant.name, rename, expand=1)
    deck = _pair(session, entrant.factions) or entrant.deck_name or t("lcg.ui.own_deck")
    size = "" if entrant.factions else t("lcg.ui.cards", count=entrant.deck_size)
    choose = session.tap(_choose_deck, session, side)
    return w.row(
        [name, w.list_row(deck, size, choose, f"deck-{side}", end=w.picture(ft.Icons.EXPAND_MORE, 20), expand=1)]
    )


def setup_form(session: Session) -> list[Element]:
    t, draft = session.t, _draft(session)
    labels: dict[Side | None, str] = {
        None: t("lcg.ui.at_random"),
        **{side: t.text(names.seat(side, draft.players[side].name)) for side in SIDES},
    }
    firsts = [
        w.choice(
            label,
            draft.first == first,
            session.tap(_change, session, first=first),
            f"first-{first}",
            PALETTE,
            upright=session.metrics.narrow,
        )
        for first, label in labels.items()
    ]
    shared = tuple(map(names.faction, sorted(set(draft.players[0].factions) & set(draft.players[1].factions))))
    return [
        el.Container(),
        setup_draft.mode_row(
            session, "lcg", get_args(Mode), draft.mode, lambda mode: session.tap(_change, session, mode=mode), PALETTE
        ),
        w.caption(t("lcg.ui.players")),
        *(_player_row(session, side) for side in SIDES),
        *([w.text(t("lcg.ui.same_faction", factions=shared), theme.LABEL, theme.DANGER)] if shared else []),
        w.button(t("lcg.ui.deal_factions"), session.tap(_deal, session), "deal", ft.Icons.SHUFFLE, quiet=True),
        w.caption(t("lcg.ask.first")),
        w.even_row(firsts),
        w.caption(t("lcg.ui.options")),
        *option_rows(
            session,
            draft.mode,
            lambda: _draft(session).options,
            lambda options: session.tap(_change, session, options=options),
        ),
    ]


def _choose_deck(session: Session, side: Side) -> None:
    # With no saved deck, the titles need not be indexed.
    session.sheets.open(
        _deck_sheet, session, side, DeckList(DeckStore.of(session)) if DeckStore.holds_any(session) else None
    )


def _deck_sheet(session: Session, side: Side, decks: DeckList | None) -> Sheet:
    t, entrant = session.t, _draft(session).players[side]

    def sets(then_close: bool = True, **changes: Unpack[Fields[Entrant]]) -> Tap:
        changes.setdefault("deck_name", "")
        return session.tap(_change_player, session, side, then_close, **changes)

    def saved_row(deck_id: str, size: str, place: int) -> Element:
        assert decks
        deck, name = decks.store.deck(deck_id), decks.store.saved[deck_id].name
        if not (isinstance(deck, Deck) and OPENING_HAND < deck.size <= LARGEST_DECK):
            return w.list_row(name, size, None, f"saved-{place}", colour=theme.MUTED, fill=None)
        choose = sets(factions=(), deck_size=deck.size, deck_name=name)
        tick = w.picture(ft.Icons.CHECK, 22, PALETTE.accent) if name == chosen else None
        return w.list_row(name, size, choose, f"saved-{place}", end=tick, selected=name == chosen)

    chosen = "" if entrant.factions else entrant.deck_name
    body = [
        w.choice(
            t("lcg.ui.own_deck"),
            not (entrant.factions or chosen),
            sets(factions=()),
            "own-deck",
            PALETTE,
            t("lcg.ui.own_deck_detail"),
        )
    ]
    if not entrant.factions:
        body.append(
            counter(
                t("lcg.ui.deck_size"),
                entrant.deck_size,
                lambda n: sets(False, deck_size=n),
                "size",
                LARGEST_DECK,
                OPENING_HAND + 1,
            )
        )
    body += decks.rows(saved_row)[0] if decks else []
    pairs = [
        w.choice(
            _pair(session, pair),
            set(pair) == set(entrant.factions),
            sets(factions=pair),
            f"pair-{'-'.join(pair)}",
            PALETTE,
        )
        for pair in combinations(CORE_FACTIONS, 2)
    ]
    body += [w.caption(t("lcg.topic.first_game")), w.grid(pairs, 2)]
    return Sheet(t.text(names.seat(side, entrant.name)), body, tall=True)
