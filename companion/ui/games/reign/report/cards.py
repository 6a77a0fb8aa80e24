"""How each kind of line in the report is drawn."""

from collections.abc import Callable, Iterator
from itertools import groupby

import flet as ft

from companion.engine.messages import Message, term
from companion.games.reign.instructions.difference import rivals_of
from companion.games.reign.instructions.narration import PLACEMENTS, PLACING_OLD_ONES, TAKE_BACKS, Role, named
from companion.games.reign.instructions.report import Instruction
from companion.games.reign.model import names
from companion.games.reign.model.board import PLACES, open_gates, town_of
from companion.games.reign.model.commands import FlagRitual
from companion.games.reign.model.data import BOX, MOST_CULTISTS
from companion.ui import theme
from companion.ui.games.reign import appearance
from companion.ui.games.reign.board.shoggoth_sheets import shoggoth_sheet
from companion.ui.games.reign.common import Controller
from companion.ui.play.rule_links import cited, explained, why
from companion.ui.render.elements import Element, el
from companion.ui.widgets import basic as w
from companion.ui.widgets.sheets import Sheet


def _is_minor(line: Message) -> bool:
    """An Old One's placements go on its own card, in small, so that the whole effect is seen at once."""
    return line.args.get("cause") in PLACING_OLD_ONES


def report_card(controller: Controller, block: list[Instruction], small: bool) -> Element:
    head, rest = block[0].line, block[1:]
    if head.role in TAKE_BACKS:
        title = w.text(controller.t("reign.ui.take_back"), theme.ORDER, theme.DANGER, bold=True)
        return w.card([title, *_lines(controller, block)], theme.DANGER_FILL, theme.DANGER)
    if head.role not in (*HEADS, *PLACEMENTS):
        return w.card(list(_lines(controller, block)))
    first = _placement(controller, head, small) if head.role in PLACEMENTS else HEADS[head.role](controller, head)
    divider = [el.Divider(height=1, thickness=1, color=theme.DIVIDER)] if rest else []
    alarming = head.role in (Role.OLD_ONE, Role.EVIL_STIRS)
    return w.card([first, *divider, *_lines(controller, rest)], outline=theme.DANGER if alarming else None)


def _lines(controller: Controller, block: list[Instruction]) -> Iterator[Element]:
    """A run of plain lines is one target, since each is lower than a finger needs."""
    kinds = groupby(block, lambda one: (one.new, _is_minor(one.line) or one.line.role == Role.SHOGGOTH_STEP))
    for (new, has_buttons), run in kinds:
        alike = list(run)
        lines = [line for line, _ in alike]
        if not new:
            yield shown_before(controller, alike, inset=0)
        elif has_buttons:
            yield from (_line(controller, line) for line in lines)
        else:
            yield explained(controller, w.column([_line(controller, line) for line in lines]), *cited(lines))


def shown_before(controller: Controller, block: list[Instruction], inset: int = theme.MARGIN) -> Element:
    """Dim and small, so that nothing is placed twice, but a ritual can still be flagged."""
    rows, lines = [], [line for line, _ in block]
    for line in lines:
        words = w.rich(controller.t.spans(line), theme.LABEL, theme.MUTED, expand=True)
        rows.append(w.row([words, *filter(None, [_ritual_buttons(controller, line)])]))
    content = w.row([w.picture(ft.Icons.CHECK, 18, theme.MUTED), w.column(rows, 2, expand=True)])
    return el.Container(explained(controller, content, *cited(lines)), padding=ft.Padding.symmetric(horizontal=inset))


def _banner(
    controller: Controller,
    line: Message,
    badge: list[Element],
    fill: str,
    title: str,
    detail: Element,
    end: Element | None = None,
    small: bool = False,
) -> Element:
    square = el.Container(
        w.row(badge, 0, alignment=w.CENTER),
        bgcolor=fill,
        border_radius=12,
        width=56,
        height=40 if small else 56,
    )
    size = theme.ORDER if small else 30 if len(title) <= 11 and not controller.session.metrics.narrow else 22
    words = w.column(
        [w.text(title, size, bold=True, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS), detail], 0, expand=True
    )
    tap = why(controller, *line.rules) if line.rules else None
    tall_enough = el.Container(square, height=theme.TARGET, alignment=ft.Alignment.CENTER) if small else square
    about = w.pressable(
        w.row([tall_enough, words], theme.MARGIN), tap, f"about-{line.role}", expand=1, border_radius=12
    )
    return w.row([about, end] if end else [about], 6)


