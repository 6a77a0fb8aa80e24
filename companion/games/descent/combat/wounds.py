"""Suffering wounds, cancelling them, and healing (pp. 11, 15)."""

from companion.engine.frozen import replace
from companion.engine.messages import Refusal, forbidden, message
from companion.engine.prompts import Chance, Option, Question, ask
from companion.games.descent.combat import death, power_dice
from companion.games.descent.heroes import turn as hero_turn
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, stats, tasks
from companion.games.descent.model.data import Token
from companion.games.descent.model.effects import Effect
from companion.games.descent.model.ids import SOME_MONSTER, FigureId
from companion.games.descent.model.state import Hero, Monster, State
from companion.games.descent.model.transition import Transition

TAKE = "take"
KNOCKBACK_SPACES = 3
_CLOAKS: dict[Effect, power_dice.Wanted] = {
    "cloak_enhancement": "enhancement",
    "cloak_surge": "surge",
    "cloak_blank": "blank",
}
"""The face that cancels a wound, for each cloak. The best comes first."""
_TOKEN_TOPICS: dict[Token, str] = {
    "burn": "descent.burn",
    "stun": "descent.stun",
    "web": "descent.web",
    "poison": "descent.poison",
}


def inflict(transition: Transition, who: FigureId, dealt: tasks.Harm) -> None:
    transition.then(tasks.RollCloak(who, dealt))


def _cloak(state: State, who: FigureId) -> power_dice.Wanted | None:
    effects = stats.effects_of(state, state.figure(who))
    return next((face for cloak, face in _CLOAKS.items() if cloak in effects), None)


def ask_cloak(state: State, task: tasks.RollCloak) -> Chance | str:
    face, dice = _cloak(state, task.who), task.harm.wounds
    if not face or not dice:
        return ""
    text = message(f"descent.ask.cloak_{face}", "descent.item_cards", who=names.who(state, task.who), count=dice)
    return power_dice.count_of(state, task.who, "cloak", dice, face, text)


def roll_cloak(transition: Transition, task: tasks.RollCloak, answer: str) -> None:
    if answer:
        power_dice.rolled(transition, task.who, "cloak")
        transition.say(
            "descent.say.cloak", "descent.item_cards", who=names.who(transition.state, task.who), count=int(answer)
        )
    transition.then(tasks.Suffer(task.who, replace(task.harm, wounds=task.harm.wounds - int(answer or 0))))


