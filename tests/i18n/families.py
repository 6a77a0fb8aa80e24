"""Every f-string in the source that builds a key, with all that can fill it.

Where the program has a type or data for the values, they are taken from there. The others are `spelt` here, and a test
looks for each of them in the code.
"""

from itertools import product
from typing import get_args, get_type_hints

import pwa

from companion.games import GAME_IDS
from companion.games.descent.combat import arithmetic, rerolls
from companion.games.descent.heroes import equipment
from companion.games.descent.model import cards as descent_cards
from companion.games.descent.model import commands as descent_commands
from companion.games.descent.model import data as descent_data
from companion.games.descent.model import effects
from companion.games.descent.model import state as descent_state
from companion.games.descent.model import tasks as descent_tasks
from companion.games.descent.overlord.duel import quest
from companion.games.descent.sight import line_of_sight, sketch, spawning
from companion.games.lcg.in_play.pieces import Exit
from companion.games.lcg.model import cards as lcg_cards
from companion.games.lcg.model import commands as lcg_commands
from companion.games.lcg.model import data as lcg_data
from companion.games.lcg.model import state as lcg_state
from companion.games.lcg.model import tasks as lcg_tasks
from companion.games.lcg.stories import forecast, success
from companion.games.reign.cards import relic_effects
from companion.games.reign.model import board
from companion.games.reign.model import commands as reign_commands
from companion.games.reign.model import data as reign_data
from companion.games.reign.model import state as reign_state
from companion.games.reign.model import tasks as reign_tasks
from companion.reference import Basis, CaveatKind, topics_of
from companion.storage.settings import Theme
from companion.table.listings import Status
from companion.ui.games.descent.sight import findings
from companion.ui.games.descent.sight import state as sight_board
from companion.ui.manifest import ui_manifest
from companion.ui.play.summary import Plot


class Spelt(str):
    """A value that the code spells out, having no type for it."""

    def __new__(cls, word, module):
        value = super().__new__(cls, word)
        value.module = module
        return value


def spelt(words, module=None):
    """`module` is where the words stand, if not beside the f-string."""
    return {Spelt(word, module) for word in words.split()}


def of(annotation, field=None):
    """The strings that a type allows, or that one field of a class does."""
    if field:
        return of(get_type_hints(annotation)[field])
    if isinstance(annotation, str):
        return {annotation}
    return {value for part in get_args(annotation) for value in of(part)}


def topics(having=lambda topic: True):
    return {tuple(topic.id.split(".")) for game in GAME_IDS for topic in topics_of(game).values() if having(topic)}


SHARED = {
    "app.about.{} app.booklet.{} app.game.{} app.short.{}": GAME_IDS,
    "app.basis.{}": of(Basis),
    "app.boot.{}": pwa.BOOT_TEXTS,
    "app.caveat.{}": of(CaveatKind),
    "app.status.{}": of(Status),
    "app.theme.{}": of(Theme),
    "app.tool.{}": {name for game in GAME_IDS for name in (*ui_manifest(game).calculators, *ui_manifest(game).shelves)},
    "offline.cover.{}": pwa.COVER_TEXTS,
    "recap.axis.{} recap.length.{}": of(Plot, "unit"),
    "recap.by.{}": of(lcg_state.Ending) - {"concession"},
    "{}.mode.{} {}.mode_detail.{}": set(product(GAME_IDS, ("light", "full"))),
    "{}.topic.{} {}.rule.{} {}.words.{}": topics(),
    "{}.more.{}": topics(lambda topic: topic.more),
    "{}.wrong.{}": topics(lambda topic: "wrong" in topic.caveats),
    "{}.changed.{}": topics(lambda topic: "changed" in topic.caveats),
    "{}.silent.{}": topics(lambda topic: "silent" in topic.caveats),
}

