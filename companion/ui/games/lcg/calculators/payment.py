"""Whether a card can be paid for, with no game around it."""

from dataclasses import dataclass, field

import flet as ft

from companion.games.lcg.judge import payment_reasons
from companion.games.lcg.model.cards import Card
from companion.games.lcg.model.data import DOMAINS_AT_START, MOST, MOST_DOMAINS
from companion.games.lcg.model.state import Domain
from companion.games.lcg.turn import paying
from companion.ui import theme
from companion.ui.games.lcg import appearance
from companion.ui.games.lcg.appearance import PALETTE
from companion.ui.games.lcg.cards import own_cards
from companion.ui.games.lcg.cards import text as card_text
from companion.ui.games.lcg.cards.search import Finder
from companion.ui.games.lcg.full import tiles
from companion.ui.games.lcg.full.domains import adding_pad, domain_rows, transient_switch
from companion.ui.play.controls import counter
from companion.ui.reference.entry import topics_sheet
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap


@dataclass
class PaymentInputs:
    card: str | None = None
    x: int = 1
    domains: list[Domain] = field(default_factory=lambda: [Domain()] * DOMAINS_AT_START)
    chosen: int = 0
    """The domain that the faction buttons add to."""
    transient: bool = False


def open_tool(session: Session) -> None:
    session.sheets.open(
        _calculator_sheet, session, session.tools.get(PaymentInputs) or session.tools.put(PaymentInputs())
    )


def _find(session: Session, question: PaymentInputs) -> None:
    def pick(card: Card) -> None:
        question.card = card.id
        session.sheets.close()

    Finder(session, None, session.t("lcg.ui.which_card"), pick).open()


def _answer(session: Session, question: PaymentInputs, card: Card) -> list[Element]:
    t, bill = session.t, paying.bill_for(card, question.x)
    legal = paying.can_pay(bill, question.domains)
    if not legal and not any(domain.resources for domain in question.domains):
        return []
    # That an empty domain cannot pay goes without saying.
    empty = [number for number, domain in enumerate(question.domains, start=1) if not domain.resources]
    verdict = w.text(
        t("lcg.ui.can_pay" if legal else "lcg.ui.cannot_pay"),
        theme.TITLE,
        PALETTE.accent if legal else theme.DANGER,
        bold=True,
    )
    reasons = [
        w.note(
            ft.Icons.MENU_BOOK,
            t.spans(reason),
            PALETTE.accent,
            session.opens(topics_sheet, session, "lcg", reason.rules or ("lcg.paying_costs",), PALETTE),
            f"reason-{index}",
        )
        for index, reason in enumerate(payment_reasons(bill, question.domains))
        if reason.args.get("number") not in empty
    ]
    return [w.card([verdict, *reasons], PALETTE.fill if legal else theme.DANGER_FILL)]


def _calculator_sheet(session: Session, question: PaymentInputs) -> Sheet:
    t, card = session.t, own_cards.known(session).get(question.card or "")
    title, detail = (card_text.title(card), card_text.summary(t, card)) if card else (t("lcg.ui.which_card"), "")
    body = [
        w.list_row(
            title, detail, session.tap(_find, session, question), "which-card", ft.Icons.SEARCH, outline=PALETTE.accent
        )
    ]
    if card and card.cost == "X":
        body.append(counter("X", question.x, lambda x: session.tap(setattr, question, "x", x), "x", MOST))
    chosen = min(question.chosen, len(question.domains) - 1)
    keys = [
        tiles.domain_tile(
            t, domain, session.tap(setattr, question, "chosen", index), f"domain-{index}", index == chosen
        )
        for index, domain in enumerate(question.domains)
    ]

    def sets(domain: Domain) -> Tap:
        return session.tap(question.domains.__setitem__, chosen, domain)

    def resizes(count: int) -> Tap:
        return session.tap(setattr, question, "domains", [*question.domains, Domain()][:count])

    answer = _answer(session, question, card) if card else []
    body += [
        w.text(t("lcg.ui.tap_to_fill"), theme.LABEL, theme.MUTED),
        w.grid(keys, 3),
        *answer,
        w.caption(t("lcg.ui.domain_number", number=chosen + 1)),
        *domain_rows(session, question.domains[chosen], sets),
        transient_switch(
            session, question.transient, session.tap(setattr, question, "transient", not question.transient)
        ),
        counter(t("lcg.ui.domains"), len(keys), resizes, "domains", MOST_DOMAINS, 1),
    ]
    pad = adding_pad(session, question.domains[chosen], sets, question.transient)
    return Sheet(t("app.tool.pay_calculator"), body, [pad], appearance.PAYMENT, PALETTE.accent, tall=True)
