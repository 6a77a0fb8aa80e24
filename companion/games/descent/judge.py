"""The rules questions that `companion judge` answers for this game."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from companion.engine.frozen import Model
from companion.engine.judge import ID, RulesQuestion, Ruling, Whole
from companion.engine.messages import message
from companion.games.descent.combat.arithmetic import AttackSpec, Target
from companion.games.descent.combat.odds import odds_of
from companion.games.descent.model.cards import MOST_DICE, SurgeOption
from companion.games.descent.model.data import MOST_POWER_DICE, AttackType, Colour
from companion.games.descent.model.effects import Gain
from companion.games.descent.sight.question import Sight

Number = Annotated[Whole, Field(ge=0, le=50)]


class Purchase(Model):
    surges: Annotated[Whole, Field(ge=1, le=50)]
    damage: Number = 0
    range: Number = 0
    pierce: Number = 0
    damage_multiplier: Annotated[Whole, Field(ge=1, le=2)] = 1
    # Cards have these too, but they add no wounds to the target.
    blast: Number = 0
    stun_tokens: Number = 0
    burn_tokens: Number = 0
    overlord_threat: Annotated[Whole, Field(ge=-50, le=50)] = 0

    def option(self) -> SurgeOption:
        gains: dict[Gain, int] = {"damage": self.damage, "range": self.range, "pierce": self.pierce}
        gains["double_damage"] = self.damage_multiplier - 1
        return SurgeOption(surges=self.surges, gains={gain: rank for gain, rank in gains.items() if rank})


class AttackOdds(RulesQuestion):
    type: Annotated[AttackType, ID]
    dice: tuple[Annotated[Colour, ID], ...] = Field(min_length=1, max_length=MOST_DICE + MOST_POWER_DICE)
    distance: Number = 1
    armor: Number = 0
    pierce: Number = 0
    fear: Number = 0
    sorcery: Number = 0
    damage_bonus: Number = 0
    range_bonus: Number = 0
    free_surges: Number = 0
    surge_options: tuple[Purchase, ...] = Field(default=(), max_length=8)

    @model_validator(mode="after")
    def _at_most_five_power_dice(self) -> Self:
        if self.dice.count("black") > MOST_POWER_DICE:
            raise ValueError(f"an attack has at most {MOST_POWER_DICE} black dice")
        return self

    def rule(self) -> Ruling:
        spec = AttackSpec(
            dice=self.dice,
            range_needed=0 if self.type == "melee" else self.distance,
            damage=self.damage_bonus,
            range=self.range_bonus,
            pierce=self.pierce,
            sorcery=self.sorcery,
            surges=self.free_surges,
            fear=self.fear,
            options=tuple(purchase.option() for purchase in self.surge_options),
        )
        odds = odds_of(spec, Target(self.armor))
        reasons = [
            message("descent.judge.range", "descent.attack", "descent.range", distance=self.distance)
            if spec.range_needed
            else message("descent.judge.melee", "descent.attack", "descent.attack_types")
        ]
        if self.fear:
            reasons.append(message("descent.judge.fear", "descent.fear", count=self.fear))
        if self.pierce:
            reasons.append(message("descent.judge.pierce", "descent.pierce", armor=max(0, self.armor - self.pierce)))
        hit, wound = str(odds.hit), str(odds.at_least(1))
        reasons.append(message("descent.judge.odds", "descent.surges", "descent.damage", hit=hit, wound=wound))
        wounds = {str(dealt): str(chance) for dealt, chance in odds.wounds.items()}
        return Ruling({"hit": str(odds.hit), "wounds": wounds}, tuple(reasons))


QUESTIONS: dict[str, type[RulesQuestion]] = {"descent.attack_odds": AttackOdds, "descent.sight": Sight}
