"""What the app needs to know to show Reign of Cthulhu."""

import flet as ft

from companion.engine.messages import term
from companion.ui.games.reign import appearance
from companion.ui.manifest import GameView, SetupForm, Tool, UiManifest
from companion.ui.session.session import Session


def _setup_form() -> SetupForm:
    from companion.ui.games.reign.setup_form import first_draft, setup_form

    return SetupForm(first_draft, setup_form)


def _game_view() -> GameView:
    from companion.ui.games.reign.screens import game_view

    return game_view


def _open_shoggoth_calculator(session: Session) -> None:
    from companion.ui.games.reign.calculators.shoggoth import open_tool

    open_tool(session)


def _open_summoning_calculator(session: Session) -> None:
    from companion.ui.games.reign.calculators.summoning import open_tool

    open_tool(session)


def _open_seal_calculator(session: Session) -> None:
    from companion.ui.games.reign.calculators.seal import open_tool

    open_tool(session)


MANIFEST = UiManifest(
    palette=appearance.PALETTE,
    emblem=appearance.EMBLEM,
    artwork=appearance.ARTWORK,
    counters={"gates": appearance.SEAL, "old_ones": appearance.OLD_ONE, "level": appearance.LEVEL},
    load_setup_form=_setup_form,
    load_game_view=_game_view,
    calculators={
        "shoggoth_calculator": Tool(appearance.SHOGGOTH, _open_shoggoth_calculator),
        "summoning_calculator": Tool(ft.Icons.PERCENT, _open_summoning_calculator),
        "seal_calculator": Tool(appearance.SEAL, _open_seal_calculator),
    },
    sides=(term("recap.record.won"), term("recap.record.lost")),
)
