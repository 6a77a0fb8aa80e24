"""What to do on the table: the state's report, as cards."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

import flet as ft

from companion.engine.messages import Message, message, term
from companion.games.reign import names
from companion.games.reign.board import PLACES, town_of
from companion.games.reign.commands import FlagRitual
from companion.games.reign.data import BOX, MOST_CULTISTS
from companion.i18n import Span, Translator
from companion.reference import topics_of
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.reign import look
from companion.ui.reign.common import Game, why
from companion.ui.reign.shoggoth_sheets import shoggoth_sheet
from companion.ui.rules import page_of

PLACEMENTS = ("cultists", "no_room", "protected", "shoggoth")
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
SHOWN_ELSEWHERE = ("summon", "turn", "begin", "end_actions", "draw")
NEEDS_HANDS = (*PLACEMENTS, "awaken", "evil_stirs", "summon_skipped", "seal", "insane", "top_cards", "advance")
"""Full mode shows these in place of the map, since the table has something to do about them."""


def needs_reading(report: Sequence[Message]) -> bool:
    return any(line.name in NEEDS_HANDS and line.key.startswith("reign.say.") for line in report)


def headline(t: Translator, narration: Sequence[Message]) -> tuple[Span, ...]:
    """A step in a line or two."""
    drawn = tuple(
        line.args["where"] for line in narration if line.args.get("cause") == "summoning" and line.name in PLACEMENTS
    )
    cards = tuple(card for card in drawn if isinstance(card, Message))
    lines = (
        [message("reign.ui.summoned", places=cards)]
        if cards
        else [line for line in narration if line.name != "end_actions"]
    )
    spaced = (chain(t.spans(line), [(" ", False)]) for line in (lines or narration)[:4])
    return tuple(chain.from_iterable(spaced))


def report_cards(game: Game) -> list[ft.Control]:
    lines = [line for line in game.state.report if line.key.startswith("reign.say.")]
    # A roll made after the phase was shown is what the players are looking for, so it goes on top.
    parts = list(_split(lines, lambda line, _: line.name == "roll" and _is_reported(game, line)))
    return [_card(game, block) for part in reversed(parts) for block in _split(_worth_showing(part), _starts_card)]


def _is_reported(game: Game, roll: Message) -> bool:
    return not game.state.full and roll.args.get("purpose") in (
        term("reign.purpose.reported"),
        term("reign.purpose.hunter"),
    )


def _worth_showing(lines: list[Message]) -> list[Message]:
    return [line for line in lines if line.name not in SHOWN_ELSEWHERE]


def _is_minor(line: Message) -> bool:
    """An Old One's placements go on its own card, in small, so that the whole effect is seen at once."""
    return line.args.get("cause") in ("atlach_nacha", "dagon", "shub_niggurath")


def _starts_card(line: Message, block: list[Message]) -> bool:
    if line.name == "roll":
        return block[-1].name != "evil_stirs" and block[0].name not in ("relic", *PLACEMENTS)
    if _is_minor(line):
        return False
    if line.name == "no_room":
        return bool(line.args.get("cause"))
    return line.name in HEADS_A_CARD


def _split(lines: list[Message], starts: Callable[[Message, list[Message]], bool]) -> Iterator[list[Message]]:
    block: list[Message] = []
    for line in lines:
        if block and starts(line, block):
            yield block
            block = []
        block.append(line)
    if block:
        yield block


def _card(game: Game, block: list[Message]) -> ft.Control:
    head, rest = block[0], block[1:]
    first = HEADS.get(head.name, _line)(game, head)
    divider = [ft.Divider(height=1, thickness=1, color=theme.DIVIDER)] if rest and head.name in HEADS else []
    alarming = head.name in ("awaken", "evil_stirs")
    return w.card([first, *divider, *(_line(game, line) for line in rest)], outline=theme.DANGER if alarming else None)


def _named(line: Message, argument: str) -> str:
    value = line.args.get(argument)
    return value.name if isinstance(value, Message) else ""


def _banner(
    game: Game,
    line: Message,
    badge: list[ft.Control],
    fill: str,
    title: str,
    detail: ft.Control,
    end: ft.Control | None = None,
) -> ft.Control:
    square = ft.Container(
        w.row(badge, 0, alignment=w.CENTER),
        bgcolor=fill,
        border_radius=12,
        width=56,
        height=40 if _is_minor(line) else 56,
    )
    size = theme.ORDER if _is_minor(line) else 30 if len(title) <= 11 and game.session.width >= 380 else 22
    words = w.column(
        [w.text(title, size, bold=True, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS), detail], 0, expand=True
    )
    tap = why(game, *line.rules) if line.rules else None
    about = w.pressable(w.row([square, words], theme.MARGIN), tap, f"about-{line.name}", expand=1, border_radius=12)
    return w.row([about, end] if end else [about], 6)