REIGN = {
    "reign.action.{}": spelt(
        "walk take_bus use_gate defeat_cultist defeat_shoggoth seal_gate trade recover_clue move_cultists move_shoggoth"
    ),
    "reign.action_short.{}": spelt(
        "take_bus use_gate defeat_cultist defeat_shoggoth seal_gate trade recover_clue move_cultists move_shoggoth"
    ),
    "reign.ask.cards_{}": of(reign_tasks.DrawCards, "purpose"),
    "reign.ask.{}": relic_effects.TARGETS,
    "reign.ask.{}_more": spelt("alhazreds_flame xaos_mirror"),
    "reign.card.{}": of(reign_data.PlayerCard) - of(reign_data.Town),
    "reign.difficulty.{}": of(reign_data.Difficulty),
    "reign.effect.{} reign.face.{}": reign_data.BOX.die,
    "reign.ending.{}": of(reign_state.Ending),
    "reign.gist.{}": (*reign_data.RELICS, *reign_data.BOX.permanent_old_ones),
    "reign.investigator.{} reign.sane.{} reign.insane.{}": reign_data.INVESTIGATORS,
    "reign.marking.{}": spelt("discard crowded"),
    "reign.mode.{}": of(reign_data.Mode),
    # The key always has somewhere to go, and the song can always be sung to everybody.
    "reign.no_use.{}": {*relic_effects.TARGETS, "alien_carving"} - {"silver_key", "song_of_kadath"},
    "reign.old_one.{}": of(reign_data.OldOne),
    "reign.option.next_{}": of(reign_tasks.Pause, "before"),
    "reign.place.{} reign.short.{}": board.PLACES,
    "reign.purpose.{}": of(reign_tasks.Roll, "purpose"),
    "reign.rule.{}": (*reign_data.RELICS, *of(reign_data.OldOne)),
    # This one only sorts lines that have already been said.
    "reign.say.{}": (),
    "reign.seal.{}": of(reign_commands.SetSeal, "seal"),
    "reign.source.{}": reign_data.SOURCES,
    "reign.switch.{} reign.switch_detail.{}": spelt("reveal_singly two_rituals_for_paranoia roll_for_each_shoggoth"),
    "reign.town.{}": reign_data.TOWNS,
    "reign.zone.{}": of(reign_commands.Zone) | of(reign_commands.PutSummoningCard, "to"),
}

_PRINTED = descent_cards.PRINTED.values()
_PLAYED_ON_A_MONSTER = {
    card.id for card in descent_cards.OVERLORD_CARDS.values() if card.trigger in ("activation", "own_attack")
}
_DOUBTED = {doubt for card in _PRINTED for doubt in card.doubts}
_EDITED = spelt("name note deck hands rune surges surge_options spaces normals masters amount per_surge goal")
DESCENT = {
    "descent.action.{} descent.action_detail.{}": of(descent_data.Action),
    "descent.ask.cloak_{}": {name.removeprefix("cloak_") for name in of(effects.Protection) if "cloak_" in name},
    "descent.attack_type.{}": of(descent_data.AttackType),
    "descent.bar.{}": spelt("miss kill"),
    "descent.beware.{}": spelt("aura grapple"),
    "descent.bonus.{}": of(descent_state.Bonus),
    "descent.card.{}": {card.id for card in descent_cards.OVERLORD_CARDS.values() if card.type != "spawn"},
    "descent.colour.{}": descent_data.COLOURS,
    "descent.conquest.{}": of(descent_commands.ChangeConquest, "cause"),
    "descent.convert.{}": of(descent_commands.Use, "option") - of(descent_data.Order),
    "descent.counter.{}": of(descent_commands.SetCounter, "counter"),
    "descent.deck.{}": {getattr(card, "deck", card.family) for card in _PRINTED},
    "descent.direction.{}": spelt("crushing_block spiked_pit mimic dodge") | _PLAYED_ON_A_MONSTER,
    "descent.effect.{}": (*(name for group in effects.EFFECT_GROUPS.values() for name in group), *effects.GAINS),
    "descent.effect_group.{}": {*effects.EFFECT_GROUPS} | spelt("gains"),
    "descent.ending.{}": of(descent_state.Ending),
    "descent.failure.{}": of(arithmetic.Failure) | spelt("short"),
    "descent.familiar.{}": spelt("skye boggs mata_and_kata"),
    "descent.field.{}": _DOUBTED | _EDITED,
    "descent.flag.{}": of(descent_commands.SetFlag, "what"),
    "descent.hazard.{}": of(descent_commands.Hazard, "cause"),
    "descent.item.{}": spelt("fists hook healing_potion vitality_potion"),
    "descent.kind.{}": of(descent_cards.ItemKind),
    "descent.limit.{}": equipment.LIMITS,
    "descent.mode.{}": of(descent_data.Mode),
    "descent.moved.{}": of(descent_commands.Move, "way"),
    "descent.nearby.{}": of(descent_tasks.ChooseNearby, "purpose"),
    "descent.once.{} descent.type.{}": of(descent_data.CardType),
    "descent.order.{}": of(descent_data.Order),
    "descent.order_for.{}": spelt("sweep command fly quick_shot grapple aura"),
    "descent.overlord.{}": spelt("person") | {*quest.OVERLORDS},
    "descent.overlord_detail.{}": {*descent_data.STRENGTHS} | spelt("person"),
    "descent.phase.{}": of(descent_state.Phase) - {"calculator"},
    "descent.place.{}": of(descent_commands.CardPlace),
    "descent.rank.{}": of(descent_data.Rank),
    "descent.right.{}": spelt("aim dodge reroll_own reroll_against", rerolls),
    "descent.say.{}": (),
    "descent.sight.blocked.{}": of(line_of_sight.Blocker, "kind"),
    "descent.sight.door.{}": spelt("level upright"),
    "descent.sight.figure.{}": of(sketch.Side),
    "descent.sight.ground.{}": of(sketch.Terrain) - {"floor"},
    "descent.sight.hint.{} descent.sight.tool.{}": of(sight_board.Tool),
    "descent.sight.limit.{}": of(line_of_sight.Limit),
    "descent.sight.mark.{}": of(findings.Mark, "kind"),
    "descent.sight.mode.{}": of(sight_board.Mode),
    "descent.sight.no_spawn.{}": of(spawning.Objection, "kind") - {"floor", "stairs", "glyph"},
    "descent.sight.switch.{} descent.sight.switch_detail.{}": spelt("gust printed_rules"),
    "descent.sight.towards.{}": of(sketch.Partition),
    "descent.sight.verdict.{}": spelt("in_melee partly out_of_melee"),
    "descent.sight.why.melee_{} descent.sight.why.reach_{}": spelt("near far"),
    "descent.source.{}": descent_data.SOURCES,
    "descent.switch.{}": spelt(
        "printed_rules threat_on_hits_only threat_modifier round_limit uses_aim_order uses_breath unseen skye_near"
    ),
    "descent.switch_detail.{}": spelt("printed_rules threat_on_hits_only threat_modifier round_limit wound_counters"),
    "descent.token.{}": descent_data.TOKENS,
    "descent.trigger.{}": of(descent_data.TriggerKind),
    "descent.value.{}": of(descent_commands.SetValue, "what"),
    "descent.waiting.{}": of(descent_state.Phase) - {"setup", "calculator"},
}

