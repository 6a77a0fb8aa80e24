"""The vocabulary that every card is written in, so that players can edit cards and add their own."""

from collections.abc import Mapping
from typing import Literal, get_args

from companion.games.descent.model.data import AttackType

# The 18 special abilities (pp. 22–23).
Special = Literal[
    "aura", "blast", "breath", "burn", "command", "fear", "fly", "grapple", "knockback",
    "pierce", "poison", "reach", "quick_shot", "sorcery", "stun", "sweep", "undying", "web",
]  # fmt: skip
Offence = Literal[
    "damage", "range", "surges", "power_dice", "melee_damage", "ranged_damage", "magic_damage", "ranged_range",
    "magic_range", "melee_surges", "ranged_surges", "magic_surges", "off_hand_damage", "off_hand_surges",
    "paired_damage", "adjacent_magic_pierce", "unseen_damage", "fatigue_dice", "stun_on_wound", "burst", "reroll_own",
    "hook", "run_attack",
]  # fmt: skip
Protection = Literal[
    "armor", "melee_armor", "ranged_armor", "magic_armor", "armor_if_unarmored", "shield", "better_shield",
    "fatigue_shield", "cloak_blank", "cloak_surge", "cloak_enhancement", "reroll_against", "trap_wounds", "trap_dice",
    "battle_armor",
    "retribution", "immune_aura", "immune_burn", "immune_fear", "immune_grapple", "immune_knockback", "immune_poison",
    "immune_stun", "immune_web",
]  # fmt: skip
Standing = Literal[
    "wounds", "fatigue", "speed", "movement", "speed_cap", "never_slowed", "no_runes", "runes_in_armor", "one_hand",
    "heal_each_turn", "fatigue_each_turn", "fatigue_when_wounded", "fatigue_on_advance", "battle_cry", "switch_action",
    "card_cost", "less_threat", "pico", "fatigue_on_kill",
]  # fmt: skip
# A player chooses to use these.
Usable = Literal[
    "second_attack", "rapid_fire", "quick_casting", "alertness", "swap_order", "convert", "heal_once", "heal_fully",
    "heal_party", "heal_for_fatigue", "lullaby", "heals", "refreshes", "cleaving", "knight", "leadership",
    "battle_guard", "telekinesis",
]  # fmt: skip
# These are about the map, so the app can only remind the table of them.
Reminder = Literal["crack_shot", "precision", "acrobat", "glyph_reach", "skye", "boggs", "mata_and_kata"]
Cache = Literal["coins", "healing_potion", "vitality_potion"]
SurgeOnly = Literal["double_damage", "kill", "drain_threat"]

Effect = Special | Offence | Protection | Standing | Usable | Reminder | Cache | SurgeOnly
Gain = Literal["damage", "range", "pierce", "blast", "burn", "stun", "web", "poison", "knockback", SurgeOnly]
"""What surges can buy."""
Ranks = Mapping[Effect, int] | Mapping[Gain, int]
"""The effects of one card or one surge option, each with its rank."""

EFFECT_GROUPS: dict[str, tuple[Effect, ...]] = {
    "special": get_args(Special),
    "offence": get_args(Offence),
    "protection": get_args(Protection),
    "standing": get_args(Standing),
    "usable": get_args(Usable),
    "reminder": get_args(Reminder),
    "cache": get_args(Cache),
}
GAINS: tuple[Gain, ...] = get_args(Gain)
_EFFECTS = frozenset(GAINS).union(*EFFECT_GROUPS.values())

IMMUNITIES: dict[Special, Effect] = {
    "aura": "immune_aura",
    "burn": "immune_burn",
    "fear": "immune_fear",
    "grapple": "immune_grapple",
    "knockback": "immune_knockback",
    "poison": "immune_poison",
    "stun": "immune_stun",
    "web": "immune_web",
}
FOR_ATTACK_TYPE: dict[AttackType, dict[Effect, Effect]] = {
    "melee": {"armor": "melee_armor", "damage": "melee_damage", "surges": "melee_surges"},
    "ranged": {"armor": "ranged_armor", "damage": "ranged_damage", "range": "ranged_range", "surges": "ranged_surges"},
    "magic": {"armor": "magic_armor", "damage": "magic_damage", "range": "magic_range", "surges": "magic_surges"},
}
"""For a general effect, the one that gives the same in only one type of attack."""


class Totals(dict[Effect, int]):
    """Effects from several cards. Ranks add up (p. 22), and an effect that none has is 0."""

    def __init__(self, *sources: Ranks) -> None:
        for source in sources:
            if not self:
                self.update(source.items())
                continue
            for effect, rank in source.items():
                self[effect] = self.get(effect, 0) + rank

    def __missing__(self, effect: Effect) -> int:
        if effect in _EFFECTS:
            return 0
        raise KeyError(effect)
