"""The rules of the current step, which the rules search puts first."""

from companion.games.reign.dispatch import AGENDA
from companion.ui.games.reign.common import Controller
from companion.ui.games.reign.report.status import effects_in_force
from companion.ui.play.rule_links import latest_topics

OF_PHASE = {
    "setup": ("reign.setup", "reign.player_deck_setup", "reign.difficulty"),
    "actions": ("reign.turn", "reign.seal_gate", "reign.trade", "reign.use_gate"),
    "draw": ("reign.draw_cards", "reign.evil_stirs", "reign.hand_limit"),
    "summoning": ("reign.summoning", "reign.shoggoth_move", "reign.awakening_ritual"),
}


def step_topics(controller: Controller) -> tuple[str, ...]:
    state = controller.state
    if state.ending:
        return "reign.objective" if state.ending == "sealed" else "reign.losing", *latest_topics(controller)
    prompt = AGENDA.pending(state)
    return (
        *(prompt.text.rules if prompt else ()),
        *latest_topics(controller),
        *OF_PHASE[state.turn.phase],
        f"reign.{state.active.investigator}",
        *(f"reign.{name}" for name, _ in effects_in_force(state)),
    )
