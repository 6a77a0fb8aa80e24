"""What the app needs to know to show Descent."""

from companion.engine.messages import term
from companion.ui.games.descent import appearance
from companion.ui.manifest import Screens, Tool, UiManifest
from companion.ui.session.session import Session


def _screens() -> Screens:
    from companion.ui.games.descent import screens, setup_form

    return Screens(setup_form.first_draft, setup_form.setup_form, screens.game_view)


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
    screens=_screens,
    calculators={
        "attack_calculator": Tool(appearance.DIE, _open_attack_calculator),
        "sight_board": Tool(appearance.SIGHT, _open_sight_board),
    },
    sides=(term("recap.record.heroes"), term("recap.record.overlord")),
)
