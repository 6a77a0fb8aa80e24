"""The choices before a game: how much to track, who plays whom, and how hard."""

import random
from typing import Any, Unpack, get_args

import flet as ft
from pydantic import ValidationError

from companion.engine.frozen import Fields
from companion.games.reign.model import names
from companion.games.reign.model.data import BOX, INVESTIGATORS, Difficulty, Investigator, Mode
from companion.games.reign.model.options import Entrant, Setup
from companion.ui import theme
from companion.ui.games.reign.appearance import PALETTE
from companion.ui.games.reign.options import options_sheet
from companion.ui.render.elements import Element, el
from companion.ui.session import setup_draft
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


def first_draft(session: Session, last: dict[str, Any] | None) -> Setup:
    try:
        return Setup.model_validate(last)
    except ValidationError:
        return Setup(players=tuple(Entrant(investigator=name) for name in INVESTIGATORS[:2]))


def _draft(session: Session) -> Setup:
    return setup_draft.current(session, Setup)


def _change(session: Session, **changes: Unpack[Fields[Setup]]) -> None:
    session.router.draft = _draft(session).replace(**changes)


def _change_player(session: Session, seat: int, **changes: Unpack[Fields[Entrant]]) -> None:
    players = list(_draft(session).players)
    players[seat] = players[seat].replace(**changes)
    _change(session, players=tuple(players))


def _set_player_count(session: Session, count: int) -> None:
    players = _draft(session).players
    free = (
        Entrant(investigator=name) for name in INVESTIGATORS if all(player.investigator != name for player in players)
    )
    _change(session, players=(*players, *free)[:count])


def _assign(session: Session, seat: int, investigator: Investigator) -> None:
    """Whoever had that investigator gets this player's in exchange."""
    players = _draft(session).players
    for other, player in enumerate(players):
        if player.investigator == investigator:
            _change_player(session, other, investigator=players[seat].investigator)
    _change_player(session, seat, investigator=investigator)
    session.sheets.close()


def setup_form(session: Session) -> list[Element]:
    t, draft = session.t, _draft(session)
    counts = [
        w.choice(
            t("reign.ui.players", count=count),
            len(draft.players) == count,
            session.tap(_set_player_count, session, count),
            f"players-{count}",
            PALETTE,
        )
        for count in BOX.by_players
    ]
    difficulties = [
        w.choice(
            t(f"reign.difficulty.{name}"),
            draft.difficulty == name,
            session.tap(_change, session, difficulty=name),
            f"difficulty-{name}",
            PALETTE,
            t("reign.ui.clues", count=4 * (BOX.clues_per_town - BOX.clues_removed[name])),
        )
        for name in get_args(Difficulty)
    ]
    deal = session.tap(
        lambda: session.sheets.open(_deal_sheet, session, 0, tuple(random.sample(INVESTIGATORS, len(INVESTIGATORS))))
    )
    return [
        el.Container(),
        setup_draft.mode_row(
            session, "reign", get_args(Mode), draft.mode, lambda mode: session.tap(_change, session, mode=mode), PALETTE
        ),
        w.caption(t("reign.ui.who_plays_game")),
        w.even_row(counts),
        w.text(t("reign.ui.turn_order"), theme.LABEL, theme.MUTED),
        *(_player_row(session, seat, player) for seat, player in enumerate(draft.players)),
        w.button(t("reign.ui.deal_investigators"), deal, "deal", ft.Icons.SHUFFLE, quiet=True),
        w.caption(t("reign.topic.difficulty")),
        w.even_row(difficulties),
        w.list_row(
            t("reign.ui.options"),
            "",
            session.opens(_options_sheet, session),
            "options",
            ft.Icons.TUNE,
            w.picture(ft.Icons.CHEVRON_RIGHT),
            fill=None,
        ),
    ]


def _player_row(session: Session, seat: int, player: Entrant) -> Element:
    t = session.t

    label = t("reign.ui.player_name", number=seat + 1)
    name = w.text_field(label, player.name, lambda typed: _change_player(session, seat, name=typed), expand=1)
    choose = session.opens(_investigator_sheet, session, seat)
    return w.row(
        [
            name,
            w.list_row(
                t.text(names.investigator(player.investigator)),
                "",
                choose,
                f"investigator-{seat}",
                end=w.picture(ft.Icons.EXPAND_MORE, 20),
                expand=1,
            ),
        ]
    )


def _investigator_row(session: Session, name: Investigator, tap: Tap) -> Element:
    return w.list_row(session.t.text(names.investigator(name)), session.t(f"reign.sane.{name}"), tap, f"pick-{name}")


def _chooser(session: Session, seat: int) -> str:
    return _draft(session).players[seat].name or session.t("reign.ui.player_number", number=seat + 1)


def _investigator_sheet(session: Session, seat: int) -> Sheet:
    rows = [_investigator_row(session, name, session.tap(_assign, session, seat, name)) for name in INVESTIGATORS]
    return Sheet(_chooser(session, seat), rows)


def _deal_sheet(session: Session, seat: int, deck: tuple[Investigator, ...]) -> Sheet:
    """Two cards lie face up, and the one that is chosen is replaced for the next player (p. 4)."""

    def take(name: Investigator) -> None:
        _assign(session, seat, name)
        if seat + 1 < len(_draft(session).players):
            session.sheets.open(_deal_sheet, session, seat + 1, tuple(other for other in deck if other != name))

    rows = [_investigator_row(session, name, session.tap(take, name)) for name in deck[:2]]
    return Sheet(session.t("reign.ui.picks_one", player=_chooser(session, seat)), rows, layout=seat)


def _options_sheet(session: Session) -> Sheet:
    draft = _draft(session)
    return options_sheet(
        session.t, draft.options, draft.mode, lambda options: session.tap(_change, session, options=options)
    )