def _placement(game: Game, line: Message) -> ft.Control:
    t, place, ink = game.t, _named(line, "where"), theme.BACKGROUND
    colour = look.TOWN_COLOURS[town_of(place)] if place in PLACES else theme.MUTED
    count = line.args.get("count", 1)
    if line.name == "cultists":
        badge = [w.text(f"+{count}", theme.ORDER, ink, bold=True), w.picture(look.CULTIST, 26, ink)]
        what = t("reign.ui.cultists", count=count)
    elif line.name == "shoggoth":
        badge, what = (
            [w.text("+", theme.ORDER, ink, bold=True), w.picture(look.SHOGGOTH, 32, ink)],
            t("reign.ui.shoggoths", count=1),
        )
    elif line.name == "no_room":
        badge, what = [w.picture(ft.Icons.LOCAL_FIRE_DEPARTMENT, 34, ink)], t("reign.ui.no_room")
    else:
        badge, what = [w.picture(ft.Icons.STAR, 34, ink)], t("reign.ui.protected")
    muted = ft.TextStyle(color=theme.MUTED)
    town = (
        [ft.TextSpan(t.text(names.town(town_of(place))), ft.TextStyle(color=colour)), ft.TextSpan(" · ", muted)]
        if place in PLACES
        else []
    )
    detail = w.text("", theme.LABEL, theme.MUTED, spans=[*town, ft.TextSpan(what, muted)])
    title = t.text(line.args.get("where", ""))
    return _banner(game, line, badge, colour, title[:1].upper() + title[1:], detail, _ritual_buttons(game, line))


def _ritual_buttons(game: Game, line: Message) -> ft.Control | None:
    placement = str(line.args.get("placement", ""))
    if not placement or game.state.ending:
        return None
    counts = [MOST_CULTISTS] if line.args.get("count") == 1 else [MOST_CULTISTS - 1, MOST_CULTISTS]
    buttons = []
    for standing in counts:
        words = [
            w.centred(game.t("reign.ui.already", standing=standing), theme.LABEL, theme.MUTED),
            w.centred(game.t("reign.ui.ritual"), theme.LABEL, bold=True),
        ]
        tap = game.sends(FlagRitual(placement=placement, standing=standing))
        id = f"ritual-{placement}-{standing}"
        buttons.append(
            w.pressable(
                w.stacked(words), tap, id, outline=theme.OUTLINE, width=88, padding=ft.Padding.symmetric(vertical=6)
            )
        )
    return w.stacked(buttons, 6)


def _old_one(game: Game, line: Message) -> ft.Control:
    t, name = game.t, _named(line, "old_one")
    lasting = name in BOX.permanent_old_ones
    detail = t("reign.ui.wakes_lasting" if lasting else "reign.ui.wakes", number=line.args.get("number", ""))
    badge = [w.picture(look.OLD_ONE, 34, theme.DANGER)]
    banner = _banner(
        game, line, badge, theme.DANGER_FILL, t.text(names.old_one(name)), w.text(detail, theme.LABEL, theme.MUTED)
    )
    return w.column([banner, w.rich(t.spans(term(f"reign.rule.{name}")))])


def _evil_stirs(game: Game, line: Message) -> ft.Control:
    badge, detail = (
        [w.picture(look.EVIL_STIRS, 36, theme.DANGER)],
        w.text(game.t("reign.ui.evil_detail"), theme.LABEL, theme.MUTED),
    )
    return _banner(game, line, badge, theme.DANGER_FILL, game.t.text(names.card("evil_stirs")), detail)


def _roll(game: Game, line: Message) -> ft.Control:
    t, harmless = game.t, _named(line, "face") == "blank"
    badge = [w.picture(look.DIE, 34, look.PALETTE.accent if harmless else theme.DANGER)]
    detail = w.line(
        f"{t.text(line.args.get('player', ''))} · {t.text(line.args.get('purpose', ''))}", theme.LABEL, theme.MUTED
    )
    return _banner(
        game,
        line,
        badge,
        look.PALETTE.fill if harmless else theme.DANGER_FILL,
        t.text(line.args.get("face", "")),
        detail,
    )


def _relic(game: Game, line: Message) -> ft.Control:
    t, badge = game.t, [w.picture(look.RELIC, 32, look.PALETTE.accent)]
    detail = w.line(t.text(line.args.get("player", "")), theme.LABEL, theme.MUTED)
    banner = _banner(game, line, badge, look.PALETTE.fill, t.text(line.args.get("card", "")), detail)
    return w.column([banner, w.rich(t.spans(term(f"reign.rule.{_named(line, 'card')}")))])


