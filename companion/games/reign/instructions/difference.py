"""The difference between what the table has been told and what is true once a phase has been run again.

Each line of the new run is crossed off against what was told. One that finds no match is new, and whatever is left
over at the end is taken back.
"""

from collections import Counter
from itertools import dropwhile, zip_longest

from companion.engine.frozen import replace
from companion.engine.messages import Message, message
from companion.games.reign.instructions import report
from companion.games.reign.instructions.narration import PLACING_OLD_ONES, TAKE_BACKS, Role, named, role_of
from companion.games.reign.model import names
from companion.games.reign.model.state import PhaseReplay, State, Told
from companion.games.reign.model.transition import Transition

RITUAL = "reign.awakening_ritual"
_RETRACTABLE = (Role.OLD_ONE, Role.SANITY_LOST, Role.SANITY_REGAINED, Role.INSANE, Role.ORDER)


def _told_lines(state: State, replay: PhaseReplay) -> list[Message]:
    """The lines told, in the order of play: this run's, then those of the run before that it has not come to."""
    lines = (*state.report[len(replay.opening.report) :], *(replay.told.lines if replay.told else ()))
    return [line for line in lines if role_of(line) not in (Role.AMENDED, *TAKE_BACKS)]


def open_placements(state: State) -> dict[str, Message]:
    """The placements that the table has been told of and can still flag, by id."""
    if not state.recap:
        return {}
    lines = {str(line.args.get("placement", "")): line for line in _told_lines(state, state.recap)}
    return {placement: line for placement, line in lines.items() if placement and placement not in state.recap.flagged}


def rivals_of(state: State, placement: str) -> dict[str, Message]:
    """The later placements that may be in the same location. Light mode does not know where the investigators are.

    A late Old One's cultist comes before those that the table has placed already. If one of them made the third in
    its location, that is the one that had no room.
    """
    cause, spot, _ = placement.split(":")
    if not (state.recap and state.recap.flagged) or cause not in PLACING_OLD_ONES:
        return {}
    rivals = {}
    for other, line in dropwhile(lambda item: item[0] != placement, open_placements(state).items()):
        other_cause, other_spot, _ = other.split(":")
        may_meet = spot == other_spot or spot.isdigit() or other_spot.isdigit()
        if may_meet and other_cause != cause and line.args["count"] == 1:
            rivals[other] = line
    return rivals


def told_so_far(state: State, replay: PhaseReplay, flagged: str) -> Told:
    """The table has done all that was on screen, but for the placement that found no room."""
    lines = tuple(line for line in _told_lines(state, replay) if line.args.get("placement") != flagged)
    return Told(lines, replay.told.shoggoths if replay.told else dict(Counter(state.shoggoths)))


def cross_off(transition: Transition, said: int) -> None:
    """Dim the lines after the first `said` that the table has done already, and do not narrate them again."""
    replay = transition.state.recap
    if not (replay and replay.told):
        return
    left, shoggoths = list(replay.told.lines), replay.told.shoggoths
    lines, done = transition.narration[said:], []
    del transition.narration[said:]
    for line in lines:
        effect = _effect(line)
        if same := next((told for told in left if told.key == line.key and _effect(told) == effect), None):
            left.remove(same)
            done.append(line)
            continue
        transition.narration.append(line)
        shoggoths = moved(shoggoths, *_shoggoth_move(line))
        if role_of(line) == Role.REGROUP:
            _regroup_again(transition, left)
    state = report.with_shown(transition.state, done)
    transition.state = replace(state, recap=replace(replay, told=Told(tuple(left), shoggoths)))


def _effect(line: Message) -> str:
    """What the table does is the same whatever number an Old One has, sanity is left, or reason a card is drawn for."""
    if line.args.get("cause") in ("summoning", "shub_niggurath"):
        return report.gist(line, without=("cause", "placement"))
    return report.gist(line, without=("number", "left"))


def _shoggoth_move(line: Message) -> tuple[str | None, str | None]:
    role = role_of(line)
    if role == Role.SHOGGOTH_STEP:
        return named(line, "origin"), named(line, "to")
    if role == Role.SHOGGOTH_GONE:
        return named(line, "place"), None
    return None, named(line, "where") if role == Role.SHOGGOTH else None


def moved(shoggoths: dict[str, int], origin: str | None, to: str | None) -> dict[str, int]:
    counts = Counter(shoggoths)
    counts.subtract(filter(None, [origin]))
    counts.update(filter(None, [to]))
    return {place: count for place, count in counts.items() if count}


def touches_shoggoth(told: Told, place: str) -> bool:
    return any(place in _shoggoth_move(line) for line in told.lines)


def _regroup_again(transition: Transition, left: list[Message]) -> None:
    """A real discard pile has gone on top of the deck already, without the cards drawn since."""
    earlier = next((line for line in left if role_of(line) == Role.REGROUP), None)
    if earlier and "summoning" in transition.state.options.by_table:
        left.remove(earlier)
        report.add(transition, message("reign.say.regroup_more", "reign.evil_stirs", number=earlier.args["count"]))


def take_back_the_rest(transition: Transition) -> None:
    """The new run has gone as far as the old one, so what it has not come to is not true."""
    replay = transition.state.recap
    if not (replay and replay.told):
        return
    transition.state = replace(transition.state, recap=replace(replay, told=None))
    for line in replay.told.lines:
        if role_of(line) in (Role.CULTISTS, Role.FILL):
            where, count = line.args["where"], line.args["count"]
            report.add(transition, message("reign.say.cultists_back", RITUAL, where=where, count=count))
        elif role_of(line) in _RETRACTABLE:
            report.add(transition, message("reign.say.retracted", RITUAL, line=line))
    # Shoggoths go by where they stand, which takes in any correction too.
    surplus = Counter(replay.told.shoggoths)
    surplus.subtract(transition.state.shoggoths)
    for origin, to in zip_longest((+surplus).elements(), (-surplus).elements()):
        report.add(transition, _shoggoth_back(origin, to))


def _shoggoth_back(origin: str, to: str) -> Message:
    if not to:
        return message("reign.say.shoggoth_unplaced", RITUAL, origin=names.place(origin))
    if not origin:
        return message("reign.say.shoggoth_returns", RITUAL, to=names.place(to))
    return message("reign.say.shoggoth_back", RITUAL, origin=names.place(origin), to=names.place(to))
