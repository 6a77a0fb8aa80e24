"""Which kinds of effect may be played at this moment."""

from companion.engine.messages import Message, Refusal, message
from companion.games.lcg.model import names
from companion.games.lcg.model.data import Trigger
from companion.games.lcg.model.state import State

_TOPICS: dict[Trigger, str] = {
    "action": "lcg.action_timing",
    "response": "lcg.response",
    "forced_response": "lcg.forced_response",
    "disrupt": "lcg.disrupt",
}


def ruling(state: State, trigger: Trigger) -> tuple[bool, Message]:
    """Whether it may be played now, and why or on what terms."""
    topic = _TOPICS[trigger]
    if state.ending or state.phase == "setup":
        return False, message("lcg.timing.no_game", topic)
    if trigger in ("action", "response"):
        if state.phase == "resolve":
            return False, message("lcg.timing.resolving", *dict.fromkeys(("lcg.action_timing", topic)))
        if state.agenda:
            return False, message("lcg.timing.unfinished", topic)
    if trigger == "response" and state.phase == "respond":
        return True, message("lcg.timing.after_stories", topic)
    return True, message(f"lcg.window.{trigger}", topic, player=names.player(state, state.active))


def refusal(state: State, trigger: Trigger) -> Refusal | None:
    allowed, reason = ruling(state, trigger)
    return None if allowed else Refusal(reason, overrulable=True)