CARD_GAME = {
    "lcg.aspect.{}": (*lcg_state.STATS, *lcg_state.TRAITS, *lcg_data.KEYWORDS, "fated"),
    "lcg.casualty.{}": of(lcg_tasks.Casualty, "struggle"),
    "lcg.choice.{} lcg.choice_detail.{}": spelt("own_story_deck unhurried"),
    "lcg.deck.verdict.{}{}": set(product(spelt("legal illegal"), ("", "_tournament"))),
    "lcg.effect.{}": of(lcg_commands.PieceEffect) | spelt("sacrifice"),
    "lcg.ending.{}": of(lcg_state.Ending),
    "lcg.faction.{}": {faction.replace("-", "_") for faction in lcg_data.FACTIONS},
    "lcg.fate.{}": of(forecast.Fate) - {"unharmed"},
    "lcg.field.{}": {doubt for card in lcg_cards.PRINTED.values() for doubt in card.doubts},
    "lcg.lasts.{}": of(lcg_state.Lasts),
    "lcg.left.{}": of(Exit),
    "lcg.mode.{}": of(lcg_data.Mode),
    "lcg.needless.{}": spelt("heal restore exhaust ready"),
    "lcg.phase.{}": of(lcg_state.Phase),
    "lcg.result.{}": spelt("unchallenged success failure"),
    "lcg.story.{}": {card.removeprefix("core-") for card in lcg_cards.STORY_DECK},
    "lcg.suffer.{}": of(lcg_data.Struggle) - {"investigation"},
    "lcg.token.{}": of(success.Cause),
    "lcg.trigger.{} lcg.window.{}": lcg_data.TRIGGERS,
    "lcg.type.{}": of(lcg_data.CardType),
}

FAMILIES = {
    pattern: [value if isinstance(value, tuple) else (value,) for value in values]
    for patterns, values in (SHARED | REIGN | DESCENT | CARD_GAME).items()
    for pattern in patterns.split()
}
