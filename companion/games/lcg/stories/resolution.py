"""Resolving a story. Full mode counts each struggle, and light mode asks who won it."""

from companion.engine.frozen import replace
from companion.engine.messages import Message, Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Option, Prompt, Question
from companion.games.lcg.in_play import pieces
from companion.games.lcg.model import names, stats, tasks
from companion.games.lcg.model.commands import Resolve
from companion.games.lcg.model.data import SIDES, Side, Struggle, other
from companion.games.lcg.model.state import Piece, Stat, State, Story
from companion.games.lcg.model.transition import Transition
from companion.games.lcg.stories import struggles, success
from companion.games.lcg.turn import phases

COUNT, TIE, STOP, NOBODY = "count", "tie", "stop", "nobody"
UNCHALLENGED, SUCCESS, FAILURE = "unchallenged", "success", "failure"


def refusal(state: State, command: Resolve) -> Refusal | None:
    if not state.full:
        return None
    name = names.story(state, state.story(command.story))
    if command.attacker != state.active:
        return impossible("lcg.no.not_your_turn", "lcg.story_phase", player=names.player(state, state.active))
    if command.story in state.resolved:
        return forbidden("lcg.no.resolved", "lcg.story_resolution", story=name)
    if not state.committed(command.story, state.active):
        return forbidden("lcg.no.not_attacked", "lcg.story_resolution", story=name)
    return forbidden("lcg.no.defender_first", "lcg.story_phase") if state.phase == "defend" else None


def begin(transition: Transition, command: Resolve) -> None:
    story = transition.state.story(command.story)
    transition.set(active=command.attacker)
    if transition.state.full:
        phases.enter(transition, "resolve")
        transition.set(resolved=(*transition.state.resolved, story.id))
    name = names.story(transition.state, story)
    transition.say("lcg.did.resolve", "lcg.story_resolution", story=name, player=transition.name(command.attacker))
    for piece in struggles.boosting(transition.state, story):
        card = transition.state.card(piece.card)
        transition.say("lcg.did.boost", "lcg.boosters", card=card.title, order=names.struggles(card.boosters))
    transition.then(tasks.Fight(story.id, pausing=command.pausing or transition.state.options.unhurried))


def finish_phase(transition: Transition) -> None:
    state = transition.state
    if state.phase == "resolve" and not state.agenda and not state.ending and not phases.unresolved(state):
        transition.set(phase="respond")


def _next_slot(state: State, story: Story, task: tasks.Fight) -> struggles.Slot | None:
    for slot in struggles.order(state, story):
        if slot[0] not in task.fought:
            return slot
    return None


def ask_fight(state: State, task: tasks.Fight) -> Prompt | str | None:
    story = state.find_story(task.story)
    if not story or story.won_by is not None:
        return None
    if state.full and not task.pausing:
        return COUNT
    slot = _next_slot(state, story, task)
    if state.full:
        text = message("lcg.ask.pause", "lcg.action_timing", step=names.aspect(slot[1] if slot else "skill"))
        return Question(text, (Option(COUNT, term("lcg.option.go_on")),))
    stop = Option(STOP, term("lcg.option.stop"))
    if slot:
        text = message("lcg.ask.struggle", f"lcg.{slot[1]}", "lcg.fast", struggle=names.aspect(slot[1]))
        sides = (Option(str(side), message("lcg.option.card", card=names.player(state, side))) for side in SIDES)
        return Question(text, (*sides, Option(TIE, term("lcg.option.tie")), stop))
    text = message("lcg.ask.skill", "lcg.success", "lcg.unchallenged", player=names.player(state, state.active))
    results = (Option(result, term(f"lcg.result.{result}")) for result in (UNCHALLENGED, SUCCESS, FAILURE))
    return Question(text, (*results, stop))


def fight(transition: Transition, task: tasks.Fight, answer: str) -> None:
    state, story = transition.state, transition.state.story(task.story)
    if answer == STOP:
        transition.say("lcg.did.stop")
    elif slot := _next_slot(state, story, task):
        transition.then(replace(task, fought=(*task.fought, slot[0])))
        _struggle(transition, story, slot[1], answer, task.pausing)
    else:
        _check_skill(transition, story, answer)


