"""Whose each command is, when the heroes and the overlord play from their own phones."""

from companion.engine.commands import Choose, Command, LetAppDecide, Tell
from companion.engine.messages import Argument, term
from companion.games.descent.combat import rerolls
from companion.games.descent.model import commands as c
from companion.games.descent.model import names, tasks
from companion.games.descent.model.data import OVERLORD
from companion.games.descent.model.state import Attack, Hero, State
from companion.games.descent.overlord import deck as overlord_deck

SECRET_SEATS = (OVERLORD,)

Seats = tuple[str, ...]

_ANSWERS = (Tell, LetAppDecide, Choose)
_NAMING_A_CARD = (c.PlayCard, c.Discard, c.PutCard)
_HOSTS = (
    c.SetOptions,
    c.DropToLight,
    c.PlayOn,
    c.SetCard,
    c.ResetCard,
    c.SetDungeon,
    c.AddHero,
    c.DropHero,
    c.SwapHero,
)
_ANYONES = (c.ActivateGlyph, c.ChangeConquest, c.RevealArea, c.TakeContents, c.Curse, c.CountWound)
_OVERLORDS = (
    *_NAMING_A_CARD, c.StartOverlordTurn, c.DiscardUnseen, c.RolledSurges, c.Activate, c.EndActivation, c.Pass,
    c.ReportReach, c.Refund, c.EndRound, c.AddMonster, c.RemoveMonster, c.SetNamed, c.CountCards,
    c.Begin, c.CompleteQuest, c.ReportCommand, c.AdvanceAll,
)  # fmt: skip
_DONE_TO_A_HERO = (c.HeroDies, c.Grapple)
_THE_ATTACKERS = (c.AdjustAttack, c.Roll, c.TellResult, c.BuyDie, c.Spend, c.ApplyAttack, c.CancelAttack, c.SetFace)


def seats(state: State) -> dict[str, Argument]:
    heroes: dict[str, Argument] = {hero.id: names.called(state, hero) for hero in state.heroes}
    return heroes if state.automated else {OVERLORD: term("seats.overlord"), **heroes}


def owners(state: State, command: Command) -> Seats:
    found = _owners(state, command)
    # Against the app, the heroes move the monsters too.
    return _heroes(state) if state.automated and OVERLORD in found else found


def secret_behind(state: State, command: Command) -> str | None:
    if isinstance(command, _ANSWERS):
        return OVERLORD if state.agenda and isinstance(state.agenda[0], tasks.NameCards) else None
    if _hands_over(state, command):
        return OVERLORD
    knows_cards = state.overlord.hand or not overlord_deck.is_physical(state)
    return OVERLORD if knows_cards and isinstance(command, _NAMING_A_CARD) else None


def _hands_over(state: State, command: Command) -> bool:
    """The app would play the person's cards openly, and give its reasons afterwards."""
    return isinstance(command, c.SetOptions) and bool(command.options.automated) and not state.automated


def _owners(state: State, command: Command) -> Seats:
    if _hands_over(state, command):
        return (OVERLORD,)
    if isinstance(command, _HOSTS):
        return ()
    if isinstance(command, c.GiveUp):
        return _heroes(state)
    if isinstance(command, _ANYONES):
        return (OVERLORD, *_heroes(state))
    if isinstance(command, _OVERLORDS):
        return (OVERLORD,)
    if isinstance(command, _DONE_TO_A_HERO):
        return command.hero, OVERLORD
    if isinstance(command, c.SetCounter):
        return (OVERLORD, *_heroes(state)) if command.counter == "conquest" else (OVERLORD,)
    if isinstance(command, _ANSWERS) and state.agenda:
        return _answerers(state, state.agenda[0])
    if state.attack and _settles_reroll(state, state.attack, command):
        return _reroller(state, state.attack)
    if state.attack and isinstance(command, _THE_ATTACKERS):
        return _attacker(state, state.attack)
    who = getattr(command, "hero", None) or getattr(command, "figure", None)
    return _controller(state, who) if who else _whoever_acts(state)


def _answerers(state: State, task: tasks.Task) -> Seats:
    if state.attack and isinstance(task, tasks.RollDie):
        return _attacker(state, state.attack)
    if isinstance(task, tasks.ChooseNearby) and task.purpose == "trap":
        return (OVERLORD,)
    if isinstance(task, tasks.LastWound):
        return task.who, OVERLORD
    return _controller(state, getattr(task, "who", None))


def _settles_reroll(state: State, attack: Attack, command: Command) -> bool:
    forgoes_it = isinstance(command, c.TellResult | c.BuyDie) and rerolls.open_reroll(state, attack) is not None
    return forgoes_it or isinstance(command, c.Reroll)


def _reroller(state: State, attack: Attack) -> Seats:
    right = rerolls.reroll_right(state, attack)
    return _controller(state, right.holder) if right and not right.for_attacker else _attacker(state, attack)


def _attacker(state: State, attack: Attack) -> Seats:
    return (OVERLORD,) if state.is_overlords(attack) else (attack.attacker,)


def _controller(state: State, figure: str | None) -> Seats:
    return (found.id,) if isinstance(found := state.find(figure), Hero) else (OVERLORD,)


def _whoever_acts(state: State) -> Seats:
    if state.turn:
        return (state.turn.hero,)
    return (OVERLORD,) if state.activation else _heroes(state)


def _heroes(state: State) -> Seats:
    return tuple(hero.id for hero in state.heroes)
