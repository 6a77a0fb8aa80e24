"""What to do on the table: the state's report, grouped into cards."""

from collections.abc import Sequence
from itertools import chain, takewhile

import flet as ft

from companion.engine.messages import Message, message, term
from companion.games.reign.report import with_newness
from companion.i18n import Span, Translator
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.reign.common import Game
from companion.ui.reign.report_cards import PLACEMENTS, is_minor, report_card, shown_before

HEADS_A_CARD = (
    *PLACEMENTS,
    "awaken",
    "evil_stirs",
    "roll",
    "relic",
    "seal",
    "regroup",
    "amended",
    "ritual",
    "correction_lost",
)
SHOWN_ELSEWHERE = ("summon", "turn", "begin", "end_actions", "draw", "half_stride", "mirror_begun", "arranged")
NEEDS_HANDS = (*PLACEMENTS, "awaken", "evil_stirs", "summon_skipped", "seal", "insane", "top_cards", "advance")
"""Full mode shows these in place of the map, since the table has something to do about them."""
AROUND_REPORT, QUESTION_HEIGHT, NOTE_HEIGHT, CARD_EDGES = 365, 70, 44, 32
LINE_HEIGHTS = {
    "awaken": 125,
    "relic": 115,
    "evil_stirs": 60,
    "shoggoth_steps": 52,
    "shoggoth_to_gate": 52,
    "advance": 30,
}
LONGEST_HEADLINE = 100


def needs_reading(report: Sequence[Message]) -> bool:
    return any(line.name in NEEDS_HANDS and line.key.startswith("reign.say.") for line in report)


def headline(t: Translator, narration: Sequence[Message]) -> tuple[Span, ...]:
    """A step in a line or two. An Old One is never left out of it."""
    drawn = (line.args.get("where") for line in narration if line.args.get("cause") == "summoning")
    cards = tuple(card for card in drawn if isinstance(card, Message))
    woken = tuple(
        name for line in narration if line.name == "awaken" and isinstance(name := line.args.get("old_one"), Message)
    )
    lines = [line for line in narration if line.name not in ("end_actions", "amended")] or list(narration)
    # A roll on the way matters more than the walk, which the map shows.
    if any(line.name == "sanity_lost" for line in lines):
        lines = [line for line in lines if line.name not in ("walk", "half_stride", "bus", "bus_free", "gate")]
    lines = [message("reign.ui.summoned", places=cards)] if cards else lines
    if woken:
        lines = [message("reign.ui.woken", old_ones=woken), *(line for line in lines if line.name != "awaken")]
    while len(lines) > 1 and len(t.text(tuple(lines))) > LONGEST_HEADLINE:
        lines.pop()
    return tuple(chain.from_iterable(chain(t.spans(line), [(" ", False)]) for line in lines))


def report_cards(game: Game) -> list[ft.Control]:
    t, state = game.t, game.state
    lines = [(line, new) for line, new in with_newness(state) if _is_worth_showing(line)]
    blocks = _blocks(lines)
    if not any(new for _, new in blocks):
        blocks = [(block, True) for block, _ in blocks]
    top: list[ft.Control] = []
    if blocks and blocks[0][0][0].name == "amended":
        top.append(w.note(ft.Icons.REPLAY, t.spans(blocks.pop(0)[0][0]), theme.MUTED))
    around = AROUND_REPORT + (QUESTION_HEIGHT if state.agenda else 0)
    room = max(0, game.session.height - (theme.TARGET + theme.MARGIN if game.session.room.side else around))
    room /= game.session.text_scale

    def fits() -> bool:
        return NOTE_HEIGHT * len(top) + sum(_height(block, new) for block, new in blocks) <= room

    earlier = len(list(takewhile(lambda block: not block[1], blocks)))
    if earlier and not fits() and game.session.unfolded != state.report:
        unfold = game.session.tap(setattr, game.session, "unfolded", state.report)
        label = t.spans(message("reign.ui.earlier", number=earlier))
        top.append(w.note(ft.Icons.HISTORY, label, theme.MUTED, unfold, "earlier"))
        blocks = blocks[earlier:]
    small = bool(blocks) and not fits()
    if small:
        top.insert(0, w.note(ft.Icons.KEYBOARD_DOUBLE_ARROW_DOWN, t.spans(term("reign.ui.long_report")), theme.DANGER))
    return [*top, *(report_card(game, block, small) if new else shown_before(game, block) for block, new in blocks)]


def _height(block: list[Message], new: bool) -> int:
    """Roughly, in pixels. Flet cannot say whether a list overflows until it is scrolled."""
    if not new:
        return max(theme.TARGET, sum(52 if line.args.get("placement") else 24 for line in block))
    return CARD_EDGES + sum(LINE_HEIGHTS.get(line.name, 56 if line.name in PLACEMENTS else 40) for line in block)


def _is_worth_showing(line: Message) -> bool:
    return line.key.startswith("reign.say.") and line.name not in SHOWN_ELSEWHERE


def _blocks(lines: list[tuple[Message, bool]]) -> list[tuple[list[Message], bool]]:
    """The lines of each card, and whether any of them is new."""
    blocks: list[tuple[list[Message], bool]] = []
    for line, new in lines:
        if blocks and not _starts_card(line, blocks[-1][0]):
            blocks[-1] = [*blocks[-1][0], line], blocks[-1][1] or new
        else:
            blocks.append(([line], new))
    return blocks


def _starts_card(line: Message, block: list[Message]) -> bool:
    head = block[0].name
    if head == "amended":
        return True
    if line.name == "roll":
        reported = line.args.get("purpose") in (term("reign.purpose.reported"), term("reign.purpose.hunter"))
        return reported or (block[-1].name != "evil_stirs" and head not in ("relic", *PLACEMENTS))
    if line.name in ("advance", "advance_none"):
        return head not in PLACEMENTS or any(earlier.name == "advance" for earlier in block)
    if is_minor(line):
        return False
    if line.name == "no_room":
        return bool(line.args.get("cause"))
    return line.name in HEADS_A_CARD