def _counted(transition: Transition, story: Story, stat: Stat, topic: str) -> struggles.Count:
    count, attacker = struggles.count(transition.state, story.id, stat), transition.state.active
    score = message(
        "lcg.count.score",
        attacker=transition.name(attacker),
        attack=count.attack,
        defender=transition.name(other(attacker)),
        defence=count.defence,
    )
    if count.ahead is None:
        transition.say("lcg.count.tie", topic, what=names.aspect(stat), score=score)
    else:
        key, topics = ("lcg.count.fast", ("lcg.fast", topic)) if count.by_speed else ("lcg.count.won", (topic,))
        transition.say(key, *topics, what=names.aspect(stat), score=score, player=transition.name(count.ahead))
    return count


def _struggle(transition: Transition, story: Story, struggle: Struggle, answer: str, pausing: bool) -> None:
    winner: Side | None
    if transition.state.full:
        winner = _counted(transition, story, struggle, f"lcg.{struggle}").ahead
    elif answer == TIE:
        winner = None
        transition.say("lcg.count.told_tie", f"lcg.{struggle}", what=names.aspect(struggle))
    else:
        winner = SIDES[int(answer)]
    if winner is None:
        return
    if struggle == "investigation":
        success.score(transition, story.id, winner, "investigation")
    elif not transition.state.full:
        leave_to_the_table(transition, winner if struggle == "arcane" else other(winner), struggle)
    elif struggle == "arcane":
        transition.then(tasks.Rally(story.id, winner))
    else:
        transition.then(tasks.Casualty(story.id, other(winner), struggle, pausing))


def leave_to_the_table(transition: Transition, side: Side, struggle: str) -> None:
    transition.say(f"lcg.suffer.{struggle}", f"lcg.{struggle}", player=transition.name(side))


def _check_skill(transition: Transition, story: Story, result: str) -> None:
    attacker = transition.state.active
    if transition.state.full:
        count = _counted(transition, story, "skill", "lcg.success")
        result = FAILURE if count.ahead != attacker else SUCCESS if count.defence else UNCHALLENGED
    if result == FAILURE:
        transition.say("lcg.did.no_success", "lcg.success", player=transition.name(attacker))
        return
    success.score(transition, story.id, attacker, "success")
    if result == UNCHALLENGED and transition.state.story(story.id).won_by is None:
        success.score(transition, story.id, attacker, "unchallenged")


def _option(state: State, piece: Piece) -> Option:
    return Option(piece.id, message("lcg.option.card", card=names.piece(state, piece)))


def _spared(state: State, task: tasks.Casualty) -> dict[str, Refusal]:
    why_not = pieces.madness_refusal if task.struggle == "terror" else pieces.wound_refusal
    return {p.id: spared for p in state.committed(task.story, task.side) if (spared := why_not(state, p))}


def ask_casualty(state: State, task: tasks.Casualty) -> Prompt | str | None:
    if not (there := state.committed(task.story, task.side)):
        return None
    spared = _spared(state, task)
    eligible = [piece.id for piece in there if piece.id not in spared]
    if not eligible:
        return NOBODY
    if len(eligible) == 1 and not task.pausing:
        return eligible[0]
    text = message(f"lcg.casualty.{task.struggle}", f"lcg.{task.struggle}", player=names.player(state, task.side))
    return Question(text, tuple(_option(state, piece) for piece in there), spared)


def take_casualty(transition: Transition, task: tasks.Casualty, choice: str) -> None:
    reasons: list[Message] = [
        spared.reason for piece, spared in _spared(transition.state, task).items() if piece != choice
    ]
    if len(reasons) + 1 >= len(transition.state.committed(task.story, task.side)):
        # Nobody was asked, so the table is told why.
        transition.narration += reasons
    if choice != NOBODY:
        (pieces.madden if task.struggle == "terror" else pieces.wound)(transition, transition.state.piece(choice))


def ask_rally(state: State, task: tasks.Rally) -> Question | None:
    tired = [piece for piece in state.committed(task.story, task.side) if not stats.is_ready(piece)]
    if not tired:
        return None
    text = message("lcg.ask.rally", "lcg.arcane", player=names.player(state, task.side))
    return Question(text, (*(_option(state, piece) for piece in tired), Option(NOBODY, term("lcg.option.nobody"))))


def rally(transition: Transition, task: tasks.Rally, choice: str) -> None:
    if choice == NOBODY:
        transition.say("lcg.did.no_rally", "lcg.arcane", player=transition.name(task.side))
        return
    transition.say("lcg.did.rally", "lcg.arcane", card=names.piece(transition.state, transition.state.piece(choice)))
    transition.set_piece(choice, exhausted=False)
