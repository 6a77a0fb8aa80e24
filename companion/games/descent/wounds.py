"""Suffering wounds, cancelling them, and healing (pp. 11, 15)."""

from companion.engine.messages import Refusal, forbidden, message
from companion.engine.prompts import Chance, Option, Question, ask
from companion.engine.records import replace
from companion.games.descent import commands as c
from companion.games.descent import death, figures, hero_turn, names, power_dice, tasks
from companion.games.descent.data import Token
from companion.games.descent.play import Play
from companion.games.descent.state import Hero, Monster, State

TAKE = "take"
KNOCKBACK_SPACES = 3
_TOKEN_TOPICS = {"burn": "descent.burn", "stun": "descent.stun", "web": "descent.web", "poison": "descent.poison"}


def harm(play: Play, who: str, dealt: tasks.Harm) -> None:
    play.then(tasks.RollCloak(who, dealt))


def _cloak(state: State, who: str) -> power_dice.Wanted | None:
    effects = figures.effects_of(state, state.figure(who))
    best_first: tuple[power_dice.Wanted, ...] = ("enhancement", "surge", "blank")
    return next((face for face in best_first if effects[f"cloak_{face}"]), None)


def ask_cloak(state: State, task: tasks.RollCloak) -> Chance | str:
    face, dice = _cloak(state, task.who), task.harm.wounds
    if not face or not dice:
        return ""
    text = message(f"descent.ask.cloak_{face}", "descent.item_cards", who=names.who(state, task.who), count=dice)
    return power_dice.count_of(state, task.who, "cloak", dice, face, text)


def roll_cloak(play: Play, task: tasks.RollCloak, answer: str) -> None:
    if answer:
        power_dice.rolled(play, task.who, "cloak")
        play.say("descent.say.cloak", "descent.item_cards", who=names.who(play.state, task.who), count=int(answer))
    play.then(tasks.Suffer(task.who, replace(task.harm, wounds=task.harm.wounds - int(answer or 0))))