HEADS: dict[str, Callable[[Game, Message], ft.Control]] = {
    **dict.fromkeys(PLACEMENTS, _placement),
    "awaken": _old_one,
    "evil_stirs": _evil_stirs,
    "roll": _roll,
    "relic": _relic,
}
LINE_SHAPES: dict[str, tuple[w.Picture, str]] = {
    "amended": (ft.Icons.REPLAY, theme.MUTED),
    "correction_lost": (ft.Icons.WARNING, theme.DANGER),
    "cured": (look.SANITY, look.PALETTE.accent),
    "insane": (ft.Icons.WARNING, theme.DANGER),
    "level": (look.LEVEL, theme.DANGER),
    "no_room": (ft.Icons.LOCAL_FIRE_DEPARTMENT, theme.DANGER),
    "regroup": (ft.Icons.SHUFFLE, look.PALETTE.accent),
    "reshuffle": (ft.Icons.SHUFFLE, look.PALETTE.accent),
    "ritual": (ft.Icons.LOCAL_FIRE_DEPARTMENT, theme.DANGER),
    "roll": (look.DIE, theme.TEXT),
    "sanity_lost": (look.SANITY, theme.DANGER),
    "seal": (look.SEAL, look.PALETTE.accent),
    "shoggoth_leaves": (look.SHOGGOTH, theme.DANGER),
    "thin_places": (look.CULTIST, theme.TEXT),
    "thin_town": (look.CULTIST, theme.TEXT),
}


def _line(game: Game, line: Message) -> ft.Control:
    t = game.t
    if line.name in ("shoggoth_steps", "shoggoth_to_gate"):
        return _shoggoth_step(game, line)
    if _is_minor(line):
        return _placement(game, line)
    if line.name in ("rolls_due", "no_rolls"):
        return w.rich(t.spans(line), theme.LABEL, theme.MUTED)
    if line.name not in LINE_SHAPES:
        return w.rich(t.spans(line))
    shape, colour = LINE_SHAPES[line.name]
    return w.row([w.picture(shape, 24, colour), w.rich(t.spans(line), expand=True)], 10)


def _shoggoth_step(game: Game, line: Message) -> ft.Control:
    t, to = game.t, _named(line, "to")
    way = [
        w.text(t.text(line.args.get("origin", "")), colour=theme.MUTED),
        w.picture(ft.Icons.ARROW_FORWARD, 18, theme.MUTED),
        w.text(t.text(names.place(to)), theme.ORDER, bold=True),
    ]
    if line.name == "shoggoth_to_gate":
        way.append(w.text(t("reign.ui.on_gate"), theme.LABEL, theme.DANGER))
    parts = [w.picture(look.SHOGGOTH, 28, theme.DANGER), w.row(way, 6, wrap=True, run_spacing=0, expand=True)]
    if to in game.state.shoggoths and not game.state.full:
        label = t("reign.ui.shoggoth_at", place=names.place(to))
        parts.append(w.icon_button(ft.Icons.EDIT, label, game.opens(shoggoth_sheet, to), f"edit-{to}"))
    return w.row(parts)


def placement_list(game: Game) -> list[ft.Control]:
    """The set-up on one screen: the figures, then the cards."""
    t, report = game.t, game.state.report
    figures = [
        _opening_row(t, line) for line in report if line.name in ("cultists", "shoggoth") and "where" in line.args
    ]
    topics = topics_of("reign")
    steps = [
        w.note(
            ft.Icons.CHECK_CIRCLE_OUTLINE,
            t.spans(line),
            look.PALETTE.accent,
            why(game, *line.rules),
            f"setup-{line.name}",
            page_of(t, topics[line.rules[0]]),
        )
        for line in report
        if line.key.startswith("reign.setup.") and line.rules and line.rules[0] in topics
    ]
    boxed = [
        names.source(source) for source in ("summoning", "old_ones", "die") if source not in game.state.options.by_table
    ]
    if boxed:
        steps.append(
            w.note(ft.Icons.INVENTORY_2, t.spans(message("reign.ui.stay_in_box", things=tuple(boxed))), theme.MUTED)
        )
    board = [w.caption(t("reign.ui.on_board")), w.card(figures)] if figures else []
    return [*board, w.caption(t("reign.ui.then_cards")), w.column(steps, 0)]


def _opening_row(t: Translator, line: Message) -> ft.Control:
    place, count = _named(line, "where"), line.args.get("count")
    town = town_of(place) if place in PLACES else "arkham"
    if isinstance(count, int):
        figures, what = (
            [w.picture(look.CULTIST, 22) for _ in range(min(count, MOST_CULTISTS))],
            t("reign.ui.cultists", count=count),
        )
    else:
        figures, what = [w.picture(look.SHOGGOTH, 24, theme.DANGER)], t("reign.ui.shoggoths", count=1)
    parts = [
        ft.Semantics(content=w.row(figures, 0, width=68), label=what),
        w.text(t.text(names.place(place)), theme.ORDER, bold=True, expand=True),
        w.text(t.text(names.town(town)), theme.LABEL, look.TOWN_COLOURS[town]),
    ]
    return w.row(parts)
