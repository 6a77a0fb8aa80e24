"""A card in words, made from its values, so that it reads right in any language after any edit."""

import re
from collections.abc import Mapping

from companion.engine.messages import term
from companion.games.descent.model import names
from companion.games.descent.model.cards import AnyCard, HeroSheet, Item, MonsterCard, Skill, Stats, SurgeOption
from companion.games.descent.model.data import ATTACK_TYPES, AttackType, Colour
from companion.games.descent.model.effects import Effect, Totals
from companion.i18n import Translator
from companion.ui.play.controls import dotted

# A number goes with the word after it, as in "+1 damage", or at the end of a phrase with the one before: "Pierce 2".
_BESIDE_A_NUMBER = re.compile(r"(?<=\d) (?=\w)|(?<=\d de) |(?<=\w) (?=\d+(?:$|[,\n]| ·))")


def unbroken(text: str) -> str:
    return _BESIDE_A_NUMBER.sub("\xa0", text)


def effects_text(t: Translator, effects: Mapping[Effect, int]) -> str:
    return unbroken(dotted(map(t.text, names.effects(effects))))


def dice_text(t: Translator, kind: AttackType, dice: tuple[Colour, ...]) -> str:
    return f"{t.text(names.attack_type(kind))}: {t.text(tuple(map(names.colour, dice)))}"


def option_text(t: Translator, option: SurgeOption) -> str:
    return unbroken(t("descent.ui.surge_option", count=option.surges, gains=names.effects(Totals(option.gains))))


def stats_text(t: Translator, kind: AttackType, stats: Stats, players: int) -> str:
    numbers = t("descent.ui.monster_numbers", speed=stats.speed, armor=stats.armor, wounds=stats.wounds[players - 2])
    return dotted([unbroken(numbers), dice_text(t, kind, stats.dice), effects_text(t, stats.effects)])


def _item_text(t: Translator, item: Item) -> str:
    return dotted(
        [
            dice_text(t, item.attack_type, item.dice) if item.kind == "weapon" else "",
            t("descent.ui.hands", count=item.hands) if item.hands else "",
            t("descent.ui.rune") if item.rune else "",
            effects_text(t, item.effects),
            *(option_text(t, option) for option in item.surge_options),
        ]
    )


def _hero_text(t: Translator, sheet: HeroSheet) -> str:
    traits = (
        f"{t.text(names.attack_type(kind))} {sheet.traits[kind]}" for kind in ATTACK_TYPES if sheet.traits.get(kind)
    )
    numbers = t(
        "descent.ui.hero_numbers",
        wounds=sheet.wounds,
        fatigue=sheet.fatigue,
        armor=sheet.armor,
        speed=sheet.speed,
        conquest=sheet.conquest,
    )
    return f"{dotted([numbers, *traits])}\n{effects_text(t, sheet.effects)}".strip()


def card_text(t: Translator, card: AnyCard, players: int = 4) -> str:
    if isinstance(card, HeroSheet):
        text = _hero_text(t, card)
    elif isinstance(card, Item):
        text = _item_text(t, card)
    elif isinstance(card, Skill):
        text = effects_text(t, card.effects) or ("" if card.note else t("descent.ui.fill_in"))
    elif isinstance(card, MonsterCard):
        text = stats_text(t, card.attack_type, card.normal, players)
    else:
        text = t("descent.ui.overlord_numbers", cost=card.cost, discard=card.discard)
    return dotted([unbroken(text), card.note])


def doubts_text(t: Translator, card: AnyCard) -> str:
    values = tuple(term(f"descent.field.{doubt}") for doubt in card.doubts)
    return t("descent.ui.doubts", values=values) if values else ""
