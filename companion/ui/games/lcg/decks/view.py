"""One deck: its verdict with the reasons, the lines to settle, and what it holds."""

from collections.abc import Iterator, Sequence
from functools import partial

import flet as ft

from companion.engine.messages import message
from companion.games.lcg.decks.checking import RULE, Problem, notes_on, problems_of
from companion.games.lcg.decks.collecting import full_name
from companion.games.lcg.decks.correcting import corrected
from companion.games.lcg.decks.deck import Deck, DeckError, Line
from companion.games.lcg.model.cards import Card
from companion.ui import theme
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.decks.charts import card_list, charts
from companion.ui.games.lcg.decks.editing import delete_sheet, editor_sheet, export_sheet, open_rename
from companion.ui.games.lcg.decks.store import DeckStore
from companion.ui.reference.entry import topics_sheet
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet

MOST_SHOWN = 20


def add_and_show(store: DeckStore, text: str, fallback_name: str = "") -> None:
    # Under the warning, should the disk refuse it.
    below = len(store.session.sheets)
    store.session.sheets.push(deck_sheet, store, store.add(text, fallback_name))
    store.session.sheets.lower_top_to(below)


def deck_sheet(store: DeckStore, deck_id: str) -> Sheet:
    session, t, saved = store.session, store.session.t, store.saved.get(deck_id)
    if saved is None:
        return Sheet(t("app.tool.deck_shelf"), [w.text(t("lcg.deck.ui.gone"))])
    deck = store.deck(deck_id)
    body = _report(store, deck_id, deck) if isinstance(deck, Deck) else [w.rich(t.spans(deck))]
    edit = session.opens(editor_sheet, store, deck_id, partial(add_and_show, store))
    buttons = [w.button(t("lcg.deck.ui.edit"), edit, "deck-edit", ft.Icons.EDIT, upright=True)]
    if isinstance(deck, Deck):
        export = session.opens(export_sheet, store, deck)
        buttons.append(w.button(t("lcg.deck.ui.export"), export, "deck-export", ft.Icons.DOWNLOAD, upright=True))
    rename, delete = session.tap(open_rename, store, deck_id), session.opens(delete_sheet, store, deck_id, saved.name)
    buttons += [
        w.icon_button(ft.Icons.TEXT_FIELDS, t("lcg.deck.ui.rename"), rename, "deck-rename", theme.BUTTON),
        w.icon_button(ft.Icons.DELETE_OUTLINE, t("lcg.deck.ui.delete"), delete, "deck-delete", theme.BUTTON),
    ]
    footer: list[Element] = [w.even_row(buttons)]
    if store.can_undo(deck_id):
        undo = session.tap(store.undo, deck_id)
        footer.insert(0, w.button(t("lcg.deck.ui.undo"), undo, "deck-undo", ft.Icons.UNDO, quiet=True))
    return Sheet(saved.name, list(body), footer, tall=True, layout=(saved.text, saved.tournament))


def _report(store: DeckStore, deck_id: str, deck: Deck) -> Iterator[Element]:
    session, t, tournament = store.session, store.session.t, store.saved[deck_id].tournament
    problems, switch = problems_of(deck, tournament), session.tap(store.set_tournament, deck_id, not tournament)
    # Above the verdict, which changes in height, so that it stays under the finger.
    title, detail = t("lcg.deck.ui.tournament"), t("lcg.deck.ui.tournament_detail")
    yield w.switch_row(title, detail, tournament, switch, "deck-tournament", PALETTE)
    yield _verdict(store, deck, not problems, tournament)
    for index, problem in enumerate(problems[:MOST_SHOWN]):
        yield _problem(store, deck_id, deck, problem, index)
    yield from _more(store, problems)
    if notes := notes_on(deck):
        yield w.caption(t("lcg.deck.notes"))
        yield from (w.note(ft.Icons.INFO_OUTLINE, t.spans(note), theme.MUTED) for note in notes[:MOST_SHOWN])
        yield from _more(store, notes)
    yield from charts(t, deck)
    yield from card_list(t, deck)


def _more(store: DeckStore, items: Sequence[object]) -> Iterator[Element]:
    if len(items) > MOST_SHOWN:
        yield w.text(store.session.t("lcg.deck.more", number=len(items) - MOST_SHOWN), theme.LABEL, theme.MUTED)


def _verdict(store: DeckStore, deck: Deck, legal: bool, tournament: bool) -> Element:
    session, t = store.session, store.session.t
    shape, colour = (ft.Icons.CHECK_CIRCLE, PALETTE.accent) if legal else (ft.Icons.BLOCK, theme.DANGER)
    return w.list_row(
        t(f"lcg.deck.verdict.{'legal' if legal else 'illegal'}{'_tournament' * tournament}"),
        t("lcg.deck.cards", count=deck.size),
        session.opens(topics_sheet, session, "lcg", (RULE,), PALETTE),
        "deck-verdict",
        shape,
        w.picture(ft.Icons.MENU_BOOK, 22, colour),
        colour=colour,
        fill=PALETTE.fill if legal else theme.DANGER_FILL,
    )


def _problem(store: DeckStore, deck_id: str, deck: Deck, problem: Problem, index: int) -> Element:
    session, t, line = store.session, store.session.t, problem.line
    if line is None:
        why = session.opens(topics_sheet, session, "lcg", problem.reason.rules, PALETTE)
        return w.note(ft.Icons.MENU_BOOK, t.spans(problem.reason), theme.DANGER, why, f"reason-{index}")
    # The buttons name the cards, so the sentence need not.
    reason = message("lcg.deck.ui.unknown", line=line.quoted) if "titles" in problem.reason.args else problem.reason
    namesakes = len({card.title for card in problem.choices}) < len(problem.choices)
    choices = [
        w.button(
            full_name(card) if namesakes else card.title,
            session.tap(_settle, store, deck_id, store.saved[deck_id].text, deck, line, card),
            f"suggestion-{index}-{place}",
        )
        for place, card in enumerate(problem.choices)
    ]
    return w.card([w.note(ft.Icons.HELP_OUTLINE, t.spans(reason), theme.DANGER), *choices], outline=theme.OUTLINE)


def _settle(store: DeckStore, deck_id: str, text: str, deck: Deck, line: Line, card: Card) -> None:
    # Another browser may have changed the list since this button was drawn.
    if deck_id in store.saved and store.saved[deck_id].text == text:
        try:
            store.rewrite(deck_id, corrected(text, deck, line, card, store.catalogue))
        except DeckError as error:
            store.session.tell(message("lcg.deck.ui.not_saved", problem=error.message))
