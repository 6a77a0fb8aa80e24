"""Which rules stand behind the current step, and behind the keywords on a card or a figure."""

from companion.games.descent.dispatch import AGENDA
from companion.games.descent.heroes.turn import ACTION_TOPICS, ORDER_TOPICS
from companion.games.descent.model import stats
from companion.games.descent.model.cards import AnyCard, HeroSheet, Item, Skill
from companion.games.descent.model.data import TOKENS
from companion.games.descent.model.effects import EFFECT_GROUPS, IMMUNITIES, Ranks
from companion.games.descent.model.state import Hero, Monster, State
from companion.ui.games.descent.common import Controller
from companion.ui.play.rule_links import latest_topics

OF_PHASE = {
    "setup": ("descent.setup_heroes", "descent.setup_overlord", "descent.shopping"),
    "heroes": ("descent.hero_turn", "descent.movement", "descent.attack", "descent.line_of_sight"),
    "overlord": ("descent.overlord_turn", "descent.spawning", "descent.monster_activation", "descent.threat"),
}
OF_EFFECT = {
    **{name: f"descent.{name}" for name in EFFECT_GROUPS["special"]},
    **{immunity: f"descent.{ability}" for ability, immunity in IMMUNITIES.items()},
    **dict.fromkeys(("off_hand_damage", "off_hand_surges"), "descent.off_hand"),
    **dict.fromkeys(("speed_cap", "no_runes", "runes_in_armor"), "descent.heavy_armor"),
    **dict.fromkeys(("reroll_own", "reroll_against"), "descent.rerolls"),
    **dict.fromkeys(("crack_shot", "precision"), "descent.line_of_sight"),
    **dict.fromkeys(("pico", "skye", "boggs", "mata_and_kata"), "descent.familiars"),
    **dict.fromkeys(("heals", "refreshes", "healing_potion", "vitality_potion"), "descent.potions"),
    **dict.fromkeys(("shield", "better_shield", "fatigue_shield"), "descent.damage"),
    "adjacent_magic_pierce": "descent.pierce",
    "paired_damage": "descent.off_hand",
    "stun_on_wound": "descent.stun",
    "glyph_reach": "descent.glyphs",
    "battle_guard": "descent.guard",
    "leadership": "descent.orders",
    "acrobat": "descent.movement",
}


def step_topics(controller: Controller) -> tuple[str, ...]:
    state = controller.state
    if state.ending:
        return "descent.objective", *latest_topics(controller)
    prompt, now = AGENDA.pending(state), list[str]()
    if state.attack:
        now += ("descent.surges", "descent.damage") if state.attack.rolled else ("descent.attack", "descent.range")
        now += ("descent.line_of_sight", "descent.power_dice")
    elif state.activation:
        now += ("descent.monster_activation", *ability_topics(state, state.monster(state.activation.monster)))
    elif state.turn:
        now.append(ACTION_TOPICS[state.turn.action] if state.turn.action else "descent.hero_turn")
    return (*(prompt.text.rules if prompt else ()), *now, *latest_topics(controller), *OF_PHASE.get(state.phase, ()))


def effect_topics(*sources: Ranks) -> tuple[str, ...]:
    """A plain bonus, such as +1 damage, has no entry of its own."""
    names = (name for effects in sources for name, rank in effects.items() if rank)
    return tuple(dict.fromkeys(OF_EFFECT[name] for name in names if name in OF_EFFECT))


def card_topics(card: AnyCard) -> tuple[str, ...]:
    if isinstance(card, Item):
        return effect_topics(card.effects, *(option.gains for option in card.surge_options))
    return effect_topics(card.effects) if isinstance(card, HeroSheet | Skill) else ()


def item_topics(item: Item) -> tuple[str, ...]:
    """Its keywords, and then how an item of its kind is used."""
    usual = {
        "descent.attack_types": item.kind == "weapon",
        "descent.surges": bool(item.surge_options),
        "descent.damage": item.kind in ("armor", "shield"),
    }
    topics = (*card_topics(item), *(topic for topic, applies in usual.items() if applies))
    return tuple(dict.fromkeys(topics)) or (kind_topic(item),)


def kind_topic(card: AnyCard) -> str:
    if isinstance(card, Item):
        return "descent.relics" if card.deck == "relic" else "descent.item_cards"
    return "descent.skills" if isinstance(card, Skill) else "descent.hero_sheet"


def ability_topics(state: State, monster: Monster) -> tuple[str, ...]:
    return effect_topics(stats.effects_of(state, monster))


def condition_topics(who: Hero | Monster) -> tuple[str, ...]:
    tokens = tuple(f"descent.{token}" for token in TOKENS if getattr(who, token))
    if isinstance(who, Monster):
        return tokens
    flags = {
        "descent.town": who.in_town,
        "descent.monkey": who.monkey_turns,
        "descent.grapple": who.grappled_by,
        "descent.familiars": who.has_pico,
    }
    order = (ORDER_TOPICS[who.order],) if who.order else ()
    return (*order, *tokens, *(topic for topic, applies in flags.items() if applies))
