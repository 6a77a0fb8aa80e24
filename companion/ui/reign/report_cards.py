"""How each kind of line in the report is drawn."""

from collections.abc import Callable, Iterator
from itertools import groupby

import flet as ft

from companion.engine.messages import Message, term
from companion.games.reign import names
from companion.games.reign.board import PLACES, town_of
from companion.games.reign.commands import FlagRitual
from companion.games.reign.data import BOX, MOST_CULTISTS
from companion.ui import theme
from companion.ui import widgets as w
from companion.ui.elements import el
from companion.ui.guidance import cited, explained, why
from companion.ui.reign import look
from companion.ui.reign.common import Game
from companion.ui.reign.shoggoth_sheets import shoggoth_sheet

PLACEMENTS = ("cultists", "no_room", "protected", "shoggoth")
SHOGGOTH_STEPS = ("shoggoth_steps", "shoggoth_to_gate")


def is_minor(line: Message) -> bool:
    """An Old One's placements go on its own card, in small, so that the whole effect is seen at once."""
    return line.args.get("cause") in ("atlach_nacha", "dagon", "shub_niggurath")


def report_card(game: Game, block: list[Message], small: bool) -> ft.Control:
    head, rest = block[0], block[1:]
    if head.name not in (*HEADS, *PLACEMENTS):
        return w.card(list(_lines(game, block)))
    first = _placement(game, head, small) if head.name in PLACEMENTS else HEADS[head.name](game, head)
    divider = [el.Divider(height=1, thickness=1, color=theme.DIVIDER)] if rest else []
    alarming = head.name in ("awaken", "evil_stirs")
    return w.card([first, *divider, *_lines(game, rest)], outline=theme.DANGER if alarming else None)


def _lines(game: Game, lines: list[Message]) -> Iterator[ft.Control]:
    """A run of plain lines is one target, since each is lower than a finger needs."""
    for has_buttons, run in groupby(lines, lambda line: is_minor(line) or line.name in SHOGGOTH_STEPS):
        alike = list(run)
        drawn = [_line(game, line) for line in alike]
        yield from drawn if has_buttons else [explained(game, w.column(drawn), *cited(alike))]


def shown_before(game: Game, block: list[Message]) -> ft.Control:
    """Dim and small, so that nothing is placed twice, but a ritual can still be flagged."""
    rows = []
    for line in block:
        words = w.rich(game.t.spans(line), theme.LABEL, theme.MUTED, expand=True)
        rows.append(w.row([words, *filter(None, [_ritual_buttons(game, line)])]))
    content = w.row([w.picture(ft.Icons.HISTORY, 18, theme.MUTED), w.column(rows, 2, expand=True)])
    return el.Container(explained(game, content, *cited(block)), padding=ft.Padding.symmetric(horizontal=theme.MARGIN))


def named(line: Message, argument: str) -> str:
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
    small: bool = False,
) -> ft.Control:
    square = el.Container(
        w.row(badge, 0, alignment=w.CENTER),
        bgcolor=fill,
        border_radius=12,
        width=56,
        height=40 if small else 56,
    )
    size = theme.ORDER if small else 30 if len(title) <= 11 and not game.session.narrow else 22
    words = w.column(
        [w.text(title, size, bold=True, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS), detail], 0, expand=True
    )
    tap = why(game, *line.rules) if line.rules else None
    tall_enough = el.Container(square, height=theme.TARGET, alignment=ft.Alignment.CENTER) if small else square
    about = w.pressable(
        w.row([tall_enough, words], theme.MARGIN), tap, f"about-{line.name}", expand=1, border_radius=12
    )
    return w.row([about, end] if end else [about], 6)


