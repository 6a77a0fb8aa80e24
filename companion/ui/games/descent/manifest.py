"""What the app needs to know to show Descent."""

from companion.engine.messages import term
from companion.ui.games.descent import appearance
from companion.ui.manifest import GameView, SetupForm, Tool, UiManifest
from companion.ui.session.session import Session


def _setup_form() -> SetupForm:
    from companion.ui.games.descent.setup_form import first_draft, setup_form

    return SetupForm(first_draft, setup_form)


def _game_view() -> GameView:
    from companion.ui.games.descent.screens import game_view

    return game_view


def _open_attack_calculator(session: Session) -> None:
    from companion.ui.games.descent.attack.calculator import open_tool

    open_tool(session)


def _open_sight_board(session: Session) -> None:
    from companion.ui.games.descent.sight.board import open_tool

    open_tool(session)


MANIFEST = UiManifest(
    palette=appearance.PALETTE,
    emblem=appearance.EMBLEM,
    artwork=appearance.ARTWORK,
    counters={"threat": appearance.THREAT, "conquest": appearance.CONQUEST, "deck": appearance.DECK},
    load_setup_form=_setup_form,
    load_game_view=_game_view,
    calculators={
        "attack_calculator": Tool(appearance.DIE, _open_attack_calculator),
        "sight_board": Tool(appearance.SIGHT, _open_sight_board),
    },
    sides=(term("recap.record.heroes"), term("recap.record.overlord")),
)
