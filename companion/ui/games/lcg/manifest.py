"""What the app needs to know to show the card game."""

from companion.ui.games.lcg import appearance
from companion.ui.manifest import Screens, Tool, UiManifest
from companion.ui.session.session import Session


def _screens() -> Screens:
    from companion.ui.games.lcg import screens, setup_form

    return Screens(setup_form.first_draft, setup_form.setup_form, screens.game_view)


def _open_story_calculator(session: Session) -> None:
    from companion.ui.games.lcg.calculators.story import open_tool

    open_tool(session)


def _open_pay_calculator(session: Session) -> None:
    from companion.ui.games.lcg.calculators.payment import open_tool

    open_tool(session)


def _open_deck_shelf(session: Session) -> None:
    from companion.ui.games.lcg.decks.shelf import open_tool

    open_tool(session)


MANIFEST = UiManifest(
    palette=appearance.PALETTE,
    emblem=appearance.EMBLEM,
    artwork=appearance.ARTWORK,
    counters={"won-0": appearance.STORY, "won-1": appearance.STORY},
    screens=_screens,
    calculators={
        "story_calculator": Tool(appearance.CALCULATOR, _open_story_calculator),
        "pay_calculator": Tool(appearance.PAYMENT, _open_pay_calculator),
    },
    shelves={"deck_shelf": Tool(appearance.DECK, _open_deck_shelf)},
)
