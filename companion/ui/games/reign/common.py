"""Small things that several of these screens say the same way."""

from companion.engine.commands import Command
from companion.games.reign.model import names
from companion.games.reign.model.data import TOWNS
from companion.games.reign.model.state import Player, State
from companion.i18n import Translator
from companion.ui import theme
from companion.ui.games.reign.appearance import TOWN_COLOURS
from companion.ui.play.controller import GameController
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.taps import Tap

Controller = GameController[State]


def own(tap: Tap) -> Tap | None:
    """No tap at all, if it would be refused as another phone's."""
    return None if tap.waiting else tap


def own_seats(controller: Controller) -> list[int]:
    """The seats that this phone holds, and that are still in the game."""
    return [seat for seat, id in enumerate(controller.state.seat_ids) if id in controller.access.seats]


def mode_and_difficulty(t: Translator, state: State) -> str:
    return f"{t(f'reign.mode.{state.mode}')} · {t(f'reign.difficulty.{state.difficulty}')}"


def initials(t: Translator, players: tuple[Player, ...]) -> list[str]:
    """The shortest marks that tell the pawns apart."""
    called = [t.text(player.called).upper() for player in players]
    marks: list[str] = []
    for seat, name in enumerate(called):
        rivals = [other for index, other in enumerate(called) if index != seat and other[0] == name[0]]
        own = (letter for letter in name[1:] if letter.isalnum() and all(letter not in other for other in rivals))
        marks.append(name[0] + next(own, str(seat + 1)).lower() if rivals else name[0])
    return marks


def role(t: Translator, player: Player) -> str:
    investigator = names.investigator(player.investigator)
    return t.text(investigator) if player.sane else t("reign.ui.insane_role", investigator=investigator)


def ability(t: Translator, player: Player) -> str:
    return t(f"reign.sane.{player.investigator}" if player.sane else f"reign.insane.{player.investigator}")


def card_colour(card: str) -> str:
    return TOWN_COLOURS.get(card, theme.DANGER if card == "evil_stirs" else theme.TEXT)


def hand_text(t: Translator, player: Player) -> str:
    clues = (f"{player.hand.count(town)} {t.text(names.town(town))}" for town in TOWNS if town in player.hand)
    return ", ".join([*clues, *(t.text(names.card(relic)) for relic in player.relics)]) or t("reign.ui.no_cards")


def face_buttons(controller: Controller, commands: dict[str, Command]) -> Element:
    t = controller.t
    buttons = [
        w.button(t.text(names.face(face)), controller.sends(command), f"face-{face}", detail=t(f"reign.effect.{face}"))
        for face, command in commands.items()
    ]
    return w.grid(buttons, 2)