def _cancels(state: State, hero: Hero, dealt: tasks.Harm) -> dict[str, int]:
    """Each way to cancel wounds, and how many it cancels."""
    effects = stats.effects_of(state, hero)
    ways = {
        f"shield:{item.id}": min(dealt.wounds, item.effects["shield"] + effects["better_shield"])
        for item in stats.cards_of(state, hero)
        if item.effects.get("shield") and not dealt.ignores_armor and stats.ready_copies(state, hero, item.id) > 0
    }
    if price := effects["fatigue_shield"]:
        affordable = min(dealt.wounds, stats.fatigue_left(state, hero) // price)
        ways |= {f"fatigue:{count * price}": count for count in range(1, affordable + 1)}
    return ways


def ask_defence(state: State, task: tasks.Suffer) -> Question | str | None:
    hero, dealt = state.figure(task.who), task.harm.wounds
    if not isinstance(hero, Hero) or not dealt or not (ways := _cancels(state, hero, task.harm)):
        return TAKE
    options = []
    for way, count in ways.items():
        means, _, what = way.partition(":")
        label = (
            message("descent.ask.use_shield", card=names.card(state, what), count=count)
            if means == "shield"
            else message("descent.ask.use_fatigue", fatigue=int(what), count=count)
        )
        options.append(Option(way, label))
    left = stats.wounds_left(state, hero)
    text = message("descent.ask.defence", "descent.item_cards", who=names.called(state, hero), count=dealt, left=left)
    return ask(text, [*options, Option(TAKE, message("descent.ask.take_wounds", count=dealt))])


def defend(transition: Transition, task: tasks.Suffer, answer: str) -> None:
    if answer == TAKE:
        _suffer(transition, task.who, task.harm)
        return
    hero = transition.state.hero(task.who)
    count, who = _cancels(transition.state, hero, task.harm)[answer], names.called(transition.state, hero)
    means, _, what = answer.partition(":")
    if means == "shield":
        transition.change(hero.id, exhausted=(*hero.exhausted, what))
        transition.say(
            "descent.say.shield", "descent.item_cards", who=who, card=names.card(transition.state, what), count=count
        )
    else:
        transition.change(hero.id, fatigue_spent=hero.fatigue_spent + int(what))
        transition.say("descent.say.fatigue_shield", "descent.item_cards", who=who, fatigue=int(what), count=count)
    transition.then(tasks.Suffer(hero.id, replace(task.harm, wounds=task.harm.wounds - count)))


def _suffer(transition: Transition, who: FigureId, dealt: tasks.Harm) -> None:
    state, figure = transition.state, transition.state.figure(who)
    left, name = stats.wounds_left(state, figure), names.called(state, figure)
    effects = dict(dealt.effects)
    if dealt.wounds:
        effects["stun"] = effects.get("stun", 0) + effects.pop("stun_on_wound", 0)
    if dealt.wounds >= left or effects.get("kill"):
        transition.say("descent.say.lethal", "descent.damage", who=name, count=dealt.wounds)
        death.bring_down(transition, figure, replace(dealt, wounds=max(0, dealt.wounds - left), effects=effects))
        return
    if dealt.wounds:
        transition.say("descent.say.wounded", "descent.damage", who=name, count=dealt.wounds, left=left - dealt.wounds)
        transition.change(who, wounds=figure.wounds + dealt.wounds)
    if dealt.wounds and isinstance(figure, Hero):
        hero_turn.lose_order(transition, who, "aim", "guard", "rest")
        hero_turn.recover(transition, who, stats.effects_of(state, figure)["fatigue_when_wounded"])
        give_tokens(transition, who, "poison", dealt.wounds * bool(effects.get("poison")))
    tokens: tuple[Token, ...] = ("burn", "stun", "web")
    for token in tokens:
        if token in effects:
            give_tokens(transition, who, token, effects[token])
    if effects.get("knockback"):
        _knock_back(transition, figure)


def give_tokens(transition: Transition, who: FigureId, token: Token, count: int) -> None:
    if not count:
        return
    figure, topic = transition.state.figure(who), _TOKEN_TOPICS[token]
    name = names.called(transition.state, figure)
    if stats.is_immune(transition.state, figure, token):
        transition.say("descent.say.immune", topic, who=name, ability=names.effects({token: 1}))
        return
    transition.set_tokens(who, token, figure.tokens(token) + count)
    transition.say("descent.say.tokens", topic, who=name, token=names.token(token), number=count)
    if token == "web" and transition.state.activation and transition.state.activation.monster == who:
        transition.set_activation(speed=0)


def _knock_back(transition: Transition, figure: Hero | Monster) -> None:
    """By the FAQ, each space that the target covers beyond its first takes one off the distance."""
    state, who = transition.state, names.called(transition.state, figure)
    size = state.cards.monsters[figure.card].spaces if isinstance(figure, Monster) else 1
    spaces = KNOCKBACK_SPACES - (0 if state.options.printed_rules else size - 1)
    if stats.is_immune(state, figure, "knockback") or spaces <= 0:
        transition.say("descent.say.immune", "descent.knockback", who=who, ability=names.effects({"knockback": 1}))
    else:
        transition.say("descent.say.knockback", "descent.knockback", who=who, count=spaces)
        if state.automated and isinstance(figure, Hero):
            transition.say("descent.order_for.knockback")


def heal(transition: Transition, who: FigureId, amount: int) -> None:
    """Each poison token takes up one wound's worth of healing."""
    hero = transition.state.hero(who)
    cured = min(hero.poison, amount)
    healed = min(hero.wounds, amount - cured)
    if cured or healed:
        transition.change(who, poison=hero.poison - cured, wounds=hero.wounds - healed)
    if cured:
        transition.say("descent.say.cured", "descent.poison", who=names.called(transition.state, hero), count=cured)
    if healed:
        transition.say("descent.say.healed", "descent.potions", who=names.called(transition.state, hero), count=healed)


def hazard_refusal(state: State, command: c.Hazard) -> Refusal | None:
    figure = state.figure(command.figure)
    who = names.called(state, figure)
    if command.cause == "pit" and stats.effects_of(state, figure)["fly"]:
        return forbidden("descent.no.flies", "descent.fly", who=who)
    if command.cause == "aura" and stats.is_immune(state, figure, "aura"):
        return forbidden("descent.say.immune", "descent.aura", who=who, ability=names.effects({"aura": 1}))
    return None


def hazard(transition: Transition, command: c.Hazard) -> None:
    topic = "descent.pits" if command.cause == "pit" else "descent.aura"
    transition.say(f"descent.hazard.{command.cause}", topic, who=names.who(transition.state, command.figure))
    inflict(transition, command.figure, tasks.Harm(1, by=_dealer(transition.state, command)))


def _dealer(state: State, command: c.Hazard) -> FigureId | None:
    if command.cause != "aura":
        return None
    if isinstance(state.figure(command.figure), Hero):
        return SOME_MONSTER
    bearer = stats.aura_bearer(state)
    return bearer.id if bearer else None