def _cancels(state: State, hero: Hero, dealt: tasks.Harm) -> dict[str, int]:
    """Each way to cancel wounds, and how many it cancels."""
    effects = figures.effects_of(state, hero)
    ways = {
        f"shield:{item.id}": min(dealt.wounds, item.effects["shield"] + effects["better_shield"])
        for item in figures.cards_of(state, hero)
        if "shield" in item.effects and not dealt.ignores_armor and figures.ready_copies(state, hero, item.id) > 0
    }
    if price := effects["fatigue_shield"]:
        affordable = min(dealt.wounds, figures.fatigue_left(state, hero) // price)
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
    left = figures.wounds_left(state, hero)
    text = message("descent.ask.defence", "descent.item_cards", who=names.called(state, hero), count=dealt, left=left)
    return ask(text, [*options, Option(TAKE, message("descent.ask.take_wounds", count=dealt))])


def defend(play: Play, task: tasks.Suffer, answer: str) -> None:
    if answer == TAKE:
        _suffer(play, task.who, task.harm)
        return
    hero = play.state.hero(task.who)
    count, who = _cancels(play.state, hero, task.harm)[answer], names.called(play.state, hero)
    means, _, what = answer.partition(":")
    if means == "shield":
        play.change(hero.id, exhausted=(*hero.exhausted, what))
        play.say("descent.say.shield", "descent.item_cards", who=who, card=names.card(play.state, what), count=count)
    else:
        play.change(hero.id, fatigue_spent=hero.fatigue_spent + int(what))
        play.say("descent.say.fatigue_shield", "descent.item_cards", who=who, fatigue=int(what), count=count)
    play.then(tasks.Suffer(hero.id, replace(task.harm, wounds=task.harm.wounds - count)))


def _suffer(play: Play, who: str, dealt: tasks.Harm) -> None:
    state, figure = play.state, play.state.figure(who)
    left, name = figures.wounds_left(state, figure), names.called(state, figure)
    effects = dict(dealt.effects)
    if dealt.wounds:
        effects["stun"] = effects.get("stun", 0) + effects.pop("stun_on_wound", 0)
    if dealt.wounds >= left or effects.get("kill"):
        play.say("descent.say.lethal", "descent.damage", who=name, count=dealt.wounds)
        death.strike_down(play, figure, replace(dealt, wounds=max(0, dealt.wounds - left), effects=effects))
        return
    if dealt.wounds:
        play.say("descent.say.wounded", "descent.damage", who=name, count=dealt.wounds, left=left - dealt.wounds)
        play.change(who, wounds=figure.wounds + dealt.wounds)
    if dealt.wounds and isinstance(figure, Hero):
        hero_turn.lose_order(play, who, "aim", "guard", "rest")
        hero_turn.recover(play, who, figures.effects_of(state, figure)["fatigue_when_wounded"])
        give_tokens(play, who, "poison", dealt.wounds * bool(effects.get("poison")))
    tokens: tuple[Token, ...] = ("burn", "stun", "web")
    for token in tokens:
        give_tokens(play, who, token, effects.get(token, 0))
    if effects.get("knockback"):
        _knock_back(play, figure)


def give_tokens(play: Play, who: str, token: Token, count: int) -> None:
    if not count:
        return
    figure, topic = play.state.figure(who), _TOKEN_TOPICS[token]
    name = names.called(play.state, figure)
    if figures.is_immune(play.state, figure, token):
        play.say("descent.say.immune", topic, who=name, ability=names.effects({token: 1}))
        return
    play.change(who, **{token: getattr(figure, token) + count})
    play.say("descent.say.tokens", topic, who=name, token=names.token(token), number=count)
    if token == "web" and play.state.activation and play.state.activation.monster == who:
        play.set_activation(speed=0)


def _knock_back(play: Play, figure: Hero | Monster) -> None:
    """By the FAQ, each space that the target covers beyond its first takes one off the distance."""
    state, who = play.state, names.called(play.state, figure)
    size = state.cards.monsters[figure.card].spaces if isinstance(figure, Monster) else 1
    spaces = KNOCKBACK_SPACES - (0 if state.options.printed_rules else size - 1)
    if figures.is_immune(state, figure, "knockback") or spaces <= 0:
        play.say("descent.say.immune", "descent.knockback", who=who, ability=names.effects({"knockback": 1}))
    else:
        play.say("descent.say.knockback", "descent.knockback", who=who, count=spaces)
        if state.automated and isinstance(figure, Hero):
            play.say("descent.order_for.knockback")


def heal(play: Play, who: str, amount: int) -> None:
    """Each poison token takes up one wound's worth of healing."""
    hero = play.state.hero(who)
    cured = min(hero.poison, amount)
    healed = min(hero.wounds, amount - cured)
    if cured or healed:
        play.change(who, poison=hero.poison - cured, wounds=hero.wounds - healed)
    if cured:
        play.say("descent.say.cured", "descent.poison", who=names.called(play.state, hero), count=cured)
    if healed:
        play.say("descent.say.healed", "descent.potions", who=names.called(play.state, hero), count=healed)


def hazard_refusal(state: State, command: c.Hazard) -> Refusal | None:
    figure = state.figure(command.figure)
    who = names.called(state, figure)
    if command.cause == "pit" and figures.effects_of(state, figure)["fly"]:
        return forbidden("descent.no.flies", "descent.fly", who=who)
    if command.cause == "aura" and figures.is_immune(state, figure, "aura"):
        return forbidden("descent.say.immune", "descent.aura", who=who, ability=names.effects({"aura": 1}))
    return None


def hazard(play: Play, command: c.Hazard) -> None:
    topic = "descent.pits" if command.cause == "pit" else "descent.aura"
    play.say(f"descent.hazard.{command.cause}", topic, who=names.who(play.state, command.figure))
    harm(play, command.figure, tasks.Harm(1, by=_dealer(play.state, command)))


def _dealer(state: State, command: c.Hazard) -> str | None:
    if command.cause != "aura":
        return None
    if isinstance(state.figure(command.figure), Hero):
        return death.SOME_MONSTER
    bearer = figures.aura_bearer(state)
    return bearer.id if bearer else None
