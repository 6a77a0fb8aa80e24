"""Asking the table for a card, a die or a decision."""

from typing import Literal

from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.prompts import Chance, Option, Prompt, Question
from companion.games.reign.cards.relics import playable_relics
from companion.games.reign.model import names
from companion.games.reign.model.board import PLACES
from companion.games.reign.model.commands import EndActions, LetAppDraw
from companion.games.reign.model.data import BOX, TOWNS, PlayerCard
from companion.games.reign.model.state import State
from companion.games.reign.model.tasks import SanityToll
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.board.map import place_picker
from companion.ui.games.reign.board.relic_sheets import relic_sheet
from companion.ui.games.reign.common import Controller, card_colour, face_buttons, own
from companion.ui.games.reign.heading import is_dealing
from companion.ui.play.controls import question_row
from companion.ui.play.frame import MainAction
from companion.ui.play.stage import answer_awaited
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

MOST_BUTTONS = 6
"""With more answers than this, they go in the middle of the screen and not in the dock."""


def is_card_draw(prompt: Prompt | None) -> bool:
    return isinstance(prompt, Chance) and prompt.source == "player_deck"


def is_only_a_pause(prompt: Prompt) -> bool:
    return isinstance(prompt, Question) and len(prompt.options) == 1 and not prompt.barred


def is_large(prompt: Prompt) -> bool:
    return len(prompt.outcomes if isinstance(prompt, Chance) else prompt.options) > MOST_BUTTONS or (
        isinstance(prompt, Chance) and prompt.source == "summoning"
    )


def prompt_main(controller: Controller, prompt: Prompt) -> MainAction:
    t = controller.t
    if isinstance(prompt, Question) and is_only_a_pause(prompt):
        option = prompt.options[0]
        return MainAction(t.text(option.label), t.text(prompt.text), controller.sends(Choose(option=option.id)))
    if isinstance(prompt, Chance) and prompt.source == "die":
        return MainAction(t("reign.ui.roll"), t("reign.ui.app_rolls"), controller.sends(LetAppDecide()), appearance.DIE)
    return answer_awaited(controller, t.text(prompt.text) if is_card_draw(prompt) else t("reign.ui.choose_answer"))


def prompt_panel(controller: Controller, prompt: Prompt) -> Element:
    t = controller.t
    answers = []
    if controller.may_send(LetAppDecide()):
        answers = _outcomes(controller, prompt) if isinstance(prompt, Chance) else _options(controller, prompt)
    if any(controller.may_send(relic) for relic in playable_relics(controller.state)):
        answers.append(
            w.button(t("reign.ui.play_relic"), controller.opens(relic_sheet), "relic", appearance.RELIC, quiet=True)
        )
    if is_large(prompt):
        return w.column([question_row(controller, prompt), *answers])
    return w.card([question_row(controller, prompt), *answers], outline=appearance.PALETTE.accent)


def is_counting(state: State) -> bool:
    """Shudde M'ell's toll is paid a token at a time, often with several quick taps on one player."""
    return isinstance(state.agenda[0], SanityToll)


def _options(controller: Controller, question: Question) -> list[Element]:
    answer = controller.counts if is_counting(controller.state) else controller.sends

    def button(option: Option) -> Element:
        tap, colour = answer(Choose(option=option.id)), card_colour(option.id.rpartition(":")[2])
        return w.button(
            controller.t.text(option.label),
            tap,
            f"option-{option.id}",
            colour=colour,
            quiet=option.id in question.barred,
        )

    on_map = options_by_place(question) if is_large(question) else {}
    others = [button(option) for option in question.options if option not in on_map.values()]
    if not on_map:
        return [w.grid(others, min(2, len(others)))]
    return [*others, answer_map(controller, question)]


def options_by_place(prompt: Prompt) -> dict[str, Option]:
    options = prompt.options if isinstance(prompt, Question) else ()
    return {place: option for option in options if (place := option.id.removeprefix("cultist:")) in PLACES}


def answer_map(controller: Controller, prompt: Prompt) -> Element:
    """The board, on which any answer that is a location can be tapped."""
    taps = {
        place: own(controller.sends(Choose(option=option.id))) for place, option in options_by_place(prompt).items()
    }
    return place_picker(controller, taps.get, taps or PLACES)


def _outcomes(controller: Controller, chance: Chance) -> list[Element]:
    t = controller.t
    if chance.source == "die":
        return [face_buttons(controller, {face: Tell(outcome=face) for face in BOX.die})]
    if chance.source == "summoning":
        answers = place_picker(controller, lambda place: controller.sends(Tell(outcome=place)), chance.outcomes)
    else:
        name = names.old_one if chance.source == "old_ones" else names.card
        cards = sorted(chance.outcomes, key=lambda card: t.text(name(card)))
        answers = w.grid(
            [w.button(t.text(name(card)), controller.sends(Tell(outcome=card)), f"tell-{card}") for card in cards], 2
        )
    return [answers, w.button(t("reign.ui.app_draws"), controller.sends(LetAppDraw()), "app-draws", quiet=True)]


def _card_told(controller: Controller, card: PlayerCard) -> Command:
    return Tell(outcome=card) if controller.state.agenda else EndActions(first_card=card)


def card_pad(controller: Controller) -> Element:
    """Keys in the place of the player's row, where the last action's tap cannot have been."""
    t = controller.t

    def key(card: PlayerCard | Literal["relic"], mark: Element, label: str, id: str) -> Element:
        tap = (
            controller.opens(_which_relic_sheet) if card == "relic" else controller.sends(_card_told(controller, card))
        )
        name = w.text(label, 9 if controller.session.metrics.narrow else 11, no_wrap=True)
        colour = card_colour(card)
        return w.pressable(
            w.stacked([mark, name]),
            tap,
            id,
            fill=theme.faded(colour, 0.14),
            outline=colour,
            height=54,
            border_radius=12,
        )

    keys = [
        key(
            town,
            w.text(town[0].upper(), theme.TITLE, card_colour(town), bold=True),
            t.text(names.town(town)),
            f"card-{town}",
        )
        for town in TOWNS
    ]
    keys.append(key("relic", w.picture(appearance.RELIC, 24), t("reign.ui.relic"), "card-relic"))
    # Evil Stirs is shuffled in only after the hands are dealt.
    if not is_dealing(controller.state):
        mark = w.picture(appearance.EVIL_STIRS, 24, theme.DANGER)
        keys.append(key("evil_stirs", mark, t("reign.ui.evil_short"), "card-evil_stirs"))
    return w.even_row(keys, 3)


def _which_relic_sheet(controller: Controller) -> Sheet:
    t = controller.t
    relics = sorted(controller.state.unseen_relics, key=lambda relic: t.text(names.card(relic)))
    buttons = [
        w.button(t.text(names.card(relic)), controller.sends(_card_told(controller, relic)), f"tell-{relic}")
        for relic in relics
    ]
    return Sheet(
        t("reign.ui.which_relic"), [w.grid(buttons, 2)], shape=appearance.RELIC, colour=appearance.PALETTE.accent
    )
