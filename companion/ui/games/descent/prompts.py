"""Asking the table for a card, a die or a decision."""

import flet as ft

from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.frozen import toggled
from companion.engine.messages import term
from companion.engine.prompts import Chance, Prompt, Question
from companion.games.descent.combat import profile as attack_profile
from companion.games.descent.dispatch import AGENDA
from companion.games.descent.heroes import skills
from companion.games.descent.model import names, tasks
from companion.games.descent.model.cards import AnyCard, Item, card_of
from companion.games.descent.model.commands import SetOptions
from companion.games.descent.model.data import COLOURS, DICE, OVERLORD
from companion.ui.games.descent import appearance
from companion.ui.games.descent.attack.dice import dice_grid, die
from companion.ui.games.descent.attack.sheets import result_sheet
from companion.ui.games.descent.cards.text import card_text
from companion.ui.games.descent.common import Controller, number_pad, opens_covered, opens_to_send
from companion.ui.games.descent.heroes.sheet import hero_sheet
from companion.ui.games.descent.overlord.hand import elsewhere_sheet
from companion.ui.games.descent.overlord.monster_sheets import roster_sheet
from companion.ui.games.descent.report import report_card
from companion.ui.play.controls import question_row
from companion.ui.play.frame import MainAction
from companion.ui.play.stage import Stage, answer_awaited
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

MOST_DOCKED = 4


def prompt_stage(controller: Controller, prompt: Prompt) -> Stage:
    t, state = controller.t, controller.state
    layout = ("prompt", prompt.text.key, len(state.agenda), len(state.report))
    if isinstance(state.agenda[0], tasks.NameCards):
        tell = MainAction(t("descent.ui.overlord_only"), "", opens_covered(controller, _naming_sheet), appearance.HAND)
        if waiting := controller.waiting_for(LetAppDecide()):
            tell = MainAction(waiting)
        return Stage([w.card([w.text(t("descent.hint.naming"))]), *report_card(controller)], [], tell, layout)
    if isinstance(state.agenda[0], tasks.ConfirmCard) and isinstance(prompt, Question):
        done, *others = prompt.options
        refund = [
            w.button(t.text(o.label), controller.sends(Choose(option=o.id)), f"option-{o.id}", quiet=True)
            for o in others
        ]
        main = MainAction(
            t.text(done.label), t.text(prompt.text), controller.sends(Choose(option=done.id)), ft.Icons.CHECK
        )
        if spawned := state.cards.overlord[state.agenda[0].card].monster:
            refund.append(
                w.button(t("descent.ui.fewer_fit"), controller.opens(roster_sheet, spawned), "recount", quiet=True)
            )
        return Stage(report_card(controller), [w.even_row(refund)] if refund else [], main, layout)
    if isinstance(prompt, Question):
        answers, main = _options(controller, prompt), answer_awaited(controller, t("descent.ui.choose_answer"))
    else:
        answers = _outcomes(controller, prompt)
        label = "descent.ui.app_rolls" if prompt.method == "roll" else "descent.ui.app_draws"
        main = MainAction(t(label), t("descent.ui.or_tell"), controller.sends(LetAppDecide()), appearance.DIE)
    if len(answers) > MOST_DOCKED or (isinstance(prompt, Chance) and prompt.method != "roll"):
        return Stage(
            [question_row(controller, prompt), *answers, *report_card(controller)], _deal_all(controller), main, layout
        )
    rolled = (
        [
            die(t, colour, None if held.face is None else face, None, f"die-{index}")
            for index, (held, (colour, face)) in enumerate(
                zip(state.attack.dice, attack_profile.faces_of(state.attack), strict=True)
            )
        ]
        if state.attack and isinstance(state.agenda[0], tasks.RollDie)
        else []
    )
    panel = w.card([question_row(controller, prompt), *answers], outline=appearance.PALETTE.accent)
    return Stage([*report_card(controller), *([dice_grid(rolled)] if rolled else [])], [panel], main, layout)


