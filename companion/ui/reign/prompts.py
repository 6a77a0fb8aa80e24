"""Asking the table for a card, a die or a decision."""

import flet as ft

from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.prompts import Chance, Option, Prompt, Question
from companion.games.reign import names
from companion.games.reign.board import PLACES
from companion.games.reign.commands import EndActions, LetAppDraw
from companion.games.reign.data import BOX, TOWNS, PlayerCard
from companion.games.reign.relics import playable_relics
from companion.games.reign.state import State
from companion.games.reign.tasks import SanityToll
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.faces import answer_awaited
from companion.ui.frame import MainAction
from companion.ui.parts import question_row
from companion.ui.reign import look
from companion.ui.reign.common import Game, card_colour, own
from companion.ui.reign.heading import is_dealing
from companion.ui.reign.map import place_picker
from companion.ui.reign.relic_sheets import relic_sheet
from companion.ui.sheets import Sheet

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


def prompt_main(game: Game, prompt: Prompt) -> MainAction:
    t = game.t
    if isinstance(prompt, Question) and is_only_a_pause(prompt):
        option = prompt.options[0]
        return MainAction(t.text(option.label), t.text(prompt.text), game.sends(Choose(option=option.id)))
    if isinstance(prompt, Chance) and prompt.source == "die":
        return MainAction(t("reign.ui.roll"), t("reign.ui.app_rolls"), game.sends(LetAppDecide()), look.DIE)
    return answer_awaited(game, t.text(prompt.text) if is_card_draw(prompt) else t("reign.ui.choose_answer"))


def prompt_panel(game: Game, prompt: Prompt) -> ft.Control:
    t = game.t
    answers = []
    if game.may_send(LetAppDecide()):
        answers = _outcomes(game, prompt) if isinstance(prompt, Chance) else _options(game, prompt)
    if any(game.may_send(relic) for relic in playable_relics(game.state)):
        answers.append(w.button(t("reign.ui.play_relic"), game.opens(relic_sheet), "relic", look.RELIC, quiet=True))
    if is_large(prompt):
        return w.column([question_row(game, prompt), *answers])
    return w.card([question_row(game, prompt), *answers], outline=look.PALETTE.accent)


def is_counting(state: State) -> bool:
    """Shudde M'ell's toll is paid a token at a time, often with several quick taps on one player."""
    return isinstance(state.agenda[0], SanityToll)


def _options(game: Game, question: Question) -> list[ft.Control]:
    answer = game.counts if is_counting(game.state) else game.sends

    def button(option: Option) -> ft.Control:
        tap, colour = answer(Choose(option=option.id)), card_colour(option.id.rpartition(":")[2])
        return w.button(
            game.t.text(option.label), tap, f"option-{option.id}", colour=colour, quiet=option.id in question.barred
        )

    on_map = options_by_place(question) if is_large(question) else {}
    others = [button(option) for option in question.options if option not in on_map.values()]
    if not on_map:
        return [w.grid(others, min(2, len(others)))]
    return [*others, answer_map(game, question)]


def options_by_place(prompt: Prompt) -> dict[str, Option]:
    options = prompt.options if isinstance(prompt, Question) else ()
    return {place: option for option in options if (place := option.id.removeprefix("cultist:")) in PLACES}


def answer_map(game: Game, prompt: Prompt) -> ft.Control:
    """The board, on which any answer that is a location can be tapped."""
    taps = {place: own(game.sends(Choose(option=option.id))) for place, option in options_by_place(prompt).items()}
    return place_picker(game, taps.get, taps or PLACES)


def _outcomes(game: Game, chance: Chance) -> list[ft.Control]:
    t = game.t
    if chance.source == "die":
        return [face_buttons(game, {face: Tell(outcome=face) for face in BOX.die})]
    if chance.source == "summoning":
        answers = place_picker(game, lambda place: game.sends(Tell(outcome=place)), chance.outcomes)
    else:
        name = names.old_one if chance.source == "old_ones" else names.card
        cards = sorted(chance.outcomes, key=lambda card: t.text(name(card)))
        answers = w.grid(
            [w.button(t.text(name(card)), game.sends(Tell(outcome=card)), f"tell-{card}") for card in cards], 2
        )
    return [answers, w.button(t("reign.ui.app_draws"), game.sends(LetAppDraw()), "app-draws", quiet=True)]


def face_buttons(game: Game, commands: dict[str, Command]) -> ft.Control:
    t = game.t
    buttons = [
        w.button(t.text(names.face(face)), game.sends(command), f"face-{face}", detail=t(f"reign.effect.{face}"))
        for face, command in commands.items()
    ]
    return w.grid(buttons, 2)


def _card_told(game: Game, card: PlayerCard) -> Command:
    return Tell(outcome=card) if game.state.agenda else EndActions(first_card=card)


def card_pad(game: Game) -> ft.Control:
    """Keys in the place of the player's row, where the last action's tap cannot have been."""
    t = game.t

    def key(card: str, mark: ft.Control, label: str, id: str) -> ft.Control:
        tap = game.opens(_which_relic_sheet) if card == "relic" else game.sends(_card_told(game, card))  # type: ignore[arg-type]
        name = w.text(label, 9 if game.session.narrow else 11, no_wrap=True)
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
    keys.append(key("relic", w.picture(look.RELIC, 24), t("reign.ui.relic"), "card-relic"))
    # Evil Stirs is shuffled in only after the hands are dealt.
    if not is_dealing(game.state):
        mark = w.picture(look.EVIL_STIRS, 24, theme.DANGER)
        keys.append(key("evil_stirs", mark, t("reign.ui.evil_short"), "card-evil_stirs"))
    return w.even_row(keys, 3)


def _which_relic_sheet(game: Game) -> Sheet:
    t = game.t
    relics = sorted(game.state.unseen_relics, key=lambda relic: t.text(names.card(relic)))
    buttons = [
        w.button(t.text(names.card(relic)), game.sends(_card_told(game, relic)), f"tell-{relic}") for relic in relics
    ]
    return Sheet(t("reign.ui.which_relic"), [w.grid(buttons, 2)], shape=look.RELIC, colour=look.PALETTE.accent)
