"""What to do on the table: the state's instructions, as a card for each group."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, takewhile

import flet as ft

from companion.engine.messages import Message, message, term
from companion.games.reign.instructions.narration import PLACEMENTS, Role, arranged, role_of
from companion.games.reign.instructions.report import Instruction, instructions
from companion.i18n import Span, Translator
from companion.ui import theme
from companion.ui.games.reign.common import Controller
from companion.ui.games.reign.report import progress
from companion.ui.games.reign.report.cards import report_card, shown_before
from companion.ui.render.elements import Element
from companion.ui.widgets import basic as w

NEEDS_HANDS = (
    *PLACEMENTS,
    Role.OLD_ONE,
    Role.EVIL_STIRS,
    Role.SEAL,
    Role.INSANE,
    Role.ADVANCE,
    Role.ORDER,
    Role.REAL_CARDS,
    Role.SHORTAGE,
)
"""Full mode shows these in place of the map, since the table has something to do about them."""
AROUND_REPORT, QUESTION_HEIGHT, NOTE_HEIGHT, CARD_EDGES = 365, 70, 44, 32
LINE_HEIGHTS: dict[str, int] = {
    **dict.fromkeys(PLACEMENTS, 56),
    Role.OLD_ONE: 125,
    Role.RELIC: 115,
    Role.EVIL_STIRS: 60,
    Role.SHOGGOTH_STEP: 52,
    Role.ADVANCE: 30,
    Role.REAL_CARDS: 80,
}
LONGEST_HEADLINE = 100

Block = list[Instruction]
"""Lines of one group: a card if the first of them is new, and otherwise all done."""


def needs_reading(report: Sequence[Message]) -> bool:
    return any(role_of(line) in NEEDS_HANDS for line in report)


def headline(t: Translator, narration: Sequence[Message]) -> tuple[Span, ...]:
    """A step in a line or two. An Old One is never left out of it."""
    said = arranged(narration)
    drawn = (line.args.get("where") for line in said if line.args.get("cause") == "summoning")
    cards = tuple(card for card in drawn if isinstance(card, Message))
    woken = tuple(
        name for line in said if line.role == Role.OLD_ONE and isinstance(name := line.args.get("old_one"), Message)
    )
    lines = [line for line in said if line.role not in (Role.END_ACTIONS, Role.AMENDED, Role.REAL_CARDS)] or said
    # A roll on the way matters more than the walk, which the map shows.
    if any(line.role == Role.SANITY_LOST for line in lines):
        lines = [line for line in lines if line.role not in (Role.TRAVEL, Role.TRAVEL_HINT)]
    lines = [message("reign.ui.summoned", places=cards)] if cards else lines
    if woken:
        lines = [message("reign.ui.woken", old_ones=woken), *(line for line in lines if line.role != Role.OLD_ONE)]
    while len(lines) > 1 and len(t.text(tuple(lines))) > LONGEST_HEADLINE:
        lines.pop()
    return tuple(chain.from_iterable(chain(t.spans(line), [(" ", False)]) for line in lines))


def report_cards(controller: Controller) -> list[Element]:
    t, state = controller.t, controller.state
    listed = instructions(state)
    top = [w.note(ft.Icons.REPLAY, t.spans(line), theme.MUTED) for line, _ in listed if line.role == Role.AMENDED]
    blocks = list(_blocks(listed[len(top) :]))
    around = AROUND_REPORT + (QUESTION_HEIGHT if state.agenda else 0)
    room = max(
        0,
        controller.session.metrics.height
        - (theme.TARGET + theme.MARGIN if controller.session.metrics.panes.side else around),
    )
    room /= controller.session.metrics.text_scale

    def fits() -> bool:
        return NOTE_HEIGHT * len(top) + sum(map(_height, blocks)) <= room

    earlier = len(list(takewhile(lambda block: not block[0].new, blocks)))
    if 0 < earlier < len(blocks) and not fits() and not progress.is_unfolded(controller):
        unfold = controller.session.tap(progress.unfold, controller)
        label = t.spans(message("reign.ui.earlier", number=earlier))
        top.append(w.note(ft.Icons.HISTORY, label, theme.MUTED, unfold, "earlier"))
        blocks = blocks[earlier:]
    small = any(block[0].new for block in blocks) and not fits()
    if small:
        top.insert(0, w.note(ft.Icons.KEYBOARD_DOUBLE_ARROW_DOWN, t.spans(term("reign.ui.long_report")), theme.DANGER))
    return [
        *top,
        *(
            report_card(controller, block, small) if block[0].new else shown_before(controller, block)
            for block in blocks
        ),
    ]


def _height(block: Block) -> int:
    """Roughly, in pixels. Flet cannot say whether a list overflows until it is scrolled."""
    lines = sum(
        LINE_HEIGHTS.get(line.role, 40) if new else 52 if line.args.get("placement") else 24 for line, new in block
    )
    return CARD_EDGES + lines if block[0].new else max(theme.TARGET, lines)


def _blocks(listed: list[Instruction]) -> Iterator[Block]:
    """A group's card runs from its first new line to its last. What is done before and after stays outside it."""
    for _, run in groupby(listed, lambda one: one.line.group):
        group = _with_fitting_reminders(list(run))
        new = [index for index, one in enumerate(group) if one.new]
        yield from filter(
            None, (group[: new[0]], group[new[0] : new[-1] + 1], group[new[-1] + 1 :]) if new else [group]
        )


def _with_fitting_reminders(group: Block) -> Block:
    """That Shoggoths advance, and that they cause rolls, is news for as long as one of them has yet to be moved."""
    figures = [new for line, new in group if line.role in (Role.SHOGGOTH, Role.SHOGGOTH_STEP, Role.SHOGGOTH_GONE)]
    return [
        Instruction(line, any(figures) if figures and line.role in (Role.ADVANCE, Role.REMINDER) else new)
        for line, new in group
    ]