def _deal_all(controller: Controller) -> list[Element]:
    options = controller.state.options
    by_app = SetOptions(options=options.replace(by_table=toggled(options.by_table, "skills", False)))
    if sum(isinstance(task, tasks.DealSkill) for task in controller.state.agenda) < 2 or not controller.may_send(
        by_app
    ):
        return []
    return [w.button(controller.t("descent.ui.deal_all"), controller.sends(by_app), "deal-all", quiet=True)]


def _options(controller: Controller, question: Question) -> list[Element]:
    t, task = controller.t, controller.state.agenda[0]
    buttons = [
        w.button(t.text(o.label), controller.sends(Choose(option=o.id)), f"option-{o.id}") for o in question.options
    ]
    if isinstance(task, tasks.MakeRoom):
        buttons.append(
            w.button(
                t("descent.ui.equipment"), controller.shows(hero_sheet, task.who), "gear", ft.Icons.BACKPACK, quiet=True
            )
        )
    return buttons


def _outcomes(controller: Controller, chance: Chance) -> list[Element]:
    t = controller.t
    taps = [controller.sends(Tell(outcome=outcome)) for outcome in chance.outcomes]
    if chance.source == "power":
        return [number_pad(range(len(taps)), taps, "count", min(6, len(taps)))]
    if chance.source in COLOURS:
        colour = chance.source
        faces = [
            die(t, colour, DICE[colour][int(side)], tap, f"face-{side}")
            for side, tap in zip(chance.outcomes, taps, strict=True)
        ]
        return [
            dice_grid(faces),
            w.button(
                t("descent.ui.enter_result"),
                opens_to_send(controller, LetAppDecide(), result_sheet),
                "my-dice",
                quiet=True,
            ),
        ]
    cards = {card_of(copy): tap for copy, tap in zip(chance.outcomes, taps, strict=True)}
    listed = [controller.state.cards.by_id[card] for card in cards]
    keys = [
        w.button(card.name, cards[card.id], f"card-{card.id}", detail=_cache_text(controller, card))
        for card in sorted(listed, key=lambda card: card.name)
        if card.name
    ]
    task = controller.state.agenda[0]
    in_deck = skills.left_in(controller.state, task.deck) if isinstance(task, tasks.DealSkill) else cards
    unlisted = [
        w.button(t("descent.ui.not_listed"), cards.get(card) or controller.sends(Tell(outcome=card)), "card-unlisted")
        for card in in_deck
        if not controller.state.cards.by_id[card].name
    ]
    return [w.grid([*keys, *unlisted[:1]], 2)]


def _cache_text(controller: Controller, card: AnyCard) -> str:
    """Caches all have one name."""
    return card_text(controller.t, card) if isinstance(card, Item) and card.kind == "cache" else ""


def _naming_sheet(controller: Controller) -> Sheet:
    if not controller.access.sees(OVERLORD):
        return elsewhere_sheet(controller)
    t, state = controller.t, controller.access.view(OVERLORD)
    chance = AGENDA.pending(state)
    done = w.main_button(
        t("descent.ui.cover"),
        "",
        controller.session.tap(controller.session.sheets.close),
        appearance.PALETTE,
        id="cover",
    )
    if not isinstance(chance, Chance) or chance.source != "overlord_deck":
        return Sheet(t("descent.ui.done"), [w.rich(t.spans(term("descent.hint.cards_to_box")))], [done], layout="named")
    copies = {card_of(copy): copy for copy in chance.outcomes}
    keys = [
        w.button(t.text(names.card(state, card)), controller.corrects_once(Tell(outcome=copy)), f"card-{card}")
        for card, copy in copies.items()
    ]
    guess = w.button(
        t("descent.ui.app_draws"), controller.corrects_once(LetAppDecide()), "guess", appearance.DIE, quiet=True
    )
    return Sheet(t.text(chance.text), [w.grid(keys, 2)], [w.even_row([guess, done])], tall=True, layout=chance.outcomes)
