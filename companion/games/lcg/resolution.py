"""Resolving a story. Full mode counts each struggle, and light mode asks who won it."""

from companion.engine.messages import Message, Refusal, forbidden, impossible, message, term
from companion.engine.prompts import Option, Prompt, Question
from companion.engine.records import replace
from companion.games.lcg import names, pieces, stats, stories, struggles, tasks, turn
from companion.games.lcg.commands import Resolve
from companion.games.lcg.data import SIDES, Side, Struggle, other
from companion.games.lcg.play import Play
from companion.games.lcg.state import Piece, Stat, State, Story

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


def begin(play: Play, command: Resolve) -> None:
    story = play.state.story(command.story)
    play.set(active=command.attacker)
    if play.state.full:
        turn.enter(play, "resolve")
        play.set(resolved=(*play.state.resolved, story.id))
    name = names.story(play.state, story)
    play.say("lcg.did.resolve", "lcg.story_resolution", story=name, player=play.name(command.attacker))
    for piece in struggles.boosting(play.state, story):
        card = play.state.card(piece.card)
        play.say("lcg.did.boost", "lcg.boosters", card=card.title, order=names.struggles(card.boosters))
    play.then(tasks.Fight(story.id, pausing=command.pausing or play.state.options.unhurried))


def finish_phase(play: Play) -> None:
    state = play.state
    if state.phase == "resolve" and not state.agenda and not state.ending and not turn.unresolved(state):
        play.set(phase="respond")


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


def fight(play: Play, task: tasks.Fight, answer: str) -> None:
    state, story = play.state, play.state.story(task.story)
    if answer == STOP:
        play.say("lcg.did.stop")
    elif slot := _next_slot(state, story, task):
        play.then(replace(task, fought=(*task.fought, slot[0])))
        _struggle(play, story, slot[1], answer, task.pausing)
    else:
        _check_skill(play, story, answer)


def _counted(play: Play, story: Story, stat: Stat, topic: str) -> struggles.Count:
    count, attacker = struggles.count(play.state, story.id, stat), play.state.active
    score = message(
        "lcg.count.score",
        attacker=play.name(attacker),
        attack=count.attack,
        defender=play.name(other(attacker)),
        defence=count.defence,
    )
    if count.ahead is None:
        play.say("lcg.count.tie", topic, what=names.aspect(stat), score=score)
    else:
        key, topics = ("lcg.count.fast", ("lcg.fast", topic)) if count.by_speed else ("lcg.count.won", (topic,))
        play.say(key, *topics, what=names.aspect(stat), score=score, player=play.name(count.ahead))
    return count


def _struggle(play: Play, story: Story, struggle: Struggle, answer: str, pausing: bool) -> None:
    winner: Side | None
    if play.state.full:
        winner = _counted(play, story, struggle, f"lcg.{struggle}").ahead
    elif answer == TIE:
        winner = None
        play.say("lcg.count.told_tie", f"lcg.{struggle}", what=names.aspect(struggle))
    else:
        winner = SIDES[int(answer)]
    if winner is None:
        return
    if struggle == "investigation":
        stories.score(play, story.id, winner, "investigation")
    elif not play.state.full:
        leave_to_the_table(play, winner if struggle == "arcane" else other(winner), struggle)
    elif struggle == "arcane":
        play.then(tasks.Rally(story.id, winner))
    else:
        play.then(tasks.Casualty(story.id, other(winner), struggle, pausing))


def leave_to_the_table(play: Play, side: Side, struggle: str) -> None:
    play.say(f"lcg.suffer.{struggle}", f"lcg.{struggle}", player=play.name(side))


def _check_skill(play: Play, story: Story, result: str) -> None:
    attacker = play.state.active
    if play.state.full:
        count = _counted(play, story, "skill", "lcg.success")
        result = FAILURE if count.ahead != attacker else SUCCESS if count.defence else UNCHALLENGED
    if result == FAILURE:
        play.say("lcg.did.no_success", "lcg.success", player=play.name(attacker))
        return
    stories.score(play, story.id, attacker, "success")
    if result == UNCHALLENGED and play.state.story(story.id).won_by is None:
        stories.score(play, story.id, attacker, "unchallenged")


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


def take_casualty(play: Play, task: tasks.Casualty, choice: str) -> None:
    reasons: list[Message] = [spared.reason for piece, spared in _spared(play.state, task).items() if piece != choice]
    if len(reasons) + 1 >= len(play.state.committed(task.story, task.side)):
        # Nobody was asked, so the table is told why.
        play.narration += reasons
    if choice != NOBODY:
        (pieces.madden if task.struggle == "terror" else pieces.wound)(play, play.state.piece(choice))


def ask_rally(state: State, task: tasks.Rally) -> Question | None:
    tired = [piece for piece in state.committed(task.story, task.side) if not stats.is_ready(piece)]
    if not tired:
        return None
    text = message("lcg.ask.rally", "lcg.arcane", player=names.player(state, task.side))
    return Question(text, (*(_option(state, piece) for piece in tired), Option(NOBODY, term("lcg.option.nobody"))))


def rally(play: Play, task: tasks.Rally, choice: str) -> None:
    if choice == NOBODY:
        play.say("lcg.did.no_rally", "lcg.arcane", player=play.name(task.side))
        return
    play.say("lcg.did.rally", "lcg.arcane", card=names.piece(play.state, play.state.piece(choice)))
    play.set_piece(choice, exhausted=False)
