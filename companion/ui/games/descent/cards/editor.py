"""A form for any card's values. Nothing changes until it is saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import Any, TypeVar, Unpack, get_args

import flet as ft

from companion.engine.frozen import LONGEST_NAME, Model
from companion.engine.messages import Message, message
from companion.games.descent.model import names
from companion.games.descent.model.cards import (
    MOST_DICE,
    MOST_RANK,
    MOST_SURGE_OPTIONS,
    AnyCard,
    ItemDeck,
    ItemKind,
    NamedMonster,
)
from companion.games.descent.model.data import (
    ATTACK_TYPES,
    COLOURS,
    MOST,
    MOST_POWER_DICE,
    MOST_TRAIT,
    RANKS,
    SKILL_DECKS,
    SMALLEST_COIN,
)
from companion.games.descent.model.effects import EFFECT_GROUPS, GAINS, Effect
from companion.ui import theme
from companion.ui.games.descent import appearance
from companion.ui.games.descent.cards.text import doubts_text
from companion.ui.render.elements import Element
from companion.ui.session.session import Session
from companion.ui.widgets import basic as w
from companion.ui.widgets import props
from companion.ui.widgets.sheets import Sheet
from companion.ui.widgets.taps import Tap

Choice = TypeVar("Choice", bound=str)
Path = tuple[str | int, ...]
MOST_PRICE = 975
LONGEST_NOTE = 1000


@dataclass
class Form:
    session: Session
    original: Model
    values: dict[str, Any]
    save: Callable[[Any], None]

    def get(self, path: Path) -> Any:
        return reduce(getitem, path, self.values)  # type: ignore[arg-type]

    def set(self, path: Path, value: Any) -> None:
        self.get(path[:-1])[path[-1]] = value

    def sets(self, path: Path, value: Any) -> Tap:
        return self.session.tap(self.set, path, value)

    def finish(self) -> None:
        """Whoever saves a card has it in front of them, so its values are no longer in doubt."""
        if len(self.values["name"]) > LONGEST_NAME:
            self.session.tell(message("descent.no.long_name", limit=LONGEST_NAME))
            return
        self.save(type(self.original).model_validate(self.values | ({"doubts": ()} if "doubts" in self.values else {})))

    def field(self, name: str) -> str:
        return self.session.t(f"descent.field.{name}")

    def number(self, path: Path, label: str = "", least: int = 0, most: int = MOST, step: int = 1) -> Element:
        holder = self.get(path[:-1])
        value = holder.get(path[-1], 0) if isinstance(holder, dict) else holder[path[-1]]
        less = self.sets(path, max(least, value - step)) if value > least else None
        more = self.sets(path, value + step) if value + step <= most else None
        return w.stepper(label or self.field(str(path[-1])), value, less, more, _id(path))

    def choice(self, path: Path, options: Sequence[Choice], label: Callable[[Choice], Message]) -> Element:
        t = self.session.t
        choices = [
            w.choice(
                t.text(label(name)),
                self.get(path) == name,
                self.sets(path, name),
                _id((*path, name)),
                appearance.PALETTE,
            )
            for name in options
        ]
        return w.grid(choices, 3)

    def switch(self, name: str) -> Element:
        return w.switch_row(
            self.field(name), "", self.values[name], self.sets((name,), not self.values[name]), name, appearance.PALETTE
        )

    def text(self, name: str, **more: Unpack[props.Field]) -> Element:
        return w.text_field(self.field(name), self.values[name], lambda typed: self.set((name,), typed), **more)

    def dice(self, path: Path) -> list[Element]:
        dice, rows = self.get(path), [w.caption(self.field("dice"))]
        for colour in COLOURS:
            count, rest = dice.count(colour), [die for die in dice if die != colour]
            less, more = (
                self.sets(path, sorted([*rest, *[colour] * n], key=COLOURS.index)) for n in (count - 1, count + 1)
            )
            label = self.session.t.text(names.colour(colour))
            rows.append(
                w.stepper(
                    label, count, less if count else None, more if len(dice) < MOST_DICE else None, _id((*path, colour))
                )
            )
        return rows

    def ranks(self, path: Path, groups: dict[str, Sequence[Effect]], most: int = MOST_RANK) -> list[Element]:
        """Effects with their ranks. One that is taken down to 0 goes."""
        t, ranks, rows = self.session.t, self.get(path), []
        for name, rank in ranks.items():
            step = SMALLEST_COIN if name == "coins" else 1
            fewer = (
                {**ranks, name: rank - step}
                if rank > step
                else {other: n for other, n in ranks.items() if other != name}
            )
            more = self.sets((*path, name), rank + step) if rank + step <= most else None
            rows.append(
                w.stepper(t.text(names.effects({name: rank})), rank, self.sets(path, fewer), more, _id((*path, name)))
            )
        add = self.session.opens(_effects_sheet, self, path, groups)
        return [*rows, w.button(t("descent.ui.add_effect"), add, _id((*path, "add")), ft.Icons.ADD, quiet=True)]

    def effects(self, *path: str) -> list[Element]:
        return [w.caption(self.field("effects")), *self.ranks((*path, "effects"), dict(EFFECT_GROUPS))]


def _id(path: Path) -> str:
    return "-".join(map(str, path))


def _effects_sheet(form: Form, path: Path, groups: dict[str, Sequence[Effect]]) -> Sheet:
    session, body = form.session, []

    def add(name: str) -> None:
        form.set((*path, name), SMALLEST_COIN if name == "coins" else 1)
        session.sheets.close()

    for group, effects in groups.items():
        body.append(w.caption(session.t(f"descent.effect_group.{group}")))
        body += (
            w.list_row(session.t.text(names.effects({name: 1})), "", session.tap(add, name), f"effect-{name}")
            for name in effects
            if name not in form.get(path)
        )
    return Sheet(session.t("descent.ui.add_effect"), body, tall=True)


def _hero(form: Form) -> list[Element]:
    t = form.session.t
    return [
        form.number(("wounds",), least=1),
        *(form.number((name,)) for name in ("fatigue", "armor", "speed", "conquest")),
        w.caption(form.field("traits")),
        *(form.number(("traits", kind), t.text(names.attack_type(kind)), most=MOST_TRAIT) for kind in ATTACK_TYPES),
        w.caption(form.field("skills")),
        *(form.number(("skills", deck), t.text(names.deck(deck)), most=MOST_TRAIT) for deck in SKILL_DECKS),
        *form.effects(),
    ]


def _skill(form: Form) -> list[Element]:
    return [form.choice(("deck",), SKILL_DECKS, names.deck), *form.effects()]


def _surge_options(form: Form) -> list[Element]:
    t, options = form.session.t, form.values["surge_options"]
    rows = [w.caption(form.field("surge_options"))]
    for index in range(len(options)):
        path: Path = ("surge_options", index)
        remove = form.sets(("surge_options",), options[:index] + options[index + 1 :])
        parts = [form.number((*path, "surges"), least=1), *form.ranks((*path, "gains"), {"gains": GAINS}, MOST)]
        rows.append(
            w.card(
                [*parts, w.button(t("descent.ui.remove_option"), remove, f"remove-option-{index}", quiet=True)],
                theme.BACKGROUND,
            )
        )
    if len(options) < MOST_SURGE_OPTIONS:
        add = form.sets(("surge_options",), [*options, {"surges": 1, "gains": {"damage": 1}}])
        rows.append(w.button(t("descent.ui.add_option"), add, "add-option", appearance.SURGE, quiet=True))
    return rows


def _item(form: Form) -> list[Element]:
    rows = [
        form.choice(("kind",), get_args(ItemKind), names.item_kind),
        w.caption(form.field("deck")),
        form.choice(("deck",), get_args(ItemDeck), names.deck),
        form.number(("copies",)),
        *([form.number(("cost",), most=MOST_PRICE, step=SMALLEST_COIN)] if form.values["deck"] == "shop" else []),
        form.number(("hands",), most=2),
        form.switch("rune"),
    ]
    if form.values["kind"] == "weapon":
        rows += [
            form.choice(("attack_type",), ATTACK_TYPES, names.attack_type),
            *form.dice(("dice",)),
            *_surge_options(form),
        ]
    return [*rows, *form.effects()]


def _stats(form: Form, part: str, player_counts: Sequence[int]) -> list[Element]:
    t = form.session.t
    wounds = (
        form.number((part, "wounds", n - 2), t("descent.ui.wounds_with", players=n), least=1) for n in player_counts
    )
    return [
        form.number((part, "speed")),
        form.number((part, "armor")),
        *wounds,
        *form.dice((part, "dice")),
        *form.effects(part),
    ]


def _monster(form: Form) -> list[Element]:
    rows = [form.choice(("attack_type",), ATTACK_TYPES, names.attack_type), form.number(("spaces",), least=1, most=6)]
    for rank in RANKS:
        title = w.text(form.session.t(f"descent.rank.{rank}"), theme.TITLE, appearance.PALETTE.accent, bold=True)
        rows += [title, form.number((rank, "figures")), *_stats(form, rank, range(2, 6))]
    return rows


def _overlord_card(form: Form) -> list[Element]:
    printed = form.original.model_dump()
    spawns = ("normals", "masters") if printed["type"] == "spawn" else ()
    numbers = (name for name in ("amount", "wounds", "per_surge") if printed[name])
    dice = [form.number(("dice",), least=1, most=MOST_POWER_DICE)] if printed["dice"] else []
    return [
        *(form.number((name,)) for name in ("cost", "discard", *spawns)),
        *(form.number((name,), least=1) for name in numbers),
        *dice,
    ]


_PARTS = {"hero": _hero, "skill": _skill, "item": _item, "monster": _monster, "overlord": _overlord_card}


def _save_button(form: Form) -> Element:
    return w.main_button(
        form.session.t("descent.ui.save"), "", form.session.tap(form.finish), appearance.PALETTE, id="save"
    )


def open_editor(
    session: Session, card: AnyCard, save: Callable[[AnyCard], None], forget: Callable[[], None] | None, printed: bool
) -> None:
    session.sheets.open(_editor_sheet, Form(session, card, card.model_dump(mode="json"), save), card, forget, printed)


def _editor_sheet(form: Form, card: AnyCard, forget: Callable[[], None] | None, printed: bool) -> Sheet:
    t = form.session.t
    hint = w.text(f"{doubts_text(t, card)} {t('descent.hint.editor')}".strip(), theme.LABEL, theme.MUTED)
    note = form.text("note", multiline=True, max_lines=4, max_length=LONGEST_NOTE)
    body = [hint, form.text("name"), *_PARTS[card.family](form), note]
    if forget:
        label = t("descent.ui.as_printed" if printed else "descent.ui.delete_card")
        body.append(w.button(label, form.session.tap(forget), "forget", colour=theme.DANGER, quiet=True))
    return Sheet(t.text(names.of(card)), body, [_save_button(form)], ft.Icons.EDIT, tall=True)


def open_named_editor(
    session: Session, named: NamedMonster, players: int, save: Callable[[NamedMonster], None]
) -> None:
    session.sheets.open(_named_sheet, Form(session, named, named.model_dump(mode="json"), save), players)


def _named_sheet(form: Form, players: int) -> Sheet:
    t = form.session.t
    body = [
        w.text(t("descent.ui.named_detail"), theme.LABEL, theme.MUTED),
        form.text("name"),
        form.switch("goal"),
        form.number(("conquest",), t("descent.ui.conquest_when_killed")),
        *_stats(form, "stats", [players]),
    ]
    return Sheet(t("descent.ui.named_monster"), body, [_save_button(form)], ft.Icons.STAR, tall=True)