def _placement(game: Game, line: Message, small: bool) -> ft.Control:
    t, place, ink = game.t, named(line, "where"), theme.BACKGROUND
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
    muted = el.TextStyle(color=theme.MUTED)
    town = (
        [el.TextSpan(t.text(names.town(town_of(place))), el.TextStyle(color=colour)), el.TextSpan(" · ", muted)]
        if place in PLACES
        else []
    )
    detail = w.text("", theme.LABEL, theme.MUTED, spans=[*town, el.TextSpan(what, muted)])
    title = t.text(line.args.get("where", ""))
    return _banner(game, line, badge, colour, title[:1].upper() + title[1:], detail, _ritual_buttons(game, line), small)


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
    t, name = game.t, named(line, "old_one")
    lasting = name in BOX.permanent_old_ones
    detail = t("reign.ui.wakes_lasting" if lasting else "reign.ui.wakes", number=line.args.get("number", ""))
    badge = [w.picture(look.OLD_ONE, 34, theme.DANGER)]
    banner = _banner(
        game, line, badge, theme.DANGER_FILL, t.text(names.old_one(name)), w.text(detail, theme.LABEL, theme.MUTED)
    )
    return w.column([banner, explained(game, w.rich(t.spans(term(f"reign.rule.{name}"))), *line.rules)], 4)


def _evil_stirs(game: Game, line: Message) -> ft.Control:
    badge, detail = (
        [w.picture(look.EVIL_STIRS, 36, theme.DANGER)],
        w.text(game.t("reign.ui.evil_detail"), theme.LABEL, theme.MUTED),
    )
    return _banner(game, line, badge, theme.DANGER_FILL, game.t.text(names.card("evil_stirs")), detail)


def _roll(game: Game, line: Message) -> ft.Control:
    t, harmless = game.t, named(line, "face") == "blank"
    badge = [w.picture(look.DIE, 34, look.PALETTE.accent if harmless else theme.DANGER)]
    detail = w.line(
        f"{t.text(line.args.get('player', ''))} · {t.text(line.args.get('purpose', ''))}", theme.LABEL, theme.MUTED
    )
    return _banner(
        game,
        line,
        badge,
        look.PALETTE.fill if harmless else theme.DANGER_FILL,
        t.text(line.args.get("face", "")) + (f": {t('reign.effect.blank')}" if harmless else ""),
        detail,
    )


def _relic(game: Game, line: Message) -> ft.Control:
    t, badge = game.t, [w.picture(look.RELIC, 32, look.PALETTE.accent)]
    detail = w.line(t.text(line.args.get("player", "")), theme.LABEL, theme.MUTED)
    banner = _banner(game, line, badge, look.PALETTE.fill, t.text(line.args.get("card", "")), detail)
    effect = w.rich(t.spans(term(f"reign.rule.{named(line, 'card')}")))
    return w.column([banner, explained(game, effect, *line.rules)], 4)


HEADS: dict[str, Callable[[Game, Message], ft.Control]] = {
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
    "no_supply": (ft.Icons.WARNING, theme.DANGER),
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
    if line.name in SHOGGOTH_STEPS:
        return _shoggoth_step(game, line)
    if is_minor(line):
        return _placement(game, line, small=True)
    if line.name in ("rolls_due", "no_rolls"):
        return w.rich(t.spans(line), theme.LABEL, theme.MUTED)
    if line.name not in LINE_SHAPES:
        return w.rich(t.spans(line))
    shape, colour = LINE_SHAPES[line.name]
    return w.row([w.picture(shape, 24, colour), w.rich(t.spans(line), expand=True)], 10)


def _shoggoth_step(game: Game, line: Message) -> ft.Control:
    t, to = game.t, named(line, "to")
    way = [
        w.text(t.text(line.args.get("origin", "")), colour=theme.MUTED),
        w.picture(ft.Icons.ARROW_FORWARD, 18, theme.MUTED),
        w.text(t.text(names.place(to)), theme.ORDER, bold=True),
    ]
    if line.name == "shoggoth_to_gate":
        way.append(w.text(t("reign.ui.on_gate"), theme.LABEL, theme.DANGER))
    step = w.row([w.picture(look.SHOGGOTH, 28, theme.DANGER), w.row(way, 6, wrap=True, run_spacing=0, expand=True)])
    parts = [explained(game, step, *line.rules, expand=1)]
    if to in game.state.shoggoths and not game.state.full:
        label = t("reign.ui.shoggoth_at", place=names.place(to))
        parts.append(w.icon_button(ft.Icons.EDIT, label, game.opens(shoggoth_sheet, to), f"edit-{to}"))
    return w.row(parts)
