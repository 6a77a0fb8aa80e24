"""Asking the table for a card, a die or a decision."""

import flet as ft

from companion.engine.commands import Choose, LetAppDecide, Tell
from companion.engine.messages import term
from companion.engine.prompts import Chance, Prompt, Question
from companion.engine.records import toggled
from companion.games.descent import agenda, attack_profile, names, skills, tasks
from companion.games.descent.cards import AnyCard, Item, card_of
from companion.games.descent.commands import SetOptions
from companion.games.descent.data import COLOURS, DICE, OVERLORD
from companion.ui import widgets as w
from companion.ui.descent import look
from companion.ui.descent.attack_sheets import result_sheet
from companion.ui.descent.card_text import card_text
from companion.ui.descent.common import Game, number_pad, opens_covered, opens_to_send
from companion.ui.descent.dice import dice_grid, die
from companion.ui.descent.hand import elsewhere_sheet
from companion.ui.descent.hero_sheet import hero_sheet
from companion.ui.descent.monster_sheets import roster_sheet
from companion.ui.descent.report import report_card
from companion.ui.faces import Face, answer_awaited
from companion.ui.frame import MainAction
from companion.ui.parts import question_row
from companion.ui.sheets import Sheet

MOST_DOCKED = 4


def prompt_face(game: Game, prompt: Prompt) -> Face:
    t, state = game.t, game.state
    layout = ("prompt", prompt.text.key, len(state.agenda), len(state.report))
    if isinstance(state.agenda[0], tasks.NameCards):
        tell = MainAction(t("descent.ui.overlord_only"), "", opens_covered(game, _naming_sheet), look.HAND)
        if waiting := game.waiting_for(LetAppDecide()):
            tell = MainAction(waiting)
        return Face([w.card([w.text(t("descent.hint.naming"))]), *report_card(game)], [], tell, layout)
    if isinstance(state.agenda[0], tasks.Heed) and isinstance(prompt, Question):
        done, *others = prompt.options
        refund = [
            w.button(t.text(o.label), game.sends(Choose(option=o.id)), f"option-{o.id}", quiet=True) for o in others
        ]
        main = MainAction(t.text(done.label), t.text(prompt.text), game.sends(Choose(option=done.id)), ft.Icons.CHECK)
        if spawned := state.cards.overlord[state.agenda[0].card].monster:
            refund.append(w.button(t("descent.ui.fewer_fit"), game.opens(roster_sheet, spawned), "recount", quiet=True))
        return Face(report_card(game), [w.even_row(refund)] if refund else [], main, layout)
    if isinstance(prompt, Question):
        answers, main = _options(game, prompt), answer_awaited(game, t("descent.ui.choose_answer"))
    else:
        answers = _outcomes(game, prompt)
        label = "descent.ui.app_rolls" if prompt.method == "roll" else "descent.ui.app_draws"
        main = MainAction(t(label), t("descent.ui.or_tell"), game.sends(LetAppDecide()), look.DIE)
    if len(answers) > MOST_DOCKED or (isinstance(prompt, Chance) and prompt.method != "roll"):
        return Face([question_row(game, prompt), *answers, *report_card(game)], _deal_all(game), main, layout)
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
    panel = w.card([question_row(game, prompt), *answers], outline=look.PALETTE.accent)
    return Face([*report_card(game), *([dice_grid(rolled)] if rolled else [])], [panel], main, layout)


def _deal_all(game: Game) -> list[ft.Control]:
    options = game.state.options
    by_app = SetOptions(options=options.model_copy(update={"by_table": toggled(options.by_table, "skills", False)}))
    if sum(isinstance(task, tasks.DealSkill) for task in game.state.agenda) < 2 or not game.may_send(by_app):
        return []
    return [w.button(game.t("descent.ui.deal_all"), game.sends(by_app), "deal-all", quiet=True)]


def _options(game: Game, question: Question) -> list[ft.Control]:
    t, task = game.t, game.state.agenda[0]
    buttons = [w.button(t.text(o.label), game.sends(Choose(option=o.id)), f"option-{o.id}") for o in question.options]
    if isinstance(task, tasks.MakeRoom):
        buttons.append(
            w.button(t("descent.ui.equipment"), game.shows(hero_sheet, task.who), "gear", ft.Icons.BACKPACK, quiet=True)
        )
    return buttons


def _outcomes(game: Game, chance: Chance) -> list[ft.Control]:
    t = game.t
    taps = [game.sends(Tell(outcome=outcome)) for outcome in chance.outcomes]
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
                t("descent.ui.enter_result"), opens_to_send(game, LetAppDecide(), result_sheet), "my-dice", quiet=True
            ),
        ]
    cards = {card_of(copy): tap for copy, tap in zip(chance.outcomes, taps, strict=True)}
    listed = [game.state.cards.by_id[card] for card in cards]
    keys = [
        w.button(card.name, cards[card.id], f"card-{card.id}", detail=_cache_text(game, card))
        for card in sorted(listed, key=lambda card: card.name)
        if card.name
    ]
    task = game.state.agenda[0]
    in_deck = skills.left_in(game.state, task.deck) if isinstance(task, tasks.DealSkill) else cards
    unlisted = [
        w.button(t("descent.ui.not_listed"), cards.get(card) or game.sends(Tell(outcome=card)), "card-unlisted")
        for card in in_deck
        if not game.state.cards.by_id[card].name
    ]
    return [w.grid([*keys, *unlisted[:1]], 2)]


def _cache_text(game: Game, card: AnyCard) -> str:
    """Caches all have one name."""
    return card_text(game.t, card) if isinstance(card, Item) and card.kind == "cache" else ""


def _naming_sheet(game: Game) -> Sheet:
    if not game.table.sees(OVERLORD):
        return elsewhere_sheet(game)
    t, state = game.t, game.table.view(OVERLORD)
    chance = agenda.pending(state)
    done = w.main_button(t("descent.ui.cover"), "", game.session.tap(game.session.close), look.PALETTE, id="cover")
    if not isinstance(chance, Chance) or chance.source != "overlord_deck":
        return Sheet(t("descent.ui.done"), [w.rich(t.spans(term("descent.hint.cards_to_box")))], [done], layout="named")
    copies = {card_of(copy): copy for copy in chance.outcomes}
    keys = [
        w.button(t.text(names.card(state, card)), game.corrects_once(Tell(outcome=copy)), f"card-{card}")
        for card, copy in copies.items()
    ]
    guess = w.button(t("descent.ui.app_draws"), game.corrects_once(LetAppDecide()), "guess", look.DIE, quiet=True)
    return Sheet(t.text(chance.text), [w.grid(keys, 2)], [w.even_row([guess, done])], tall=True, layout=chance.outcomes)
