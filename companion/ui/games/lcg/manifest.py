"""What the app needs to know to show the card game."""

from companion.ui.games.lcg import appearance
from companion.ui.manifest import GameView, SetupForm, Tool, UiManifest
from companion.ui.session.session import Session


def _setup_form() -> SetupForm:
    from companion.ui.games.lcg.setup_form import first_draft, setup_form

    return SetupForm(first_draft, setup_form)


def _game_view() -> GameView:
    from companion.ui.games.lcg.screens import game_view

    return game_view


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
    load_setup_form=_setup_form,
    load_game_view=_game_view,
    calculators={
        "story_calculator": Tool(appearance.CALCULATOR, _open_story_calculator),
        "pay_calculator": Tool(appearance.PAYMENT, _open_pay_calculator),
    },
    shelves={"deck_shelf": Tool(appearance.DECK, _open_deck_shelf)},
)
