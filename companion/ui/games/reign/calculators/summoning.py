"""A quick ruling: what may the next summoning draw? The deck is retraced as the table saw it go by."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import flet as ft

from companion.engine.frozen import replace, toggled
from companion.engine.messages import Message
from companion.games.reign.judge import SummoningOdds
from companion.games.reign.model.board import PLACES
from companion.games.reign.model.data import MOST_CULTISTS
from companion.games.reign.model.state import State
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.board.map import Contents, plain_map
from companion.ui.games.reign.calculators.common import cramped, map_calculator, opens_reasons, reason_lines, verdict
from companion.ui.session.session import Session
from companion.ui.session.tool_state import game_in_play
from companion.ui.widgets import basic as w
from companion.ui.widgets.percent import percent
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

MOST_DRAWS = 9
Marking = Literal["discard", "crowded"]
MARKINGS: tuple[Marking, ...] = ("discard", "crowded")


@dataclass(frozen=True)
class SummoningInputs:
    layers: tuple[tuple[str, ...], ...] = (tuple(PLACES),)
    """Top first. A discarded card stays listed, so that a second tap returns it to its layer."""
    discard: tuple[str, ...] = ()
    crowded: tuple[str, ...] = ()
    draws: int = 2
    marking: Marking = "discard"

    @property
    def deck(self) -> tuple[tuple[str, ...], ...]:
        layers = (tuple(card for card in layer if card not in self.discard) for layer in self.layers)
        return tuple(filter(None, layers))

    def marked(self, place: str) -> "SummoningInputs":
        if self.marking == "discard":
            return replace(self, discard=toggled(self.discard, place, place not in self.discard))
        return replace(self, crowded=toggled(self.crowded, place, place not in self.crowded))

    def stirred(self) -> "SummoningInputs":
        return replace(self, layers=(self.discard, *self.deck), discard=())

    def question(self) -> SummoningOdds:
        # A deck that runs out is made anew from the discards.
        deck = (*self.deck, self.discard) if self.draws > sum(map(len, self.deck)) else self.deck
        return SummoningOdds(deck=deck, draws=self.draws, cultists=dict.fromkeys(self.crowded, MOST_CULTISTS))


def open_tool(session: Session) -> None:
    if state := game_in_play(session, State):
        session.tools.put(_from_the_game(state))
    elif not session.tools.get(SummoningInputs):
        session.tools.put(SummoningInputs())
    session.sheets.open(_summoning_sheet, session)


def _from_the_game(state: State) -> SummoningInputs:
    discard = tuple(state.summoning.discard)
    return SummoningInputs(
        (*(tuple(layer.cards) for layer in state.summoning.layers), discard),
        discard,
        tuple(place for place in PLACES if state.cultists_at(place) == MOST_CULTISTS),
        state.level,
        "crowded",
    )


def _summoning_sheet(session: Session) -> Sheet:
    t = session.t
    inputs = session.tools[SummoningInputs]
    ruling = inputs.question().rule()
    odds = {place: Fraction(chance) for place, chance in ruling.answer["odds"].items()}

    def becomes(changed: SummoningInputs) -> Tap:
        return session.tap(session.tools.put, changed)

    def contents(place: str) -> Contents:
        chance = odds.get(place, Fraction())
        return Contents(
            cultists=MOST_CULTISTS * (place in inputs.crowded),
            odds=percent(chance) if chance else "",
            shade=0.05 + 0.3 * float(chance) if chance else 0,
            dimmed=place in inputs.discard,
            mark=ft.Icons.LAYERS_CLEAR if place in inputs.discard and place not in inputs.crowded else None,
        )

    markings = [
        w.choice(
            t(f"reign.marking.{marking}"),
            marking == inputs.marking,
            becomes(replace(inputs, marking=marking)),
            f"mark-{marking}",
            appearance.PALETTE,
        )
        for marking in MARKINGS
    ]
    fewer, more = (
        becomes(replace(inputs, draws=draws)) if 1 <= draws <= MOST_DRAWS else None
        for draws in (inputs.draws - 1, inputs.draws + 1)
    )
    *layers, overflow = map(_in_percent, ruling.reasons)
    brief, draws = cramped(session), w.stepper(t("reign.calculator.draws"), inputs.draws, fewer, more, "draws")
    body = [
        *([] if brief else [draws]),
        w.text(t("reign.calculator.tap_to_mark"), theme.LABEL, theme.MUTED),
        w.even_row(markings),
        plain_map(session, contents, lambda place: session.tap(_mark, session, place)),
        *([draws, *reason_lines(session, [overflow])] if brief else []),
        w.list_row(
            t("reign.card.evil_stirs"),
            t("reign.calculator.stir"),
            becomes(inputs.stirred()) if inputs.discard else None,
            "stir",
            appearance.EVIL_STIRS,
            colour=theme.TEXT if inputs.discard else theme.MUTED,
        ),
        *(
            w.note(
                appearance.DECK,
                t.spans(line),
                appearance.PALETTE.accent,
                opens_reasons(session, [line]),
                f"layer-{number}",
            )
            for number, line in enumerate(layers)
        ),
        w.button(t("reign.calculator.reset"), becomes(SummoningInputs()), "reset", ft.Icons.RESTART_ALT, quiet=True),
    ]
    risk = Fraction(ruling.answer["overflow"])
    headline = t("reign.odds.ritual_short", odds=percent(risk))
    answer = verdict(session, ft.Icons.LOCAL_FIRE_DEPARTMENT, headline, [overflow], not risk, brief)
    return map_calculator(session, t("app.tool.summoning_calculator"), ft.Icons.PERCENT, body, answer)


def _in_percent(reason: Message) -> Message:
    """The judge gives exact fractions, but the map beside its reasons has percentages."""
    return Message(reason.key, {**reason.args, "odds": percent(Fraction(str(reason.args["odds"])))}, reason.rules)


def _mark(session: Session, place: str) -> None:
    """Reads the inputs as they are now, since quick taps on several tiles all come before the redraw."""
    session.tools.put(session.tools[SummoningInputs].marked(place))