def _placement(controller: Controller, line: Message, small: bool) -> Element:
    t, place, ink = controller.t, named(line, "where"), theme.BACKGROUND
    colour = appearance.TOWN_COLOURS[town_of(place)] if place in PLACES else theme.MUTED
    count = line.args.get("count", 1)
    if line.role in (Role.CULTISTS, Role.FILL):
        badge = [w.text(f"+{count}", theme.ORDER, ink, bold=True), w.picture(appearance.CULTIST, 26, ink)]
        what = t("reign.ui.cultists", count=count) if line.role == Role.CULTISTS else t("reign.ui.up_to_three")
    elif line.role == Role.SHOGGOTH:
        badge, what = (
            [w.text("+", theme.ORDER, ink, bold=True), w.picture(appearance.SHOGGOTH, 32, ink)],
            t("reign.ui.shoggoths", count=1),
        )
    elif line.role == Role.NO_ROOM:
        badge, what = [w.picture(ft.Icons.LOCAL_FIRE_DEPARTMENT, 34, ink)], t("reign.ui.no_room")
    else:
        badge, what = [w.picture(ft.Icons.STAR, 34, ink)], t("reign.ui.protected")
    detail = w.text(what, theme.LABEL, theme.MUTED)
    if place in PLACES:
        town = w.text(t.text(names.town(town_of(place))), theme.LABEL, colour)
        detail = w.spanned(town, [el.TextSpan(f" · {what}", ft.TextStyle(color=theme.MUTED))])
    title = t.text(line.args.get("where", ""))
    return _banner(
        controller, line, badge, colour, title[:1].upper() + title[1:], detail, _ritual_buttons(controller, line), small
    )


def _ritual_buttons(controller: Controller, line: Message) -> Element | None:
    placement = str(line.args.get("placement", ""))
    if not placement or controller.refusal(FlagRitual(placement=placement)) or controller.access.watches:
        return None
    counts = [MOST_CULTISTS] if line.args.get("count") == 1 else [MOST_CULTISTS - 1, MOST_CULTISTS]
    buttons = []
    for standing in counts:
        words = [
            w.centred(controller.t("reign.ui.already", standing=standing), theme.LABEL, theme.MUTED),
            w.centred(controller.t("reign.ui.ritual"), theme.LABEL, bold=True),
        ]
        tap = controller.sends(FlagRitual(placement=placement, standing=standing))
        if rivals_of(controller.state, placement):
            tap = controller.opens(_rivals_sheet, placement)
        id = f"ritual-{placement}-{standing}"
        buttons.append(
            w.pressable(
                w.stacked(words), tap, id, outline=theme.OUTLINE, width=88, padding=ft.Padding.symmetric(vertical=6)
            )
        )
    return w.stacked(buttons, 6) if buttons[1:] else buttons[0]


def _rivals_sheet(controller: Controller, placement: str) -> Sheet:
    """Which of two cultists for one location is the fourth decides when the Old One wakes."""
    t = controller.t
    answers = [
        w.button(
            t("reign.ui.rival_fitted", where=line.args["where"]),
            controller.sends(FlagRitual(placement=id)),
            f"rival-{id}",
        )
        for id, line in rivals_of(controller.state, placement).items()
    ]
    answers.append(w.button(t("reign.ui.no_rival"), controller.sends(FlagRitual(placement=placement)), "no-rival"))
    body = [w.text(t("reign.ui.which_was_third")), *answers]
    return Sheet(t("reign.ui.ritual"), body, shape=ft.Icons.LOCAL_FIRE_DEPARTMENT, colour=theme.DANGER)


def _old_one(controller: Controller, line: Message) -> Element:
    t, name = controller.t, named(line, "old_one")
    lasting = name in BOX.permanent_old_ones
    detail = t("reign.ui.wakes_lasting" if lasting else "reign.ui.wakes", number=line.args.get("number", ""))
    badge = [w.picture(appearance.OLD_ONE, 34, theme.DANGER)]
    banner = _banner(
        controller,
        line,
        badge,
        theme.DANGER_FILL,
        t.text(names.old_one(name)),
        w.text(detail, theme.LABEL, theme.MUTED),
    )
    return w.column([banner, explained(controller, w.rich(t.spans(term(f"reign.rule.{name}"))), *line.rules)], 4)


def _evil_stirs(controller: Controller, line: Message) -> Element:
    badge, detail = (
        [w.picture(appearance.EVIL_STIRS, 36, theme.DANGER)],
        w.text(controller.t("reign.ui.evil_detail"), theme.LABEL, theme.MUTED),
    )
    return _banner(controller, line, badge, theme.DANGER_FILL, controller.t.text(names.card("evil_stirs")), detail)


def _roll(controller: Controller, line: Message) -> Element:
    t, harmless = controller.t, named(line, "face") == "blank"
    badge = [w.picture(appearance.DIE, 34, appearance.PALETTE.accent if harmless else theme.DANGER)]
    detail = w.line(
        f"{t.text(line.args.get('player', ''))} · {t.text(line.args.get('purpose', ''))}", theme.LABEL, theme.MUTED
    )
    return _banner(
        controller,
        line,
        badge,
        appearance.PALETTE.fill if harmless else theme.DANGER_FILL,
        t.text(line.args.get("face", "")) + (f": {t('reign.effect.blank')}" if harmless else ""),
        detail,
    )


def _relic(controller: Controller, line: Message) -> Element:
    t, badge = controller.t, [w.picture(appearance.RELIC, 32, appearance.PALETTE.accent)]
    detail = w.line(t.text(line.args.get("player", "")), theme.LABEL, theme.MUTED)
    banner = _banner(controller, line, badge, appearance.PALETTE.fill, t.text(line.args.get("card", "")), detail)
    effect = w.rich(t.spans(term(f"reign.rule.{named(line, 'card')}")))
    return w.column([banner, explained(controller, effect, *line.rules)], 4)


HEADS: dict[str, Callable[[Controller, Message], Element]] = {
    Role.OLD_ONE: _old_one,
    Role.EVIL_STIRS: _evil_stirs,
    Role.ROLL: _roll,
    Role.RELIC: _relic,
}
LINE_SHAPES: dict[str, tuple[w.Picture, str]] = {
    Role.CULTISTS_BACK: (appearance.CULTIST, theme.DANGER),
    Role.CULTISTS_GONE: (appearance.CULTIST, theme.TEXT),
    Role.INSANE: (ft.Icons.WARNING, theme.DANGER),
    Role.LEVEL: (appearance.LEVEL, theme.DANGER),
    Role.NO_ROOM: (ft.Icons.LOCAL_FIRE_DEPARTMENT, theme.DANGER),
    Role.REAL_CARDS: (appearance.DECK, appearance.PALETTE.accent),
    Role.REGROUP: (ft.Icons.SHUFFLE, appearance.PALETTE.accent),
    Role.RESHUFFLE: (ft.Icons.SHUFFLE, appearance.PALETTE.accent),
    Role.RETRACTED: (ft.Icons.UNDO, theme.DANGER),
    Role.RITUAL: (ft.Icons.LOCAL_FIRE_DEPARTMENT, theme.DANGER),
    Role.ROLL: (appearance.DIE, theme.TEXT),
    Role.SANITY_LOST: (appearance.SANITY, theme.DANGER),
    Role.SANITY_REGAINED: (appearance.SANITY, appearance.PALETTE.accent),
    Role.SEAL: (appearance.SEAL, appearance.PALETTE.accent),
    Role.SHOGGOTH_BACK: (appearance.SHOGGOTH, theme.DANGER),
    Role.SHOGGOTH_GONE: (appearance.SHOGGOTH, theme.DANGER),
    Role.SHORTAGE: (ft.Icons.WARNING, theme.DANGER),
    Role.WARNING: (ft.Icons.WARNING, theme.DANGER),
}


def _line(controller: Controller, line: Message) -> Element:
    t = controller.t
    if line.role == Role.SHOGGOTH_STEP:
        return _shoggoth_step(controller, line)
    if _is_minor(line):
        return _placement(controller, line, small=True)
    if line.role == Role.REMINDER:
        return w.rich(t.spans(line), theme.LABEL, theme.MUTED)
    if line.role not in LINE_SHAPES:
        return w.rich(t.spans(line))
    shape, colour = LINE_SHAPES[line.role]
    return w.row([w.picture(shape, 24, colour), w.rich(t.spans(line), expand=True)], 10)


def _shoggoth_step(controller: Controller, line: Message) -> Element:
    t, to = controller.t, named(line, "to")
    way = [
        w.text(t.text(line.args.get("origin", "")), colour=theme.MUTED),
        w.picture(ft.Icons.ARROW_FORWARD, 18, theme.MUTED),
        w.text(t.text(names.place(to)), theme.ORDER, bold=True),
    ]
    if to in open_gates(controller.state.sealed):
        way.append(w.text(t("reign.ui.on_gate"), theme.LABEL, theme.DANGER))
    step = w.row(
        [w.picture(appearance.SHOGGOTH, 28, theme.DANGER), w.row(way, 6, wrap=True, run_spacing=0, expand=True)]
    )
    parts = [explained(controller, step, *line.rules, expand=1)]
    if to in controller.state.shoggoths and not (controller.state.full or controller.access.watches):
        label = t("reign.ui.shoggoth_at", place=names.place(to))
        parts.append(w.icon_button(ft.Icons.EDIT, label, controller.opens(shoggoth_sheet, to), f"edit-{to}"))
    return w.row(parts)
